//! The loop: wait, handle all that has happened, draw once.

use std::io;
use std::time::{Duration, Instant};

use super::terminal::RawTerminal;
use super::wake::{INTERRUPT, Wake};
use super::{Ending, Session, signals};
use crate::tui::{Effect, Event};

const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// How long a frame waits for the answer to a key, so that quick work shows no placeholder.
const GRACE: Duration = Duration::from_millis(12);
/// How long a signal may take to come through its thread.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);
/// A frame that is later than this is taken for a suspension, which the animation does not make up for.
const MOST_LATENESS: Duration = Duration::from_millis(250);

impl Session {
    pub(super) fn event_loop(&mut self, terminal: &mut RawTerminal) -> io::Result<Ending> {
        let mut woken = Instant::now();
        let mut wake = None;
        loop {
            if let Some(ending) = self.catch_up(wake, woken, terminal)? {
                return Ok(ending);
            }
            // Frames are skipped while the terminal is behind, so the next one shows the present.
            let is_skipped = terminal.is_busy();
            if !is_skipped {
                terminal.draw(|buffer| self.screen.draw(buffer))?;
            }

            let due = self.screen.until_next_frame().map(|wait| woken + wait.max(SHORTEST_FRAME));
            wake = loop {
                let timeout = due.map(|due| due.saturating_duration_since(Instant::now()));
                match self.next_wake(timeout) {
                    Some(Wake::Written) if !is_skipped => {}
                    wake => break wake,
                }
            };
            let before = std::mem::replace(&mut woken, Instant::now());
            let longest = due.map_or(Duration::ZERO, |due| due - before + MOST_LATENESS);
            self.update(Event::Tick((woken - before).min(longest)));
        }
    }

    /// Handles `wake` and all that has piled up behind it, so that nothing lags. Unless the program
    /// ends, the screen is then ready to be drawn.
    fn catch_up(
        &mut self,
        mut wake: Option<Wake>,
        woken: Instant,
        terminal: &mut RawTerminal,
    ) -> io::Result<Option<Ending>> {
        loop {
            if wake.is_none() && woken.elapsed() < 2 * SHORTEST_FRAME {
                wake = self.wakes.try_recv().ok();
            }
            if let Some(wake) = wake.take() {
                match self.handle(wake, terminal)? {
                    None => continue,
                    ending => return Ok(ending),
                }
            }
            self.update(Event::BeforeFrame);
            if let Some(ending) = self.carry_out_effects()? {
                return Ok(Some(ending));
            }
            if self.screen.is_catching_up()
                && let Some(grace) = GRACE.checked_sub(woken.elapsed())
            {
                wake = self.next_wake(Some(grace));
            }
            if wake.is_none() {
                return Ok(None);
            }
        }
    }

    pub(super) fn next_wake(&self, timeout: Option<Duration>) -> Option<Wake> {
        match timeout {
            Some(timeout) => self.wakes.recv_timeout(timeout).ok(),
            None => self.wakes.recv().ok(),
        }
    }

    fn handle(&mut self, wake: Wake, terminal: &mut RawTerminal) -> io::Result<Option<Ending>> {
        match wake {
            Wake::Input(input) => self.update(Event::Input(input)),
            Wake::Resize => self.measure()?,
            Wake::Background(colour) => self.screen.set_background(colour.0),
            Wake::JobDone => self.update(Event::JobDone),
            Wake::Written => {}
            Wake::Broken(error) => return Err(error),
            Wake::End(signal) => return Ok(Some(Ending::Signal(signal))),
            Wake::Panic => return Ok(Some(Ending::Panic)),
            Wake::Suspend if signals::can_suspend() => {
                terminal.leave();
                signals::stop()?;
                return self.resume(terminal);
            }
            Wake::Suspend => {}
            // After a SIGSTOP, which cannot be caught, the shell has reset the terminal.
            Wake::Resume => return self.resume(terminal),
        }
        self.carry_out_effects()
    }

    /// Takes the terminal again once it is ours. `bg` and `kill` wake a job without handing it over.
    fn resume(&mut self, terminal: &mut RawTerminal) -> io::Result<Option<Ending>> {
        while !signals::is_in_foreground() {
            while let Some(wake) = self.next_wake(Some(SIGNAL_DELAY)) {
                if let Wake::End(signal) = wake {
                    return Ok(Some(Ending::Signal(signal)));
                }
            }
            if !signals::is_in_foreground() {
                signals::stop()?;
            }
        }
        terminal.leave();
        terminal.enter()?;
        self.measure()?;
        Ok(None)
    }

    /// Tells the screen how large the terminal is.
    pub(super) fn measure(&mut self) -> io::Result<()> {
        let area = RawTerminal::area()?;
        let (rows, cols) = (area.height.into(), area.width.into());
        self.update(Event::Input(terminput::Event::Resize { rows, cols }));
        Ok(())
    }

    pub(super) fn update(&mut self, event: Event) {
        self.effects.extend(self.screen.update(event));
    }

    /// Does what the screen has asked for, and says whether that ends the program.
    pub(super) fn carry_out_effects(&mut self) -> io::Result<Option<Ending>> {
        while let Some(effect) = self.effects.pop_front() {
            match effect {
                Effect::Run(job) => self.threads.run(job),
                Effect::Quit => return Ok(Some(Ending::Quit)),
                Effect::Abandon => return Ok(Some(Ending::Signal(INTERRUPT))),
                Effect::Fail(report) => return Ok(Some(Ending::Unreadable(report))),
                Effect::Suspend if signals::can_suspend() => signals::suspend_job()?,
                Effect::Suspend => self.update(Event::CannotSuspend),
                // A terminal has no links, so the screen never asks for this.
                Effect::CopyLink(_) => {}
            }
        }
        Ok(None)
    }
}

//! The loop: wait, handle all that has happened, draw once.

use std::io;
use std::time::{Duration, Instant};

use super::events::{Event, INTERRUPT};
use super::terminal::Screen;
use super::{Ending, Session, signals};
use crate::tui::app::Request;
use crate::tui::look::Theme;
use crate::tui::notice::Notice;
use crate::tui::panes;

const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// How long a frame waits for the answer to a key, so that quick work shows no placeholder.
const GRACE: Duration = Duration::from_millis(12);
/// How long a signal may take to come through its thread.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);
/// A frame that is later than this is taken for a suspension, which the animation does not make up for.
const MOST_LATENESS: Duration = Duration::from_millis(250);

impl Session {
    pub(super) fn event_loop(&mut self, screen: &mut Screen) -> io::Result<Ending> {
        let mut woken = Instant::now();
        let mut event = None;
        loop {
            // Everything that has piled up is handled before the next frame, so nothing lags.
            let batch_ends = woken + 2 * SHORTEST_FRAME;
            while let Some(next) =
                event.take().or_else(|| self.follow_up(woken + GRACE, batch_ends))
            {
                if let Some(ending) = self.handle(next, screen)? {
                    return Ok(ending);
                }
            }
            if let Some(ending) = self.serve_request()? {
                return Ok(ending);
            }
            // Frames are skipped while the terminal is behind, so the next one shows the present.
            let is_skipped = screen.is_busy();
            if !is_skipped {
                screen.draw(|buffer| panes::draw(&self.app, &self.look, buffer))?;
            }

            let due = self.app.until_next_frame().map(|wait| woken + wait.max(SHORTEST_FRAME));
            event = loop {
                let timeout = due.map(|due| due.saturating_duration_since(Instant::now()));
                match self.next_event(timeout) {
                    Some(Event::Written) if !is_skipped => {}
                    event => break event,
                }
            };
            let before = std::mem::replace(&mut woken, Instant::now());
            let longest = due.map_or(Duration::ZERO, |due| due - before + MOST_LATENESS);
            self.app.advance((woken - before).min(longest));
        }
    }

    /// The next event that belongs in this frame. With none, the app is settled and ready to draw.
    fn follow_up(&mut self, grace_ends: Instant, batch_ends: Instant) -> Option<Event> {
        let is_in_time = Instant::now() < batch_ends;
        if is_in_time && let Ok(event) = self.events.try_recv() {
            return Some(event);
        }
        self.app.settle();
        let grace = grace_ends
            .checked_duration_since(Instant::now())
            .filter(|_| self.app.is_catching_up())?;
        self.next_event(Some(grace))
    }

    pub(super) fn next_event(&self, timeout: Option<Duration>) -> Option<Event> {
        match timeout {
            Some(timeout) => self.events.recv_timeout(timeout).ok(),
            None => self.events.recv().ok(),
        }
    }

    fn handle(&mut self, event: Event, screen: &mut Screen) -> io::Result<Option<Ending>> {
        match event {
            Event::Input(input) => {
                if let Ok(input) = terminput_crossterm::to_terminput(input) {
                    self.app.handle(&input);
                }
            }
            Event::Background(colour) if self.follows_background => {
                self.look.theme = Theme::for_background(Some(colour));
            }
            Event::Background(_) | Event::Work | Event::Written => {}
            Event::Broken(error) => return Err(error),
            Event::End(signal) => return Ok(Some(Ending::Signal(signal))),
            Event::Panic => return Ok(Some(Ending::Panic)),
            Event::Suspend if signals::can_suspend() => {
                screen.leave();
                signals::stop()?;
                return self.resume(screen);
            }
            Event::Suspend => {}
            // After a SIGSTOP, which cannot be caught, the shell has reset the terminal.
            Event::Resume => return self.resume(screen),
        }
        self.serve_request()
    }

    /// Takes the terminal again once it is ours. `bg` and `kill` wake a job without handing it over.
    fn resume(&mut self, screen: &mut Screen) -> io::Result<Option<Ending>> {
        while !signals::is_in_foreground() {
            while let Some(event) = self.next_event(Some(SIGNAL_DELAY)) {
                if let Event::End(signal) = event {
                    return Ok(Some(Ending::Signal(signal)));
                }
            }
            if !signals::is_in_foreground() {
                signals::stop()?;
            }
        }
        screen.leave();
        screen.enter()?;
        self.app.resize(screen.area()?);
        Ok(None)
    }

    fn serve_request(&mut self) -> io::Result<Option<Ending>> {
        match self.app.take_request() {
            Some(Request::Quit) => return Ok(Some(Ending::Quit)),
            Some(Request::Abandon) => return Ok(Some(Ending::Signal(INTERRUPT))),
            Some(Request::Fail(error)) => return Ok(Some(Ending::Unreadable(error))),
            Some(Request::Suspend) if signals::can_suspend() => signals::suspend_job()?,
            Some(Request::Suspend) => {
                self.app.notify(Notice::warning("There is no shell to suspend to."))
            }
            None => {}
        }
        Ok(None)
    }
}

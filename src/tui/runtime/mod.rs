//! The event loop, and all that touches the real terminal, clock and signals.

mod background;
mod events;
mod panics;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod terminal;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use events::{Event, HANG_UP};
use terminal::Screen;

use super::app::{App, Recovery, Request, Start, Surroundings};
use super::config::{Config, Mouse};
use super::desk::{Notice, Opening};
use super::look::{Charset, Depth, Look, Theme};
use super::panes;
use super::work::Workers;
use crate::input::{LoadError, Source};
use crate::words::printable;

const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// How long a frame waits for the answer to a key, so that quick work shows no placeholder.
const GRACE: Duration = Duration::from_millis(12);
/// How long the terminal stays untouched, in case the maze turns out to be unreadable.
const FIRST_LOAD: Duration = Duration::from_millis(300);

/// How the screen came to an end.
#[derive(Debug)]
pub(crate) enum Ending {
    Quit,
    Unreadable(LoadError),
    /// By a signal with this number, or a hang-up.
    Signal(i32),
    /// The report has been printed.
    Panic,
    Broken(io::Error),
}

/// Runs the screen to its end. By then the terminal is restored, and no edit is lost.
pub(crate) fn run(start: Start, opening: Opening, config: Config, charset: Charset) -> Ending {
    let is_typed_in = matches!(start, Start::File(Source::Stdin, _)) && io::stdin().is_terminal();
    Session::new(start, opening, config, charset).guard(|session| session.run(is_typed_in))
}

struct Session {
    app: App,
    look: Look,
    follows_background: bool,
    mouse: Mouse,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// Whether the user has chosen what becomes of unsaved edits.
    has_quit: bool,
}

impl Session {
    fn new(start: Start, opening: Opening, config: Config, charset: Charset) -> Self {
        let (sender, events) = mpsc::channel();
        let waker = sender.clone();
        let workers = Workers::threaded(move || drop(waker.send(Event::Work)));
        let (follows_background, mouse) = (config.theme.is_none(), config.mouse);
        let theme = config.theme.clone().unwrap_or_else(|| Theme::for_background(None));
        let folder = std::env::current_dir().unwrap_or_default();
        let app = App::new(
            start,
            opening,
            Surroundings { config, workers, recovery: Recovery::usual(), folder },
        );
        let look = Look { theme, depth: Depth::detect(), charset };
        Self { app, look, follows_background, mouse, sender, events, has_quit: false }
    }

    fn run(&mut self, is_typed_in: bool) -> io::Result<Ending> {
        if self.app.arrival().is_some()
            && let Some(Event::Panic) = self.next_event((!is_typed_in).then_some(FIRST_LOAD))
        {
            return Ok(Ending::Panic);
        }
        self.app.settle();
        if let Some(Request::Fail(error)) = self.app.take_request() {
            return Ok(Ending::Unreadable(error));
        }
        signals::watch(&self.sender)?;
        let mut screen = Screen::open(self.mouse)?;
        if self.follows_background && self.look.depth > Depth::Mono {
            background::ask()?;
        }
        events::watch_input(self.sender.clone());
        self.app.resize(screen.area()?);
        self.app.mention_recovered();
        self.event_loop(&mut screen)
    }

    fn event_loop(&mut self, screen: &mut Screen) -> io::Result<Ending> {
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
            screen.draw(|buffer| panes::draw(&self.app, &self.look, buffer))?;

            let due = self.app.until_next_frame().map(|wait| woken + wait.max(SHORTEST_FRAME));
            event = self.next_event(due.map(|due| due.saturating_duration_since(Instant::now())));
            let before = std::mem::replace(&mut woken, Instant::now());
            // After a suspension, the film goes on from where it stood.
            self.app.advance(
                (woken - before).min(due.map_or(Duration::ZERO, |due| due - before + GRACE * 20)),
            );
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

    fn next_event(&self, timeout: Option<Duration>) -> Option<Event> {
        match timeout {
            Some(timeout) => self.events.recv_timeout(timeout).ok(),
            None => self.events.recv().ok(),
        }
    }

    fn handle(&mut self, event: Event, screen: &mut Screen) -> io::Result<Option<Ending>> {
        match event {
            Event::Input(input) => self.app.handle(&input),
            Event::Background(colour) if self.follows_background => {
                self.look.theme = Theme::for_background(Some(colour));
            }
            Event::Background(_) | Event::Work => {}
            Event::End(signal) => return Ok(Some(Ending::Signal(signal))),
            Event::Panic => return Ok(Some(Ending::Panic)),
            Event::Suspend if signals::can_suspend() => {
                screen.leave();
                signals::stop()?;
                screen.enter()?;
                self.app.resize(screen.area()?);
            }
            Event::Suspend => {}
            // After a SIGSTOP, which cannot be caught, the shell has reset the terminal.
            Event::Resume => {
                screen.leave();
                screen.enter()?;
                self.app.resize(screen.area()?);
            }
        }
        self.serve_request()
    }

    fn serve_request(&mut self) -> io::Result<Option<Ending>> {
        match self.app.take_request() {
            Some(Request::Quit) => self.has_quit = true,
            Some(Request::Abandon) => {}
            Some(Request::Fail(error)) => return Ok(Some(Ending::Unreadable(error))),
            Some(Request::Suspend) if signals::can_suspend() => {
                return signals::suspend_job().map(|()| None);
            }
            Some(Request::Suspend) => {
                self.app.notify(Notice::warning("There is no shell to suspend to."));
                return Ok(None);
            }
            None => return Ok(None),
        }
        Ok(Some(Ending::Quit))
    }

    /// Runs `body`. However that ends, it then prints what had to wait for the terminal.
    fn guard(mut self, body: impl FnOnce(&mut Self) -> io::Result<Ending>) -> Ending {
        let reports = panics::collect(self.sender.clone());
        let outcome =
            panic::catch_unwind(AssertUnwindSafe(|| body(&mut self))).unwrap_or(Ok(Ending::Panic));
        let rescued = if self.has_quit { None } else { self.app.rescue_edits() };
        for text in reports.try_iter().chain(rescued.map(|text| printable(&text).into_owned())) {
            let _ = writeln!(io::stderr(), "{text}");
        }
        match outcome {
            Ok(ending) => ending,
            Err(_) if !io::stdout().is_terminal() => Ending::Signal(HANG_UP),
            Err(error) => Ending::Broken(error),
        }
    }
}

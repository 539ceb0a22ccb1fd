//! All that touches the real terminal, clock and signals, from the start to every way out.

mod background;
mod event_loop;
mod events;
mod output;
mod panics;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod terminal;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;
use events::{Event, HANG_UP};
use terminal::{STALL, Screen};

use super::app::{App, Environment, Recovery, Request, Start};
use super::config::{Config, Mouse};
use super::look::{Charset, Depth, Look, Theme};
use super::work::Workers;
use super::workspace::Opening;
use crate::input::{LoadError, Source};
use crate::scores::ScoreFile;
use crate::words::printable;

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
    for warning in &config.warnings {
        let _ = writeln!(io::stderr(), "warning: {}", printable(warning));
    }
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
}

impl Session {
    fn new(start: Start, opening: Opening, config: Config, charset: Charset) -> Self {
        let (sender, events) = mpsc::channel();
        let waker = sender.clone();
        let workers = Workers::threaded(move || drop(waker.send(Event::Work)));
        let (follows_background, mouse) = (config.theme.is_none(), config.mouse);
        let theme = config.theme.clone().unwrap_or_else(|| Theme::for_background(None));
        let folder = std::env::current_dir().unwrap_or_default();
        let opening = Opening { lacks_braille: charset != Charset::Unicode, ..opening };
        let state = state_folder();
        let recovery = Recovery::new(state.join("recovered"));
        let scores = ScoreFile::in_folder(state);
        let app =
            App::new(start, opening, Environment { config, workers, recovery, scores, folder });
        let look = Look { theme, depth: Depth::detect(), charset };
        Self { app, look, follows_background, mouse, sender, events }
    }

    fn run(&mut self, is_typed_in: bool) -> io::Result<Ending> {
        if self.app.loading().is_some()
            && let Some(Event::Panic) = self.next_event((!is_typed_in).then_some(FIRST_LOAD))
        {
            return Ok(Ending::Panic);
        }
        // No search starts yet: it could take the memory that the terminal's threads need.
        self.app.settle_loading();
        if let Some(Request::Fail(error)) = self.app.take_request() {
            return Ok(Ending::Unreadable(error));
        }
        signals::watch(&self.sender)?;
        let mut screen = Screen::open(self.mouse, self.sender.clone())?;
        let wants_background = self.follows_background && self.look.depth > Depth::Mono;
        let query = if wants_background { screen.ask_for_background()? } else { None };
        events::watch_input(self.sender.clone(), query)?;
        self.app.resize(screen.area()?);
        self.app.announce_recovered();
        self.event_loop(&mut screen)
    }

    /// Runs `body`. However that ends, it then prints what had to wait for the terminal.
    fn guard(mut self, body: impl FnOnce(&mut Self) -> io::Result<Ending>) -> Ending {
        let reports = panics::collect(self.sender.clone());
        let outcome =
            panic::catch_unwind(AssertUnwindSafe(|| body(&mut self))).unwrap_or(Ok(Ending::Panic));
        // Whoever quits has been asked about the edits.
        let rescued =
            if matches!(outcome, Ok(Ending::Quit)) { None } else { self.app.rescue_edits() };
        let rescued = rescued
            .into_iter()
            .chain(self.app.finish_scores())
            .map(|text| printable(&text).into_owned());
        print_unless_stalled(reports.try_iter().chain(rescued).map(|text| text + "\n").collect());
        match outcome {
            Ok(ending) => ending,
            Err(_) if !io::stdout().is_terminal() => Ending::Signal(HANG_UP),
            Err(error) => Ending::Broken(error),
        }
    }
}

/// The platform's place for a program's state.
fn state_folder() -> PathBuf {
    let state =
        etcetera::choose_base_strategy().map(|home| home.state_dir().unwrap_or(home.data_dir()));
    state.unwrap_or_else(|_| PathBuf::from(".")).join("mazetui")
}

/// Prints to standard error, but does not wait for a terminal that reads nothing.
fn print_unless_stalled(text: String) {
    let (done, printed) = mpsc::channel();
    let print = move || done.send(io::stderr().write_all(text.as_bytes()));
    match thread::Builder::new().spawn(print.clone()) {
        Ok(_) => drop(printed.recv_timeout(STALL)),
        Err(_) => drop(print()),
    }
}

//! The terminal's host: all that touches the real terminal, files, threads, the clock and signals.

mod background;
mod detect;
mod event_loop;
mod input;
mod output;
mod panics;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod terminal;
#[cfg(all(test, unix))]
mod tests;
mod threads;
mod wake;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use terminal::{RawTerminal, STALL};
use threads::Threads;
use wake::{HANG_UP, Wake};

use super::config::Mouse;
use super::{Charset, Config, Effect, Event, Host, Opening, Screen, Start};
use crate::input::Source;
use crate::storage::Disk;
use crate::toml_file::SettingsError;
use crate::words::printable;

/// How long quitting waits for a win that is still being stored.
const LAST_WRITE: Duration = Duration::from_secs(2);
/// How long the terminal stays untouched, in case the maze turns out to be unreadable.
const FIRST_LOAD: Duration = Duration::from_millis(300);

/// How the screen came to an end.
#[derive(Debug)]
pub(crate) enum Ending {
    Quit,
    /// With the report on why the maze cannot be read.
    Unreadable(String),
    /// By a signal with this number, or a hang-up.
    Signal(i32),
    /// The report has been printed.
    Panic,
    Broken(io::Error),
}

/// Reads the user's config file, if there is one. `theme` overrides the file's theme.
pub(crate) fn load_config(theme: Option<&str>) -> Result<Config, SettingsError> {
    let folder = etcetera::choose_base_strategy().map(|home| home.config_dir().join("mazetui"));
    Config::load(&Disk, folder.ok().as_deref(), theme)
}

/// Runs the screen to its end. By then the terminal is restored, and no edit is lost.
pub(crate) fn run(start: Start, opening: Opening, config: Config, is_ascii: bool) -> Ending {
    for warning in &config.warnings {
        let _ = writeln!(io::stderr(), "warning: {}", printable(warning));
    }
    let patience = match start {
        Start::File(Source::Stdin, _) if io::stdin().is_terminal() => None,
        Start::File(..) => Some(FIRST_LOAD),
        _ => Some(Duration::ZERO),
    };
    let charset = if is_ascii { Charset::Ascii } else { detect::charset() };
    Session::new(start, opening, config, charset).guard(|session| session.run(patience))
}

struct Session {
    screen: Screen,
    mouse: Mouse,
    threads: Threads,
    /// What the screen has asked for and has not got yet.
    effects: VecDeque<Effect>,
    waker: Sender<Wake>,
    wakes: Receiver<Wake>,
}

impl Session {
    fn new(start: Start, opening: Opening, config: Config, charset: Charset) -> Self {
        let host = Host {
            storage: Arc::new(Disk),
            folder: std::env::current_dir().unwrap_or_default(),
            state_folder: state_folder(),
            depth: detect::depth(),
            charset,
            most_states: None,
            has_links: false,
        };
        let mouse = config.mouse;
        let (screen, effects) = Screen::opening(start, opening, config, host);
        let (waker, wakes) = mpsc::channel();
        let threads = Threads::new(waker.clone());
        Self { screen, mouse, threads, effects: effects.into(), waker, wakes }
    }

    /// The terminal is taken over once the first maze is read, or after `patience` at the latest.
    /// A maze that is being typed in is waited for without end.
    fn run(&mut self, patience: Option<Duration>) -> io::Result<Ending> {
        self.carry_out_effects()?;
        if let Some(Wake::Panic) = self.next_wake(patience) {
            return Ok(Ending::Panic);
        }
        // This starts no search yet, which could take the memory that the terminal's threads need.
        self.update(Event::JobDone);
        if let Some(ending) = self.carry_out_effects()? {
            return Ok(ending);
        }
        signals::watch(&self.waker)?;
        let mut terminal = RawTerminal::open(self.mouse, self.waker.clone())?;
        let query =
            if self.screen.wants_background() { terminal.ask_for_background()? } else { None };
        input::watch_input(self.waker.clone(), query)?;
        self.measure()?;
        self.update(Event::Shown);
        self.event_loop(&mut terminal)
    }

    /// Waits a little for a last win to be stored, and says why if it was not.
    fn finish_storing_progress(&mut self) -> Option<String> {
        let deadline = Instant::now() + LAST_WRITE;
        while self.screen.is_storing_progress()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            self.next_wake(Some(left));
        }
        Some(format!("warning: progress not saved: {}", self.screen.unstored_progress()?))
    }

    /// Runs `body`. However that ends, it then prints what had to wait for the terminal.
    fn guard(mut self, body: impl FnOnce(&mut Self) -> io::Result<Ending>) -> Ending {
        let reports = panics::collect(self.waker.clone());
        let outcome =
            panic::catch_unwind(AssertUnwindSafe(|| body(&mut self))).unwrap_or(Ok(Ending::Panic));
        // Whoever quits has been asked about the edits.
        let rescued =
            if matches!(outcome, Ok(Ending::Quit)) { None } else { self.screen.rescue_edits() };
        let notes = [rescued, self.finish_storing_progress()];
        let notes = notes.iter().flatten().map(|text| printable(text).into_owned());
        print_unless_stalled(reports.try_iter().chain(notes).map(|text| text + "\n").collect());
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

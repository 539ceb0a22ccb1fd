//! Everything that wakes the event loop, on one channel.

use std::sync::mpsc::Sender;
use std::thread;

use super::background::{Sieve, Sorted};
use crate::tui::look::Rgb;

#[derive(Debug)]
pub(super) enum Event {
    Input(crossterm::event::Event),
    Background(Rgb),
    /// A worker has finished a job.
    Work,
    /// A signal, by its number, or the loss of the terminal, ends the program.
    End(i32),
    Suspend,
    Resume,
    /// Some thread has panicked.
    Panic,
}

/// The number of the signal that a hang-up sends.
pub(super) const HANG_UP: i32 = 1;

/// The number of the signal that Ctrl-C sends outside raw mode.
pub(super) const INTERRUPT: i32 = 2;

/// Reads the keys and the mouse. The thread blocks, so an idle program never wakes.
pub(super) fn watch_input(events: Sender<Event>) {
    thread::spawn(move || {
        let mut sieve = Sieve::default();
        while let Ok(event) = crossterm::event::read() {
            let _ = match sieve.sort(event) {
                Sorted::Input(event) => events.send(Event::Input(event)),
                Sorted::Background(colour) => events.send(Event::Background(colour)),
                Sorted::Nothing => Ok(()),
            };
        }
        let _ = events.send(Event::End(HANG_UP));
    });
}

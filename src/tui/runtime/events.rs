//! Everything that wakes the event loop, on one channel.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{poll, read};

use super::background::{AnswerFilter, Query};
use crate::tui::look::Rgb;

#[derive(Debug)]
pub(super) enum Event {
    Input(crossterm::event::Event),
    Background(Rgb),
    /// A worker has finished a job.
    Work,
    /// The terminal has taken all output so far.
    Written,
    /// The terminal cannot be written to.
    Broken(io::Error),
    /// A signal, by its number, or the loss of the terminal, ends the program.
    End(i32),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Resume,
    /// Some thread has panicked.
    Panic,
}

/// The number of the signal that a hang-up sends.
pub(super) const HANG_UP: i32 = 1;

/// The number of the signal that Ctrl-C sends outside raw mode.
pub(super) const INTERRUPT: i32 = 2;

/// Reads the keys and the mouse. The thread blocks, so an idle program never wakes.
pub(super) fn watch_input(events: Sender<Event>, query: Option<Query>) -> io::Result<()> {
    let reader = move || {
        let _ = forward_input(&events, query);
        let _ = events.send(Event::End(HANG_UP));
    };
    thread::Builder::new().spawn(reader).map(drop)
}

/// Returns only when the terminal cannot be read.
fn forward_input(events: &Sender<Event>, query: Option<Query>) -> io::Result<()> {
    let send = |event| drop(events.send(event));
    if let Some(query) = query {
        let mut filter = AnswerFilter::default();
        while !filter.is_done() {
            let certain = match filter.timeout() {
                Some(timeout) if !poll(timeout)? => filter.release(),
                _ => filter.push(read()?),
            };
            certain.into_iter().for_each(send);
        }
        query.mark_answered();
    }
    loop {
        send(Event::Input(read()?));
    }
}

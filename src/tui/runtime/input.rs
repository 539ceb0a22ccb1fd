//! Reading the keys and the mouse.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{poll, read};

use super::background::{AnswerFilter, Query};
use super::wake::{HANG_UP, Wake};

/// Reads the keys and the mouse. The thread blocks, so an idle program never wakes.
pub(super) fn watch_input(events: Sender<Wake>, query: Option<Query>) -> io::Result<()> {
    let reader = move || {
        let _ = forward_input(&events, query);
        let _ = events.send(Wake::End(HANG_UP));
    };
    thread::Builder::new().spawn(reader).map(drop)
}

/// Returns only when the terminal cannot be read.
fn forward_input(events: &Sender<Wake>, query: Option<Query>) -> io::Result<()> {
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
        send(Wake::Input(read()?));
    }
}

//! Reading the keys and the mouse.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "tty.rs")]
#[cfg_attr(not(unix), path = "console.rs")]
mod reader;

use std::sync::mpsc::Sender;
use std::{io, thread};

use reader::Reader;

use super::background::{AnswerFilter, Query};
use super::wake::{HANG_UP, Wake};

/// Reads the keys and the mouse. The thread blocks, so an idle program never wakes.
pub(super) fn watch_input(waker: Sender<Wake>, query: Option<Query>) -> io::Result<()> {
    let reader = Reader::open()?;
    let watch = move || {
        let _ = forward_input(reader, &waker, query);
        // A hang-up does not always send a signal.
        let _ = waker.send(Wake::End(HANG_UP));
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Returns only when the terminal cannot be read.
fn forward_input(mut reader: Reader, waker: &Sender<Wake>, query: Option<Query>) -> io::Result<()> {
    let send = |wake| drop(waker.send(wake));
    if let Some(query) = query {
        let mut filter = AnswerFilter::default();
        while !filter.is_done() {
            let certain = match reader.next(filter.timeout())? {
                Some(input) => filter.push(input),
                None => filter.release(),
            };
            certain.into_iter().for_each(send);
        }
        query.mark_answered();
    }
    loop {
        if let Some(input) = reader.next(None)? {
            send(Wake::Input(input));
        }
    }
}

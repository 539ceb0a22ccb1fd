//! The input of a Windows console, which reports whole events.

use std::io;
use std::time::Duration;

use crossterm::event::{poll, read};
use terminput::Event;

pub(super) struct Reader;

impl Reader {
    pub(super) fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// The next event, unless none comes in time or the screen has no word for it.
    pub(super) fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        match timeout {
            Some(timeout) if !poll(timeout)? => Ok(None),
            _ => Ok(terminput_crossterm::to_terminput(read()?).ok()),
        }
    }
}

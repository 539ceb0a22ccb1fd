//! The input of a Unix terminal, which is a stream of bytes.
//!
//! crossterm's own reader is not used. After a sequence that it does not know, it misses a resize,
//! and it can take every later key for a part of that sequence.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use terminput::Event;

use super::decoder::Decoder;

pub(super) struct Reader {
    terminal: File,
    decoder: Decoder,
}

impl Reader {
    pub(super) fn open() -> io::Result<Self> {
        let terminal = if io::stdin().is_terminal() {
            File::from(io::stdin().as_fd().try_clone_to_owned()?)
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self { terminal, decoder: Decoder::default() })
    }

    /// The next event, unless none begins in time.
    pub(super) fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        loop {
            if let Some(event) = self.decoder.take_event() {
                return Ok(Some(event));
            }
            let patience = self.decoder.patience();
            match self.read(patience.or(timeout)) {
                Ok(true) => {}
                Ok(false) if patience.is_some() => self.decoder.give_up(),
                Ok(false) => return Ok(None),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Gives the decoder some more bytes, and says whether any came in time.
    fn read(&mut self, timeout: Option<Duration>) -> io::Result<bool> {
        // Waiting inside `read` would not do: in the background, that stops the whole program.
        // This `poll` also works on macOS, whose own cannot watch `/dev/tty`.
        let mut watched = [pollfd { fd: self.terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
        match poll(&mut watched, timeout) {
            Ok(0) => return Ok(false),
            Ok(_) => {}
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                return Err(error);
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        let mut bytes = [0; 4096];
        match self.terminal.read(&mut bytes)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            length => self.decoder.push(&bytes[..length]),
        }
        Ok(true)
    }
}

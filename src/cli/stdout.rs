//! Standard output, for commands whose exit status is a part of their answer.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

/// Buffered standard output that drops what it is given once the reader has gone, as `head` does.
/// So a command runs to its end, and exits with the status that it would have had anyway.
pub(super) fn stdout() -> impl Write {
    BufWriter::new(IgnoreClosedPipe(io::stdout().lock()))
}

struct IgnoreClosedPipe(StdoutLock<'static>);

impl Write for IgnoreClosedPipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        or_if_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        or_if_closed(self.0.flush(), ())
    }
}

fn or_if_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(instead),
        result => result,
    }
}

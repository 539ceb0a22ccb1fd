//! Everything that wakes the event loop, on one channel.

use std::io;

use crate::tui::look::Rgb;

#[derive(Debug)]
pub(super) enum Wake {
    Input(terminput::Event),
    /// The terminal has another size. A Windows console reports that as input.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has a signal for it"))]
    Resize,
    Background(Rgb),
    JobDone,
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

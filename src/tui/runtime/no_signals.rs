//! Stands in for `signals.rs` on platforms that have none.

use std::io;
use std::sync::mpsc::Sender;

use super::wake::Wake;

pub(super) fn watch(_: &Sender<Wake>) -> io::Result<()> {
    Ok(())
}

pub(super) fn can_suspend() -> bool {
    false
}

pub(super) fn is_in_foreground() -> bool {
    true
}

pub(super) fn suspend_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) use suspend_job as stop;

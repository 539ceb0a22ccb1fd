//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);
const FRAME: Duration = Duration::from_millis(80);
const NOTCHES: u16 = 1000;

/// Does `work`, with a bar on a terminal's standard error while it lasts.
pub(super) fn with_progress<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !can_show_a_bar() {
        return work(progress);
    }
    thread::scope(|scope| {
        // Dropping the sender wakes the bar at once, also when the work panics.
        let (_working, ended) = mpsc::channel();
        // The work is worth doing even if no thread can be had for the bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show(label, progress, &ended));
        work(progress)
    })
}

fn show(label: &str, progress: &Progress, ended: &Receiver<()>) {
    let lasts = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !lasts(PATIENCE) {
        return;
    }
    let bar = bar(label, NOTCHES.into());
    loop {
        bar.set_position((progress.share() * f32::from(NOTCHES)) as u64);
        if !lasts(FRAME) {
            return bar.finish_and_clear();
        }
    }
}

/// A bar for work that prints while it goes on, which it must do inside `suspend`.
pub(super) fn bar(label: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {percent:>3}% {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ");
    let bar = if can_show_a_bar() { ProgressBar::new(length) } else { ProgressBar::hidden() };
    bar.with_style(style).with_message(label.to_owned())
}

fn can_show_a_bar() -> bool {
    io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

//! Holding a panic's report back until the terminal can show it.

use std::io::{self, IsTerminal, Write};
use std::panic;
use std::sync::mpsc::{self, Receiver, Sender};

use color_eyre::config::{HookBuilder, Theme};

use super::detect;
use super::wake::Wake;

/// Makes a panic on any thread wake the event loop, and returns where the reports collect.
///
/// Once that receiver is gone, reports go straight to standard error.
pub(super) fn collect(waker: Sender<Wake>) -> Receiver<String> {
    let is_plain = !io::stderr().is_terminal() || detect::forbids_colour();
    let (hook, _) = HookBuilder::default()
        .theme(if is_plain { Theme::new() } else { Theme::dark() })
        .panic_section("This is a bug in mazetui. Please report it, with the maze if you can.")
        .into_hooks();
    let (reports, collected) = mpsc::channel();
    panic::set_hook(Box::new(move |info| {
        if let Err(unsent) = reports.send(hook.panic_report(info).to_string()) {
            let _ = writeln!(io::stderr(), "{}", unsent.0);
        }
        let _ = waker.send(Wake::Panic);
    }));
    collected
}

//! Signals and job control.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::process;
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::wake::Wake;

/// The signals that would end the program, but for faults, after which it cannot go on.
const FATAL: [i32; 13] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
    SIGABRT, SIGSYS, SIGTRAP,
];

pub(super) fn watch(waker: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
    // Only Linux ends a program for these. The C library may keep a real-time signal for itself.
    #[cfg(target_os = "linux")]
    for signal in [SIGIO, process::Signal::STKFLT.as_raw(), process::Signal::POWER.as_raw()]
        .into_iter()
        .chain(34..=64)
    {
        let _ = signals.add_signal(signal);
    }
    let sender = waker.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGTSTP => Wake::Suspend,
                SIGWINCH => Wake::Resize,
                SIGCONT => Wake::Resume,
                signal => Wake::End(signal),
            });
        }
    })?;
    Ok(())
}

/// Without a shell that has job control, nothing would ever resume the program.
pub(super) fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

pub(super) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).ok().is_none_or(|owner| owner == process::getpgrp())
}

/// Signals the whole pipeline, as the terminal does for Ctrl-Z outside raw mode.
pub(super) fn suspend_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

/// Returns once the process is resumed.
pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

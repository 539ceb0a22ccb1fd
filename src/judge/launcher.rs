//! Running other people's programs, several at once, and leaving nothing of them behind.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans::Orphans;
use super::run::{Abort, Exit, Limits, Run};
use crate::format::decode_text;

const MOST_STDOUT: usize = 16 << 20;
const STDERR_KEPT: usize = 4 << 10;
const SHORTEST_POLL: Duration = Duration::from_micros(500);
const LONGEST_POLL: Duration = Duration::from_millis(10);
/// How long to wait for the pipes to close. Only a process that could not be killed holds them.
const PIPE_PATIENCE: Duration = Duration::from_secs(5);

/// What all programs of a run share. A process should have only one.
pub(crate) struct Launcher {
    orphans: Orphans,
    /// The signal that asked mazetui to end, or 0.
    signal: Arc<AtomicUsize>,
    /// A timed run holds this alone, and the others share it.
    machine: RwLock<()>,
}

impl Launcher {
    /// From here on, Ctrl-C and its like end each run with [`Abort::Signal`], and no longer end
    /// mazetui: a program has a process group of its own, which they would not reach.
    pub(crate) fn new() -> io::Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let hang_up = (!ignores_hang_ups()).then_some(SIGHUP);
            for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        Ok(Self { orphans: Orphans::adopt(), signal, machine: RwLock::default() })
    }

    /// Fails once a signal has asked mazetui to end.
    pub(crate) fn check_signal(&self) -> Result<(), Abort> {
        match self.signal.load(Relaxed) {
            0 => Ok(()),
            signal => Err(Abort::Signal(signal as i32)),
        }
    }

    pub(super) fn run(&self, mut command: Command, limits: Limits) -> Result<Run, Abort> {
        let _alone = limits.is_timed.then(|| self.machine.write());
        let _beside_others = (!limits.is_timed).then(|| self.machine.read());
        let program = command.get_program().to_string_lossy().into_owned();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let (started, cpu_before) = (Instant::now(), cpu_time_of_children());
        let mut child = self
            .orphans
            .spawn(&mut command)
            .map_err(|cause| Abort::CannotStart { program, cause })?;
        let stdout = in_background(child.stdout().take(), read_head);
        let stderr = in_background(child.stderr().take(), read_tail);
        let mut printed = None;
        let is_flood = |bytes: &Vec<u8>| bytes.len() > MOST_STDOUT;
        let exit = self.watch(&mut *child, limits.timeout, || {
            printed = printed.take().or_else(|| stdout.try_recv().ok());
            printed.as_ref().is_some_and(is_flood)
        });
        let time = started.elapsed();
        // This kills the whole group. It fails if all of that has ended already.
        let _ = child.kill();
        self.orphans.kill_those_of(child.id());
        let cpu_time =
            cpu_time_of_children().zip(cpu_before).map_or(time, |(now, then)| now - then);

        let printed =
            printed.or_else(|| stdout.recv_timeout(PIPE_PATIENCE).ok()).unwrap_or_default();
        let exit = exit.map(|exit| if is_flood(&printed) { Exit::Flooded } else { exit })?;
        let stderr = stderr.recv_timeout(PIPE_PATIENCE).unwrap_or_default();
        let text = |bytes: &[u8]| decode_text(bytes).into_owned();
        Ok(Run { exit, stdout: text(&printed), stderr: text(&stderr), time, cpu_time })
    }

    /// Waits until the program ends or has to be stopped. `has_flooded` is asked all the while.
    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        timeout: Duration,
        mut has_flooded: impl FnMut() -> bool,
    ) -> Result<Exit, Abort> {
        let started = Instant::now();
        loop {
            self.check_signal()?;
            if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(status
                    .code()
                    .map_or_else(|| Exit::Signal(status.to_string()), Exit::Code));
            } else if has_flooded() {
                return Ok(Exit::Flooded);
            } else if started.elapsed() > timeout {
                return Ok(Exit::TimedOut(timeout));
            }
            thread::sleep((started.elapsed() / 20).clamp(SHORTEST_POLL, LONGEST_POLL));
        }
    }
}

/// Whether mazetui was started with `nohup` or the like. Safe Rust cannot ask that, but a child
/// inherits it, and then survives a hang-up of its own.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let shell = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|shell| shell.status.success())
}

/// The CPU time of all children that have ended, and of theirs.
#[cfg(unix)]
fn cpu_time_of_children() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let time = usage.user_time() + usage.system_time();
    Some(Duration::from_micros(time.num_microseconds().try_into().ok()?))
}

/// Here the time on the clock has to stand in for it.
#[cfg(not(unix))]
fn cpu_time_of_children() -> Option<Duration> {
    None
}

fn in_background<P: Read + Send + 'static>(
    pipe: Option<P>,
    read: fn(P) -> Vec<u8>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// All that the pipe gives, or a little more than is allowed.
fn read_head(pipe: impl Read) -> Vec<u8> {
    let mut head = Vec::new();
    // After an error, what was read is still the solver's output.
    let _ = pipe.take(MOST_STDOUT as u64 + 1).read_to_end(&mut head);
    head
}

/// The last of what the pipe gives. A solver may log as much as it likes.
fn read_tail(mut pipe: impl Read) -> Vec<u8> {
    let mut tail = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut tail).is_ok_and(|length| length > 0) {
        tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
    }
    tail
}

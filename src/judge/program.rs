//! Running somebody's program on a case, and leaving nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::case::Case;
use super::orphans::Orphans;
use super::trial::{Abort, Exit, Run, Solver};
use crate::maze::Kind;

const MOST_STDOUT: usize = 16 << 20;
const STDERR_KEPT: usize = 4 << 10;
const SHORTEST_POLL: Duration = Duration::from_micros(500);
const LONGEST_POLL: Duration = Duration::from_millis(10);
/// How long to wait for the pipes to close. Only a process that could not be killed holds them.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// A command line in which `{file}` and `{penalty}` stand for the case.
pub(crate) struct Program {
    command: Vec<OsString>,
    folder: TempDir,
    orphans: Orphans,
    /// The signal that asked mazetui to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Program {
    /// From here on, Ctrl-C and its like end the next run with [`Abort::Signal`], and no longer
    /// end mazetui: the solver has a process group of its own, which they would not reach.
    pub(crate) fn new(command: Vec<OsString>) -> io::Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        let folder = tempfile::Builder::new().prefix("mazetui").tempdir()?;
        Ok(Self { command, folder, orphans: Orphans::adopt(), signal })
    }

    pub(crate) fn mentions(&self, placeholder: &str) -> bool {
        self.command.iter().any(|it| it.to_str().is_some_and(|it| it.contains(placeholder)))
    }

    /// Writes the maze's file and starts the program. What its arguments do not give it, its
    /// standard input does.
    fn start(&self, case: &Case) -> Result<Box<dyn ChildWrapper>, Abort> {
        let (text, penalty) = (case.to_string(), case.knocking.to_string());
        let path = self.folder.path().join("maze.txt");
        fs::write(&path, &text)?;
        let path = path.to_string_lossy();
        // A file, so that a solver that reads none of its input holds nothing up.
        let mut input = tempfile::tempfile()?;
        let is_sheet = case.maze.kind() == Kind::Sheet;
        if !self.mentions("{file}") {
            write!(input, "{}", if is_sheet { text } else { format!("{path}\n") })?;
        }
        if !self.mentions("{penalty}") && !is_sheet {
            writeln!(input, "{penalty}")?;
        }
        input.rewind()?;

        let mut words = self.command.iter().map(|word| match word.to_str() {
            Some(word) => word.replace("{penalty}", &penalty).replace("{file}", &path).into(),
            None => word.clone(),
        });
        let program = words.next().unwrap_or_default();
        let mut command = CommandWrap::with_new(&program, |command| {
            command.args(words).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let program = program.to_string_lossy().into_owned();
        command.spawn().map_err(|cause| Abort::CannotStart { program, cause })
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
            if let signal @ 1.. = self.signal.load(Relaxed) {
                return Err(Abort::Signal(signal as i32));
            } else if let Some(status) = child.inner_mut().try_wait()? {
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

impl Solver for Program {
    fn run(&mut self, case: &Case, timeout: Duration) -> Result<Run, Abort> {
        let started = Instant::now();
        let mut child = self.start(case)?;
        let stdout = in_background(child.stdout().take(), read_head);
        let stderr = in_background(child.stderr().take(), read_tail);
        let mut printed = None;
        let is_flood = |bytes: &Vec<u8>| bytes.len() > MOST_STDOUT;
        let exit = self.watch(&mut *child, timeout, || {
            printed = printed.take().or_else(|| stdout.try_recv().ok());
            printed.as_ref().is_some_and(is_flood)
        });
        let time = started.elapsed();
        // This kills the whole group. It fails if all of that has ended already.
        let _ = child.kill();
        self.orphans.kill();

        let printed =
            printed.or_else(|| stdout.recv_timeout(PIPE_PATIENCE).ok()).unwrap_or_default();
        let exit = exit.map(|exit| if is_flood(&printed) { Exit::Flooded } else { exit })?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let stderr = stderr.recv_timeout(PIPE_PATIENCE).unwrap_or_default();
        Ok(Run { exit, stdout: text(&printed), stderr: text(&stderr), time })
    }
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

//! A program in a real pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Anything that goes wrong is reported with its message.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running program. It is killed when this is dropped.
pub struct Pty {
    /// The terminal's end.
    pub master: Box<dyn MasterPty + Send>,
    /// The program.
    pub child: Box<dyn Child + Send + Sync>,
    /// Every byte that the program has written so far.
    pub output: Vec<u8>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
}

/// A command that works in `home`, and finds no config and no colour settings of the user's.
pub fn command(program: &str, arguments: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    for variable in
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "FORCE_COLOR", "LC_ALL", "LC_CTYPE", "LANG"]
    {
        command.env_remove(variable);
    }
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"] {
        command.env(variable, home);
    }
    command
}

impl Pty {
    /// Starts `command` on a terminal of this size.
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let child = pair.slave.spawn_command(command)?;
        let mut reader = pair.master.try_clone_reader()?;
        // With no room in the channel, the terminal reads only while a test waits for output.
        let (sender, chunks) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (keys, terminal) =
            (pair.master.take_writer()?, vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0));
        Ok(Self { master: pair.master, child, output: Vec::new(), keys, chunks, terminal })
    }

    /// What the terminal shows.
    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    /// Types `keys`.
    pub fn send(&mut self, keys: &str) -> Result<&mut Self> {
        self.keys.write_all(keys.as_bytes())?;
        Ok(self)
    }

    /// Changes the size of the terminal, and leaves it blank.
    pub fn resize(&mut self, cols: u16, rows: u16) -> Result<&mut Self> {
        self.terminal = vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() })?;
        Ok(self)
    }

    /// Waits until `text` is on the screen.
    pub fn expect(&mut self, text: &str) -> Result<&mut Self> {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until the screen passes `test`.
    pub fn until(
        &mut self,
        what: &str,
        test: impl Fn(&vt100::Screen) -> bool,
    ) -> Result<&mut Self> {
        let deadline = Instant::now() + PATIENCE;
        while !test(self.screen()) {
            if !self.receive(deadline.saturating_duration_since(Instant::now())) {
                return Err(format!("never saw {what:?} in:\n{}", self.screen().contents()).into());
            }
        }
        Ok(self)
    }

    /// Takes in some output, unless none comes in time.
    pub fn receive(&mut self, timeout: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(timeout) else { return false };
        self.terminal.process(&chunk);
        self.output.extend(chunk);
        true
    }

    /// Waits for the program to end, and reads nothing meanwhile.
    pub fn exit_status_unread(&mut self) -> Result<u32> {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait()? {
                return Ok(status.exit_code());
            }
            thread::sleep(Duration::from_millis(10));
        }
        Err("the program did not end".into())
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn exit_status(&mut self) -> Result<u32> {
        while self.receive(PATIENCE) {}
        self.exit_status_unread()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

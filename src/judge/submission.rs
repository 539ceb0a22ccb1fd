//! A private copy of a student's folder, in which the program is built and run.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::launcher::Launcher;
use super::run::{Abort, Limits, Run};

const BUILD_TIMEOUT: Duration = Duration::from_secs(300);

/// The copy is removed when this is dropped.
pub(crate) struct Submission {
    home: PathBuf,
    _scratch: TempDir,
}

impl Submission {
    pub(crate) fn copy(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        if !folder.is_dir() {
            return Err(io::Error::other("it is no folder"));
        }
        let scratch = tempfile::Builder::new().prefix("mazetui").tempdir()?;
        let scratch_path = scratch.path().canonicalize()?;
        let home = scratch.path().join("submission");
        // The temporary folder may lie inside the one that is copied.
        for entry in WalkDir::new(&folder).into_iter().filter_entry(|it| it.path() != scratch_path)
        {
            let entry = entry?;
            let in_copy = |path: &Path| path.strip_prefix(&folder).ok().map(|it| home.join(it));
            let Some(copy) = in_copy(entry.path()) else { continue };
            if entry.file_type().is_dir() {
                fs::create_dir(&copy)?;
            } else if entry.file_type().is_file() {
                fs::copy(entry.path(), &copy)?;
            } else if entry.path_is_symlink()
                && let Ok(target) = entry.path().canonicalize()
            {
                // A link must not lead back into the original, which could be changed through it.
                link(&in_copy(&target).unwrap_or(target), &copy, entry.path())?;
            }
        }
        Ok(Self { home, _scratch: scratch })
    }

    pub(crate) fn home(&self) -> &Path {
        &self.home
    }

    /// Runs a shell's command line in the copy.
    pub(crate) fn build(&self, line: &str, launcher: &Launcher) -> Result<Run, Abort> {
        let mut shell = shell(line);
        shell.current_dir(&self.home).stdin(Stdio::null());
        launcher.run(shell, Limits { timeout: BUILD_TIMEOUT, is_timed: false })
    }
}

#[cfg(unix)]
fn link(target: &Path, copy: &Path, _: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, copy)
}

/// Few users of Windows may make links, so a link to a file becomes a copy of it.
#[cfg(not(unix))]
fn link(_: &Path, copy: &Path, original: &Path) -> io::Result<()> {
    if original.is_file() { fs::copy(original, copy).map(drop) } else { Ok(()) }
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), line);
    shell
}

//! Writing the files of a class into a folder: all of them, or after an error none.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::atomic_file;
use crate::cli::Failure;

pub(super) struct NewFile<'a> {
    pub(super) name: &'a str,
    pub(super) text: String,
    /// Whether it may replace a file all of whose lines it has too.
    pub(super) may_grow: bool,
}

/// A file that is to be written, and what it held before, if it was there.
struct Change<'a> {
    path: PathBuf,
    text: &'a str,
    old: Option<Vec<u8>>,
}

/// Unless `force`, nothing that the folder holds is lost, since its mazes may have been handed out.
/// The `list` of names is never replaced.
pub(super) fn write_all_or_none(
    folder: &Path,
    files: &[NewFile<'_>],
    list: &Path,
    force: bool,
) -> Result<(), Failure> {
    if folder.exists() && !folder.is_dir() {
        let folder = folder.display();
        return Err(Failure::new(format!(
            "with --names, -o names a folder, and {folder} is not one"
        )));
    }
    let mut changes = Vec::new();
    for file in files {
        changes.extend(plan(folder.join(file.name), file, list, force)?);
    }

    let is_missing = |path: &&Path| path.symlink_metadata().is_err();
    let new_folders: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    let created = fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause));
    let written = created.and_then(|()| apply(&changes));
    if written.is_err() {
        // This removes only a folder that is empty.
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
    written
}

/// What must be done to `path`, if anything, or why it may not be done.
fn plan<'a>(
    path: PathBuf,
    file: &'a NewFile<'_>,
    list: &Path,
    force: bool,
) -> Result<Option<Change<'a>>, Failure> {
    let refusal = |cause: &str| Err(Failure::new(format!("{} {cause}", path.display())));
    let old = match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(unwritable(&path, &error)),
        // A link could lead out of the folder.
        Ok(facts) if !facts.is_file() => {
            return refusal("is not a plain file; choose another folder");
        }
        Ok(_) => Some(fs::read(&path).map_err(|cause| unwritable(&path, &cause))?),
    };
    if let Some(old) = &old {
        if old == file.text.as_bytes() {
            return Ok(None);
        }
        if atomic_file::is_same_file(&path, list) {
            return refusal("is the list of names itself; choose another folder");
        }
        let is_kept = old.is_empty() || file.may_grow && has_all_lines(&file.text, old);
        if !force && !is_kept {
            return refusal(
                "holds something that would be lost; give the seed, the options and all the names \
                 that made it, or choose another folder, or give --force to replace it",
            );
        }
    }
    Ok(Some(Change { path, text: &file.text, old }))
}

fn has_all_lines(new: &str, old: &[u8]) -> bool {
    let lines: HashSet<_> = new.lines().collect();
    String::from_utf8_lossy(old).lines().all(|line| lines.contains(line))
}

fn apply(changes: &[Change<'_>]) -> Result<(), Failure> {
    for (done, change) in changes.iter().enumerate() {
        let Err(cause) = atomic_file::write(&change.path, change.text.as_bytes()) else { continue };
        let mut message = format!("cannot write {}: {cause}", change.path.display());
        // The new files go first, which makes room on a full disk for the old ones.
        for new in changes[..=done].iter().filter(|change| change.old.is_none()) {
            _ = fs::remove_file(&new.path);
        }
        for Change { path, old, .. } in &changes[..done] {
            if old.as_ref().is_some_and(|old| atomic_file::write(path, old).is_err()) {
                message += &format!("; {} could not be put back as it was", path.display());
            }
        }
        return Err(Failure::new(message));
    }
    Ok(())
}

fn unwritable(path: &Path, cause: &io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {cause}", path.display()))
}

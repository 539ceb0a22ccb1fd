//! Writing a file so that it is either whole or as it was, and still the same file to its users.

#[cfg(target_os = "linux")]
mod attributes;

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// What a path leads to, after all symbolic links.
enum Target {
    /// A file that the program was started with, such as `/dev/stdout`, by its number.
    Descriptor(OsString),
    /// A device or a pipe.
    Stream,
    Folder,
    File(PathBuf, Metadata),
    Missing(PathBuf),
}

impl Target {
    fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(&path);
            if is_folder_of_descriptors(folder) {
                return Ok(Self::Descriptor(path.file_name().unwrap_or_default().to_owned()));
            }
            match fs::symlink_metadata(&path) {
                Ok(link) if link.is_symlink() => path = folder.join(fs::read_link(&path)?),
                Ok(file) if file.is_file() => return Ok(Self::File(path, file)),
                Ok(other) => return Ok(if other.is_dir() { Self::Folder } else { Self::Stream }),
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return Ok(Self::Missing(path));
                }
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("its symbolic links go round in a circle"))
    }
}

/// Writes `contents` to whatever `path` leads to.
///
/// A file keeps its owner, its permissions, its ACL, its extended attributes and its links. A
/// stream is added to.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    match Target::of(path)? {
        // Opened anew, these would not share their position with the shell that redirected them.
        Target::Descriptor(number) if number == "1" => send(io::stdout(), contents),
        Target::Descriptor(number) if number == "2" => send(io::stderr(), contents),
        Target::Descriptor(_) | Target::Stream => {
            send(File::options().append(true).open(path)?, contents)
        }
        Target::Folder => Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder")),
        Target::File(_, existing) if existing.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Target::File(path, _) => {
            // Opened first, because a rename would get round the file's permissions.
            let file = File::options().write(true).open(&path)?;
            let Some(stand_in) = stand_in(&path, &file)? else {
                return overwrite(file, contents);
            };
            commit(stand_in, contents).or_else(|error| {
                if forbids_only_renaming(&error) { overwrite(file, contents) } else { Err(error) }
            })
        }
        Target::Missing(path) if path.to_string_lossy().ends_with(path::is_separator) => {
            Err(io::Error::new(ErrorKind::IsADirectory, "it is the name of a folder"))
        }
        Target::Missing(path) => create(&path, contents),
    }
}

/// Whether `path` leads to a pipe, a device or an open descriptor, which cannot keep a file.
pub(crate) fn is_stream(path: &Path) -> bool {
    matches!(Target::of(path), Ok(Target::Descriptor(_) | Target::Stream))
}

/// The identity of the plain file that `path` leads to, which is the same under all of its names.
pub(crate) fn plain_file(path: &Path) -> Option<Handle> {
    // A handle opens the file, and opening a named pipe would wait for a writer.
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// Whether both paths lead to one plain file, so that writing either would replace the other.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    plain_file(a).is_some_and(|a| Some(a) == plain_file(b))
}

fn is_folder_of_descriptors(path: &Path) -> bool {
    path.is_dir() && same_file::is_same_file(path, "/dev/fd").unwrap_or(false)
}

fn send(mut stream: impl Write, contents: &[u8]) -> io::Result<()> {
    stream.write_all(contents)?;
    stream.flush()
}

fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    match AtomicWriteFile::open(path).and_then(|file| commit(file, contents)) {
        Err(error) if forbids_only_renaming(&error) => {
            fs::write(path, contents).map_err(|error| match error.kind() {
                ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
                _ => error,
            })
        }
        outcome => outcome,
    }
}

/// An empty file that can take the place of `old` without anybody noticing, if one can be made.
#[cfg(target_os = "linux")]
fn stand_in(path: &Path, old: &File) -> io::Result<Option<AtomicWriteFile>> {
    use std::os::unix::fs::MetadataExt;

    use atomic_write_file::unix::OpenOptionsExt;

    if old.metadata()?.nlink() > 1 {
        return Ok(None);
    }
    match AtomicWriteFile::options().preserve_owner(true).open(path) {
        Ok(new) => Ok(attributes::copy(old, new.as_file()).is_ok().then_some(new)),
        Err(error) if forbids_only_renaming(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// On Windows and macOS an ACL is no extended attribute, and safe Rust cannot copy it. A new file
/// would get its folder's, and might be open to users whom the old one shut out.
#[cfg(not(target_os = "linux"))]
fn stand_in(_: &Path, _: &File) -> io::Result<Option<AtomicWriteFile>> {
    Ok(None)
}

/// Fills a new file and renames it into place. On Linux it has no name until it is whole.
fn commit(mut file: AtomicWriteFile, contents: &[u8]) -> io::Result<()> {
    file.write_all(contents)?;
    file.commit()
}

/// Whether plain writing may still work: on another user's file, in a locked folder, on a mount
/// point, with no `/proc`, or under a name too long for the temporary file's suffix.
fn forbids_only_renaming(error: &io::Error) -> bool {
    use ErrorKind::*;
    matches!(
        error.kind(),
        PermissionDenied | ReadOnlyFilesystem | ResourceBusy | NotFound | InvalidFilename
    )
}

/// Writes into the file itself. The end goes first, so that a full disk or a limit on the size
/// shows before any old byte is lost.
fn overwrite(mut file: File, contents: &[u8]) -> io::Result<()> {
    let (old_length, length) = (file.metadata()?.len(), contents.len() as u64);
    let split = file.seek(SeekFrom::Start(old_length.min(length.saturating_sub(1))))?;
    let (head, tail) = contents.split_at(split as usize);
    if let Err(error) = file.write_all(tail) {
        let _ = file.set_len(old_length);
        return Err(error);
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(length)?;
    file.sync_all()
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    /// A folder with a file that holds "old", and a name that is free.
    fn folder() -> (tempfile::TempDir, PathBuf, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (file, free) = (folder.path().join("maze"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        (folder, file, free)
    }

    #[test]
    fn the_owner_the_permissions_and_symbolic_links_survive() {
        let (folder, file, link) = folder();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away.
        let _ = chown(&file, Some(1234), Some(1234));
        let facts = || fs::metadata(&file).map(|f| (f.uid(), f.gid(), f.mode())).unwrap();
        let before = facts();
        symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(facts(), before);
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_dangling_link_is_followed_and_a_circle_is_refused() {
        let (_folder, file, link) = folder();
        fs::remove_file(&file).unwrap();
        symlink("maze", &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");

        fs::remove_file(&file).unwrap();
        symlink("link", &file).unwrap();
        assert!(write(&link, b"new").unwrap_err().to_string().contains("circle"));
    }

    #[test]
    fn hard_links_stay_one_file() {
        let (_folder, file, link) = folder();
        fs::hard_link(&file, &link).unwrap();
        for text in ["longer", "equals", "less", ""] {
            write(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
        assert!(is_same_file(&file, &link));
    }

    #[test]
    fn an_open_descriptor_is_added_to() {
        let (_folder, file, _) = folder();
        let log = File::options().append(true).open(&file).unwrap();
        write(Path::new(&format!("/dev/fd/{}", log.as_raw_fd())), b" new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"old new");
    }

    #[test]
    fn the_longest_name_is_written_and_rewritten() {
        let (folder, ..) = folder();
        let file = folder.path().join("m".repeat(255));
        for text in ["first", "next"] {
            write(&file, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }

    #[test]
    fn a_missing_folder_is_named_as_the_cause() {
        let (folder, ..) = folder();
        let error = write(&folder.path().join("no/maze"), b"").unwrap_err();
        assert_eq!(error.to_string(), "its folder does not exist");
        let error = write(&folder.path().join("new/"), b"").unwrap_err();
        assert_eq!(error.to_string(), "it is the name of a folder");
    }
}

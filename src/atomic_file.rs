//! Writing a file so that it is either whole or as it was.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::Path;

/// Writes `contents` beside `path` and renames it into place.
///
/// An existing file keeps its permissions, and a symbolic link keeps pointing at it.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(is_stream) {
        return fs::write(path, contents);
    }
    if existing.as_ref().is_some_and(Metadata::is_dir) {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    // A rename would get round the protection.
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    // `File::create_new` gives the usual permissions, where `tempfile` would give private ones.
    let mut file = tempfile::Builder::new()
        .prefix(".mazetui-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| fs::File::create_new(path))
        .map_err(without_path)?;
    file.as_file_mut().write_all(contents)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(target).map(drop).map_err(|failure| failure.error)
}

/// Whether both paths lead to one existing file, so that writing either would replace the other.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// Devices and pipes, such as `/dev/stdout`, must be written to and never replaced.
fn is_stream(file: &Metadata) -> bool {
    !file.is_file() && !file.is_dir()
}

/// The temporary file's name would only puzzle the user.
fn without_path(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        kind => kind.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn permissions_and_links_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("maze"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_missing_folder_is_named_as_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let error = write(&folder.path().join("no/maze"), b"").unwrap_err();
        assert_eq!(error.to_string(), "its folder does not exist");
    }
}

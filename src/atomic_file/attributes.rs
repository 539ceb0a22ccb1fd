//! A file's extended attributes, among which Linux keeps its access control list (ACL).

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};

use xattr::FileExt;

/// Gives `new` the attributes of `old`, and no others.
pub(super) fn copy(old: &File, new: &File) -> io::Result<()> {
    let (wanted, present) = (attributes(old)?, attributes(new)?);
    // A new file inherits its folder's default ACL, which may admit users whom the old one did not.
    for name in present.keys() {
        if !wanted.contains_key(name) {
            new.remove_xattr(name)?;
        }
    }
    for (name, value) in &wanted {
        // Setting a security label can be forbidden even if it stays the same.
        if present.get(name) != Some(value) {
            new.set_xattr(name, value)?;
        }
    }
    Ok(())
}

fn attributes(file: &File) -> io::Result<BTreeMap<OsString, Vec<u8>>> {
    let mut attributes = BTreeMap::new();
    let names = match file.list_xattr() {
        Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(attributes),
        names => names?,
    };
    for name in names {
        if let Some(value) = file.get_xattr(&name)? {
            attributes.insert(name, value);
        }
    }
    Ok(attributes)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::MetadataExt;
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::atomic_file::write;

    /// `user::rw- user:1234:rw- group::--- mask::rw- other::---`, in the kernel's encoding.
    fn acl() -> Vec<u8> {
        let mut bytes = 2_u32.to_le_bytes().to_vec();
        let nobody = u32::MAX;
        for (tag, rights, id) in
            [(1, 6, nobody), (2, 6, 1234), (4, 0, nobody), (16, 6, nobody), (32, 0, nobody)]
        {
            bytes.extend([tag, 0, rights, 0]);
            bytes.extend(id.to_le_bytes());
        }
        bytes
    }

    fn folder_with_a_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("maze");
        fs::write(&file, "old").unwrap();
        (folder, file)
    }

    /// Sets an attribute, if the file system of the temporary folder has that kind.
    fn set(path: &Path, name: &str, value: &[u8]) {
        if let Err(error) = xattr::set(path, name, value) {
            assert_eq!(error.kind(), ErrorKind::Unsupported);
        }
    }

    fn assert_replacing_keeps_the_attributes(path: &Path) {
        let facts = || {
            let file = File::open(path).unwrap();
            (attributes(&file).unwrap(), file.metadata().unwrap().mode())
        };
        let (before, old) = (facts(), File::open(path).unwrap());
        write(path, b"new").unwrap();
        assert_eq!(facts(), before);
        // Whoever has the old file open still sees it whole, so it was not written in place.
        assert_eq!(io::read_to_string(old).unwrap(), "old");
    }

    #[test]
    fn the_acl_and_other_attributes_survive() {
        let (_folder, file) = folder_with_a_file();
        set(&file, "system.posix_acl_access", &acl());
        set(&file, "user.xdg.tags", b"week 5");
        assert_replacing_keeps_the_attributes(&file);
    }

    #[test]
    fn a_file_without_an_acl_does_not_gain_that_of_its_folder() {
        let (folder, file) = folder_with_a_file();
        set(folder.path(), "system.posix_acl_default", &acl());
        assert_replacing_keeps_the_attributes(&file);
    }
}

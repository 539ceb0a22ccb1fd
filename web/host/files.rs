//! Files in a browser. Progress and drafts are in its storage. The user's own files are in memory
//! while the page is open, and writing one also downloads it.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazetui::screen::{PathKind, Stamp, Storage};
use wasm_bindgen::JsValue;

use crate::imports;

/// The folder of the user's own files.
pub(crate) const FOLDER: &str = "/";
/// The folder that stands for the browser's storage. It is relative, so no typed name leads there.
pub(crate) const STATE_FOLDER: &str = "storage";

#[derive(Debug, Default)]
pub(crate) struct Files(Mutex<BTreeMap<PathBuf, Arc<[u8]>>>);

impl Files {
    /// Takes a file that the user has handed in.
    pub(crate) fn add(&self, path: &Path, contents: &[u8]) {
        self.in_memory().insert(path.to_owned(), contents.into());
    }

    fn in_memory(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Arc<[u8]>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        let contents = match stored_name(path) {
            Some(name) => {
                imports::read_stored(name).map_err(refusal)?.map(|it| it.as_bytes().into())
            }
            None => self.in_memory().get(path).cloned(),
        };
        contents.ok_or(ErrorKind::NotFound.into())
    }
}

impl Storage for Files {
    fn kind(&self, path: &Path) -> io::Result<PathKind> {
        Ok(PathKind::File(Stamp { length: self.read(path)?.len() as u64, modified: None }))
    }

    fn is_stream(&self, _: &Path) -> bool {
        false
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        a == b
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let stored = imports::list_stored().unwrap_or_default();
        let mut paths: Vec<_> = self.in_memory().keys().cloned().collect();
        paths.extend(stored.iter().map(|name| Path::new(STATE_FOLDER).join(name)));
        paths.retain(|path| path.parent() == Some(folder));
        paths
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        if let Some(name) = stored_name(path) {
            let text = str::from_utf8(contents).map_err(io::Error::other)?;
            return imports::write_stored(name, Some(text)).map_err(refusal);
        }
        let name = path.file_name().ok_or(ErrorKind::InvalidFilename)?;
        imports::download(&name.to_string_lossy(), contents);
        self.add(path, contents);
        Ok(())
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        match self.read(path) {
            Ok(old) => self.write(path, &[&old, contents].concat()),
            Err(error) if error.kind() == ErrorKind::NotFound => self.write(path, contents),
            Err(error) => Err(error),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.in_memory().remove(path);
        stored_name(path).map_or(Ok(()), |name| imports::write_stored(name, None).map_err(refusal))
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A tab reads, merges and writes in one turn of its event loop, which a key has set off. No user
    /// can do that in two tabs at once.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

fn stored_name(path: &Path) -> Option<&str> {
    path.strip_prefix(STATE_FOLDER).ok()?.to_str()
}

fn refusal(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_default())
}

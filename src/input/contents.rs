//! The bytes of a source, kept so that they can be read again with other options.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::{LoadError, Loaded, Source, bytes};
use crate::format::{self, ReadOptions, Reading};
use crate::progress::Progress;
use crate::storage::{Stamp, Storage};

/// What a source held when it was fetched. Clones share the bytes.
#[derive(Clone)]
pub(crate) struct Contents {
    source: Source,
    bytes: Arc<Cow<'static, [u8]>>,
    stamp: Option<Stamp>,
}

impl Contents {
    pub(super) fn fetch(
        storage: &dyn Storage,
        source: &Source,
        progress: &Progress,
    ) -> Result<Self, LoadError> {
        let stamp = match source {
            // `/dev/stdin` may lead to a plain file, but is no name for it.
            Source::File(path) => storage.stamp(path).filter(|_| !storage.is_stream(path)),
            Source::Stdin | Source::Bundled(_) => None,
        };
        let bytes = bytes::fetch(storage, source, progress)
            .map_err(|cause| LoadError::new(source, cause))?;
        Ok(Self { source: source.clone(), bytes: Arc::new(bytes), stamp })
    }

    /// Reads the bytes, and does not touch the source again.
    pub(crate) fn load(
        &self,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Loaded, LoadError> {
        let reading = format::read_with(&self.bytes, options, progress).map_err(|cause| {
            let contents = cause.is_question().then(|| self.clone());
            LoadError::new(&self.source, cause).after(options, contents)
        });
        let Reading { maze, warnings, comments, loss } = reading?;
        Ok(Loaded {
            source: self.source.clone(),
            maze,
            warnings,
            comments,
            loss,
            stamp: self.stamp,
        })
    }
}

impl fmt::Debug for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes of {}", self.bytes.len(), self.source.name())
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::input::load;

    #[test]
    fn a_question_is_answered_after_its_file_is_gone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "BBBBB\nBo.*B\nBBBBB\n").unwrap();
        let (source, progress) = (Source::File(file.path().to_owned()), Progress::default());
        let error = load(&source, ReadOptions::default(), &progress).unwrap_err();
        drop(file);
        let likeliest = error.cause().choices()[0].options();
        let loaded = error.contents().unwrap().load(likeliest, &progress).unwrap();
        assert_eq!(loaded.maze.to_text().unwrap(), "#####\n#S.E#\n#####\n");
    }
}

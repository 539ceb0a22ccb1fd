//! The bytes of a source, kept so that they can be read again with other options.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::{LoadError, Loaded, Source, bytes, hints};
use crate::format::{self, ReadOptions, Reading, Remedy};
use crate::progress::Progress;
use crate::storage::{Stamp, Storage};

/// What a source held when it was fetched. Clones share the bytes.
#[derive(Clone)]
pub(super) struct Contents {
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

    pub(super) fn load(
        &self,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Loaded, LoadError> {
        let reading = format::read_with(&self.bytes, options, progress).map_err(|cause| {
            let unknown = match cause.remedy() {
                Some(Remedy::GiveLegend(found)) => {
                    Some(UnknownLegend { found: found.clone(), options, contents: self.clone() })
                }
                _ => None,
            };
            LoadError::new(&self.source, cause).with_unknown_legend(unknown)
        });
        let Reading { maze, mut warnings, comments, loss } = reading?;
        warnings.iter_mut().for_each(hints::add_to_warning);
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

/// A grid whose characters have no known meaning, and the means to read it once they have.
#[derive(Clone, Debug)]
pub(crate) struct UnknownLegend {
    /// Each character and how often it occurs, commonest first. They are not safe to print.
    pub(crate) found: Vec<(char, usize)>,
    /// The options that were not enough.
    pub(crate) options: ReadOptions,
    contents: Contents,
}

impl UnknownLegend {
    /// Reads the same bytes with other options, and does not touch the source again.
    pub(crate) fn load(
        &self,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Loaded, LoadError> {
        self.contents.load(options, progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::load;

    fn error_of(text: &str) -> LoadError {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let source = Source::File(file.path().to_owned());
        load(&source, ReadOptions::default(), &Progress::default()).unwrap_err()
    }

    #[test]
    fn a_grid_is_read_again_with_a_legend_after_its_file_is_gone() {
        let error = error_of("BBBBB\nBo.*B\nBBBBB\n");
        let unknown = error.unknown_legend().unwrap();
        assert_eq!(unknown.found, [('B', 12), ('*', 1), ('.', 1), ('o', 1)]);
        let options = ReadOptions {
            wall_chars: "B".chars().collect(),
            start_char: Some('o'),
            end_char: Some('*'),
            ..unknown.options
        };
        let loaded = unknown.load(options, &Progress::default()).unwrap();
        assert_eq!(loaded.maze.to_text().unwrap(), "#####\n#S.E#\n#####\n");
        assert_eq!(loaded.warnings, []);
    }

    #[test]
    fn a_warning_names_the_likely_wall() {
        let bytes = Arc::new(Cow::Borrowed(&b"00000\n01110\n00000"[..]));
        let contents = Contents { source: Source::Stdin, bytes, stamp: None };
        let loaded = contents.load(ReadOptions::default(), &Progress::default()).unwrap();
        assert!(loaded.warnings[0].message().ends_with("choose with --wall-char 0"));
    }

    #[test]
    fn a_grid_that_is_taken_for_hex_digits_is_told_of_the_wall_option() {
        let error = format!("{:?}", error_of("aaaaa\nabbba\nababa\naaaaa\n"));
        assert!(error.contains("hex digits: correct them, or give --wall-char CHARS"), "{error}");
    }

    #[test]
    fn a_typing_error_asks_for_no_legend() {
        assert!(error_of("S.#\n.x.\n#.E\n").unknown_legend().is_none());
    }
}

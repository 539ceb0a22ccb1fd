//! The bytes of a source, within the limit on input.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use super::{BUNDLED, Source};
use crate::format::{self, ReadError};
use crate::progress::{Monitor, Progress};
use crate::storage::{PathKind, Storage};

const MOST_BYTES: usize = 512 << 20;
/// How many bytes are checked before the rest is read, so that a film is refused at once.
const BEGINNING: usize = 8 << 10;

pub(super) fn fetch(
    storage: &dyn Storage,
    source: &Source,
    progress: &Progress,
) -> Result<Cow<'static, [u8]>, ReadError> {
    match source {
        Source::Bundled(maze) => Ok(maze.text.as_bytes().into()),
        Source::Stdin => read_limited(io::stdin().lock(), 0, MOST_BYTES, progress).map(Cow::Owned),
        Source::File(path) => read_file(storage, path, progress).map(Cow::Owned),
    }
}

fn read_file(
    storage: &dyn Storage,
    path: &Path,
    progress: &Progress,
) -> Result<Vec<u8>, ReadError> {
    let length = match storage.kind(path) {
        Ok(PathKind::File(stamp)) => usize::try_from(stamp.length).unwrap_or(usize::MAX),
        Ok(PathKind::Other) => 0,
        Ok(PathKind::Folder) => return Err(ReadError::new("this is a folder, not a maze file")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(missing(path)),
        Err(error) => return Err(unreadable(error)),
    };
    read_limited(storage.open(path).map_err(unreadable)?, length, MOST_BYTES, progress)
}

/// Reads to the end. `expected` is only a hint: pipes have no length, and files can grow.
fn read_limited(
    input: impl Read,
    expected: usize,
    limit: usize,
    progress: &Progress,
) -> Result<Vec<u8>, ReadError> {
    let too_big =
        || ReadError::new(format!("the input is too big: the limit is {} MiB", limit >> 20));
    if expected > limit {
        return Err(too_big());
    }
    let mut input = Cancellable { input, progress }.take(limit as u64);
    let mut bytes = Vec::new();
    // A terminal that has ended its input would wait for more if it were read again.
    if input.by_ref().take(BEGINNING as u64).read_to_end(&mut bytes).map_err(unreadable)?
        < BEGINNING
    {
        return Ok(bytes);
    }
    format::check_beginning(&bytes)?;
    bytes
        .try_reserve_exact(expected.saturating_sub(BEGINNING))
        .map_err(|error| unreadable(error.into()))?;
    input.read_to_end(&mut bytes).map_err(unreadable)?;
    if input.limit() == 0 && input.into_inner().read(&mut [0]).map_err(unreadable)? > 0 {
        return Err(too_big());
    }
    Ok(bytes)
}

/// A reader that fails once its work is cancelled.
struct Cancellable<'a, R> {
    input: R,
    progress: &'a Progress,
}

impl<R: Read> Read for Cancellable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.progress.report(0.0).map_err(io::Error::other)?;
        self.input.read(buffer)
    }
}

fn unreadable(error: io::Error) -> ReadError {
    ReadError::new(format!("cannot read it: {error}"))
}

fn missing(path: &Path) -> ReadError {
    let wanted = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let nearest = BUNDLED
        .iter()
        .map(|maze| (strsim::normalized_damerau_levenshtein(&wanted, maze.name), maze.name))
        .min_by(|a, b| b.0.total_cmp(&a.0));
    let error = ReadError::new("no such file");
    match nearest {
        Some((0.5.., name)) => error.with_help(format!("did you mean the bundled maze `{name}`?")),
        Some((_, name)) => {
            error.with_help(format!("bundled mazes need no file; the nearest name is `{name}`"))
        }
        None => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 1 << 20;

    #[test]
    fn the_limit_is_exact_whatever_length_was_expected() {
        for expected in [0, 10, LIMIT] {
            let input = |length| io::repeat(b'.').take(length as u64);
            let bytes = read_limited(input(LIMIT), expected, LIMIT, &Progress::default()).unwrap();
            assert_eq!(bytes.len(), LIMIT);
            assert!(read_limited(input(LIMIT + 1), expected, LIMIT, &Progress::default()).is_err());
        }
    }

    #[test]
    fn an_endless_input_is_refused_with_the_limit() {
        let error = read_limited(io::repeat(b'.'), 0, LIMIT, &Progress::default()).unwrap_err();
        assert_eq!(error.message(), "the input is too big: the limit is 1 MiB");
    }

    #[test]
    fn a_binary_input_is_refused_after_its_beginning() {
        let mut input = io::repeat(0).take(LIMIT as u64);
        let error = read_limited(&mut input, LIMIT, LIMIT, &Progress::default()).unwrap_err();
        assert_eq!(error.message(), "this is not a text file");
        assert_eq!(input.limit(), (LIMIT - BEGINNING) as u64);
    }

    #[test]
    fn cancelling_stops_the_reading() {
        let progress = Progress::default();
        progress.cancel();
        assert_eq!(
            read_limited(io::repeat(b'.'), 0, LIMIT, &progress).unwrap_err().message(),
            "cannot read it: cancelled"
        );
    }
}

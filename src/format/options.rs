//! What a caller may say about a file, in place of what the file says or a reader would assume.

use crate::maze::Pos;

/// The settings for reading one maze. By default, everything comes from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// The start, a cell of the front.
    pub(crate) from: Option<Pos>,
    /// The end, a cell of the front.
    pub(crate) to: Option<Pos>,
}

impl ReadOptions {
    /// The settings for the ends that are not given.
    pub(super) fn missing_ends(&self) -> &'static [Setting] {
        match (self.from, self.to) {
            (None, None) => &[Setting::From, Setting::To],
            (None, Some(_)) => &[Setting::From],
            (Some(_), None) => &[Setting::To],
            (Some(_), Some(_)) => &[],
        }
    }
}

/// A field of [`ReadOptions`]. Errors and warnings refer to it, and the caller gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    From,
    To,
}

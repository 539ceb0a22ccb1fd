//! A file's comments, kept so that saving can put them back.

use std::ops::Range;

/// Past this many places, further comments gather at the last one, which bounds the memory.
const MOST_PLACES: usize = 1 << 20;

/// Where a comment stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Top,
    /// Above a row, counted through the front and then the back, or above the line of a square,
    /// counted row by row.
    Before(u32),
    Bottom,
}

impl Place {
    pub(super) fn before(index: usize) -> Self {
        u32::try_from(index).map_or(Self::Bottom, Self::Before)
    }
}

/// Comment lines and their places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments {
    /// Every line with its marker and a line end, in the order of the file.
    text: String,
    /// Each run of lines that share a place, and where in `text` it ends.
    runs: Vec<(Place, usize)>,
}

impl Comments {
    /// `//` lines for the top of a file.
    #[cfg(feature = "screen")]
    pub(crate) fn heading(lines: impl IntoIterator<Item = String>) -> Self {
        let mut comments = Self::default();
        for text in lines {
            for line in text.split(['\n', '\r']) {
                comments.push(format!("// {line}").trim_end());
            }
        }
        comments.settle(Place::Top);
        comments
    }

    /// Drops the comment that gives the command and the seed that made the maze, which is no
    /// longer true once the maze is edited.
    #[cfg(feature = "screen")]
    pub(crate) fn drop_recipe(&mut self) {
        let is_recipe = |line: &&str| {
            let text = line.trim_start_matches(['/', '#', ' ']);
            text.starts_with("mazetui generate ") && text.contains(" --seed ")
        };
        let old = std::mem::take(self);
        let mut start = 0;
        for (place, end) in old.runs {
            old.text[start..end]
                .lines()
                .filter(|line| !is_recipe(line))
                .for_each(|line| self.push(line));
            self.settle(place);
            start = end;
        }
    }

    /// Adds a line, whose place is that of whatever the reader meets next.
    pub(super) fn push(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// Whether some lines are waiting for [`Comments::settle`].
    pub(super) fn is_waiting(&self) -> bool {
        self.runs.last().map_or(0, |&(_, end)| end) < self.text.len()
    }

    /// Gives the waiting lines their place.
    pub(super) fn settle(&mut self, place: Place) {
        if !self.is_waiting() {
            return;
        }
        let is_full = self.runs.len() >= MOST_PLACES;
        match self.runs.last_mut() {
            Some((last, end)) if is_full || *last == place => *end = self.text.len(),
            _ => self.runs.push((place, self.text.len())),
        }
    }

    /// The comments in the order in which a writer comes to their places.
    pub(super) fn in_order(&self) -> Pending<'_> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|&(_, end)| end));
        let mut runs: Vec<_> =
            starts.zip(&self.runs).map(|(start, &(place, end))| (place, start..end)).collect();
        runs.sort_by_key(|&(place, _)| place);
        runs.reverse();
        Pending { text: &self.text, runs }
    }
}

/// The comments that a writer has still to write.
pub(super) struct Pending<'a> {
    text: &'a str,
    /// The next one last.
    runs: Vec<(Place, Range<usize>)>,
}

impl<'a> Pending<'a> {
    /// Takes the lines that belong at `place` or earlier.
    pub(super) fn up_to(&mut self, place: Place) -> impl Iterator<Item = &'a str> {
        let text = self.text;
        std::iter::from_fn(move || self.runs.pop_if(|(next, _)| *next <= place))
            .flat_map(move |(_, run)| text[run].lines())
    }
}

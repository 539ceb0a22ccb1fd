//! How often each character occurs in the rows of a maze.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Row;
use crate::format::detect::classify::is_gap;

#[derive(Clone, Debug)]
pub(crate) struct CharCounts {
    ascii: [usize; 128],
    others: BTreeMap<char, usize>,
}

impl CharCounts {
    pub(crate) fn of<'a>(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let (mut ascii, mut others) = ([0; 128], BTreeMap::new());
        for row in rows {
            row.for_each_cell(|c| match ascii.get_mut(c as usize) {
                Some(count) => *count += 1,
                None => *others.entry(c).or_default() += 1,
            });
        }
        Self { ascii, others }
    }

    pub(crate) fn exactly(&self, c: char) -> usize {
        self.ascii.get(c as usize).or_else(|| self.others.get(&c)).copied().unwrap_or(0)
    }

    /// Counts an upper-case letter in both cases.
    pub(crate) fn count(&self, c: char) -> usize {
        self.exactly(c)
            + if c.is_ascii_uppercase() { self.exactly(c.to_ascii_lowercase()) } else { 0 }
    }

    pub(crate) fn has(&self, c: char) -> bool {
        self.count(c) > 0
    }

    /// Each character that occurs, and how often.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (char, usize)> {
        let ascii = ('\0'..).zip(self.ascii).filter(|&(_, count)| count > 0);
        ascii.chain(self.others.iter().map(|(&c, &count)| (c, count)))
    }

    /// Whether every character that occurs passes `test`.
    pub(crate) fn all(&self, test: impl Fn(char) -> bool) -> bool {
        self.iter().all(|(c, _)| test(c))
    }

    /// The characters that are no separators, commonest first.
    pub(crate) fn ranked(&self) -> Vec<(char, usize)> {
        let mut ranked: Vec<_> = self.iter().filter(|&(c, _)| !is_gap(c)).collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }
}

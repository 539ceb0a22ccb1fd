//! What `--terrain` says that the cells of a grid cost.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::error::Quoted;
use super::text::fields::number;
use crate::maze::Maze;
use crate::words::grouped;

/// The word that makes each number its own cost.
const NUMBERS: &str = "numbers";

/// The costs of a few characters, held inline so that the options are `Copy`.
///
/// It parses from what is typed after `--terrain`, and displays as that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prices {
    /// Whether each number in the grid is the cost of its cell.
    pub(super) takes_numbers: bool,
    chars: [char; Self::CAPACITY],
    costs: [u16; Self::CAPACITY],
    len: u8,
    is_overfull: bool,
}

impl Prices {
    const CAPACITY: usize = 16;

    pub(super) fn is_empty(&self) -> bool {
        !self.takes_numbers && self.len == 0
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (char, u16)> + use<> {
        self.chars.into_iter().zip(self.costs).take(self.len.into())
    }

    pub(super) fn of(&self, c: char) -> Option<u16> {
        let index = self.chars[..self.len.into()].iter().position(|&priced| priced == c)?;
        Some(self.costs[index])
    }

    pub(super) fn with(mut self, c: char, cost: u16) -> Self {
        let index = usize::from(self.len);
        if index == Self::CAPACITY {
            self.is_overfull = true;
        } else {
            (self.chars[index], self.costs[index]) = (c, cost);
            self.len += 1;
        }
        self
    }

    pub(super) fn map_chars(mut self, change: impl Fn(char) -> char) -> Self {
        self.chars[..self.len.into()].iter_mut().for_each(|c| *c = change(*c));
        self
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if self.is_overfull {
            return Err(format!("--terrain prices at most {} characters", Self::CAPACITY));
        }
        for (c, cost) in self.iter() {
            if as_cost(cost.into()).is_none() {
                return Err(out_of_range(c, cost));
            }
            if self.of(c) != Some(cost) {
                return Err(format!("--terrain gives `{c}` two costs"));
            }
        }
        Ok(())
    }
}

/// The number as a cost, if it lies in the range of costs.
pub(super) fn as_cost(number: usize) -> Option<u16> {
    u16::try_from(number).ok().filter(|cost| (1..=Maze::MAX_COST).contains(cost))
}

/// The rule that a cost out of range has broken.
pub(super) fn range_of_costs() -> String {
    format!("a cost is a whole number from 1 to {}", grouped(usize::from(Maze::MAX_COST)))
}

fn out_of_range(c: char, cost: impl Display) -> String {
    let cost = cost.to_string();
    let hint = if cost == "0" { ", and --wall-char names a wall" } else { "" };
    format!("`{c}` cannot cost {}: {}{hint}", Quoted(&cost), range_of_costs())
}

impl FromStr for Prices {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // An emoji may come with a selector of its style, which reading a file drops too.
        let text = text.replace('\u{fe0f}', "");
        let (mut prices, mut rest) = (Self::default(), text.as_str());
        loop {
            // The character that is priced may itself be a comma, a space or `=`.
            let mut chars = rest.chars();
            let first = chars.next();
            let (item, later) = chars.as_str().split_once(',').unwrap_or((chars.as_str(), ""));
            match (first, item.trim_start().strip_prefix('=')) {
                (Some(c), Some(cost)) => {
                    let parsed = number(cost.trim()).and_then(as_cost);
                    prices = prices.with(c, parsed.ok_or_else(|| out_of_range(c, cost.trim()))?);
                }
                (Some(' '), None) => {
                    rest = chars.as_str();
                    continue;
                }
                (Some(c), None) if format!("{c}{}", item.trim()).eq_ignore_ascii_case(NUMBERS) => {
                    prices.takes_numbers = true;
                }
                _ => return Err(format!("give `{NUMBERS}`, or costs such as 'F=5,~=9'")),
            }
            if later.is_empty() {
                return prices.check().map(|()| prices);
            }
            rest = later;
        }
    }
}

impl Display for Prices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::from_iter(self.takes_numbers.then(|| NUMBERS.to_owned()));
        items.extend(self.iter().map(|(c, cost)| format!("{c}={cost}")));
        f.write_str(&items.join(","))
    }
}

//! The rows of a maze as mazetui writes it, among which a line of digits is terrain and no number.

use crate::format::grid::{is_plain_cell, is_terrain_digit};
use crate::format::text::lines::Lines;

/// How many lines are searched for terrain.
const SAMPLE: usize = 2048;

/// What the row with the start shows of the others.
#[derive(Clone, Copy)]
pub(super) struct PlainRows {
    width: usize,
    pub(super) has_terrain: bool,
}

impl PlainRows {
    pub(super) fn of(text: &str) -> Option<Self> {
        let lines = Lines::new(text).map(|line| line.text.trim_ascii());
        let has_start = |line: &&str| line.chars().all(is_plain_cell) && line.contains(['S', 's']);
        let rows = Self { width: lines.clone().find(has_start)?.len(), has_terrain: false };
        let is_terrain = |line: &str| rows.include(line) && line.contains(is_terrain_digit);
        Some(Self { has_terrain: lines.take(SAMPLE).any(is_terrain), ..rows })
    }

    pub(super) fn include(self, line: &str) -> bool {
        let line = line.trim_ascii();
        line.len() == self.width && line.bytes().all(|byte| is_plain_cell(byte.into()))
    }
}

//! Small pieces of text that the screen, the commands and the pictures share.

use std::borrow::Cow;

#[cfg(feature = "screen")]
use crate::maze::{Cell, Kind, Knocking, Maze, Route};

/// "1 wall", "2 walls".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1,480".
pub(crate) fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// "1 state", "1,480 states".
#[cfg(feature = "screen")]
pub(crate) fn count_grouped(number: usize, noun: &str) -> String {
    if number < 1000 { count(number, noun) } else { format!("{} {noun}s", grouped(number)) }
}

/// "cost 8 = 6 steps + 1 wall × 2", "cost 20 = 20 steps", or on terrain
/// "cost 33 = travel 31 in 12 steps + 1 wall × 2".
#[cfg(feature = "screen")]
pub(crate) fn cost_sum(route: &Route, knocking: Knocking) -> String {
    let sum = format!("cost {} = {}", route.cost(knocking), travel(route));
    match route.walls() {
        0 => sum,
        walls => format!("{sum} + {} × {knocking}", count(walls, "wall")),
    }
}

/// "12 steps", or "travel 31 in 12 steps" if some of them cost more than 1.
#[cfg(feature = "screen")]
pub(crate) fn travel(route: &Route) -> String {
    let steps = count(route.steps(), "step");
    match route.travel() {
        travel if travel == route.steps() as u64 => steps,
        travel => format!("travel {travel} in {steps}"),
    }
}

/// "back (2,7)" on a sheet, and "(2,7)" where there is only one side.
#[cfg(feature = "screen")]
pub(crate) fn cell_name(cell: Cell, maze: &Maze) -> String {
    match maze.kind() {
        Kind::Sheet => format!("{} {}", cell.side.name(), cell.pos),
        Kind::Grid | Kind::Walls => cell.pos.to_string(),
    }
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
#[cfg(feature = "screen")]
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Text from a file or a file's name, with nothing left in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.contains(is_command) {
        Cow::Owned(text.replace(is_command, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_overrides_are_defused() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a\u{fffd}[2J\u{fffd}\u{fffd}é");
    }
}

//! Which lines of an answer draw the maze. Their `S`, `E` and arrows are no moves.

use super::spelling::arrow;
use crate::maze::{Kind, Maze};

/// `text` with `#` for each row of a drawing, which still parts a label from what comes below.
pub(super) fn erase(text: &str, maze: &Maze) -> String {
    let lines = text.split(['\n', '\r']).filter(|line| !line.chars().all(is_frame));
    let mut lines = lines.map(split_off_prompts);
    let size = [maze.rows(), maze.cols()].map(|it| it.to_string());
    let mut erased = String::new();
    // How many rows are left of a block that is as wide as the maze, and whether it is a drawing.
    let (mut rows_left, mut is_drawing) = (0, false);
    while let Some((prompts, row)) = lines.next() {
        let mut below = lines.clone().map(|(_, row)| row);
        if rows_left == 0 {
            let block = [row].into_iter().chain(below.clone());
            let block = block.take_while(|row| cells(row).count() == maze.cols());
            rows_left = block.clone().count();
            is_drawing = has_the_shape(block, rows_left, maze);
        }
        rows_left = rows_left.saturating_sub(1);
        let is_size = maze.kind() == Kind::Sheet
            && row.split_whitespace().eq(&size)
            && below.next().is_some_and(|row| cells(row).count() == maze.cols());
        erased.extend([
            prompts,
            if is_drawing || is_size || is_art(row) { "#" } else { row },
            "\n",
        ]);
    }
    erased
}

fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || "+-|".contains(symbol) || is_box_line(symbol)
}

fn is_box_line(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// With piped input, a drawing's first row stands behind the last prompt.
fn split_off_prompts(line: &str) -> (&str, &str) {
    line.split_at(line.rfind([':', '?']).map_or(0, |at| at + 1))
}

/// The squares of a row with one character for each. A row with a digit or a word has none.
fn cells(row: &str) -> impl Iterator<Item = char> + Clone {
    let is_text = |it: char| it.is_alphanumeric() && !"NESWUDLRXOPGxov".contains(it);
    let row = if row.contains(is_text) { "" } else { row };
    row.chars().filter(|&it| !it.is_whitespace() && !"[],'\"|│\u{fe0f}".contains(it))
}

/// Whether a row has walls or open squares, and no more letters than a start and an end.
fn is_art(row: &str) -> bool {
    let cells = cells(row);
    let count = |symbols: &str| cells.clone().filter(|&it| symbols.contains(it)).count();
    let arrows = cells.clone().filter(|&it| arrow(it).is_some()).count();
    let has_walls = || {
        row.contains(|it| "#█▓▒░■".contains(it) || is_box_line(it))
            || row.trim().starts_with(['|', '+']) && row.trim().ends_with(['|', '+'])
    };
    cells.clone().next().is_some()
        && (has_walls() || count(".*·_") > count("SE") + arrows)
        && count("S") <= 1
        && count("E") <= 1
        && count("NWUDLR") == 0
}

/// Whether a block of rows as wide as the maze has a character for each of its squares.
fn has_the_shape<'a>(
    block: impl Iterator<Item = &'a str> + Clone,
    rows: usize,
    maze: &Maze,
) -> bool {
    if rows != maze.rows() && rows != 2 * maze.rows() {
        return false;
    }
    // A route in a single line, or in a list with bullets, may have that shape by chance.
    let is_list = rows == 1 || maze.cols() == 1 || block.clone().all(is_item);
    let squares = block.flat_map(cells);
    let count = |symbols: &str| squares.clone().filter(|&it| symbols.contains(it)).count();
    let is_marked = squares.clone().nth(maze.size().index(maze.start())) == Some('S')
        && count("S") == 1
        && count("NEWUDLR") <= 1
        && rows * maze.cols() > 1;
    !is_list || is_marked
}

/// `- E`, or `E.`
fn is_item(row: &str) -> bool {
    let cells: Vec<_> = cells(row).take(3).collect();
    matches!(cells[..], ['-' | '*' | '>' | '•', 'A'..='Z'] | ['A'..='Z', '.' | ';'])
}

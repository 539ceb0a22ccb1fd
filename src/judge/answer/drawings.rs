//! Which lines of an answer draw the maze. Their `S`, `E` and arrows are no moves.

use super::tokens::arrow;
use crate::maze::{Kind, Maze};

/// `text` with `#` for each row of a drawing, which still parts a label from what comes below.
pub(super) fn erase(text: &str, maze: &Maze) -> String {
    let lines = text.split(['\n', '\r']).filter(|line| !line.chars().all(is_frame));
    let (heads, rows): (Vec<_>, Vec<_>) = lines.map(split_off_prompts).unzip();
    let cells: Vec<_> = rows.iter().map(|row| cells(row)).collect();
    let mut is_drawn: Vec<_> = rows.iter().map(|row| is_art(row)).collect();
    let mut at = 0;
    for run in cells.chunk_by(|above, below| above.len() == below.len()) {
        if has_the_shape(run, maze) {
            is_drawn[at..at + run.len()].fill(true);
        }
        at += run.len();
    }
    let size = [maze.rows(), maze.cols()].map(|it| it.to_string());
    let line = |at: usize| {
        let is_echo = maze.kind() == Kind::Sheet
            && is_drawn.get(at + 1) == Some(&true)
            && rows[at].split_whitespace().eq(&size);
        [heads[at], if is_drawn[at] || is_echo { "#" } else { rows[at] }, "\n"]
    };
    (0..rows.len()).flat_map(line).collect()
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
fn cells(row: &str) -> Vec<char> {
    let is_text = |it: char| it.is_alphanumeric() && !"NESWUDLRXOPGxov".contains(it);
    if row.contains(is_text) {
        return Vec::new();
    }
    row.chars().filter(|&it| !it.is_whitespace() && !"[],'\"|│\u{fe0f}".contains(it)).collect()
}

/// Whether a row has walls or open squares, and no more letters than a start and an end.
fn is_art(row: &str) -> bool {
    let cells = cells(row);
    let count = |is: &dyn Fn(char) -> bool| cells.iter().filter(|&&it| is(it)).count();
    let moves = count(&|it| "SE".contains(it) || arrow(it).is_some());
    let has_walls = row.contains(|it| "#█▓▒░■".contains(it) || is_box_line(it))
        || row.trim().starts_with(['|', '+']) && row.trim().ends_with(['|', '+']);
    !cells.is_empty()
        && (has_walls || count(&|it| ".*·_".contains(it)) > moves)
        && count(&|it| it == 'S') <= 1
        && count(&|it| it == 'E') <= 1
        && count(&|it| "NWUDLR".contains(it)) == 0
}

/// Whether these rows of one width have a character for each square of the maze.
fn has_the_shape(rows: &[Vec<char>], maze: &Maze) -> bool {
    let sides = rows.len() / maze.rows();
    if rows[0].len() != maze.cols() || !rows.len().is_multiple_of(maze.rows()) || sides > 2 {
        return false;
    }
    // A route in a single line, or in a list with bullets, may have that shape by chance.
    let is_list = rows.len() == 1 || maze.cols() == 1 || rows.iter().all(|row| is_item(row));
    let start = maze.start();
    let is_marked = rows[start.row][start.col] == 'S'
        && rows.iter().flatten().filter(|&&it| it == 'S').count() == 1
        && rows.iter().flatten().filter(|&&it| "NEWUDLR".contains(it)).count() <= 1
        && rows.iter().flatten().count() > 1;
    !is_list || is_marked
}

/// `- E`, or `E.`
fn is_item(row: &[char]) -> bool {
    matches!(row, ['-' | '*' | '>' | '•', 'A'..='Z'] | ['A'..='Z', '.' | ';'])
}

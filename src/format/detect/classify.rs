//! What one line looks like on its own: a row of a maze, or text for people.
//!
//! A damaged row still looks like a row, so that a reader meets it and fails. The doubtful cases
//! in between are settled by [`might_be_row`], once the width of the maze is known.

use crate::format::text::fields::is_separator;
use crate::format::text::lines::{Line, head};
use crate::maze::Side;

/// The characters that draw a maze and that titles seldom have many of.
pub(crate) fn is_symbol(c: char) -> bool {
    matches!(c, '#' | '.' | '%' | '+')
}

pub(crate) fn is_end_mark(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'S' | 'E' | 'G' | 'F' | 'A' | 'B')
}

pub(crate) fn is_gap(c: char) -> bool {
    u8::try_from(c).is_ok_and(is_separator)
}

/// Whether the line holds nothing: white space, a spreadsheet's empty row, or a Markdown fence.
pub(crate) fn is_empty(text: &str) -> bool {
    text.bytes().all(is_separator) || is_fence(text)
}

/// Whether the line is neither empty nor a comment.
pub(crate) fn has_content(line: &Line<'_>) -> bool {
    !line.is_comment() && !is_empty(line.text)
}

pub(crate) fn is_fence(text: &str) -> bool {
    let text = text.trim_ascii_start();
    (text.starts_with("```") || text.starts_with("~~~"))
        && text.trim_start_matches(['`', '~']).trim_ascii().chars().all(char::is_alphanumeric)
}

/// Whether the line is a row of `#`, `.` or Pacman's cells, whole or damaged.
pub(crate) fn is_row(text: &str) -> bool {
    let text = head(text);
    let only = |alphabet: &[u8]| text.bytes().all(|byte| alphabet.contains(&byte));
    if text.bytes().all(|byte| matches!(byte, b'#' | b'.' | b' ')) || only(b"Po. \t") {
        return !is_empty(text);
    }
    if text.contains('%') && only(b"%.PpGgOo1234 \t") {
        return true;
    }
    let cells = text.chars().filter(|&c| !is_gap(c));
    // With no wall or floor beside it, an `F` is a title, as of a contest's sixth problem.
    let has_symbol = text.contains(is_symbol);
    let is_known =
        |&c: &char| is_symbol(c) || is_end_mark(c) && (has_symbol || !matches!(c, 'F' | 'f'));
    let known = cells.clone().filter(is_known).count();
    2 * known > cells.count() && !has_word(text)
}

/// Whether some run between gaps is mostly letters, and has more of them than a start and an end.
fn has_word(text: &str) -> bool {
    text.split(is_gap).any(|token| {
        let letters = token.chars().filter(|c| c.is_alphabetic()).count();
        let symbols = token.matches(is_symbol).count();
        let is_plain_row = symbols > 0 && token.chars().all(|c| is_symbol(c) || "SEse".contains(c));
        letters > 2 && letters > symbols && !is_plain_row
    })
}

/// Whether the line has letters, and too many different characters to be a row in any alphabet.
pub(crate) fn is_prose(text: &str) -> bool {
    let mut chars: Vec<_> = head(text).chars().filter(|&c| !is_gap(c)).collect();
    chars.sort_unstable();
    let runs = chars.chunk_by(|a, b| a == b);
    let letters = runs.clone().filter(|run| run[0].is_alphabetic()).count();
    let mut counts: Vec<_> = runs.map(<[char]>::len).collect();
    counts.sort_unstable();
    let two_commonest: usize = counts.iter().rev().take(2).sum();
    letters > 1 && 2 * two_commonest <= chars.len()
        || letters > 3 && 3 * two_commonest <= 2 * chars.len()
}

/// Where a line of text stands to the nearest row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Distance {
    Touching,
    Apart,
}

/// Whether a line that is no row by [`is_row`] could yet be a badly damaged one, `width` wide.
pub(crate) fn might_be_row(text: &str, width: usize, distance: Distance) -> bool {
    let text = text.trim_ascii();
    if holds_row(text, width) {
        return true;
    }
    if text.chars().count() != width {
        return false;
    }
    let is_framed = text.starts_with(is_symbol) && text.ends_with(is_symbol);
    let is_unbroken = !text.contains(is_gap) && text.contains(is_symbol);
    match distance {
        Distance::Touching => is_framed || is_unbroken || !reads_as_words(text),
        Distance::Apart => is_framed || is_unbroken && 2 * text.matches(is_symbol).count() >= width,
    }
}

/// Whether the line could be a wall and a damaged cell, amid floor or alone. `#1` is a title.
pub(crate) fn might_be_short_row(text: &str) -> bool {
    let mut strays = text.chars().filter(|&c| !is_gap(c) && !is_symbol(c) && !is_end_mark(c));
    let has_one_stray =
        strays.next().is_some_and(|c| !c.is_ascii_digit()) && strays.next().is_none();
    has_one_stray && text.contains('#') && !has_word(text)
}

/// Whether the text is a whole row with a note or a number beside it.
fn holds_row(text: &str, width: usize) -> bool {
    let is_whole_row = |part: &str| {
        let is_heading_marker = matches!(part, "#" | "##");
        part.chars().count() == width
            && part.contains(is_symbol)
            && is_row(part)
            && !is_heading_marker
    };
    let noted = text.split_at_checked(width).filter(|(_, note)| note.starts_with(is_gap));
    noted.is_some_and(|(row, _)| is_whole_row(row)) || text.split(is_gap).any(is_whole_row)
}

/// `Maze` does, but `xxxx`, `0110` and `====` do not.
fn reads_as_words(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| c.is_alphabetic() && !is_end_mark(c));
    let first = letters.next();
    letters.any(|letter| Some(letter) != first)
        || has_word(text) && text.contains(|c: char| c.is_lowercase() && is_end_mark(c))
}

/// Whether the line belongs to a drawing with thin walls, whole or damaged.
pub(crate) fn is_line_art(text: &str) -> bool {
    let text = text.trim_ascii();
    if !text.starts_with(['+', 'o', 'O', '|']) || !text.contains(['-', '|']) {
        return false;
    }
    let ink = text.bytes().filter(|&byte| byte != b' ');
    let drawn = ink.clone().filter(|byte| b"+oO-|SsGg".contains(byte)).count();
    3 * drawn >= 2 * ink.count()
}

/// Whether the line is posts with no wall between them.
pub(crate) fn is_posts(text: &str) -> bool {
    let text = text.trim_ascii();
    text.len() > 2 && text.bytes().all(|byte| is_post(byte) || byte == b' ')
}

pub(crate) fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

/// A line that names the sides of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Of(Side),
    /// `front    back`, above two sides that stand next to each other.
    Both,
}

/// Reads `front`, `Back:`, `# front side`, `[back]` and the like.
pub(crate) fn label(text: &str) -> Option<Label> {
    if head(text).len() < text.trim_ascii().len() {
        return None;
    }
    // Every label has a `k` or an `f`, so a fast search rules out most rows.
    memchr::memchr2(b'k', b'K', text.as_bytes()).or(memchr::memchr2(
        b'f',
        b'F',
        text.as_bytes(),
    ))?;
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("side"))
        .map(side_named);
    // A row that stands on the same line as its label must not vanish with it.
    let has_cells =
        text.trim_start_matches(['#', ' ']).trim_end_matches(['.', ' ']).contains(is_symbol)
            || text.contains("..");
    match (words.next()??, words.next(), words.next()) {
        _ if has_cells => None,
        (side, None, _) => Some(Label::Of(side)),
        (Side::Front, Some(Some(Side::Back)), None) => Some(Label::Both),
        _ => None,
    }
}

pub(crate) fn side_named(word: &str) -> Option<Side> {
    [Side::Front, Side::Back].into_iter().find(|side| word.eq_ignore_ascii_case(side.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_and_damaged_rows_are_rows() {
        for text in ["....", "#", "SE", "s  e", "A####", "..x.", "#x.E", "%ooo%", "o  P", "S,.,#"] {
            assert!(is_row(text), "{text}");
        }
    }

    #[test]
    fn titles_are_not_rows() {
        let titles = [
            "Maze #1",
            "# Base",
            "SEA",
            "A to B",
            "v1.2",
            "Loading...",
            "### Maze ###",
            "3)",
            "=====",
            "迷路",
            "",
        ];
        for text in titles {
            assert!(!is_row(text), "{text}");
        }
    }

    #[test]
    fn text_as_wide_as_the_maze_is_doubted_unless_it_reads_as_words() {
        for text in ["xxxx", "0110", "x.yz", "..#. oops", "1: ...."] {
            assert!(might_be_row(text, 4, Distance::Touching), "{text}");
        }
        for text in ["Maze", "Easy", "Base", "No 1", "xxxxx", "## My maze"] {
            assert!(!might_be_row(text, 4, Distance::Touching), "{text}");
        }
        assert!(!might_be_row("====", 4, Distance::Apart));
    }
}

//! Numbered lines, whatever ends them, and what kind of line each is.

use super::decode::UNDECODED;
use super::fields::is_separator;
use crate::maze::Side;

/// One line without its line end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// The lines of a text from some point on.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    next_number: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, next_number: 1 }
    }

    /// The lines of `text`, of which the first has this `number`.
    pub(crate) fn numbered_from(number: usize, text: &'a str) -> Self {
        Self { rest: text, next_number: number }
    }

    /// The text that is still to come.
    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes `lines` whole lines of `bytes` in all, which the caller has read by itself.
    pub(crate) fn pass(&mut self, lines: usize, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.next_number += lines;
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (length, after) = split_line(self.rest.as_bytes());
        let line = Line { number: self.next_number, text: &self.rest[..length] };
        self.pass(1, self.rest.len() - after.len());
        Some(line)
    }
}

/// The lines of a text that ends in a line end, from the last to the first.
pub(crate) fn lines_backwards(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|end| text.strip_suffix(end))?;
        let line;
        (text, line) = rest.split_at(rest.rfind(['\n', '\r']).map_or(0, |end| end + 1));
        Some(line)
    })
}

/// The start of a line, which is enough to tell what kind of line it is.
pub(crate) fn head(text: &str) -> &str {
    let text = text.trim_ascii_start();
    &text[..text.floor_char_boundary(256)]
}

/// The length of the first line, and the lines after it.
#[inline]
pub(crate) fn split_line(bytes: &[u8]) -> (usize, &[u8]) {
    // For a short line, a plain loop is faster than setting up a vectorised search.
    let near = bytes.iter().take(16).position(|byte| matches!(byte, b'\n' | b'\r'));
    let length = near.or_else(|| memchr::memchr2(b'\n', b'\r', bytes)).unwrap_or(bytes.len());
    (length, after_line_end(&bytes[length..]).unwrap_or_default())
}

/// What follows the line end that `bytes` begin with, if they do. The end of the text is one.
#[inline]
pub(crate) fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        // The second is what CRLF becomes when it is written in text mode on Windows.
        [b'\r', b'\n', rest @ ..]
        | [b'\r', b'\r', b'\n', rest @ ..]
        | [b'\n' | b'\r', rest @ ..] => Some(rest),
        [] => Some(bytes),
        _ => None,
    }
}

/// Where `piece` begins in `text`, if it is a slice of it.
pub(crate) fn offset_in(text: &str, piece: &str) -> Option<usize> {
    let offset = piece.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    (offset + piece.len() <= text.len()).then_some(offset)
}

/// The slice of `text` from the start of its slice `first` to the end of its slice `last`.
pub(crate) fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    match (offset_in(text, first), offset_in(text, last)) {
        (Some(start), Some(end)) if start <= end + last.len() => &text[start..end + last.len()],
        _ => &text[..0],
    }
}

/// Whether the line has only white space, or only the delimiters of an empty row of a table.
pub(crate) fn is_blank(line: &str) -> bool {
    line.bytes().all(is_separator)
}

/// Whether this is a `//` line, which is a comment in every format.
pub(crate) fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with("//")
}

/// Whether the line opens or closes a block of code in Markdown.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim_ascii().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(|c| c == '`' || c.is_alphanumeric()))
}

pub(crate) fn has_content(line: &str) -> bool {
    !is_blank(line) && !is_comment(line) && !is_fence(line)
}

/// Whether the line has words in it. Rows of cells may have letters, but few different
/// ones beside the marks `S` and `E`.
pub(crate) fn has_words(line: &str) -> bool {
    let text = head(line);
    if text.bytes().filter(|byte| byte.is_ascii_alphabetic() | !byte.is_ascii()).count() < 3 {
        return false;
    }
    let (mut in_line, mut in_word) = (Vec::new(), Vec::new());
    for c in text.chars().filter(|c| !matches!(c, 'S' | 'E')).map(|c| c.to_ascii_lowercase()) {
        if !c.is_alphabetic() && c != UNDECODED {
            in_word.clear();
            continue;
        }
        for letters in [&mut in_line, &mut in_word] {
            if c == UNDECODED || !letters.contains(&c) {
                letters.push(c);
            }
        }
        if in_word.len() >= 3 || in_line.len() >= 5 {
            return true;
        }
    }
    false
}

/// The side of a sheet that a short line such as `Front:` or `# back side` names.
pub(crate) fn side_label(line: &str) -> Option<Side> {
    let words = head(line).split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has = |side: Side| words.clone().any(|word| word.eq_ignore_ascii_case(side.name()));
    match (has(Side::Front), has(Side::Back)) {
        _ if words.clone().count() > 3 => None,
        (true, _) => Some(Side::Front),
        (false, true) => Some(Side::Back),
        (false, false) => None,
    }
}

//! Undoing what word processors and web pages do to text.

use std::borrow::Cow;

const DOS_END_OF_FILE: char = '\x1a';

/// The text with each typographic character replaced by the ASCII that it stands for.
///
/// Comments stay as they were typed, since saving writes them back. ASCII is not copied.
pub(crate) fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.ends_with(DOS_END_OF_FILE) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.trim_end_matches(DOS_END_OF_FILE).split_inclusive(['\n', '\r']) {
        push_plain(&mut plain, line);
    }
    plain.into()
}

fn push_plain(plain: &mut String, text: &str) {
    if text.is_ascii() {
        return plain.push_str(text);
    }
    for (index, line) in text.split(['\u{85}', '\u{2028}', '\u{2029}']).enumerate() {
        if index > 0 {
            plain.push('\n');
        }
        let mut chars = line.chars();
        let start = plain.len();
        let mut slashes = 0;
        for c in chars.by_ref() {
            match c {
                '…' => plain.push_str("..."),
                _ => plain.extend(plain_char(c)),
            }
            let is_slash = matches!(c, '/' | '／');
            slashes += usize::from(is_slash);
            if is_slash && slashes == 2 && plain[start..].trim_ascii_start() == "//" {
                break;
            }
        }
        plain.extend(chars.filter(|&c| c != '\u{feff}'));
    }
}

/// The character that `c` stands for, or none if it is invisible.
pub(crate) fn plain_char(c: char) -> Option<char> {
    Some(match c {
        _ if c.is_ascii() => c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        // The full-width forms that East Asian keyboards type.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

//! Undoing what word processors and web pages do to text.

/// Appends `text` with each typographic character replaced by the ASCII that it stands for.
///
/// Comments stay as they were typed, since saving writes them back.
pub(super) fn push_plain(plain: &mut String, text: &str) {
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

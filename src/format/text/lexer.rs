//! The one lexer for nested lists, in JSON and in the source code of any common language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    /// One of `(`, `[` and `{`.
    Open,
    Close,
    /// What stands between two quotes.
    String,
    /// What stands between quotes that may be in different lines, such as `"""`.
    LongString,
    /// A number, a name, or a cell without quotes.
    Bare,
    /// One of `=`, `;` and `:`, or a quote that is not closed. No list of rows has these.
    Code,
}

/// Gives each lexeme with its slice of the text.
///
/// It leaves out commas, comments, and the names that wrap a row, as in `vec![…]`, `b"…"`,
/// `String::from(…)` and `….to_string()`.
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

const fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b',' | b';' | b'=' | b':' | b'"' | b'\'' | b'(' | b')' | b'[' | b']' | b'{' | b'}'
    ) || byte.is_ascii_whitespace()
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn take(&mut self, lexeme: Lexeme, length: usize) -> (Lexeme, &'a str) {
        self.at += length;
        (lexeme, &self.text[self.at - length..self.at])
    }

    /// All lexemes but those that [`Lexer::next`] has a short way for. A comment gives none.
    fn lex_slowly(&mut self, rest: &'a str) -> Option<(Lexeme, &'a str)> {
        let line = || &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        // A `#` before a comma or a bracket is a wall, and any other begins a comment.
        let is_wall =
            || rest[1..].trim_start_matches(' ').chars().next().is_none_or(|c| ",]}".contains(c));
        let is_assigned = || self.text[..self.at].trim_end_matches(' ').ends_with(['=', '(']);
        match rest.as_bytes() {
            [b'(' | b'[' | b'{', ..] => return Some(self.take(Lexeme::Open, 1)),
            [b')' | b']' | b'}', ..] => return Some(self.take(Lexeme::Close, 1)),
            [b':', b':', ..] => self.at += 2,
            [b'=' | b';' | b':', ..] => return Some(self.take(Lexeme::Code, 1)),
            [b'/', b'/', ..] => self.at += line().len(),
            [b'#', ..] if !is_wall() => self.at += line().len(),
            [b'/', b'*', ..] => self.at += rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                return Some(self.long_string(&rest[..3]));
            }
            [b'`', ..] if is_assigned() => return Some(self.long_string("`")),
            [quote @ (b'"' | b'\''), after @ ..] => {
                return Some(match memchr::memchr3(*quote, b'\n', b'\r', after) {
                    Some(length) if after[length] == *quote => {
                        self.at += length + 2;
                        (Lexeme::String, &rest[1..=length])
                    }
                    _ => self.take(Lexeme::Code, 1),
                });
            }
            bytes => {
                let length = bytes.iter().position(|&byte| ends_word(byte)).unwrap_or(bytes.len());
                let (lexeme, word) = self.take(Lexeme::Bare, length);
                let leads_on = matches!(
                    bytes[length..],
                    [b'(' | b'[' | b'{' | b'"' | b'\'', ..] | [b':', b':', ..]
                );
                let is_wrapper = leads_on && word.contains(char::is_alphabetic)
                    || matches!(word, "new" | "&" | "\\");
                return (!is_wrapper).then_some((lexeme, word));
            }
        }
        None
    }

    fn long_string(&mut self, quote: &str) -> (Lexeme, &'a str) {
        let inside = &self.text[self.at + quote.len()..];
        let Some(length) = inside.find(quote) else { return self.take(Lexeme::Code, quote.len()) };
        self.at += length + 2 * quote.len();
        (Lexeme::LongString, &inside[..length])
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Lexeme, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.text.as_bytes()[self.at..] {
                [] => return None,
                [b'0'..=b'9', b',', ..] => {
                    let digit = self.take(Lexeme::Bare, 1);
                    self.at += 1;
                    return Some(digit);
                }
                [byte, ..] if byte == b',' || byte.is_ascii_whitespace() => self.at += 1,
                _ => {
                    if let Some(found) = self.lex_slowly(&self.text[self.at..]) {
                        return Some(found);
                    }
                }
            }
        }
    }
}

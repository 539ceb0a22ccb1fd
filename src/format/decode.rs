//! Bytes to plain text, once, ahead of all readers.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// How many bytes at the start of a file tell its encoding.
const SAMPLE: usize = 1024;
/// Text is decoded in pieces of this many bytes, so only the result is ever held whole.
const PIECE: usize = 1 << 16;
const DOS_END_OF_FILE: char = '\x1a';

/// Decodes UTF-8, UTF-16 or Latin-1, and undoes what word processors and web pages do to text.
///
/// ASCII is not copied. Line ends and the case of letters are left to the readers.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let bytes = &bytes[bom..];
    let text = match str::from_utf8(bytes) {
        Ok(text) if encoding == UTF_8 && text.is_ascii() => {
            text.trim_end_matches(DOS_END_OF_FILE).into()
        }
        _ if encoding == UTF_8 => Cow::Owned(from_utf8_or_latin1(bytes)?),
        _ => Cow::Owned(from_utf16(bytes, encoding)?),
    };
    if is_binary(text.as_bytes()) {
        return Err(not_text());
    }
    Ok(text)
}

/// UTF-16 with no byte-order mark shows by its zeros, which ASCII has in every second byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let mostly = |test: fn(&[u8; 2]) -> bool| {
        2 * units.iter().filter(|unit| test(unit)).count() > units.len()
    };
    if mostly(|unit| matches!(unit, [1..=255, 0])) {
        UTF_16LE
    } else if mostly(|unit| matches!(unit, [0, 1..=255])) {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// Each byte that is not UTF-8 is taken as Latin-1, which also suits a file that mixes the two.
fn from_utf8_or_latin1(bytes: &[u8]) -> Result<String, ReadError> {
    // Checked early as well, to spare decoding a whole film.
    if is_binary(bytes) {
        return Err(not_text());
    }
    let mut plain = Plain::with_capacity(bytes.len())?;
    let upper_half: Vec<u8> = (0x80..=0xff).collect();
    let latin1: Vec<char> =
        WINDOWS_1252.decode_without_bom_handling(&upper_half).0.chars().collect();
    for chunk in bytes.utf8_chunks() {
        plain.push(chunk.valid())?;
        for &byte in chunk.invalid() {
            plain.push(latin1[usize::from(byte & 0x7f)].encode_utf8(&mut [0; 4]))?;
        }
    }
    Ok(plain.finish())
}

fn from_utf16(bytes: &[u8], encoding: &'static Encoding) -> Result<String, ReadError> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut plain = Plain::with_capacity(bytes.len() / 2)?;
    let mut piece = String::with_capacity(PIECE);
    let mut rest = bytes;
    loop {
        piece.clear();
        let (outcome, read, _) = decoder.decode_to_string(rest, &mut piece, true);
        plain.push(&piece)?;
        if outcome == encoding_rs::CoderResult::InputEmpty {
            return Ok(plain.finish());
        }
        rest = &rest[read..];
    }
}

/// No text has a zero byte, or many control characters other than white space and escapes.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=6 | 0x0e..=0x1a | 0x1c..=0x1f));
    controls.count() > 3 + sample.len() / 32 || memchr::memchr(0, bytes).is_some()
}

fn not_text() -> ReadError {
    ReadError::new("this is not a text file")
        .with_help("a maze is text, in UTF-8, UTF-16 or Latin-1")
}

/// Text in which typographic characters have become the ASCII that they stand for.
struct Plain {
    text: String,
    /// How the present line has begun, which tells a comment. Comments stay as they were typed.
    opening: Opening,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Blank,
    Slash,
    Comment,
    Other,
}

impl Plain {
    fn with_capacity(bytes: usize) -> Result<Self, ReadError> {
        let mut plain = Self { text: String::new(), opening: Opening::Blank };
        plain.reserve(bytes)?;
        Ok(plain)
    }

    fn push(&mut self, mut piece: &str) -> Result<(), ReadError> {
        // No replacement is longer than what it replaces.
        self.reserve(piece.len())?;
        loop {
            let (ascii, rest) = piece.split_at(Encoding::ascii_valid_up_to(piece.as_bytes()));
            self.append(ascii);
            let mut chars = rest.chars();
            let Some(c) = chars.next() else { return Ok(()) };
            piece = chars.as_str();
            let buffer = &mut [0; 4];
            self.append(match c {
                '\u{feff}' => "",
                '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
                _ if self.opening == Opening::Comment => c.encode_utf8(buffer),
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => "",
                '…' => "...",
                '“' | '”' | '„' => "\"",
                '‘' | '’' => "'",
                // The full-width forms that East Asian keyboards type.
                '！'..='～' => {
                    char::from((c as u32 - '！' as u32) as u8 + b'!').encode_utf8(buffer)
                }
                _ if c.is_whitespace() => " ",
                _ => c.encode_utf8(buffer),
            });
        }
    }

    fn append(&mut self, text: &str) {
        self.text.push_str(text);
        let last_line = text.bytes().rposition(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(0);
        for byte in text[last_line..].bytes() {
            self.opening = match (self.opening, byte) {
                (_, b'\n' | b'\r') | (Opening::Blank, b' ' | b'\t') => Opening::Blank,
                (Opening::Blank, b'/') => Opening::Slash,
                (Opening::Slash, b'/') | (Opening::Comment, _) => Opening::Comment,
                _ => Opening::Other,
            };
        }
    }

    fn finish(mut self) -> String {
        self.text.truncate(self.text.trim_end_matches(DOS_END_OF_FILE).len());
        self.text
    }

    /// Latin-1 can grow threefold, which a machine that could hold the file may not have room for.
    fn reserve(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.text
            .try_reserve(bytes)
            .map_err(|_| ReadError::new("there is too little memory to decode it"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_is_not_copied() {
        for bytes in [&b"S.E\r\n"[..], b"\xef\xbb\xbfS.E\r\n", b"S.E\r\n\x1a"] {
            assert!(matches!(decode(bytes), Ok(Cow::Borrowed("S.E\r\n"))));
        }
    }

    #[test]
    fn typography_is_undone_except_in_comments() {
        let text = "“S…＃”\u{a0}\u{200b}\u{2028} // “so…”\n‘E’";
        assert_eq!(decode(text.as_bytes()).unwrap(), "\"S...#\" \n // “so…”\n'E'");
    }

    #[test]
    fn latin1_and_utf8_may_share_a_file() {
        assert_eq!(decode(b"\xe9t\xc3\xa9\xa0\x93").unwrap(), "été \"");
    }

    #[test]
    fn utf16_longer_than_a_piece_comes_out_whole() {
        let text = "S.é😀\n".repeat(PIECE / 2);
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(&bytes).unwrap(), text);
    }
}

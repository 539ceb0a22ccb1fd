//! Bytes to plain text, once, ahead of all readers.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::binary;
use super::typography::push_plain;
use crate::format::ReadError;

/// How many bytes at the start of a file tell its encoding.
const SAMPLE: usize = 1024;
const DOS_END_OF_FILE: char = '\x1a';

/// Decodes UTF-8, or what a byte-order mark says. Bytes that do not decode become U+FFFD.
#[allow(dead_code)]
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Decodes text in any common encoding, and replaces its typographic characters with ASCII.
///
/// ASCII is not copied. Line ends and the case of letters are left to the readers.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (encoding, bytes) = unicode_encoding(bytes);
    if encoding != UTF_8 {
        let text = encoding.decode_without_bom_handling(bytes).0;
        return Ok(decode_eight_bit(text.as_bytes())?.into_owned().into());
    }
    decode_eight_bit(bytes)
}

/// The encoding by the byte-order mark, and the bytes after that.
///
/// Neither library detects UTF-16 with no mark. It shows by a zero in every second byte.
fn unicode_encoding(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let mostly = |test: fn(&&[u8; 2]) -> bool| 2 * units.iter().filter(test).count() > units.len();
    match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (encoding, &bytes[length..]),
        None if mostly(|unit| matches!(unit, [1..=255, 0])) => (UTF_16LE, bytes),
        None if mostly(|unit| matches!(unit, [0, 1..=255])) => (UTF_16BE, bytes),
        None => (UTF_8, bytes),
    }
}

/// Goes line by line, since a title pasted into a file may have an encoding of its own.
fn decode_eight_bit(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    binary::refuse(bytes)?;
    if let Ok(text) = str::from_utf8(bytes)
        && text.is_ascii()
    {
        return Ok(text.trim_end_matches(DOS_END_OF_FILE).into());
    }
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines.clone().filter(|line| str::from_utf8(line).is_err()).take(100) {
        detector.feed(&line[..line.len().min(SAMPLE)], false);
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    // A guess from a few no-break spaces, curly quotes or ellipses may be a two-byte encoding,
    // which would swallow the cell after each.
    let is_punctuation =
        |byte: &u8| matches!(byte, ..0x80 | 0x84 | 0x85 | 0x91..=0x94 | 0xa0 | 0xad);
    let mut plain = String::new();
    for line in lines {
        let line = str::from_utf8(line).map(Cow::Borrowed).unwrap_or_else(|_| {
            let encoding = if line.iter().all(is_punctuation) { WINDOWS_1252 } else { guess };
            encoding.decode_without_bom_handling(line).0
        });
        let no_memory = |_| ReadError::new("there is too little memory to decode it");
        plain.try_reserve(line.len()).map_err(no_memory)?;
        push_plain(&mut plain, &line);
    }
    plain.truncate(plain.trim_end_matches(DOS_END_OF_FILE).len());
    Ok(plain.into())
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
    fn lines_in_latin1_and_in_utf8_may_share_a_file() {
        let bytes = b"Labyrinthe d'\xe9t\xe9\n0\xc2\xa00\n0\xa0E\x93S\x85\x94";
        assert_eq!(decode(bytes).unwrap(), "Labyrinthe d'été\n0 0\n0 E\"S...\"");
    }

    #[test]
    fn a_comment_keeps_its_letters_in_any_encoding() {
        for (text, encoding) in [
            ("// Лабиринт для второго задания\nS.E", encoding_rs::WINDOWS_1251),
            ("// これは迷路の問題です\nS.E", encoding_rs::SHIFT_JIS),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn utf16_needs_no_byte_order_mark() {
        let text = "S..é😀\n";
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(&bytes).unwrap(), text);
    }
}

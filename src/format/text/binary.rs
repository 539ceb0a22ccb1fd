//! Telling a binary file from text.

use crate::format::ReadError;

/// How many bytes at the start of a file are checked for control characters.
const SAMPLE: usize = 1024;

/// How the files begin in which people keep a maze that mazetui cannot read.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"BM", "a BMP image"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive, a spreadsheet or a document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\x93NUMPY", "a NumPy array"),
];

/// Fails if `bytes` are not text in an encoding of one or more bytes a character.
pub(super) fn refuse(bytes: &[u8]) -> Result<(), ReadError> {
    if !is_binary(bytes) {
        return Ok(());
    }
    let kind = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let seems = kind.map(|(_, kind)| format!(": it seems to be {kind}")).unwrap_or_default();
    Err(ReadError::new(format!("this is not a text file{seems}"))
        .with_help("a maze is text, or a PNG image"))
}

/// No text has a zero byte, or many control characters other than white space and escapes.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=6 | 0x0e..=0x1a | 0x1c..=0x1f));
    controls.count() > 3 + sample.len() / 32 || memchr::memchr(0, bytes).is_some()
}

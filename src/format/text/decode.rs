//! Bytes to text.

use std::borrow::Cow;

/// What stands in the text for bytes that did not decode.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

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

/// Decodes UTF-8, or what a byte-order mark says. Bytes that do not decode become U+FFFD.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Says what the `bytes` seem to be, if `text` has a zero in it, as no text has.
pub(crate) fn why_binary(bytes: &[u8], text: &str) -> Option<String> {
    memchr::memchr(0, text.as_bytes())?;
    let kind = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let seems = kind.map(|(_, kind)| format!(": it seems to be {kind}")).unwrap_or_default();
    Some(format!("this is not a text file{seems}"))
}

//! A file inside a link: compressed with zlib, and spelled in Base32.
//!
//! Base64 would be a sixth shorter, but a chat takes its `_` for italics and drops a last `-`.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD_NOCASE;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

/// The most bytes that are unpacked. A short link could otherwise ask for a thousand times its size.
const MOST_BYTES: usize = 4 << 20;

pub(super) fn pack(text: &str) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    // Writing to memory cannot fail.
    let bytes = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    BASE32_NOPAD_NOCASE.encode(&bytes.unwrap_or_default())
}

pub(super) fn unpack(packed: &str) -> Result<String, String> {
    let damaged = || "It is cut short or damaged. Copy all of it, or ask for it again.".to_owned();
    // An e-mail may have broken the link into lines.
    let letters: String = packed.split_whitespace().collect();
    let bytes = BASE32_NOPAD_NOCASE.decode(letters.as_bytes()).map_err(|_| damaged())?;
    let mut text = Vec::new();
    let mut decoder = ZlibDecoder::new(&bytes[..]).take(MOST_BYTES as u64 + 1);
    decoder.read_to_end(&mut text).map_err(|_| damaged())?;
    if text.len() > MOST_BYTES {
        return Err(format!(
            "It holds more than {} MiB, which is the limit. Use mazetui in a terminal for such a file.",
            MOST_BYTES >> 20
        ));
    }
    String::from_utf8(text).map_err(|_| damaged())
}

//! Reading somebody's output line by line, since a program with a bug may print for ever.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::words::printable;

const MOST_QUOTED: usize = 40;

pub(super) struct Lines<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// A line with more bytes than this is cut short.
    longest: u64,
    line: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R, longest: u64) -> Self {
        // This is `format::decode_text` for a stream: UTF-8, or what a byte-order mark says.
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        Self { text: BufReader::new(decoder.build(source)), longest, line: Vec::new() }
    }

    /// The next line, unless the text has ended.
    pub(super) fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        self.line.clear();
        let length = self.text.by_ref().take(self.longest).read_until(b'\n', &mut self.line)?;
        Ok((length > 0).then(|| String::from_utf8_lossy(&self.line)))
    }

    /// Passes over what is left of a line that was cut short.
    pub(super) fn skip_the_rest(&mut self) -> io::Result<()> {
        if self.line.len() as u64 == self.longest && !self.line.ends_with(b"\n") {
            self.text.skip_until(b'\n')?;
        }
        Ok(())
    }
}

/// A whole number, also as a program with floats prints it: `3.0`.
pub(super) fn parse_number(field: &str) -> Option<i64> {
    // With three zeros, the point could as well part thousands.
    let is_zero = |digits: &str| digits.len() != 3 && digits.bytes().all(|digit| digit == b'0');
    match field.split_once('.') {
        Some((whole, fraction)) if is_zero(fraction) => whole.parse().ok(),
        _ => field.parse().ok(),
    }
}

/// The beginning of somebody's text, in quotes and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MOST_QUOTED).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&shown))
}

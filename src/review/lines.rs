//! Reading somebody's output line by line, since a program with a bug may print for ever.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::words::printable;

const MOST_QUOTED: usize = 40;

pub(super) struct Lines<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// A line with more bytes than this is cut short.
    longest: usize,
    line: Vec<u8>,
    /// The byte that ended that line, if one did.
    end: Option<u8>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R, longest: usize) -> Self {
        // This is `format::decode_text` for a stream: UTF-8, or what a byte-order mark says.
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        Self { text: BufReader::new(decoder.build(source)), longest, line: Vec::new(), end: None }
    }

    /// The next line without its end, which may be LF, CRLF or CR.
    pub(super) fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        if self.end == Some(b'\r') && self.text.fill_buf()?.first() == Some(&b'\n') {
            self.text.consume(1);
        }
        self.read_on()?;
        let is_a_line = self.end.is_some() || !self.line.is_empty();
        Ok(is_a_line.then(|| String::from_utf8_lossy(&self.line)))
    }

    /// Passes over what is left of a line that was cut short.
    pub(super) fn skip_the_rest(&mut self) -> io::Result<()> {
        while self.line.len() == self.longest {
            self.read_on()?;
        }
        Ok(())
    }

    /// Reads up to the end of a line or of the text, or as much as the longest line has.
    fn read_on(&mut self) -> io::Result<()> {
        self.line.clear();
        self.end = None;
        while self.end.is_none() && self.line.len() < self.longest {
            let bytes = self.text.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            let bytes = &bytes[..bytes.len().min(self.longest - self.line.len())];
            let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
            self.line.extend(&bytes[..length]);
            self.end = bytes.get(length).copied();
            self.text.consume(length + usize::from(self.end.is_some()));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_end_counts_once_and_a_long_line_is_cut_short() {
        let (mut lines, mut read) =
            (Lines::new(&b"a\r\n\rb\n\n123456789\r\n1234\nc"[..], 4), Vec::new());
        while let Some(line) = lines.next().unwrap() {
            read.push(line.into_owned());
            lines.skip_the_rest().unwrap();
        }
        assert_eq!(read, ["a", "", "b", "", "1234", "1234", "c"]);
    }
}

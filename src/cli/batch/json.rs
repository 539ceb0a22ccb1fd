//! Answers as JSON, one object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::input::Loaded;
use crate::words::printable;

/// What every answer has around its own fields.
#[derive(Serialize)]
struct Record<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    fields: T,
    warnings: Vec<Warning<'a>>,
}

#[derive(Serialize)]
struct Warning<'a> {
    line: usize,
    message: &'a str,
}

pub(in crate::cli) fn write(
    out: &mut impl Write,
    loaded: &Loaded,
    fields: impl Serialize,
) -> io::Result<()> {
    let warnings =
        loaded.warnings.iter().map(|it| Warning { line: it.line(), message: it.message() });
    let record = Record { file: &loaded.source.argument(), fields, warnings: warnings.collect() };
    write_object(out, &record)
}

pub(super) fn write_object(out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    record.serialize(&mut Serializer::with_formatter(&mut *out, TerminalSafe))?;
    writeln!(out)
}

/// Also escapes the characters that JSON allows in a string but that a terminal would obey.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if printable(fragment) == fragment {
            return out.write_all(fragment.as_bytes());
        }
        fragment.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))
    }
}

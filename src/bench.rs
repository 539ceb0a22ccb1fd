//! What the benchmarks need of the internals. It is no part of the library's promise.

use std::io;
use std::path::Path;
use std::time::Duration;

use ratatui::buffer::Buffer;

use crate::format::ReadOptions;
use crate::input::Source;
use crate::tui::headless::Headless;
use crate::tui::write_changes;
use crate::tui::{Opening, Start};

/// The screen on one maze, paused, with its search and its sweep done.
pub struct Screen {
    headless: Headless,
    shown: Buffer,
}

impl Screen {
    /// Opens `file` on a screen of this size.
    pub fn open(file: &Path, width: u16, height: u16) -> Self {
        let start = Start::File(Source::resolve(file), ReadOptions::default());
        let opening = Opening { paused: true, ..Opening::default() };
        let mut headless = Headless::new(start, opening, Path::new(""));
        headless.resize(width, height);
        headless.finish_jobs();
        Self { shown: headless.frame(), headless }
    }

    /// Presses keys, written as in the config and parted by spaces.
    pub fn press(&mut self, keys: &str) -> Result<(), String> {
        self.headless.press_only(keys)?;
        self.headless.finish_jobs();
        Ok(())
    }

    /// Lets time pass, draws a frame, and returns the bytes that a terminal would be sent.
    pub fn frame(&mut self, elapsed: Duration) -> io::Result<Vec<u8>> {
        self.headless.advance(elapsed);
        let (frame, mut output) = (self.headless.frame(), Vec::new());
        write_changes(&mut output, &self.shown, &frame)?;
        self.shown = frame;
        Ok(output)
    }
}

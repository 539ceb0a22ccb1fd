//! Taking the terminal over, and giving it back as it was.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::background::Query;
use super::output::Output;
use super::wake::Wake;
use crate::tui::config::Mouse;
use crate::tui::write_changes;

/// How long the last frame may take before the rest of it is dropped.
const LAST_FRAME: Duration = Duration::from_millis(100);
/// How long the program waits, on its way out, for a terminal that reads nothing.
pub(super) const STALL: Duration = Duration::from_secs(1);

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
pub(super) struct RawTerminal {
    output: Output,
    /// The frame that the terminal shows.
    shown: Buffer,
    mouse: Mouse,
    query: Option<Query>,
    is_entered: bool,
}

impl RawTerminal {
    pub(super) fn open(mouse: Mouse, waker: Sender<Wake>) -> io::Result<Self> {
        let output = Output::start(waker)?;
        let mut terminal =
            Self { output, shown: Buffer::default(), mouse, query: None, is_entered: false };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Takes the terminal over, and has the next frame drawn whole.
    pub(super) fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_entered = true;
        execute!(self.output, EnterAlternateScreen, cursor::Hide)?;
        // Old consoles have no bracketed paste, and work well enough without.
        let _ = execute!(self.output, EnableBracketedPaste);
        if self.mouse == Mouse::Program {
            execute!(self.output, EnableMouseCapture)?;
        }
        self.shown = Buffer::default();
        Ok(())
    }

    /// Asks for the background colour. The reader of the keys reports the answer to the result.
    pub(super) fn ask_for_background(&mut self) -> io::Result<Option<Query>> {
        self.query = Query::send(&mut self.output)?;
        Ok(self.query.clone())
    }

    /// Gives the terminal back. Each step is tried, whatever became of the one before.
    pub(super) fn leave(&mut self) {
        if !std::mem::take(&mut self.is_entered) {
            return;
        }
        let _ = self.output.flush();
        if !self.output.wait(LAST_FRAME) {
            self.output.discard();
        }
        // This comes first because it also ends a sequence that was cut short.
        let _ = queue!(self.output, ResetColor);
        if self.mouse == Mouse::Program {
            let _ = queue!(self.output, DisableMouseCapture);
        }
        let _ = queue!(self.output, DisableBracketedPaste);
        let _ = execute!(self.output, EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show);
        // Outside raw mode, a late answer would be echoed and then read by the shell.
        if let Some(query) = self.query.take() {
            query.wait_for_answer();
        }
        let _ = terminal::disable_raw_mode();
        self.output.wait(STALL);
    }

    /// Whether the terminal has yet to take the last frame.
    pub(super) fn is_busy(&self) -> bool {
        self.output.is_busy()
    }

    pub(super) fn area() -> io::Result<Rect> {
        let (width, height) = terminal::size()?;
        Ok(Rect::new(0, 0, width, height))
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut frame = Buffer::empty(Self::area()?);
        paint(&mut frame);
        let mut out = BufWriter::new(&mut self.output);
        queue!(out, BeginSynchronizedUpdate)?;
        if frame.area != self.shown.area {
            queue!(out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        write_changes(&mut out, &self.shown, &frame)?;
        self.shown = frame;
        execute!(out, EndSynchronizedUpdate)
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        self.leave();
    }
}

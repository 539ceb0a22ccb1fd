//! Taking the terminal over, and giving it back as it was.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::config::Mouse;

/// Large enough that a frame goes out in one piece.
const OUTPUT_BUFFER: usize = 1 << 18;

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
pub(super) struct Screen {
    /// Its own `drop` prints to standard error, which panics after a hang-up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: Mouse,
    is_entered: bool,
}

impl Screen {
    pub(super) fn open(mouse: Mouse) -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        let mut screen =
            Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse, is_entered: false };
        screen.enter()?;
        Ok(screen)
    }

    /// Takes the terminal over, and has the next frame drawn whole.
    pub(super) fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_entered = true;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Old consoles have no bracketed paste, and work well enough without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse == Mouse::Program {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // `Terminal::clear` would ask where the cursor is, and the input thread would take the answer.
        let area = self.area()?;
        self.terminal.resize(area)
    }

    /// Gives the terminal back. Each step is tried, whatever became of the one before.
    pub(super) fn leave(&mut self) {
        if !std::mem::take(&mut self.is_entered) {
            return;
        }
        let _ = self.terminal.backend_mut().flush();
        if self.mouse == Mouse::Program {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }

    pub(super) fn area(&self) -> io::Result<Rect> {
        Ok(self.terminal.size()?.into())
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
    }
}

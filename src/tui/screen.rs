//! The screen as a host sees it: events go in, and effects and frames come out.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use terminput::{MouseButton, MouseEventKind};

use super::app::{App, Effect, Environment, Event, Start};
use super::config::Config;
use super::keys::Context;
use super::limit::Limit;
use super::look::{Charset, Depth, Look, Rgb, Theme};
use super::panes::{self, Words};
use super::workspace::Opening;
use crate::storage::Storage;

/// What the screen has to know about its host.
#[derive(Debug)]
pub struct Host {
    /// Holds the mazes, the exports, the progress file and the recovery files.
    pub storage: Arc<dyn Storage>,
    /// The folder that the names of files are relative to.
    pub folder: PathBuf,
    /// The folder for the progress file and the recovery files.
    pub state_folder: PathBuf,
    /// How many colours the host can show.
    pub depth: Depth,
    /// Which characters the host can show.
    pub charset: Charset,
    /// A larger maze is refused. A host with no threads sets this, so that no search holds it up.
    pub most_states: Option<usize>,
    /// Whether the host has an address, so that a key can copy a link.
    pub has_links: bool,
}

/// What gets the keys and the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnTop {
    /// An open maze.
    Maze,
    /// A list or a text, which the wheel scrolls.
    List,
    /// A field that takes letters.
    Field,
}

/// The whole screen. It starts no thread, reads no clock and knows no terminal.
pub struct Screen {
    app: App,
    look: Look,
    follows_background: bool,
}

impl Screen {
    /// Opens on the list of mazes, and returns the first effects to carry out.
    pub fn new(config: Config, host: Host) -> (Self, Vec<Effect>) {
        Self::opening(Start::Picker, Opening::default(), config, host)
    }

    pub(crate) fn opening(
        start: Start,
        opening: Opening,
        config: Config,
        host: Host,
    ) -> (Self, Vec<Effect>) {
        let Host { storage, folder, state_folder, depth, charset, most_states, has_links } = host;
        let follows_background = config.theme.is_none();
        let theme = config.theme.clone().unwrap_or_else(|| Theme::for_background(None));
        let opening = Opening { lacks_braille: charset != Charset::Unicode, ..opening };
        let limit = Limit(most_states);
        let environment = Environment { config, storage, folder, state_folder, limit, has_links };
        let (app, effects) = App::new(start, opening, environment);
        (Self { app, look: Look { theme, depth, charset }, follows_background }, effects)
    }

    /// Takes an event, and returns what the host has to do about it.
    #[must_use]
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let event = self.clicked_key(&event).unwrap_or(event);
        self.app.update(event)
    }

    /// The key that a click on a hint of the footer stands for.
    fn clicked_key(&self, event: &Event) -> Option<Event> {
        let Event::Input(terminput::Event::Mouse(mouse)) = event else { return None };
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return None;
        }
        let key = panes::key_at(&self.app, &self.look, Position::new(mouse.column, mouse.row))?;
        Some(Event::Input(terminput::Event::Key(key.into())))
    }

    /// What the frame says, for a screen reader.
    pub fn words(&self) -> Words {
        panes::words(&self.app, &self.look, self.app.screen())
    }

    /// The part after the `#` of a link to what the screen shows. It is empty for the picker and for
    /// a large maze. With none, the screen is between two places, and the last answer still holds.
    pub fn address(&self) -> Option<String> {
        self.app.address()
    }

    /// What gets the keys and the mouse now.
    pub fn on_top(&self) -> OnTop {
        let contexts = self.app.contexts();
        if contexts.contains(&Context::Typing) {
            OnTop::Field
        } else if contexts.contains(&Context::Viewing) {
            OnTop::Maze
        } else {
            OnTop::List
        }
    }

    /// Draws a frame into an empty buffer. [`Event::BeforeFrame`] must come first.
    pub fn draw(&self, buffer: &mut Buffer) {
        panes::draw(&self.app, &self.look, buffer);
    }

    /// How long until the screen changes by itself. With none, the host can sleep until an event.
    pub fn until_next_frame(&self) -> Option<Duration> {
        self.app.until_next_frame()
    }

    /// Whether the answer to a key is still being worked out, so that a frame may wait a moment.
    pub fn is_catching_up(&self) -> bool {
        self.app.is_catching_up()
    }

    /// Whether the colours depend on the host's background.
    pub fn wants_background(&self) -> bool {
        self.follows_background && self.look.depth > Depth::Mono
    }

    /// Learns the red, green and blue of the host's background.
    pub fn set_background(&mut self, colour: [u8; 3]) {
        if self.follows_background {
            self.look.theme = Theme::for_background(Some(Rgb(colour)));
        }
    }

    /// Writes unsaved edits to a recovery file, and says what became of them. A host calls this
    /// when it ends without [`Effect::Quit`].
    pub fn rescue_edits(&mut self) -> Option<String> {
        self.app.rescue_edits()
    }

    /// Keeps unsaved edits in a recovery file, and returns that file if it holds them all. It removes
    /// the file once they are saved or discarded. A host that may end without warning calls this
    /// before each frame, and also when another running copy has changed the storage.
    pub fn keep_draft(&mut self) -> Option<&Path> {
        self.app.keep_draft()
    }

    /// Removes the file of [`Screen::keep_draft`]. A host calls this after [`Effect::Quit`].
    pub fn drop_draft(&mut self) {
        self.app.drop_draft();
    }

    /// Whether the open maze has edits that are not saved.
    pub fn has_unsaved_edits(&self) -> bool {
        self.app.has_unsaved_edits()
    }

    /// Whether a win is still on its way to the progress file. A host waits for that before it ends.
    pub fn is_storing_progress(&mut self) -> bool {
        self.app.is_storing_progress()
    }

    /// Why a win has not been stored, unless the user has been told already.
    pub fn unstored_progress(&mut self) -> Option<String> {
        self.app.unstored_progress()
    }
}

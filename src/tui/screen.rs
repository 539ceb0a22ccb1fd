//! The screen as a host sees it: events go in, and effects and frames come out.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;

use super::app::{App, Effect, Environment, Event, Start};
use super::config::Config;
use super::look::{Charset, Depth, Look, Rgb, Theme};
use super::panes;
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
        let Host { storage, folder, state_folder, depth, charset } = host;
        let follows_background = config.theme.is_none();
        let theme = config.theme.clone().unwrap_or_else(|| Theme::for_background(None));
        let opening = Opening { lacks_braille: charset != Charset::Unicode, ..opening };
        let (app, effects) =
            App::new(start, opening, Environment { config, storage, folder, state_folder });
        (Self { app, look: Look { theme, depth, charset }, follows_background }, effects)
    }

    /// Takes an event, and returns what the host has to do about it.
    #[must_use]
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.app.update(event)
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

    /// Whether a win is still on its way to the progress file. A host waits for that before it ends.
    pub fn is_storing_progress(&mut self) -> bool {
        self.app.is_storing_progress()
    }

    /// Why a win has not been stored, unless the user has been told already.
    pub fn unstored_progress(&mut self) -> Option<String> {
        self.app.unstored_progress()
    }
}

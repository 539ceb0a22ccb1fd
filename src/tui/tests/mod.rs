//! The screen, driven by keys, the mouse and time, and read as a user reads it.

mod appearance;
mod clarity;
mod designing;
mod editing;
mod files;
mod insight;
mod learning;
mod method;
mod playing;
mod progress;
mod question;
mod racing;
mod slider;
mod sturdiness;
mod terrain;
mod watching;
mod weight;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::{Position, Rect};
use tempfile::TempDir;
use terminput::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind, ScrollDirection,
};

use super::app::Start;
use super::headless::Headless;
use super::layout::{Layout, SliderTrack, Slot, page_and_footer};
use super::look::{Charset, Depth};
use super::paint::View;
use super::workspace::{Opening, Page, Workspace};
use crate::format::ReadOptions;
use crate::input::Source;
use crate::maze::{Maze, Tile};
use crate::playback::Scene;

/// A user at an 80×24 screen, in an empty folder.
struct User {
    headless: Headless,
    folder: TempDir,
}

fn paused() -> Opening {
    Opening { paused: true, ..Opening::default() }
}

fn bundled(name: &str) -> Start {
    Start::File(Source::resolve(Path::new(name)), ReadOptions::default())
}

impl User {
    /// Before any job has run.
    fn launching(start: impl FnOnce(&Path) -> Start, opening: Opening) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { headless: Headless::new(start(folder.path()), opening, folder.path()), folder }
    }

    fn with(start: Start, opening: Opening) -> Self {
        let mut user = Self::launching(|_| start, opening);
        user.headless.finish_jobs();
        user
    }

    fn opens(name: &str) -> Self {
        Self::with(bundled(name), paused())
    }

    fn watches(maze: Maze) -> Self {
        Self::with(Start::Blank(maze), paused())
    }

    /// Opens a file called `maze` that holds `text`.
    fn opens_text(text: &str) -> Self {
        let start = |folder: &Path| {
            fs::write(folder.join("maze"), text).unwrap();
            Start::File(Source::File(folder.join("maze")), ReadOptions::default())
        };
        let mut user = Self::launching(start, paused());
        user.headless.finish_jobs();
        user
    }

    fn in_mono(mut self) -> Self {
        self.headless.look.depth = Depth::Mono;
        self
    }

    fn in_ascii(mut self) -> Self {
        self.headless.look.charset = Charset::Ascii;
        self
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.headless.resize(width, height);
        self
    }

    /// Presses each key, and waits for the work that it starts.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.headless.press_only(key).unwrap();
            self.headless.finish_jobs();
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |user, c| user.send(Event::Key(KeyCode::Char(c).into())))
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn drag(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from)
            .mouse(MouseEventKind::Drag(MouseButton::Left), to)
            .mouse(MouseEventKind::Up(MouseButton::Left), to)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.headless.update(super::Event::Input(event));
        self.headless.finish_jobs();
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.headless.advance(Duration::from_secs_f64(seconds));
        self
    }

    fn text(&self) -> String {
        self.text_in(self.headless.screen)
    }

    fn text_in(&self, area: Rect) -> String {
        let frame = self.headless.frame();
        let row = |row: Rect| row.positions().map(|at| frame[at].symbol()).collect::<String>();
        area.rows().map(|area| row(area).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "{text:?} is not on the screen:\n{}", self.text());
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} is on the screen:\n{}", self.text());
        self
    }

    fn workspace(&self) -> &Workspace {
        self.headless.app.workspace().unwrap()
    }

    fn page(&self) -> Page<'_> {
        self.workspace().page(page_and_footer(self.headless.screen).unwrap().0)
    }

    fn layout(&self) -> Layout {
        self.page().layout
    }

    fn scene(&self) -> Scene<'_> {
        self.page().papers.remove(0).stage.scene
    }

    fn slider_track(&self) -> SliderTrack {
        let Page { layout, slider, .. } = self.page();
        SliderTrack::new(layout.slider, slider.top, slider.knocking)
    }

    fn view(&self, slot: Slot) -> View {
        self.page().papers.iter().find(|paper| paper.pane.slot == slot).unwrap().view
    }

    fn pane(&self, slot: Slot) -> String {
        self.text_in(self.view(slot).area)
    }

    /// Where on the screen a pane shows a tile.
    fn place(&self, slot: Slot, row: usize, col: usize) -> Position {
        let view = self.view(slot);
        view.on_screen(view.patch(Tile::new(row, col)).middle()).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

const FRONT: Slot = Slot::Side(crate::maze::Side::Front);
const BACK: Slot = Slot::Side(crate::maze::Side::Back);

fn kruskal(rows: usize, cols: usize) -> Maze {
    use crate::generate::{Algorithm, Design, Recipe};
    let design = Design::Walls { algorithm: Algorithm::Kruskal, loops: 0 };
    Recipe { design, size: crate::maze::Size::new(rows, cols), seed: 7 }
        .make(&Default::default())
        .unwrap()
}

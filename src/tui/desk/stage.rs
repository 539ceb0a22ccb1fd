//! What the desk puts on the screen: its layout, its scene, and a view for each pane.

use ratatui::layout::Rect;

use super::viewport::Zoom;
use super::{Desk, Mode, Notice};
use crate::maze::{Cell, Dir, Fold, Penalty, Route};
use crate::tui::layout::{Layout, List, Minimap, Needs, Pane, SliderTrack, Slot};
use crate::tui::paint::{Scale, Scene, Tiling, Trail, Turn, View, Walk};

/// The same for every maze, since the usual top tells where the best route last changes.
const SLIDER_TOP_IN_PLAY: Penalty = Penalty::saturating(100);

impl Desk {
    pub(crate) fn layout(&self, page: Rect) -> Layout {
        let needs = self.needs();
        let layout = Layout::new(page, &needs);
        // Nobody can walk or draw where one character holds several cells.
        let is_too_small = layout.body.panes.iter().all(|pane| pane.scale < Scale::SMALLEST_FULL);
        if is_too_small && self.mode != Mode::Watch && self.viewport.zoom == Zoom::Suitable {
            return Layout::new(page, &Needs { zoom: Some(Scale::SMALLEST_FULL), ..needs });
        }
        layout
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::bare(self.maze(), self.document.relief());
        match self.mode {
            Mode::Watch => self.watch.fill(&self.solver, &mut scene),
            Mode::Play => self.play.fill(&mut scene),
            Mode::Edit => {
                scene.cursor = Some(self.edit.cursor);
                scene.is_ruled = true;
                scene.walk = self.solver.trail().map(|trail| Walk { trail, made: 0 });
            }
        }
        scene
    }

    pub(crate) fn view(&self, pane: &Pane) -> View {
        let maze = self.maze();
        let face = pane.slot.face(self.table_fold());
        let focus = self.viewport.focus(face, self.subject(), maze.cols());
        View::new(Tiling::of(maze), face, pane.scale, pane.inner, focus)
    }

    pub(super) fn table_fold(&self) -> Fold {
        match self.mode {
            Mode::Watch => self.watch.table_fold(&self.solver),
            Mode::Play => self.play.table_fold(self.maze()),
            Mode::Edit => Fold::Flat,
        }
    }

    pub(crate) fn minimap(&self, panes: &[Pane]) -> Option<Minimap> {
        let view = self.main_view(panes)?;
        let subject = view.face.spot_of(self.subject(), self.maze().cols());
        Minimap::over(view, subject.and_then(|pos| view.on_screen(view.cell_patch(pos).middle())))
    }

    fn main_view(&self, panes: &[Pane]) -> Option<View> {
        panes.iter().find(|pane| !matches!(pane.slot, Slot::Exhibit(_))).map(|pane| self.view(pane))
    }

    /// Where the action is.
    fn subject(&self) -> Cell {
        let (maze, cursor) = (self.maze(), self.edit.cursor);
        match self.mode {
            Mode::Watch => self.watch.subject(&self.solver).unwrap_or(Cell::front(maze.start())),
            Mode::Play => maze.cell_under(self.play.state()),
            Mode::Edit => Cell { pos: Tiling::of(maze).cell_of(cursor.pos), ..cursor },
        }
    }

    /// The flap, while it is in the air.
    pub(crate) fn turn(&self) -> Option<Turn> {
        self.hinge.turn().filter(|_| self.play.crease.is_none() || self.mode != Mode::Play)
    }

    /// Whether a player stands on the end.
    pub(crate) fn is_solved(&self) -> bool {
        self.mode == Mode::Play && self.maze().is_finished(self.play.state())
    }

    pub(crate) fn slider_track(&self, row: Rect) -> SliderTrack {
        let top = if self.mode == Mode::Play { SLIDER_TOP_IN_PLAY } else { self.solver.top() };
        SliderTrack::new(row, top, self.solver.knocking())
    }

    /// The route whose cost stands beside the slider.
    pub(crate) fn priced_route(&self) -> Option<&Route> {
        match self.mode {
            Mode::Watch => self.watch.reel(&self.solver).trail,
            Mode::Play => Some(&self.play.trail),
            Mode::Edit => self.solver.trail(),
        }
        .map(Trail::route)
    }

    pub(super) fn zoom(&mut self, inwards: bool, page: Rect) {
        let fitted = Layout::new(page, &Needs { zoom: None, ..self.needs() }).smallest_scale();
        let scale = self.layout(page).smallest_scale();
        self.viewport.zoom_to(if inwards { scale.larger() } else { scale.smaller() }, fitted);
    }

    pub(super) fn pan(&mut self, dir: Dir, page: Rect) {
        match self.main_view(&self.layout(page).body.panes).filter(|view| !view.is_whole()) {
            Some(view) => self.viewport.pan(&view, dir),
            None => self.notice = Some(Notice::plain("The whole maze shows. Zoom in to pan.")),
        }
    }

    fn needs(&self) -> Needs {
        let is_watching = self.mode == Mode::Watch;
        let shows_queue = is_watching && self.watch.queue(&self.solver).is_some();
        let shows_gallery = is_watching && self.watch.shows_gallery;
        Needs {
            tiling: Tiling::of(self.maze()),
            zoom: self.viewport.zoom.scale(),
            table: self.mode != Mode::Edit,
            gallery: shows_gallery.then(|| self.watch.table_fold(&self.solver)),
            list: if shows_queue || self.is_solved() { List::Always } else { List::IfRoom },
            chart: self.mode != Mode::Play,
            timeline: is_watching,
            many_words: shows_queue || is_watching && self.watch.is_inspecting(),
            many_keys: self.mode == Mode::Edit,
        }
    }
}

//! What the mouse does on the desk.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::alter::{Pen, pen_for};
use super::probe::{Driver, Probe};
use super::{Desk, Mode, Moment};
use crate::maze::Cell;
use crate::tui::layout::{Layout, Pane, Slot, TimelineTracks, tabs};
use crate::tui::paint::{Focus, Trail, View};

/// What a pressed button has hold of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    Slider,
    Timeline,
    /// With the place where the mouse was last.
    Paper(Pane, Position),
    Pen(Pane),
}

impl Desk {
    pub(crate) fn mouse(&mut self, event: MouseEvent, page: Rect) {
        let at = Position::new(event.column, event.row);
        let layout = self.layout(page);
        let map = self.minimap(&layout.body.panes).filter(|map| map.outer.contains(at));
        let pane =
            layout.body.panes.iter().copied().find(|pane| pane.outer.contains(at) && map.is_none());
        match event.kind {
            MouseEventKind::Down(_) if let Some(map) = map => {
                self.grip = None;
                if let Some(tile) = map.whole.tile_under(at) {
                    self.viewport.centre(&map.part, map.whole.tiling.cell_of(tile).into());
                }
            }
            MouseEventKind::Down(button) => {
                self.notice = None;
                self.watch.stop_pointing();
                self.grip = self.press(button, at, pane, &layout);
                self.drag(at, &layout);
            }
            MouseEventKind::Drag(_) => self.drag(at, &layout),
            MouseEventKind::Up(_) => {
                if let Some(Grip::Pen(_)) = self.grip.take() {
                    self.edit.lift_pen();
                }
            }
            MouseEventKind::Moved => self.point(at, pane),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                self.wheel(event.kind == MouseEventKind::ScrollUp, at, pane, page);
            }
            MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {}
        }
    }

    fn press(
        &mut self,
        button: MouseButton,
        at: Position,
        pane: Option<Pane>,
        layout: &Layout,
    ) -> Option<Grip> {
        if layout.slider.contains(at) {
            let track = self.slider_track(layout.slider);
            let reach = track.numbers.0.x.saturating_sub(1)..track.off.right();
            return reach.contains(&at.x).then_some(Grip::Slider);
        }
        if layout.timeline.contains(at) {
            return (!TimelineTracks::new(layout.timeline).readout.contains(at))
                .then_some(Grip::Timeline);
        }
        if let Some(tab) = tabs(layout.header).iter().position(|tab| tab.contains(at)) {
            self.switch(Mode::ALL[tab]);
        }
        let pane = pane?;
        let view = self.view(&pane);
        match (self.mode, pane.slot, view.tile_under(at)) {
            (Mode::Watch, Slot::Exhibit(fold), _) => self.watch.choose(fold),
            (Mode::Edit, Slot::Side(side), Some(pos)) if button != MouseButton::Middle => {
                let tile = Cell { side, pos };
                let pen = if button == MouseButton::Left {
                    pen_for(self.maze(), tile)
                } else {
                    Pen::Erase
                };
                // Following the cursor would pull the paper from under the pen.
                self.viewport.centre(&view, view.focus());
                self.editing(|edit, maze| edit.lower_pen(tile, pen, maze));
                return Some(Grip::Pen(pane));
            }
            _ => self.point(at, Some(pane)),
        }
        Some(Grip::Paper(pane, at))
    }

    fn drag(&mut self, at: Position, layout: &Layout) {
        match self.grip {
            Some(Grip::Slider) => {
                self.set_knocking(self.slider_track(layout.slider).knocking_at(at.x))
            }
            Some(Grip::Timeline) => self.scrub(at.x, TimelineTracks::new(layout.timeline)),
            Some(Grip::Paper(pane, from)) if from != at => {
                let change = |from: u16, to: u16| f64::from(from) - f64::from(to);
                self.viewport.shift(&self.view(&pane), change(from.x, at.x), change(from.y, at.y));
                self.watch.stop_pointing();
                self.grip = Some(Grip::Paper(pane, at));
            }
            Some(Grip::Pen(pane)) => {
                let is_on_map =
                    self.minimap(&layout.body.panes).is_some_and(|map| map.outer.contains(at));
                if let Some(tile) = self.view(&pane).tile_under(at).filter(|_| !is_on_map) {
                    self.editing(|edit, maze| edit.move_to(tile, maze));
                }
            }
            Some(Grip::Paper(..)) | None => {}
        }
    }

    fn scrub(&mut self, column: u16, tracks: TimelineTracks) {
        let reel = self.watch.reel(&self.solver);
        let step = |share: f64, last: usize| (share * last as f64).round() as usize;
        let moment = if column < tracks.route_label.x {
            Moment::Search(step(tracks.search.share(column), reel.last_ring.unwrap_or(0)))
        } else {
            Moment::Route(step(tracks.route.share(column), reel.trail.map_or(0, Trail::len)))
        };
        self.watching(|watch, solver| watch.seek(moment, solver));
    }

    /// Inspects the cell under the mouse. A mouse that merely lies there leaves a playing film alone.
    fn point(&mut self, at: Position, pane: Option<Pane>) {
        if self.mode != Mode::Watch || self.watch.stepper.is_playing() {
            return;
        }
        let pointed = pane.and_then(|pane| {
            let view = self.view(&pane);
            let pos = view.tiling.cell_of(view.tile_under(at)?);
            Some((pane.slot, view.face.cell_at(pos, self.maze().cols())?, view))
        });
        let driver = if self.watch.is_inspecting() { Driver::Keys } else { Driver::Mouse };
        match pointed {
            Some((slot, cell, view)) => {
                if driver == Driver::Keys {
                    self.viewport.centre(&view, view.focus());
                }
                self.watch.probe = Some(Probe::new(driver, slot, cell));
            }
            None => self.watch.stop_pointing(),
        }
    }

    /// Zooms about the mouse, or leafs through the gallery.
    fn wheel(&mut self, is_up: bool, at: Position, pane: Option<Pane>, page: Rect) {
        let Some(pane) = pane else { return };
        if let Slot::Exhibit(_) = pane.slot {
            return self.watch.leaf(!is_up, &self.solver);
        }
        let before = self.view(&pane);
        self.zoom(is_up, page);
        let (Some(scale), Some(tile)) = (self.viewport.zoom.scale(), before.tile_under(at)) else {
            return;
        };
        let pointed = Focus::from(before.tiling.cell_of(tile));
        let layout = self.layout(page);
        let room = layout
            .body
            .panes
            .iter()
            .find(|new| new.slot == pane.slot)
            .map_or(pane.inner, |new| new.inner);
        let cell = before.tiling.cell_width(scale);
        let to_middle = |at: u16, start: u16, length: u16| {
            f64::from(length) / 2.0 - f64::from(at.saturating_sub(start).min(length)) - 0.5
        };
        let focus = Focus {
            row: pointed.row + 2.0 * to_middle(at.y, room.y, room.height) / cell,
            col: pointed.col + to_middle(at.x, room.x, room.width) / cell,
        };
        self.viewport.centre(&View { scale, ..before }, focus);
    }
}

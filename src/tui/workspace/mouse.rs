//! What the mouse does to an open maze.

use ratatui::layout::{Position, Rect};
use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use super::Workspace;
use crate::maze::{Face, Fold, Side};
use crate::tui::keys::Action;
use crate::tui::layout::{AnswerRow, Layout, Pane, TimelineTracks, WeightTrack, tabs};
use crate::tui::modes::{Hit, Input, ModeEvent, ModeKind};
use crate::tui::paint::{Focus, View};
use crate::tui::puzzle::weight;

/// What a held button moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Slider,
    Weight,
    Timeline,
    /// With the place where the mouse was last.
    Pan(Pane, Position),
    /// The present mode has asked for it.
    InMode(Pane),
}

impl Workspace {
    pub(crate) fn mouse(&mut self, event: MouseEvent, page: Rect) {
        let at = Position::new(event.column, event.row);
        let layout = self.layout(page);
        let map = self.minimap(&layout.panes).filter(|map| map.outer.contains(at));
        let pane =
            layout.panes.iter().copied().find(|pane| pane.outer.contains(at) && map.is_none());
        match (event.kind, map) {
            (MouseEventKind::Down(_), Some(map)) => {
                self.drag = None;
                if let Some(tile) = map.whole.tile_under(at) {
                    self.viewport.centre(&map.part, map.whole.tiling.cell_of(tile).into());
                }
            }
            (MouseEventKind::Down(button), None) => {
                self.notice = None;
                self.send(ModeEvent::Hover(None));
                if self.answer_by_click(at, page) {
                    return;
                }
                self.drag = self.press(button, at, pane, &layout);
                self.drag_to(at, &layout);
            }
            (MouseEventKind::Drag(_), _) => self.drag_to(at, &layout),
            (MouseEventKind::Up(_), _) => {
                if let Some(Drag::InMode(_)) = self.drag.take() {
                    self.notice = None;
                    self.send(ModeEvent::Release);
                }
            }
            (MouseEventKind::Moved, _) => self.hover(at, pane, &layout),
            (MouseEventKind::Scroll(ScrollDirection::Up), _) => self.wheel(true, at, pane, page),
            (MouseEventKind::Scroll(ScrollDirection::Down), _) => self.wheel(false, at, pane, page),
            (MouseEventKind::Scroll(_), _) => {}
        }
    }

    /// Takes a click on a listed state or in the row for the answer, and says whether it was one.
    fn answer_by_click(&mut self, at: Position, area: Rect) -> bool {
        let page = self.page(area);
        let Some(input) = page.prompt.as_ref().map(|prompt| &prompt.input) else { return false };
        let (row, unscrolled) = (AnswerRow::of(page.layout.caption), Default::default());
        let state = page.panels.iter().enumerate().find_map(|(index, (panel, area))| {
            panel.state_at(
                *area,
                if index == self.scrolled.0 { &self.scrolled.1 } else { &unscrolled },
                at,
            )
        });
        let digit = row.digits().find(|(_, place)| place.contains(at));
        let event = match (input, state, digit) {
            (Input::Choice(_), Some(state), _) => ModeEvent::Choose(state),
            (Input::Number(_), _, Some((digit, _))) => ModeEvent::Digit(digit),
            (Input::Number(_), ..) if row.erase().contains(at) => ModeEvent::Key(Action::Undo, &[]),
            _ if *input != Input::None && row.button.contains(at) => {
                ModeEvent::Key(Action::Confirm, &[])
            }
            _ => return false,
        };
        drop(page);
        self.send(event);
        true
    }

    fn press(
        &mut self,
        button: MouseButton,
        at: Position,
        pane: Option<Pane>,
        layout: &Layout,
    ) -> Option<Drag> {
        if layout.slider.contains(at) {
            let track = self.slider_track(layout);
            let reach = track.numbers.0.x.saturating_sub(1)..track.off.right();
            return reach.contains(&at.x).then_some(Drag::Slider);
        }
        if WeightTrack::new(layout.weight).track.0.contains(at) {
            return Some(Drag::Weight);
        }
        if layout.timeline.contains(at) {
            return TimelineTracks::new(layout.timeline)
                .whole()
                .0
                .contains(at)
                .then_some(Drag::Timeline);
        }
        if let Some(tab) = tabs(layout.header).iter().position(|tab| tab.contains(at))
            && self.has_tabs()
        {
            self.switch(ModeKind::TABS[tab]);
        }
        let pane = pane?;
        let view = self.view(&pane);
        if let Some(hit) = self.hit(&pane, at, layout)
            && self.send(ModeEvent::Press(hit, button))
        {
            self.hold_still(&view);
            return Some(Drag::InMode(pane));
        }
        self.hover(at, Some(pane), layout);
        Some(Drag::Pan(pane, at))
    }

    fn drag_to(&mut self, at: Position, layout: &Layout) {
        match self.drag {
            Some(Drag::Slider) => self.set_knocking(self.slider_track(layout).knocking_at(at.x)),
            Some(Drag::Weight) => {
                let share = WeightTrack::new(layout.weight).track.share(at.x);
                self.puzzle.solver.set_weight(weight::stop_at(share));
            }
            Some(Drag::Timeline) => {
                self.send(ModeEvent::Scrub(at.x, TimelineTracks::new(layout.timeline)));
            }
            Some(Drag::Pan(pane, from)) if from != at => {
                let change = |from: u16, to: u16| f64::from(from) - f64::from(to);
                self.viewport.shift(&self.view(&pane), change(from.x, at.x), change(from.y, at.y));
                self.send(ModeEvent::Hover(None));
                self.drag = Some(Drag::Pan(pane, at));
            }
            Some(Drag::InMode(pane)) => {
                let is_on_map =
                    self.minimap(&layout.panes).is_some_and(|map| map.outer.contains(at));
                if let Some(hit) = self.hit(&pane, at, layout).filter(|_| !is_on_map) {
                    self.send(ModeEvent::Drag(hit));
                }
            }
            Some(Drag::Pan(..)) | None => {}
        }
    }

    fn hit(&self, pane: &Pane, at: Position, layout: &Layout) -> Option<Hit> {
        let view = self.view(pane);
        let tile = view.tile_under(at)?;
        let cell = view.face.cell_at(view.tiling.cell_of(tile), self.maze().cols());
        let is_flat = layout.keeps_folds_apart() && view.face == Face::Side(Side::Front);
        Some(Hit {
            slot: pane.slot,
            tile,
            cell,
            fold: view.face.fold().or(is_flat.then_some(Fold::Flat)),
        })
    }

    fn hover(&mut self, at: Position, pane: Option<Pane>, layout: &Layout) {
        let (hit, view) =
            (pane.and_then(|pane| self.hit(&pane, at, layout)), pane.map(|pane| self.view(&pane)));
        if let (true, Some(view)) = (self.send(ModeEvent::Hover(hit)), view) {
            self.hold_still(&view);
        }
    }

    /// Following a cursor that the mouse moves would pull the paper from under the mouse.
    fn hold_still(&mut self, view: &View) {
        self.viewport.centre(view, view.focus());
    }

    fn scroll_panel(&mut self, is_up: bool, at: Position, page: Rect) {
        let panels = self.page(page).panels;
        let Some(index) = panels.iter().position(|(_, area)| area.contains(at)) else { return };
        drop(panels);
        if self.scrolled.0 != index {
            self.scrolled = (index, Default::default());
        }
        self.scrolled.1.by(if is_up { -2 } else { 2 });
    }

    /// Zooms about the mouse, unless the mode has a use for the wheel.
    fn wheel(&mut self, is_up: bool, at: Position, pane: Option<Pane>, page: Rect) {
        let Some(pane) = pane else { return self.scroll_panel(is_up, at, page) };
        if self.send(ModeEvent::Wheel { slot: pane.slot, is_down: !is_up }) {
            return;
        }
        let before = self.view(&pane);
        self.zoom(is_up, page);
        let (Some(scale), Some(tile)) = (self.viewport.zoom.scale(), before.tile_under(at)) else {
            return;
        };
        let pointed = Focus::from(before.tiling.cell_of(tile));
        let layout = self.layout(page);
        let room = layout
            .panes
            .iter()
            .find(|new| new.slot == pane.slot)
            .map_or(pane.inner, |new| new.inner);
        let to_middle = |at: u16, start: u16, length: u16| {
            f64::from(length) / 2.0 - f64::from(at.saturating_sub(start).min(length)) - 0.5
        };
        let focus = Focus {
            row: pointed.row
                + to_middle(at.y, room.y, room.height) / before.tiling.cell_height(scale),
            col: pointed.col
                + to_middle(at.x, room.x, room.width) / before.tiling.cell_width(scale),
        };
        self.viewport.centre(&View { scale, ..before }, focus);
    }
}

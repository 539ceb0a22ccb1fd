//! Zoom and pan, which all panes share.

use crate::maze::{Cell, Dir, Face, Side};
use crate::tui::paint::{Focus, Scale, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Zoom {
    /// The whole maze, unless the mode needs larger cells.
    #[default]
    Suitable,
    Whole,
    At(Scale),
}

impl Zoom {
    pub(super) fn scale(self) -> Option<Scale> {
        match self {
            Self::At(scale) => Some(scale),
            Self::Suitable | Self::Whole => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    pub(super) zoom: Zoom,
    /// Where on the front the user has panned to. With none, the view follows the action.
    panned: Option<Focus>,
}

impl Viewport {
    pub(super) const WHOLE: Self = Self { zoom: Zoom::Whole, panned: None };

    /// What `face` is centred on, when the action is at `subject`.
    pub(super) fn focus(&self, face: Face, subject: Cell, width: usize) -> Focus {
        match self.panned {
            Some(front) => mirror_for(face, front, width),
            None => {
                let on_front = Face::Side(Side::Front).spot_of(subject, width);
                face.spot_of(subject, width).or(on_front).unwrap_or(subject.pos).into()
            }
        }
    }

    /// Takes the next scale, or fits the maze once that is no larger than `fitted`.
    pub(super) fn zoom_to(&mut self, scale: Scale, fitted: Scale) {
        if scale > fitted {
            self.zoom = Zoom::At(scale);
        } else {
            *self = Self::WHOLE;
        }
    }

    /// Centres `view` on a place of its face, and stops following.
    pub(super) fn centre(&mut self, view: &View, focus: Focus) {
        if !view.is_whole() {
            self.panned = Some(mirror_for(view.face, focus, view.tiling.cells.cols));
        }
    }

    /// Moves `view` by a number of characters.
    pub(super) fn shift(&mut self, view: &View, right: f64, down: f64) {
        let (focus, tiling) = (view.focus(), view.tiling);
        self.centre(
            view,
            Focus {
                row: focus.row + down / tiling.cell_height(view.scale),
                col: focus.col + right / tiling.cell_width(view.scale),
            },
        );
    }

    /// Moves `view` by a quarter of its size.
    pub(super) fn pan(&mut self, view: &View, dir: Dir) {
        let (down, right) = dir.offset();
        let quarter = |sign: isize, length: u16| sign as f64 * f64::from(length.div_ceil(4));
        self.shift(view, quarter(right, view.area.width), quarter(down, view.area.height));
    }

    /// Follows the action again.
    pub(super) fn follow(&mut self) {
        self.panned = None;
    }
}

fn mirror_for(face: Face, focus: Focus, width: usize) -> Focus {
    match face {
        Face::Side(Side::Back) => Focus { col: width as f64 - focus.col, ..focus },
        _ => focus,
    }
}

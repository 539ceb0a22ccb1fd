//! The tracks of the timeline and the slider, and what each place on them stands for.

use ratatui::layout::Rect;

use super::{cut_left, cut_right};
use crate::maze::{Knocking, Penalty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Search,
    Route,
}

/// The timeline: the readout, a track for each phase, and whether it plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimelineTracks {
    pub(crate) search: Track,
    pub(crate) route: Track,
    pub(crate) state: Rect,
}

impl TimelineTracks {
    pub(crate) fn new(row: Rect) -> Self {
        let rest = cut_left(row, " Search 10/20 ".len() as u16).1;
        let (tracks, state) =
            cut_right(rest, if rest.width >= 16 { " playing".len() as u16 } else { 0 });
        let (search, route) = cut_left(tracks, tracks.width / 2);
        Self { search: Track(search), route: Track(route), state }
    }

    /// Both tracks as one, for a timeline that has no phases.
    pub(crate) fn whole(self) -> Track {
        Track(self.search.0.union(self.route.0))
    }

    /// The track at a screen column, and how far along it that is.
    pub(crate) fn place_at(self, column: u16) -> (Phase, f64) {
        if column < self.route.0.x {
            (Phase::Search, self.search.share(column))
        } else {
            (Phase::Route, self.route.share(column))
        }
    }
}

/// A row of characters that stands for the steps from 0 to some last one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track(pub(crate) Rect);

impl Track {
    /// The screen column of a share of the way along.
    pub(crate) fn column(self, share: f64) -> u16 {
        self.0.x + (share.clamp(0.0, 1.0) * self.span()).round() as u16
    }

    pub(crate) fn share(self, column: u16) -> f64 {
        (f64::from(column.saturating_sub(self.0.x)) / self.span().max(1.0)).min(1.0)
    }

    fn span(self) -> f64 {
        f64::from(self.0.width.saturating_sub(1))
    }
}

/// The slider's row. The scale is log(1 + penalty) up to `top`, and the last place is off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SliderTrack {
    pub(crate) label: Rect,
    pub(crate) numbers: Track,
    pub(crate) off: Rect,
    pub(crate) readout: Rect,
    top: Penalty,
}

impl SliderTrack {
    pub(crate) fn new(row: Rect, top: Penalty, knocking: Knocking) -> Self {
        let (rest, readout) = cut_right(row, readout_width(row));
        // The track must hold still under the mouse, so the label has room for the top penalty.
        let digits = top.max(knocking.penalty().unwrap_or(top)).to_string().len().max(3) as u16;
        let (label, rest) = cut_left(rest, digits + if rest.width >= 22 { 10 } else { 2 });
        let (numbers, off) = cut_right(rest, if rest.width >= 12 { 3 } else { 1 });
        Self { label, numbers: Track(numbers), off, readout, top }
    }

    pub(crate) fn column(&self, knocking: Knocking) -> u16 {
        match knocking {
            Knocking::Off => self.off.x,
            Knocking::On(penalty) => self.numbers.column(log_share(penalty, self.top)),
        }
    }

    pub(crate) fn knocking_at(&self, column: u16) -> Knocking {
        if column >= self.off.x {
            return Knocking::Off;
        }
        Knocking::On(penalty_at(self.numbers.share(column), self.top))
    }
}

/// The row of the slider for the weight of A*'s heuristic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WeightTrack {
    pub(crate) label: Rect,
    pub(crate) track: Track,
    pub(crate) readout: Rect,
}

impl WeightTrack {
    pub(crate) fn new(row: Rect) -> Self {
        let (label, rest) = cut_left(row, " Weight 1.25  ".len() as u16);
        let (track, readout) = cut_left(rest, if row.width < 100 { 11 } else { 21 });
        Self { label, track: Track(track), readout }
    }
}

/// The inverse of [`log_share`].
fn penalty_at(share: f64, top: Penalty) -> Penalty {
    Penalty::saturating((share * f64::from(top.get()).ln_1p()).exp_m1().round() as u64)
}

/// How far along a scale of log(1 + penalty) that ends at `top` a penalty lies.
fn log_share(penalty: Penalty, top: Penalty) -> f64 {
    f64::from(penalty.get()).ln_1p() / f64::from(top.get()).ln_1p()
}

fn readout_width(row: Rect) -> u16 {
    match row.width {
        120.. => 50,
        76.. => 39,
        56.. => 23,
        width => (width / 3).min(12),
    }
}

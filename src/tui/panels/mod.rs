//! The side panels, one file each. A mode lists those that it wants, the most important first.

mod chart;
mod folds;
mod legend;
mod method;
mod moves;
mod parents;
mod queue;
mod ranges;
mod result;
mod roster;
mod text;

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::{Position, Rect};

use chart::ChartPanel;
pub(crate) use folds::FoldsPanel;
pub(crate) use legend::{Entry, LegendPanel};
pub(crate) use method::LoopPanel;
pub(crate) use moves::MovesPanel;
pub(crate) use parents::ParentsPanel;
pub(crate) use queue::QueuePanel;
use ranges::RangesPanel;
pub(crate) use result::ResultPanel;
pub(crate) use roster::RosterPanel;
pub(crate) use text::TextPanel;

use super::layout::PanelSize;
use super::puzzle::Solver;
use super::surface::Surface;
use crate::maze::State;

pub(crate) trait Panel {
    /// The rows that it can use in a column of this width.
    fn size(&self, width: u16) -> PanelSize;

    /// Whether it stays when all that a lecture does not need is hidden.
    fn stays_for_a_lecture(&self) -> bool {
        false
    }

    /// The state that a click chooses, if the panel offers one there.
    fn state_at(&self, _area: Rect, _: &Scroll, _at: Position) -> Option<State> {
        None
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll);
}

pub(crate) type Panels<'a> = Vec<Box<dyn Panel + 'a>>;

/// The panel of the penalty's ranges, then the chart, then `own`. With knocking off, `own` alone.
pub(crate) fn with_penalty<'a>(own: Box<dyn Panel + 'a>, solver: &'a Solver) -> Panels<'a> {
    let Some(penalty) = solver.knocking().penalty() else { return vec![own] };
    let mut panels: Panels<'a> = vec![Box::new(RangesPanel { solver, penalty })];
    if let Some(sweep) =
        solver.sweep().filter(|sweep| sweep.ranges.iter().any(|range| range.route().walls() > 0))
    {
        panels.push(Box::new(ChartPanel { sweep, penalty }));
    }
    panels.push(own);
    panels
}

/// How many rows the wheel has moved a list from where it would stand. Drawing holds it to the list.
#[derive(Debug, Default)]
pub(crate) struct Scroll(Cell<isize>);

impl Scroll {
    pub(crate) fn by(&self, rows: isize) {
        self.0.set(self.0.get() + rows);
    }

    /// The rows of a list of `len` that show in `height`, around the `present` one.
    fn window(&self, len: usize, height: usize, present: usize) -> Range<usize> {
        let last_first = len.saturating_sub(height);
        let usual = present.saturating_sub(height / 2).min(last_first);
        let first = usual.saturating_add_signed(self.0.get()).min(last_first);
        self.0.set(first as isize - usual as isize);
        first..len.min(first + height)
    }
}

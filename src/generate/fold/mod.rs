//! Folding mazes.
//!
//! Each side starts as an ordinary maze. Gates are then shut and opened at random, which cuts the
//! sides into regions and moves their borders. A change is kept if it leaves the sheet about as good,
//! and a good sheet has as much paper one fold from the start as two folds, as three, and so on.

mod depths;
mod draft;
mod ends;
mod hill_climb;
mod paper;
mod regions;
mod sequences;

use super::GenerateError;
use super::random::Random;
use crate::maze::{Flap, Kind, Maze, Size};
use crate::progress::{Cancelled, Monitor, Part};
use draft::Draft;
use hill_climb::HillClimb;

/// The work before giving up, in cells examined. A time limit would make seeds depend on the machine.
const BUDGET: usize = 400_000_000;
/// What a step is charged on top of the sheet's cells, so that small sheets give up soon.
const STEP_CHARGE: usize = 8_000;
/// After this many steps with no gain in depth, a fresh draft has better odds.
const STEPS_BEFORE_RESTART: usize = 2_000;
/// The steps that add junctions and even out the regions once the sheet is deep enough.
const POLISH_STEPS: usize = 500;

/// A sheet with a route, and none with fewer than `min_folds` folds.
pub(super) fn make(
    size: Size,
    min_folds: usize,
    random: &mut Random,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<Maze, GenerateError> {
    Kind::Sheet.admits(size)?;
    if Flap::widest(size.cols) == 0 {
        return Err(GenerateError::TooNarrow);
    }
    let stage = |from, to| Part { whole: progress, from, to };
    let steps = BUDGET / (size.area() + STEP_CHARGE);

    let mut climb = HillClimb::new(Draft::new(size, random, &stage(0.0, 0.0))?, min_folds);
    let (mut best, mut stalled) = (climb.depth(), 0);
    for _ in 0..steps {
        if best == min_folds {
            break;
        }
        let share = 0.6 * best as f32 / min_folds as f32;
        progress.report(share)?;
        if stalled == STEPS_BEFORE_RESTART {
            climb = HillClimb::new(Draft::new(size, random, &stage(share, share))?, min_folds);
            stalled = 0;
        }
        let depth = climb.depth();
        climb.step(random);
        stalled = if climb.depth() > depth { 0 } else { stalled + 1 };
        best = best.max(climb.depth());
    }
    if best < min_folds {
        return Err(GenerateError::TooManyFolds { size, wanted: min_folds, best });
    }

    let polish = POLISH_STEPS.min(steps / 8);
    for step in 0..polish {
        stage(0.6, 0.9).report(step as f32 / polish as f32)?;
        climb.step(random);
    }
    Ok(ends::place(climb.paper(), min_folds, &stage(0.9, 1.0))?)
}

//! The mazes on which a solver is tried.
//!
//! Few mazes that are drawn at random tell a right solver from a nearly right one. So most of
//! these are bred: changed at random, for as long as that makes the best route more intricate.

mod sheets;
mod walls;

pub(super) use sheets::{change as change_sheet, set_marks};
pub(super) use walls::change as change_walls;

use super::case::Case;
use crate::generate::Random;
use crate::maze::{Kind, Knocking, Maze, Route};

/// How many states the searches for one maze may visit. Small mazes get the most changes.
const BREEDING_STATES: usize = 40_000;
const MOST_CHANGES: usize = 150;

/// Everything that decides the mazes of a run.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// A sheet or a wall maze.
    pub(crate) kind: Kind,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    /// Whether wall lists get lines that a solver must skip.
    pub(crate) bad_lines: bool,
    /// The penalties to choose from. With none, a wall maze gets any, and a sheet none.
    pub(crate) penalties: Vec<Knocking>,
}

impl Plan {
    /// The cases, small ones first.
    pub(super) fn cases(&self) -> impl Iterator<Item = Case> {
        let mut random = Random::new(self.seed);
        (0..self.count).filter_map(move |index| {
            let turn =
                Turn { index, left: self.count - 1 - index, percent: 100 * index / self.count };
            let knocking = random.pick(&self.penalties);
            match self.kind {
                Kind::Sheet => Some(
                    Case::sheet(sheets::make(turn, &mut random)?)
                        .with_knocking(knocking.unwrap_or(Knocking::Off)),
                ),
                Kind::Walls | Kind::Grid => {
                    walls::make(turn, knocking, self.bad_lines, &mut random)
                }
            }
        })
    }
}

/// Where a case stands in its run.
#[derive(Clone, Copy)]
struct Turn {
    index: usize,
    /// How many cases come after it.
    left: usize,
    percent: usize,
}

/// Makes random changes, and keeps each that leaves a route whose `score` is no lower.
fn breed<S: Ord>(
    maze: &mut Maze,
    knocking: Knocking,
    random: &mut Random,
    change: impl Fn(&mut Maze, Option<&Route>, &mut Random),
    score: impl Fn(&Route) -> S,
) {
    let mut route = crate::solve(maze, knocking);
    let most = (BREEDING_STATES / maze.state_count()).clamp(4, MOST_CHANGES);
    for _ in 0..random.between(most / 4, most) {
        let mut changed = maze.clone();
        change(&mut changed, route.as_ref(), random);
        let new_route = crate::solve(&changed, knocking);
        if new_route.as_ref().map(&score) >= route.as_ref().map(&score) {
            (*maze, route) = (changed, new_route);
        }
    }
}

//! The mazes on which a solver is tried.
//!
//! Few mazes that are drawn at random tell a right solver from a nearly right one. So most of
//! these are bred: changed at random, for as long as that makes the best route more intricate.

mod rounding;
mod sheets;
mod walls;

pub(super) use sheets::{change as change_sheet, set_marks};
pub(super) use walls::change as change_walls;

use super::case::Case;
use crate::generate::Random;
use crate::maze::{Kind, Knocking, Maze, Route, Size};

/// How many states the searches for one maze may visit. Small mazes get the most changes.
const BREEDING_STATES: usize = 60_000;
const MOST_CHANGES: usize = 200;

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
    /// Enough for the rare bugs of the tests, and half a minute for a solver that starts in 0.15 s.
    pub(crate) const DEFAULT_COUNT: u32 = 200;

    /// The cases, small ones first.
    pub(super) fn cases(&self) -> impl Iterator<Item = Case> {
        let mut random = Random::new(self.seed);
        (0..self.count).filter_map(move |index| {
            let turn =
                Turn { index, left: self.count - 1 - index, percent: 100 * index / self.count };
            let size = if self.kind == Kind::Sheet { sheets::size } else { walls::size };
            self.case(size(turn, &mut random), &mut random)
        })
    }

    /// A case whose maze has this size, unless no maze can.
    pub(super) fn case(&self, size: Size, random: &mut Random) -> Option<Case> {
        let knocking = random.pick(&self.penalties);
        if self.kind != Kind::Sheet {
            return walls::make(size, knocking, self.bad_lines, random);
        }
        let sheet = Case::sheet(sheets::make(size, random)?);
        Some(sheet.with_knocking(knocking.unwrap_or(Knocking::Off)))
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
    score: impl Fn(&Maze, &Route) -> S,
) {
    let mut route = crate::solve(maze, knocking);
    let most = (BREEDING_STATES / maze.state_count()).clamp(4, MOST_CHANGES);
    for _ in 0..random.between(most / 4, most) {
        let mut changed = maze.clone();
        change(&mut changed, route.as_ref(), random);
        let new_route = crate::solve(&changed, knocking);
        let rate = |maze, route: &Option<Route>| route.as_ref().map(|route| score(maze, route));
        if rate(&changed, &new_route) >= rate(maze, &route) {
            (*maze, route) = (changed, new_route);
        }
    }
}

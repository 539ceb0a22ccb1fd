//! The mazes on which a solver is tried.
//!
//! Few mazes that are drawn at random tell a right solver from a nearly right one. So most of
//! these are bred: changed at random, for as long as that makes the best route more intricate.

mod flaws;
mod listing;
mod sheets;
mod walls;

pub(super) use sheets::{change as change_sheet, set_marks};
pub(super) use walls::change as change_walls;

use super::case::Case;
use super::group::Group;
use crate::generate::Random;
use crate::maze::{Kind, Knocking, Maze, Route, Size};

/// How many states the searches for one maze may visit. Small mazes get the most changes.
const BREEDING_STATES: usize = 60_000;
const MOST_CHANGES: usize = 200;

/// Where a case stands in its group.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl Turn {
    fn percent(self) -> usize {
        100 * self.index / self.count
    }

    /// One of `sizes` for the last cases of a group, from the very last one backwards.
    fn among_last(self, sizes: &[Size]) -> Option<Size> {
        sizes.get(self.count - 1 - self.index).copied()
    }
}

/// A case of `group`. Without `knocking`, it gets a penalty that suits it.
pub(super) fn make(
    kind: Kind,
    group: Group,
    turn: Turn,
    knocking: Option<Knocking>,
    random: &mut Random,
) -> Option<Case> {
    let size = if kind == Kind::Sheet { sheets::size } else { walls::size };
    of_size(kind, group, size(group, turn, random), knocking, random)
}

/// A case of `group` whose maze has this size, unless no such maze can.
pub(super) fn of_size(
    kind: Kind,
    group: Group,
    size: Size,
    knocking: Option<Knocking>,
    random: &mut Random,
) -> Option<Case> {
    if kind == Kind::Sheet {
        let sheet = Case::sheet(sheets::make(group, size, random)?);
        return Some(sheet.with_knocking(knocking.unwrap_or(Knocking::Off)));
    }
    let (maze, knocking) = walls::make(group, size, knocking, random)?;
    Case::walls(size, listing::list(&maze, group, random), knocking)
}

fn between(rows: (usize, usize), cols: (usize, usize), random: &mut Random) -> Size {
    Size::new(random.between(rows.0, rows.1), random.between(cols.0, cols.1))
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

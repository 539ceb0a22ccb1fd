//! Running a strategy to its end: on its fast path if it has one, and else by the textbook.

use super::error::{Report, STATES_BETWEEN_REPORTS};
use super::node::Node;
use super::recording::{Keep, Recording, Visits};
use super::strategy::Strategy;
use super::textbook::Search;
use super::{SearchError, fast};
use crate::maze::{Knocking, Maze};

pub(super) fn run(
    strategy: Strategy,
    maze: &Maze,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    match strategy.fast_path_for(maze, knocking).filter(|path| path.can_keep(keep)) {
        Some(path) => fast::search(path, &strategy, maze, knocking, keep, report),
        None => run_by_the_textbook(strategy, maze, knocking, keep, report),
    }
}

pub(super) fn run_by_the_textbook(
    strategy: Strategy,
    maze: &Maze,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let mut search = Search::new(strategy, maze, knocking)?;
    let (numbering, states) = (search.parents.numbering, maze.state_count());
    let (mut visits, mut taken) = (Visits::new(maze, keep)?, 0_usize);
    let mut on_take = |node: &Node| {
        if taken.is_multiple_of(STATES_BETWEEN_REPORTS) {
            report(taken as f32 / states as f32)?;
        }
        taken += 1;
        if keep == Keep::Route { Ok(()) } else { visits.push(numbering.id(node.state), node.price) }
    };
    let route = if keep == Keep::AllStates {
        while let Some(node) = search.take_next() {
            on_take(&node)?;
            search.expand(&node, |_| {})?;
        }
        None
    } else {
        (strategy.run)(&mut search, &mut on_take)?
    };
    Ok(Recording { parents: search.parents, visits, taken: search.taken, route })
}

//! The caption for the cell under the cursor.

use super::Inspector;
use crate::maze::{Fold, Kind};
use crate::playback::narration::{self, capitalised};
use crate::playback::{Search, explain};
use crate::search::Node;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::{cell_name, cost_sum};

/// More folds than this would not fit in the caption anyway.
const MOST_LISTED: usize = 40;

pub(super) fn inspection(
    inspector: &Inspector,
    search: Option<&Search<'_>>,
    puzzle: &Puzzle,
) -> Notice {
    let (maze, cell) = (puzzle.maze(), inspector.cell);
    let name = capitalised(&cell_name(cell, maze));
    let name = match maze.cost(cell) {
        _ if maze.is_solid(cell) => format!("{name}, a wall"),
        1 => name,
        price => format!("{name}, ground of price {price}"),
    };
    let folds = folds_by_cost(&inspector.reached);
    if let Some(cost) = inspector.cost_to_end {
        return Notice::plain(format!("{name}: cost {cost} to E, found by the search from there"));
    }
    if let Some(route) = inspector.trail().map(|trail| trail.route()) {
        let sum = match route.walls() {
            0 => format!("cost {}", route.cost(puzzle.knocking())),
            _ => cost_sum(route, puzzle.knocking()),
        };
        return Notice::plain(match maze.kind() {
            Kind::Sheet => format!("{name}: {sum}; reached in {folds}"),
            Kind::Grid | Kind::Walls => format!("{name}: {sum}"),
        });
    }
    if let Some((search, node)) =
        search.and_then(|search| Some((search, waiting(inspector, search)?)))
    {
        let place = capitalised(&narration::place(node.state, maze));
        let priority = explain::priority(search.trace, node.state, node.price.cost);
        return Notice::plain(format!("{place}: waits in the queue at {priority}"));
    }
    let when = match puzzle.solver.solution() {
        _ if search.is_some_and(|search| !search.is_over()) || puzzle.solver.trace().is_none() => {
            "by this step"
        }
        Solution::NoRoute => "at all",
        _ => "before the search stopped",
    };
    Notice::plain(match inspector.fold {
        Some(fold) if !folds.is_empty() => {
            format!("{name}: not reached in {fold} {when}, but in {folds}")
        }
        _ => format!("{name}: not reached {when}"),
    })
}

/// The cheapest state that waits on the cell, in the fold of the cursor's pane if that has one.
fn waiting(inspector: &Inspector, search: &Search<'_>) -> Option<Node> {
    let states = search.maze.states_on(inspector.cell);
    let states = states.filter(|state| inspector.fold.is_none_or(|fold| fold == state.fold));
    let nodes = states.filter_map(|state| search.trace.waiting(search.maze, state, search.taken));
    nodes.min_by_key(|node| node.price)
}

/// "flat at 1, R1 R2 R3 at 2".
fn folds_by_cost(reached: &[(Fold, u64)]) -> String {
    let at_one_cost = |group: &[(Fold, u64)]| {
        let names: Vec<_> =
            group.iter().take(MOST_LISTED).map(|(fold, _)| fold.to_string()).collect();
        format!("{} at {}", names.join(" "), group[0].1)
    };
    let groups = reached.chunk_by(|a, b| a.1 == b.1).take(MOST_LISTED);
    groups.map(at_one_cost).collect::<Vec<_>>().join(", ")
}

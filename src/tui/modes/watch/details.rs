//! The captions for a close look: one state of the search, and the cell under the cursor.

use std::cmp::Ordering;

use super::{Inspector, Watch};
use crate::maze::{Fold, Kind, Maze};
use crate::playback::explain;
use crate::playback::narration::{self, capitalised};
use crate::search::{Node, Offer, Origin, Outcome, Trace};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::{cell_name, cost_sum};

/// More folds or moves than this would not fit on a line anyway.
const MOST_LISTED: usize = 40;

/// "take (0,1) at cost 1; reach (0,2) by E; improve (1,0): 6 → 3".
pub(super) fn single_step(trace: &Trace, rank: usize, maze: &Maze) -> Notice {
    let (state, is_backward) = (trace.state(rank), trace.origin(rank) == Origin::End);
    let priority = explain::priority(trace, state, trace.price(rank).cost);
    let take = format!(
        "take {} at {priority}{}",
        narration::state(state, maze),
        if is_backward { " from E" } else { "" }
    );
    let mut reached = trace.offers(maze, rank);
    reached.retain(|offer| offer.outcome.is_accepted());
    if maze.is_finished(state) && !is_backward && reached.is_empty() {
        return Notice::good(format!("{take}; it is the end, so the search stops"));
    }
    let first_time = reached.iter().filter(|offer| offer.outcome == Outcome::New);
    let first_time = first_time.take(MOST_LISTED).filter_map(|Offer { node, .. }| {
        let wall = if node.behind_wall { " (wall)" } else { "" };
        Some(format!("{} by {}{wall}", cell_name(maze.cell_under(node.state), maze), node.by?))
    });
    let first_time: Vec<_> = first_time.collect();
    let again = reached.iter().filter_map(|&Offer { node, outcome }| {
        let Outcome::Replaced { old } = outcome else { return None };
        let (price, name) = (node.price, narration::state(node.state, maze));
        Some(match price.cost.cmp(&old.cost) {
            Ordering::Less => format!("improve {name}: {} → {}", old.cost, price.cost),
            Ordering::Equal if price < old => format!("improve {name}: as cheap with fewer walls"),
            _ => format!("reach {name} anew: {} → {}", old.cost, price.cost),
        })
    });
    // What improved comes first, since a long list of new states would push it off the line.
    let mut parts: Vec<_> = [take].into_iter().chain(again.take(MOST_LISTED)).collect();
    if !first_time.is_empty() {
        parts.push(format!("reach {}", first_time.join(", ")));
    } else if parts.len() == 1 {
        parts.push("reach nothing new".to_owned());
    }
    Notice::plain(parts.join("; "))
}

pub(super) fn inspection(inspector: &Inspector, watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, cell) = (puzzle.maze(), inspector.cell);
    let is_sheet = maze.kind() == Kind::Sheet;
    let state = inspector.trail().map(|trail| trail.state(trail.len()));
    let name = state.map_or_else(|| cell_name(cell, maze), |state| narration::state(state, maze));
    let place = capitalised(&name) + if maze.is_solid(cell) { ", a wall" } else { "" };
    let at_one_cost = |group: &[(Fold, u64)]| {
        let names: Vec<_> =
            group.iter().take(MOST_LISTED).map(|(fold, _)| fold.to_string()).collect();
        format!("{} at {}", names.join(" "), group[0].1)
    };
    let groups = inspector.reached.chunk_by(|a, b| a.1 == b.1).take(MOST_LISTED);
    let folds = groups.map(at_one_cost).collect::<Vec<_>>().join(", ");
    let is_over = watch.newest(puzzle).is_none_or(|(trace, ranks)| ranks.end == trace.len());
    let when = match puzzle.solver.solution() {
        _ if !is_over || puzzle.solver.trace().is_none() => "by this step",
        Solution::NoRoute => "at all",
        _ => "before the search stopped",
    };
    let queued = watch.newest(puzzle).filter(|_| watch.queue.is_some() && folds.is_empty());
    let waiting = queued.and_then(|(trace, newest)| {
        let waiting =
            maze.states_on(cell).filter_map(|state| trace.waiting(maze, state, newest.start));
        Some((trace, waiting.min_by_key(|waiting| waiting.price)?))
    });
    if let Some((trace, Node { state, price, .. })) = waiting {
        let (name, priority) = (
            capitalised(&narration::state(state, maze)),
            explain::priority(trace, state, price.cost),
        );
        return Notice::plain(format!("{name}: waits in the queue at {priority}"));
    }
    if let Some(cost) = inspector.cost_to_end {
        return Notice::plain(format!("{place}: cost {cost} to E, found by the search from there"));
    }
    Notice::plain(match (inspector.trail(), inspector.fold) {
        (Some(trail), _) => {
            let route = trail.route();
            let sum = match route.walls() {
                0 => format!("cost {}", route.steps()),
                _ => cost_sum(route, puzzle.knocking()),
            };
            if is_sheet {
                format!("{place}: {sum}; reached in {folds}")
            } else {
                format!("{place}: {sum}")
            }
        }
        (None, Some(fold)) if !folds.is_empty() => {
            format!("{place}: not reached in {fold} {when}, but in {folds}")
        }
        (None, _) => format!("{place}: not reached {when}"),
    })
}

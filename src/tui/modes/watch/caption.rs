//! What the search or the route is doing, and what the cursor finds.

use std::ops::Range;

use super::Watch;
use super::details::{inspection, single_step};
use crate::maze::{Fold, Knocking, Move, Penalty, Side};
use crate::playback::narration::{self, capitalised};
use crate::playback::{Walk, explain};
use crate::search::{Algorithm, Trace, Words};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::words::{cell_name, count, count_grouped, grouped};

pub(super) fn caption(watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
    let is_default = puzzle.solver.algorithm() == Algorithm::default();
    if let Some(inspector) = &watch.inspector {
        inspection(inspector, watch, puzzle)
    } else if let Some(before) =
        puzzle.solver.before().filter(|_| is_default && !watch.has_given_route())
    {
        Notice::good(explain::change_of_route(before, (knocking, puzzle.solver.trail()), maze))
    } else if let Some(walk) = watch.walk(puzzle) {
        on_route(walk, watch, puzzle)
    } else if let Some((trace, newest)) = watch.newest(puzzle) {
        match watch.single {
            Some(rank) => single_step(trace, rank, maze),
            None if watch.is_at_end_of_search(puzzle) => end_of_search(trace, puzzle),
            None if !is_default => Notice::plain(in_other_search(trace, newest, puzzle)),
            None if newest.start == 0 => Notice::plain(explain::goal(maze, knocking)),
            None => Notice::plain(in_search(trace, newest, puzzle)),
        }
    } else {
        Notice::plain(explain::goal(maze, knocking))
    }
}

fn on_route(Walk { trail, made }: Walk<'_>, watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
    if let Some(notice) = watch.given.as_ref().and_then(|given| given.caption(made, puzzle)) {
        return notice;
    }
    if made < trail.len() {
        let step = capitalised(&narration::move_on(trail, made, maze));
        return Notice::plain(format!("{step}. {}", explain::rule_at(trail, made, maze, knocking)));
    }
    let (route, turns) = (trail.route(), trail.creases_in(0..usize::MAX).len());
    let folds = match (route.folds(), turns - route.folds()) {
        (0, _) => String::new(),
        (folds, 0) => format!(", counting {}", count(folds, "fold")),
        (folds, unfolds) => {
            format!(", counting {} and {}", count(folds, "fold"), count(unfolds, "unfold"))
        }
    };
    let walls = match route.walls() {
        0 => String::new(),
        walls => format!(", and {} at {knocking} each", count(walls, "wall")),
    };
    let (cost, steps) = (route.cost(knocking), count(route.steps(), "step"));
    let text = format!("At the end, for a cost of {cost}: {steps}{folds}{walls}.");
    compared(text, cost, "No route is cheaper.", puzzle)
}

/// `text`, and then `praise` if no route costs less than `cost`, or else that one does.
fn compared(text: String, cost: u64, praise: &str, puzzle: &Puzzle) -> Notice {
    match puzzle.solver.trail().map(|best| best.route().cost(puzzle.knocking())) {
        Some(best) if best < cost => {
            Notice::warning(format!("{text} Not a best route: that costs {best}."))
        }
        _ => Notice::good(format!("{text} {praise}")),
    }
}

fn in_other_search(trace: &Trace, newest: Range<usize>, puzzle: &Puzzle) -> String {
    let rank = newest.end - 1;
    let (state, taken) = (trace.state(rank), count_grouped(newest.end, "state"));
    let (name, priority) = (
        narration::state(state, puzzle.maze()),
        explain::priority(trace, state, trace.price(rank).cost),
    );
    let Words { title, rule, .. } = trace.words();
    if trace.strategy().counts_moves {
        let moves = count(trace.price(rank).cost as usize, "move");
        format!("{title} at {moves}: {taken} in all. {rule}")
    } else {
        format!("{title} has taken {taken}, the last {name} at {priority}. {rule}")
    }
}

/// The counts, and then what the search does at this cost on the route that it will find.
fn in_search(trace: &Trace, newest: Range<usize>, puzzle: &Puzzle) -> String {
    let (maze, knocking, cost) = (puzzle.maze(), puzzle.knocking(), trace.price(newest.start).cost);
    let (name, new) = (trace.words().title, count_grouped(newest.len(), "new state"));
    let counts = format!("{name} at cost {cost}: {new}, {} in all.", grouped(newest.end));
    let is_new =
        |walk: &Walk<'_>| trace.rank(walk.state()).is_some_and(|rank| newest.contains(&rank));
    let is_notable = |walk: &Walk<'_>| {
        let by = walk.trail.move_to(walk.made);
        walk.trail.knocks_at(walk.made)
            || walk.state().fold != Fold::Flat
            || by == Some(Move::Unfold)
    };
    let lesson = match puzzle.timeline().lead(newest.end).filter(is_new).filter(is_notable) {
        Some(walk @ Walk { trail, made }) => {
            let cell = maze.cell_under(walk.state());
            let deed = match (trail.move_to(made), narration::change_of_side(trail, made, maze)) {
                _ if trail.knocks_at(made) => format!("knocks through to {}", cell_name(cell, maze)),
                (Some(Move::Fold(flap)), _) => format!("folds the {} over", flap.describe()),
                (Some(Move::Unfold), _) => "unfolds".to_owned(),
                (_, Some(change)) => format!("steps {change} the flap"),
                _ if cell.side == Side::Back => "spreads over the flap".to_owned(),
                _ => "walks on the folded paper".to_owned(),
            };
            format!("One branch {deed}. {}", explain::rule_at(trail, made, maze, knocking))
        }
        None if maze.fold_count() > 1 => {
            "A state is a cell in a fold. From each, the search tries every step, and every fold or unfold that is allowed.".to_owned()
        }
        None if knocking == Knocking::Off => {
            format!("Each is a cell that lies one step beyond one of cost {}, with no wall between.", cost - 1)
        }
        None => format!(
            "It takes the cheapest cells first. A step costs 1, and a step through a wall costs 1 + {knocking}."
        ),
    };
    format!("{counts} {lesson}")
}

fn end_of_search(trace: &Trace, puzzle: &Puzzle) -> Notice {
    let (knocking, states) = (puzzle.knocking(), count_grouped(trace.len(), "state"));
    match puzzle.timeline().trail.map(|trail| trail.route().cost(knocking)) {
        Some(cost) => {
            let praise = if trace.strategy().takes_cheapest_first() {
                "It took them cheapest first, so no route costs less."
            } else if trace.strategy().is_exact(knocking) {
                "It always finds a best route."
            } else {
                "That is a best route, but only by luck."
            };
            let text = format!("{} reaches E at cost {cost}, after {states}.", trace.words().title);
            compared(text, cost, praise, puzzle)
        }
        None => Notice::warning(format!(
            "No route: the search ran dry after {states}.{}",
            way_out(puzzle)
        )),
    }
}

fn way_out(puzzle: &Puzzle) -> &'static str {
    match puzzle.solver.sweep().and_then(|sweep| sweep.range_at(Penalty::MAX)) {
        Some(_) => " Knocking would find one.",
        None if puzzle.maze().can_show_an_end() => "",
        None => " No fold turns the middle of the Back up.",
    }
}

//! What the search or the route is doing, and what the cursor finds.

use std::ops::Range;

use super::{Inspector, Watch};
use crate::maze::{Fold, Kind, Knocking, Maze, Move, Penalty, Side, Step};
use crate::playback::narration::{self, capitalised};
use crate::playback::{Walk, explain};
use crate::search::{Trace, Verdict, Waiting};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::{cell_name, cost_sum, count, count_grouped, grouped};

/// More folds or moves than this would not fit on a line anyway.
const MOST_LISTED: usize = 40;

pub(super) fn caption(watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
    if let Some(inspector) = &watch.inspector {
        inspection(inspector, watch, puzzle)
    } else if let Some(before) = puzzle.solver.before().filter(|_| !watch.has_given_route()) {
        Notice::good(explain::change_of_route(before, (knocking, puzzle.solver.trail()), maze))
    } else if let Some(walk) = watch.walk(puzzle) {
        on_route(walk, watch, puzzle)
    } else if let Some((trace, newest)) = watch.newest(puzzle) {
        match watch.single {
            Some(rank) => single_step(trace, rank, maze),
            None if watch.is_at_end_of_search(puzzle) => end_of_search(trace, puzzle),
            None if newest.start == 0 => Notice::plain(explain::goal(maze, knocking)),
            None => Notice::plain(in_search(trace, newest, puzzle)),
        }
    } else {
        Notice::plain(explain::goal(maze, knocking))
    }
}

fn on_route(Walk { trail, made }: Walk<'_>, watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
    if made < trail.len() {
        let step = capitalised(&narration::move_on(trail, made, maze));
        return Notice::plain(format!("{step}. {}", explain::rule_at(trail, made, maze, knocking)));
    }
    watch.verdict(puzzle).as_ref().map_or_else(
        || {
            let route = trail.route();
            let turns = trail.creases_in(0..usize::MAX).len();
            let mut parts =
                vec![count(route.steps() - turns, if turns > 0 { "walking step" } else { "step" })];
            parts.extend((turns > 0).then(|| count(route.folds(), "fold")));
            parts.extend((turns > route.folds()).then(|| count(turns - route.folds(), "unfold")));
            parts.extend(
                (route.walls() > 0)
                    .then(|| format!("{} at {knocking} each", count(route.walls(), "wall"))),
            );
            let cost = route.cost(knocking);
            Notice::good(format!(
                "At the end, for a cost of {cost}: {}. No route is cheaper.",
                parts.join(", ")
            ))
        },
        judgement,
    )
}

fn name_of_search(knocking: Knocking) -> &'static str {
    if knocking == Knocking::Off { "BFS" } else { "Dijkstra" }
}

/// The counts, and then what the search does at this cost on the route that it will find.
fn in_search(trace: &Trace, newest: Range<usize>, puzzle: &Puzzle) -> String {
    let (maze, knocking, cost) = (puzzle.maze(), puzzle.knocking(), trace.price(newest.start).cost);
    let (name, new) = (name_of_search(knocking), count_grouped(newest.len(), "new state"));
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
            format!("One way {deed}. {}", explain::rule_at(trail, made, maze, knocking))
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
    match puzzle.solver.trail() {
        Some(trail) => Notice::good(format!(
            "{} reaches E at cost {}, after {states}. It took them cheapest first, so no route costs less.",
            name_of_search(knocking),
            trail.route().cost(knocking),
        )),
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

fn single_step(trace: &Trace, rank: usize, maze: &Maze) -> Notice {
    let (state, cost) = (trace.state(rank), trace.price(rank).cost);
    let take = format!("take {} at cost {cost}", narration::state(state, maze));
    if maze.is_finished(state) {
        return Notice::good(format!("{take}; it is the end, so the search stops"));
    }
    let reached = trace.reached_from(maze, rank);
    let name = |step: &Step| {
        format!(
            "{} by {}{}",
            maze.cell_under(step.to).pos,
            step.by,
            if step.knocks { " (wall)" } else { "" }
        )
    };
    let names: Vec<_> = reached.iter().take(MOST_LISTED).map(name).collect();
    Notice::plain(format!(
        "{take}; reach {}",
        if names.is_empty() { "nothing new".to_owned() } else { names.join(", ") }
    ))
}

fn inspection(inspector: &Inspector, watch: &Watch, puzzle: &Puzzle) -> Notice {
    let (maze, cell) = (puzzle.maze(), inspector.cell);
    let is_sheet = maze.kind() == Kind::Sheet;
    let place =
        capitalised(&cell_name(cell, maze)) + if maze.is_solid(cell) { ", a wall" } else { "" };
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
    let is_here = |waiting: &&Waiting| maze.cell_under(waiting.state) == cell;
    let waiting = watch.queue(puzzle).and_then(|queue| queue.waiting.iter().find(is_here));
    if let Some(waiting) = waiting.filter(|_| folds.is_empty()) {
        return Notice::plain(format!(
            "{place}: waits in the queue at cost {}",
            waiting.price.cost
        ));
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

fn judgement(verdict: &Verdict) -> Notice {
    let cost = verdict.cost();
    let best = verdict
        .best()
        .map_or("there is no route".to_owned(), |best| format!("the best costs {best}"));
    match verdict.problem() {
        Some(problem) => {
            Notice::warning(format!("Move {} is illegal. {problem}.", problem.number()))
        }
        None if verdict.is_optimal() => {
            Notice::good(format!("This is a best route, at cost {cost}."))
        }
        None if verdict.is_finished() => {
            Notice::warning(format!("This route costs {cost}; {best}."))
        }
        None => Notice::warning(format!("This route stops short of the end; {best}.")),
    }
}

//! What the search or the route is doing, and what the cursor finds.

use super::{Inspector, Watch};
use crate::maze::{Fold, Kind, Knocking, Maze, Penalty, Step};
use crate::playback::narration::{self, capitalised};
use crate::playback::{Moment, Walk};
use crate::search::{Trace, Verdict, Waiting};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::{cell_name, cost_sum, count};

/// More folds or moves than this would not fit on a line anyway.
const MOST_LISTED: usize = 40;

pub(super) fn caption(watch: &Watch, puzzle: &Puzzle) -> Notice {
    let maze = puzzle.maze();
    let trade = puzzle
        .solver
        .ghost()
        .zip(puzzle.solver.trail())
        .and_then(|(old, new)| narration::trade(old.route(), new.route()));
    if let Some(inspector) = &watch.inspector {
        inspection(inspector, watch, puzzle)
    } else if let Some(trade) = trade.filter(|_| !watch.has_given_route()) {
        Notice::good(format!("{trade}."))
    } else if let Some(Walk { trail, made }) = watch.walk(puzzle) {
        let step = capitalised(&narration::move_on(trail, made, maze));
        if made == trail.len() {
            match watch.verdict(puzzle) {
                Some(verdict) => judgement(&verdict),
                None => {
                    Notice::good(format!("At the end: {}.", narration::tally(trail.route(), maze)))
                }
            }
        } else if trail.knocks_at(made) {
            Notice::plain(format!("{step}, and pay {}.", puzzle.knocking()))
        } else {
            Notice::plain(format!("{step}."))
        }
    } else if let Some((trace, frontier)) = watch.newest(puzzle) {
        let cost = trace.price(frontier.end - 1).cost;
        let is_last = watch.moment(puzzle) == Moment::Search(trace.last_step());
        let counts = format!("{} on the frontier, {} settled", frontier.len(), frontier.start);
        let search =
            if puzzle.knocking() == Knocking::Off { "BFS at distance" } else { "Dijkstra at cost" };
        match (watch.single, puzzle.solver.solution()) {
            (Some(rank), _) => single_step(trace, rank, maze),
            (None, Solution::NoRoute) if is_last => Notice::warning(format!(
                "No route: the search ran dry after {}.{}",
                count(frontier.end, "state"),
                way_out(puzzle)
            )),
            (None, _) if is_last => {
                Notice::good(format!("{search} {cost} reaches the end: {counts}."))
            }
            (None, _) => Notice::plain(format!("{search} {cost}: {counts}.")),
        }
    } else {
        Notice::plain("")
    }
}

fn way_out(puzzle: &Puzzle) -> &'static str {
    match puzzle.solver.sweep().and_then(|sweep| sweep.range_at(Penalty::MAX)) {
        Some(_) => " Knocking would find one.",
        None => "",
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
        format!("{} by {}{}", step.to.pos, step.by, if step.knocks { " (wall)" } else { "" })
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
            let sum = cost_sum(trail.route(), puzzle.knocking());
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

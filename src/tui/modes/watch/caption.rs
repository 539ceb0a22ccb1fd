//! Choosing the caption: what the cursor finds, what the slider has done, or what is happening.

use super::Watch;
use super::inspection::inspection;
use crate::maze::Penalty;
use crate::playback::{Search, Walk, explain};
use crate::search::Algorithm;
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;

pub(super) fn caption(watch: &Watch, search: Option<&Search<'_>>, puzzle: &Puzzle) -> Notice {
    let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
    let shows_the_best =
        puzzle.solver.algorithm() == Algorithm::default() && !watch.has_given_route();
    if let Some(inspector) = &watch.inspector {
        inspection(inspector, search, puzzle)
    } else if let Some(before) = puzzle.solver.before().filter(|_| shows_the_best) {
        Notice::plain(explain::change_of_route(maze, before, (knocking, puzzle.solver.trail())))
    } else if let Some(walk) = watch.walk(puzzle) {
        on_route(walk, watch, puzzle)
    } else if let Some(search) = search {
        in_search(search, puzzle)
    } else {
        Notice::plain(explain::goal(maze, knocking))
    }
}

fn on_route(walk: Walk<'_>, watch: &Watch, puzzle: &Puzzle) -> Notice {
    if let Some(notice) = watch.given.as_ref().and_then(|given| given.caption(walk.made, puzzle)) {
        return notice;
    }
    let text = explain::on_route(walk, puzzle.maze(), puzzle.knocking());
    match cheaper_than(walk.trail.route().cost(puzzle.knocking()), puzzle) {
        _ if walk.made < walk.trail.len() => Notice::plain(text),
        Some(best) => Notice::warning(format!("{text} Not a best route: that costs {best}.")),
        None => Notice::plain(format!("{text} No route is cheaper.")),
    }
}

fn in_search(search: &Search<'_>, puzzle: &Puzzle) -> Notice {
    let text = search.caption();
    if !search.is_over() {
        return Notice::plain(text);
    }
    let Some(route) = search.trace.route() else {
        return Notice::warning(format!("{text}{}", way_out(puzzle)));
    };
    let cost = route.cost(puzzle.knocking());
    match cheaper_than(cost, puzzle) {
        Some(best) => Notice::warning(format!(
            "Not a best route: this costs {cost}, and the best {best}. {}",
            search.trace.words().why
        )),
        None => Notice::plain(text),
    }
}

/// The cost of a best route, if that is less than `cost`.
fn cheaper_than(cost: u64, puzzle: &Puzzle) -> Option<u64> {
    Some(puzzle.solver.trail()?.route().cost(puzzle.knocking())).filter(|&best| best < cost)
}

fn way_out(puzzle: &Puzzle) -> &'static str {
    match puzzle.solver.sweep().and_then(|sweep| sweep.range_at(Penalty::MAX)) {
        Some(_) => " Knocking would find one.",
        None if puzzle.maze().can_show_an_end() => "",
        None => " No fold turns the middle of the Back up.",
    }
}

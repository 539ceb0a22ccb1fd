//! Moves, states and routes in words.

use std::cmp::Ordering;

use super::Trail;
use crate::maze::{Kind, Maze, Move, Route, Side, State};
use crate::words::count;

/// "walk east", "fold the right 3 columns over".
pub(crate) fn plain_move(by: Move) -> String {
    match by {
        Move::Walk(dir) => format!("walk {}", dir.name()),
        Move::Fold(flap) => format!("fold the {} over", flap.describe()),
        Move::Unfold => "unfold the paper".to_owned(),
    }
}

/// The move that leads to `stop`, with what is special about it.
pub(crate) fn move_on(trail: &Trail, stop: usize, maze: &Maze) -> String {
    let Some(by) = trail.move_to(stop) else { return format!("start at {}", maze.start()) };
    let sides = [stop - 1, stop].map(|stop| maze.cell_under(trail.state(stop)).side);
    match (by, sides) {
        (Move::Walk(dir), _) if trail.knocks_at(stop) => format!("knock through, {}", dir.name()),
        (Move::Walk(dir), [Side::Front, Side::Back]) => {
            format!("step {} onto the flap", dir.name())
        }
        (Move::Walk(dir), [Side::Back, Side::Front]) => format!("step {} off the flap", dir.name()),
        _ => plain_move(by),
    }
}

/// "(5,1) flat" on a sheet, where that is a place on the table, and "(5,1)" elsewhere.
pub(crate) fn state(state: State, maze: &Maze) -> String {
    match maze.kind() {
        Kind::Sheet => format!("{} {}", state.pos, state.fold),
        Kind::Grid | Kind::Walls => state.pos.to_string(),
    }
}

/// "20 steps, 2 folds".
pub(crate) fn tally(route: &Route, maze: &Maze) -> String {
    let mut parts = vec![count(route.steps(), "step")];
    parts.extend((maze.kind() == Kind::Sheet).then(|| count(route.folds(), "fold")));
    parts.extend((route.walls() > 0).then(|| count(route.walls(), "wall")));
    parts.join(", ")
}

/// "1 wall more saves 16 steps".
pub(crate) fn trade(old: &Route, new: &Route) -> Option<String> {
    let walls = old.walls().abs_diff(new.walls());
    let steps = old.steps().abs_diff(new.steps());
    let verb = if walls == 1 { "saves" } else { "save" };
    let (walls, steps) = (count(walls, "wall"), count(steps, "step"));
    match new.walls().cmp(&old.walls()) {
        Ordering::Greater => Some(format!("{walls} more {verb} {steps}")),
        Ordering::Less => Some(format!("Sparing {walls} adds {steps}")),
        Ordering::Equal => None,
    }
}

/// The first moves of a route in the usual notation, to fill `width` characters at least.
pub(crate) fn notation(route: &Route, width: usize) -> String {
    route.moves().iter().take(width + 1).map(Move::to_string).collect()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

//! Moves, states and routes in words.

use super::Trail;
use crate::maze::{Fold, Kind, Maze, Move, Route, Side, State};
use crate::words::{cell_name, count, travel};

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
    match (trail.move_to(stop), change_of_side(trail, stop, maze)) {
        (None, _) => format!("start at {}", maze.start()),
        (Some(Move::Walk(dir)), _) if trail.knocks_at(stop) => {
            format!("knock through a wall, {}", dir.name())
        }
        (Some(Move::Walk(dir)), Some(change)) => format!("step {} {change} the flap", dir.name()),
        (Some(by), _) => plain_move(by),
    }
}

/// The same for a list: "east", "east onto flap", "fold R3".
pub(crate) fn short_move(trail: &Trail, stop: usize, maze: &Maze) -> String {
    match (trail.move_to(stop), change_of_side(trail, stop, maze)) {
        (None, _) => "start".to_owned(),
        (Some(Move::Walk(dir)), _) if trail.knocks_at(stop) => format!("knock {}", dir.name()),
        (Some(Move::Walk(dir)), Some(change)) => {
            format!("{} {change} flap", dir.name())
        }
        (Some(Move::Walk(dir)), None) => dir.name().to_owned(),
        (Some(Move::Fold(flap)), _) => format!("fold {flap}"),
        (Some(Move::Unfold), _) => "unfold".to_owned(),
    }
}

/// "onto" or "off", if the move to `stop` leads onto the flap or off it.
pub(crate) fn change_of_side(trail: &Trail, stop: usize, maze: &Maze) -> Option<&'static str> {
    match [stop.checked_sub(1)?, stop].map(|stop| maze.cell_under(trail.state(stop)).side) {
        [Side::Front, Side::Back] => Some("onto"),
        [Side::Back, Side::Front] => Some("off"),
        _ => None,
    }
}

/// "back (4,0) in R3" on a sheet, and "(4,0)" elsewhere.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a trace names states so"))]
pub(crate) fn state(state: State, maze: &Maze) -> String {
    let cell = cell_name(maze.cell_under(state), maze);
    match (maze.kind(), state.fold) {
        (Kind::Sheet, Fold::Flat) => format!("{cell} flat"),
        (Kind::Sheet, fold) => format!("{cell} in {fold}"),
        (Kind::Grid | Kind::Walls, _) => cell,
    }
}

/// A state by its place on the table, which is how the queue names it: "R3 (4,2)" on a sheet, and
/// "(4,2)" elsewhere.
pub(crate) fn place(state: State, maze: &Maze) -> String {
    match maze.kind() {
        Kind::Sheet => format!("{} {}", state.fold, state.pos),
        Kind::Grid | Kind::Walls => state.pos.to_string(),
    }
}

/// "20 steps, 2 folds".
pub(crate) fn tally(route: &Route, maze: &Maze) -> String {
    let mut parts = vec![travel(route)];
    parts.extend((maze.kind() == Kind::Sheet).then(|| count(route.folds(), "fold")));
    parts.extend((route.walls() > 0).then(|| count(route.walls(), "wall")));
    parts.join(", ")
}

/// The first moves of a route in the usual notation, to fill `width` characters at least.
pub(crate) fn notation(route: &Route, width: usize) -> String {
    route.moves().iter().take(width + 1).map(Move::to_string).collect()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

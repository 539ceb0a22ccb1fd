//! The moves that a list of places stands for.

use std::collections::{HashSet, VecDeque};

use crate::maze::{Dir, Kind, Knocking, Maze, Move, Penalty, Pos, State};

/// The moves of an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GivenRoute {
    pub(crate) moves: Vec<Move>,
    /// Why a list of places gives no more moves than these.
    pub(crate) gap: Option<Gap>,
}

/// Why a list of places is no walk from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Gap {
    #[error("the route runs from the end to the start")]
    Backwards,
    #[error("the route begins at {first}, but the start is {start}")]
    Elsewhere { first: Pos, start: Pos },
    #[error("move {number} jumps from {from} to {to}")]
    Jump { number: usize, from: Pos, to: Pos },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Move(Move),
    Place(Pos),
}

impl Item {
    pub(super) fn place(&self) -> Option<Pos> {
        if let Self::Place(place) = self { Some(*place) } else { None }
    }
}

/// Whether a route gets to the end, through walls if need be.
pub(super) fn finishes(route: &GivenRoute, maze: &Maze) -> bool {
    let replay = maze.replay(&route.moves, Knocking::On(Penalty::ZERO));
    route.gap.is_none() && replay.problem.is_none() && maze.is_finished(replay.last)
}

/// The moves that `items` stand for. A list of places may leave out the start, or count from 1.
pub(super) fn follow(items: &[Item], maze: &Maze, knocking: Knocking) -> GivenRoute {
    let mut places = items.iter().filter_map(Item::place);
    let start = maze.start();
    let first = places.next().unwrap_or(start);
    let last = places.next_back().unwrap_or(first);
    if first != start && last == start && maze.ends().iter().any(|end| end.pos == first) {
        return GivenRoute { moves: Vec::new(), gap: Some(Gap::Backwards) };
    }
    let less_one = |pos: Pos| Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1));
    let shift = |pos| if less_one(first) == start { less_one(pos) } else { pos };
    if maze.kind() == Kind::Sheet
        && let Some(places) = items.iter().map(|it| it.place().map(shift)).collect()
        && let Some(moves) = with_folds(places, maze, knocking)
    {
        return GivenRoute { moves, gap: None };
    }
    let (mut route, mut from) = (GivenRoute::default(), start);
    for &item in items {
        let to = match item {
            Item::Move(by) => {
                route.moves.push(by);
                continue;
            }
            Item::Place(place) => shift(place),
        };
        let leads_there = |dir: &Dir| {
            let (down, right) = dir.offset();
            Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right)) == to
        };
        match Dir::ALL.into_iter().find(leads_there) {
            Some(dir) => route.moves.push(Move::Walk(dir)),
            None if to == from => {}
            None => {
                let jump = Gap::Jump { number: route.moves.len() + 1, from, to };
                route.gap = Some(if to == first { Gap::Elsewhere { first, start } } else { jump });
                break;
            }
        }
        from = to;
    }
    route
}

/// The fewest moves that take a walker over `places` of a sheet to its end, with whatever folds
/// that needs. A place is a cell of the side that faces up, or the spot on the table under it.
fn with_folds(mut places: Vec<Pos>, maze: &Maze, knocking: Knocking) -> Option<Vec<Move>> {
    places.insert(0, maze.start());
    places.dedup();
    if places.len() > maze.state_count() {
        return None;
    }
    let is_at = |state: State, place: Pos| {
        maze.cell_under(state).pos == place || state.pos.on_front() == place
    };
    // This is a breadth-first search over pairs of a state and the index of its place.
    let mut parents: Vec<(usize, Move)> = Vec::new();
    let mut seen = HashSet::from([(maze.start_state(), 0)]);
    let mut queue = VecDeque::from([(maze.start_state(), 0, 0)]);
    while let Some((state, index, mut node)) = queue.pop_front() {
        if index + 1 == places.len() && maze.is_finished(state) {
            let mut moves = Vec::new();
            while node > 0 {
                moves.push(parents[node - 1].1);
                node = parents[node - 1].0;
            }
            moves.reverse();
            return Some(moves);
        }
        for step in maze.successors(state, knocking) {
            let next = index + usize::from(matches!(step.by, Move::Walk(_)));
            let fits = places.get(next).is_some_and(|&place| is_at(step.to, place));
            if fits && seen.insert((step.to, next)) {
                parents.push((node, step.by));
                queue.push_back((step.to, next, parents.len()));
            }
        }
    }
    None
}

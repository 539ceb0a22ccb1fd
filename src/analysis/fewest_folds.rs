//! The fewest folds of any route: flood all that no fold reaches, then one fold, then two.

use fixedbitset::FixedBitSet;

use super::steps_onto_a_flap;
use super::visited::Visited;
use crate::maze::{Dir, Fold, Knocking, Maze, Move, State};
use crate::progress::Monitor;
use crate::search::Numbering;

/// `enough` is the number of folds of some route.
pub(super) fn find<M: Monitor>(
    maze: &Maze,
    knocking: Knocking,
    enough: usize,
    monitor: &M,
) -> Result<usize, M::Stop> {
    let mut visited = Visited::new(maze, monitor);
    let mut flood = |from| flood(maze, knocking, from, &mut visited);
    let mut flat = vec![maze.start_state()];
    for folds in 0..enough {
        let Some(onto_flaps) = flood(flat)? else { return Ok(folds) };
        if folds + 1 == enough {
            break;
        }
        let Some(unfolded) = flood(onto_flaps)? else { return Ok(folds + 1) };
        flat = unfolded;
    }
    Ok(enough)
}

/// Walks wherever it can from some states. Returns the states that folding or unfolding then leads
/// to, or none if it came to an end.
fn flood<M: Monitor>(
    maze: &Maze,
    knocking: Knocking,
    mut waiting: Vec<State>,
    visited: &mut Visited<'_, M>,
) -> Result<Option<Vec<State>>, M::Stop> {
    let (numbering, mut beyond) = (Numbering::of(maze), Vec::new());
    // Many folds lead back to the same cell.
    let mut is_unfolded_to = FixedBitSet::with_capacity(maze.size().area());
    while let Some(state) = waiting.pop() {
        if !visited.insert(numbering.id(state))? {
            continue;
        }
        if maze.is_finished(state) {
            return Ok(None);
        }
        if state.fold == Fold::Flat {
            beyond.extend(steps_onto_a_flap(maze, state, knocking).map(|step| step.to));
        } else if let Ok(unfold) = maze.apply(state, Move::Unfold, knocking) {
            // Where the walker has stood with the sheet flat, this fold has been tried already.
            if visited.contains(numbering.id(unfold.to)) {
                continue;
            }
            if !is_unfolded_to.put(maze.size().index(state.pos.on_front())) {
                beyond.push(unfold.to);
            }
        }
        let walks = Dir::ALL.map(|dir| maze.apply(state, Move::Walk(dir), knocking));
        waiting.extend(walks.into_iter().flatten().map(|step| step.to));
    }
    Ok(Some(beyond))
}

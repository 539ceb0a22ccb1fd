//! The fewest folds of any route: flood all that no fold reaches, then one fold, then two.

use super::steps_onto_a_flap;
use super::visited::{StateId, Visited};
use crate::maze::{Dir, Fold, Knocking, Maze, Move, State};
use crate::progress::Monitor;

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
    let mut beyond = Vec::new();
    // Many folds lead back to the same cell.
    let mut is_unfolded_to = vec![false; maze.size().area()];
    while let Some(state) = waiting.pop() {
        if !visited.insert(StateId::of(state, maze))? {
            continue;
        }
        if maze.is_finished(state) {
            return Ok(None);
        }
        if state.fold == Fold::Flat {
            beyond.extend(steps_onto_a_flap(maze, state, knocking).map(|step| step.to));
        } else if let Ok(unfold) = maze.apply(state, Move::Unfold, knocking) {
            // Where the walker has stood with the sheet flat, this fold has been tried already.
            if visited.contains(StateId::of(unfold.to, maze)) {
                continue;
            }
            let listed = &mut is_unfolded_to[maze.size().index(state.pos.on_front())];
            beyond.extend((!std::mem::replace(listed, true)).then_some(unfold.to));
        }
        let walks = Dir::ALL.map(|dir| maze.apply(state, Move::Walk(dir), knocking));
        waiting.extend(walks.into_iter().flatten().map(|step| step.to));
    }
    Ok(Some(beyond))
}

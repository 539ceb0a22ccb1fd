//! Dijkstra's algorithm, which is BFS when walls hold. [`layers`](crate::search::layers) is its queue.

use crate::maze::{Dir, Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::board::{self, END, Numbering};
use crate::search::error::{Report, with_capacity, zeroed};
use crate::search::recording::{Keep, RESERVED_ITEMS, Recording};
use crate::search::settled::Settled;

/// Searches from `from` until it takes an end, or runs dry.
pub(in crate::search) fn run(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let numbering = Numbering::of(maze);
    // With slots to spare, because neighbours are written before they are known to be new.
    let mut order = zeroed(maze.state_count() + Dir::ALL.len())?;
    let mut board = board::lay_out(maze, numbering)?;
    if keep == Keep::AllStates {
        board.iter_mut().for_each(|state| *state &= !END);
    }
    let mut unfolded_from = zeroed(numbering.flat_len_if_folding())?;
    let mut settled = Settled {
        numbering,
        board: &mut board,
        order: &mut order,
        len: 0,
        unfolded_from: &mut unfolded_from,
    };
    let mut layers = with_capacity(maze.state_count().min(RESERVED_ITEMS))?;
    let (end, dropped) = settled.spread(
        from,
        &mut layers,
        (knocking, keep),
        report,
        #[inline(always)]
        |settled, sources, _| settled.step_from(sources),
    )?;
    // An end is noticed when its turn comes to be left, and by then more has been settled.
    let kept = end.map_or(settled.len, |end| end + 1);
    order.truncate(kept);
    let last = layers.partition_point(|layer| (layer.end as usize) < kept);
    layers.truncate(last + 1);
    if let Some(layer) = layers.last_mut() {
        layer.end = kept as u32;
    }
    let mut recording = Recording {
        numbering,
        knocking,
        board,
        unfolded_from,
        order,
        layers,
        left_waiting: Vec::new(),
        taken: dropped + kept,
        route: None,
    };
    recording.route = end.map(|end| recording.route_to(recording.visit(end)));
    Ok(recording)
}

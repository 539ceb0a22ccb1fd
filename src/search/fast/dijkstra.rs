//! Dijkstra's algorithm on the board, with [`layers`](super::layers) as its queue.

use super::board::{self, END};
use super::settled::Settled;
use super::steps_of;
use crate::maze::{Dir, Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::error::{Report, with_capacity, zeroed};
use crate::search::numbering::Numbering;
use crate::search::parents::Parents;
use crate::search::recording::{Keep, RESERVED_ITEMS, Recording, Visits};

/// Searches from `from` until it takes an end, or runs dry.
pub(super) fn run(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let numbering = Numbering::of(maze);
    // Neighbours are written before they are known to be new, so there are slots to spare.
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
    let (parents, visits) =
        (Parents { numbering, bytes: board, unfolded_from }, Visits { order, layers });
    let route = end.map(|end| {
        let price = visits.price(end);
        parents.route_of_length(
            maze,
            visits.order[end],
            steps_of(price, knocking) as usize,
            price.walls,
        )
    });
    Ok(Recording { parents, visits, taken: dropped + kept, route })
}

//! The order of a search with none of a trace's indexes.

use crate::maze::{Knocking, Maze, State};
use crate::progress::Monitor;
use crate::search::error::reporter;
use crate::search::recording::{Keep, Recording};
use crate::search::run::run;
use crate::search::{Algorithm, SearchError};

/// The states of the default [`Trace`](super::Trace) with their costs, in half its memory.
pub(crate) fn states_by_cost<M: Monitor>(
    maze: &Maze,
    knocking: Knocking,
    monitor: &M,
) -> Result<impl Iterator<Item = (State, u64)> + use<M>, SearchError> {
    let strategy = Algorithm::default().strategy();
    let Recording { parents, visits, taken, .. } =
        run(strategy, maze, knocking, Keep::Visits, &reporter(monitor))?;
    let numbering = parents.numbering;
    Ok((0..taken).map(move |rank| (numbering.state(visits.order[rank]), visits.price(rank).cost)))
}

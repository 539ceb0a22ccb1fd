//! What a designer asks of a maze: what it costs, how few folds will do, and whether its answer is
//! unique.

mod best_routes;
mod fewest_folds;
#[cfg(test)]
mod tests;
mod visited;

pub(crate) use best_routes::Count;

use crate::maze::{Dir, Edge, Flap, Knocking, Maze, Move, Route, Side, State, Step};
use crate::progress::{Monitor, Part};
use crate::search::{SearchError, best_route};

/// The facts about a maze that has a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    /// The best route that the search gives.
    pub(crate) route: Route,
    /// The fewest `L` and `R` moves of any route, however dear.
    pub(crate) fewest_folds: usize,
    /// The sequences of moves that reach an end at the least cost.
    pub(crate) best_routes: Count,
    /// The same, but routes that differ only in when they fold or unfold count as one.
    pub(crate) distinct_routes: Count,
}

impl Analysis {
    /// Analyses `maze`, unless it has no route.
    pub(crate) fn of<M: Monitor>(
        maze: &Maze,
        knocking: Knocking,
        monitor: &M,
    ) -> Result<Option<Self>, SearchError>
    where
        SearchError: From<M::Stop>,
    {
        let stage = |from, to| Part { whole: monitor, from, to };
        let Some(route) = best_route(maze, knocking, &stage(0.0, 0.1))? else { return Ok(None) };
        let fewest_folds = fewest_folds::find(maze, knocking, route.folds(), &stage(0.1, 0.3))?;
        let counts = best_routes::count(maze, knocking, route.cost(knocking), &stage(0.3, 1.0))?;
        Ok(Some(Self {
            route,
            fewest_folds,
            best_routes: counts.all,
            distinct_routes: counts.distinct,
        }))
    }
}

/// Each way to fold the flat sheet and step onto the flap at once. It gives the second move, at the
/// cost of both.
///
/// A fold is of no use before the walker enters its flap, so any route can put it off until then.
fn steps_onto_a_flap(maze: &Maze, from: State, knocking: Knocking) -> impl Iterator<Item = Step> {
    let col = from.pos.col;
    let sides = [(Edge::Left, col, Dir::West), (Edge::Right, maze.cols() - 1 - col, Dir::East)];
    sides.into_iter().filter_map(move |(edge, beside, towards)| {
        let flap = Flap { edge, columns: u16::try_from(beside / 2).ok()? };
        let fold = maze.apply(from, Move::Fold(flap), knocking).ok()?;
        let step = maze.apply(fold.to, Move::Walk(towards), knocking).ok()?;
        is_on_the_flap(maze, step.to).then_some(Step {
            travel: fold.travel + step.travel,
            cost: fold.cost + step.cost,
            ..step
        })
    })
}

fn is_on_the_flap(maze: &Maze, state: State) -> bool {
    maze.cell_under(state).side == Side::Back
}

//! A* with any parameters, or Dijkstra's algorithm, on any maze.
//!
//! This is the textbook search with flat arrays in place of its map. Most states share their key
//! with many others, so only the distinct keys are kept in order, each with a plain queue.

use std::collections::{BTreeMap, VecDeque};

use super::board::{END, SETTLED};
use super::graph::{Edge, Graph};
use crate::maze::{Knocking, Maze, Move, State};
use crate::search::SearchError;
use crate::search::error::{Report, STATES_BETWEEN_REPORTS, push_back, zeroed};
use crate::search::estimate::Estimate;
use crate::search::heuristic::Heuristic;
use crate::search::node::Price;
use crate::search::numbering::Id;
use crate::search::parents::{Arrival, Parents};
use crate::search::recording::{Keep, Recording, Visits};
use crate::search::strategy::{Strategy, Ties};

struct Frontier {
    heuristic: Option<Heuristic>,
    ties: Ties,
    parents: Parents,
    /// The price of the best way so far to each state. The cost is 0 where there is none.
    costs: Vec<u64>,
    walls: Vec<u32>,
    /// The states that wait, by f in millionths and then by walls. A state that has been given a
    /// cheaper way is also left in its old queue, and is skipped there.
    queues: BTreeMap<u128, VecDeque<Id>>,
    /// Queues that have run empty, kept for their memory.
    spare: Vec<VecDeque<Id>>,
}

/// Searches from `from` until it takes an end, or runs dry.
pub(super) fn run(
    strategy: &Strategy,
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let graph = Graph::new(maze, knocking);
    let mut frontier = Frontier {
        heuristic: strategy.heuristic_for(maze)?,
        ties: strategy.ties,
        parents: Parents::new(graph.numbering)?,
        costs: zeroed(graph.numbering.len())?,
        walls: zeroed(graph.numbering.len())?,
        queues: BTreeMap::new(),
        spare: Vec::new(),
    };
    if keep != Keep::AllStates {
        for end in maze.end_states() {
            frontier.parents.bytes[graph.numbering.id(end) as usize] = END;
        }
    }
    frontier.insert(graph.numbering.id(from), from, Price::default(), Arrival::Root)?;
    if graph.numbering.folds > 1 {
        search::<true>(graph, frontier, keep, report)
    } else {
        search::<false>(graph, frontier, keep, report)
    }
}

/// Not inlined, and compiled once more without `FOLDS`, so that more fits in registers.
#[inline(never)]
fn search<const FOLDS: bool>(
    graph: Graph<'_>,
    mut frontier: Frontier,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let Graph { maze, numbering, knocking } = graph;
    let (mut visits, mut taken, mut route) = (Visits::new(maze, keep)?, 0_usize, None);
    while let Some(id) = frontier.pop() {
        if taken.is_multiple_of(STATES_BETWEEN_REPORTS) {
            report(taken as f32 / numbering.len() as f32)?;
        }
        taken += 1;
        let price = frontier.price(id);
        if keep != Keep::Route {
            visits.push(id, price)?;
        }
        if frontier.parents.bytes[id as usize] & END != 0 {
            route = Some(frontier.parents.route_to(maze, numbering.state(id), price.walls));
            break;
        }
        graph.edges::<FOLDS, _, _>(
            &mut frontier,
            id,
            false,
            |frontier, id| frontier.parents.bytes[id as usize] & SETTLED == 0,
            #[inline(always)]
            |frontier, Edge { id, by, to, knocks, unfolds }| {
                let travel = match by {
                    Move::Walk(_) => maze.cost(maze.cell_under(to)).into(),
                    Move::Fold(_) | Move::Unfold => 1,
                };
                let walls = usize::from(knocks);
                let (new, old) = (
                    price + Price { cost: knocking.cost(travel, walls), walls },
                    frontier.price(id),
                );
                if old.cost != 0 && old <= new {
                    return Ok(());
                }
                if by == Move::Unfold {
                    frontier.parents.unfolded_from[id as usize] = unfolds;
                }
                frontier.insert(id, to, new, Arrival::by(by))
            },
        )?;
    }
    Ok(Recording { parents: frontier.parents, visits, taken, route })
}

impl Frontier {
    #[inline(always)]
    fn price(&self, id: Id) -> Price {
        Price { cost: self.costs[id as usize], walls: self.walls[id as usize] as usize }
    }

    #[inline(always)]
    fn insert(
        &mut self,
        id: Id,
        state: State,
        price: Price,
        arrival: Arrival,
    ) -> Result<(), SearchError> {
        let byte = &mut self.parents.bytes[id as usize];
        *byte = *byte & END | arrival.code();
        (self.costs[id as usize], self.walls[id as usize]) = (price.cost, price.walls as u32);
        let estimate = self.heuristic.as_ref().map_or(Estimate::NONE, |it| it.at(state));
        let key = estimate.f_in_millionths(price.cost) << 32 | price.walls as u128;
        push_back(
            self.queues.entry(key).or_insert_with(|| self.spare.pop().unwrap_or_default()),
            id,
        )
    }

    /// Takes the state that is next.
    #[inline(always)]
    fn pop(&mut self) -> Option<Id> {
        loop {
            let mut first = self.queues.first_entry()?;
            let next = match self.ties {
                Ties::OldestFirst => first.get_mut().pop_front(),
                Ties::NewestFirst => first.get_mut().pop_back(),
            };
            let Some(id) = next else {
                self.spare.push(first.remove());
                continue;
            };
            let byte = &mut self.parents.bytes[id as usize];
            if *byte & SETTLED == 0 {
                *byte |= SETTLED;
                return Some(id);
            }
        }
    }
}

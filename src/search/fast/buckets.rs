//! A* with six plain queues in place of a heap.
//!
//! A move adds 0, 1 or 2 to f = g + h, and perhaps a wall. Offers that add the same are made in
//! rising order, so each of these six kinds can wait in a queue of its own. Nothing is laid out in
//! advance, so a search that takes few states is quick in a maze of any size.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::board::{END, SETTLED};
use super::graph::{Edge, Graph};
use super::price_of;
use crate::maze::{Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::error::{Report, STATES_BETWEEN_REPORTS, push_back};
use crate::search::heuristic::FewestMoves;
use crate::search::numbering::Id;
use crate::search::parents::{Arrival, Parents};
use crate::search::recording::{Keep, Recording, Visits};

/// How many amounts a move can add to f, walls aside.
const RISES: usize = 3;
/// The queue of the states with the least f. It is a stack, since the newest of them comes first.
const LEAST: usize = 0;

/// A state, and the steps and the walls of a way there.
#[derive(Clone, Copy)]
struct Way {
    id: Id,
    steps: u32,
    walls: u32,
}

/// A way that waits in a queue.
#[derive(Clone, Copy)]
struct Offer {
    way: Way,
    arrival: Arrival,
    /// For an unfold, the index of the fold that it undoes.
    unfolds: u16,
    /// The steps plus the heuristic.
    estimate: u32,
}

struct Buckets {
    heuristic: FewestMoves,
    knocking: Knocking,
    /// A state is settled as soon as it is in [`LEAST`], since no cheaper way to it can follow.
    parents: Parents,
    /// The estimate and the walls of the states with the least f.
    level: (u32, u32),
    /// The offers by the walls and the rise that their move added.
    queues: [VecDeque<Offer>; 2 * RISES],
    /// The other queues by what they add, most first. On a tie, they offered in that order.
    oldest_first: [usize; 2 * RISES - 1],
}

pub(super) fn run(
    maze: &Maze,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let graph = Graph::new(maze, knocking);
    if graph.numbering.folds > 1 {
        search::<true>(graph, keep, report)
    } else {
        search::<false>(graph, keep, report)
    }
}

/// Not inlined, and compiled once more without `FOLDS`, so that more fits in registers.
#[inline(never)]
fn search<const FOLDS: bool>(
    graph: Graph<'_>,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let (mut buckets, mut visits) = (Buckets::new(graph)?, Visits::new(graph.maze, keep)?);
    let (mut taken, mut route) = (0_usize, None);
    while let Some(way) = buckets.pop()? {
        if taken.is_multiple_of(STATES_BETWEEN_REPORTS) {
            report(taken as f32 / graph.numbering.len() as f32)?;
        }
        taken += 1;
        if keep == Keep::Visits {
            visits.push(way.id, price_of(way.steps, way.walls, graph.knocking))?;
        }
        if buckets.parents.bytes[way.id as usize] & END != 0 {
            let (steps, walls) = (way.steps as usize, way.walls as usize);
            route = Some(buckets.parents.route_of_length(graph.maze, way.id, steps, walls));
            break;
        }
        graph.edges::<FOLDS, _, _>(
            &mut buckets,
            way.id,
            false,
            |buckets, id| !buckets.is_settled(id),
            #[inline(always)]
            |buckets, Edge { id, by, to, knocks, unfolds }| {
                let next = Way { id, steps: way.steps + 1, walls: way.walls + u32::from(knocks) };
                buckets.push(next, to, Arrival::by(by), unfolds)
            },
        )?;
    }
    Ok(Recording { parents: buckets.parents, visits, taken, route })
}

impl Buckets {
    /// The queues with the start in them.
    fn new(Graph { maze, numbering, knocking }: Graph<'_>) -> Result<Self, SearchError> {
        let (heuristic, start) = (FewestMoves::of(maze)?, maze.start_state());
        let mut parents = Parents::new(numbering)?;
        for end in maze.end_states() {
            parents.bytes[numbering.id(end) as usize] = END;
        }
        let mut oldest_first = std::array::from_fn(|queue| queue + 1);
        oldest_first.sort_by_key(|queue| {
            Reverse(price_of((queue % RISES) as u32, (queue / RISES) as u32, knocking))
        });
        let (level, queues) = ((heuristic.at(start), 0), Default::default());
        let mut buckets = Self { heuristic, knocking, parents, level, queues, oldest_first };
        buckets.push(
            Way { id: numbering.id(start), steps: 0, walls: 0 },
            start,
            Arrival::Root,
            0,
        )?;
        Ok(buckets)
    }

    #[inline(always)]
    fn push(
        &mut self,
        way: Way,
        state: State,
        arrival: Arrival,
        unfolds: u16,
    ) -> Result<(), SearchError> {
        let estimate = way.steps + self.heuristic.at(state);
        let (least, walls) = self.level;
        let queue = (way.walls - walls) as usize * RISES + (estimate - least) as usize;
        let offer = Offer { way, arrival, unfolds, estimate };
        self.settle_if(queue == LEAST, offer);
        push_back(&mut self.queues[queue], offer)
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<Way>, SearchError> {
        while self.queues[LEAST].is_empty() && self.next_level()? {}
        // Popping would copy the whole offer, and stall on the stores that have just made it.
        let stack = &mut self.queues[LEAST];
        let Some(top) = stack.back() else { return Ok(None) };
        let Way { id, steps, walls } = top.way;
        stack.truncate(stack.len() - 1);
        Ok(Some(Way { id, steps, walls }))
    }

    /// Moves the offers with the least f to [`LEAST`]. Returns false if there are none.
    #[inline(never)]
    fn next_level(&mut self) -> Result<bool, SearchError> {
        let level_of = |offer: &Offer| (offer.estimate, offer.way.walls);
        let levels = self.queues.iter().filter_map(|queue| queue.front().map(level_of));
        let least = levels.min_by_key(|&(steps, walls)| price_of(steps, walls, self.knocking));
        let Some(level) = least else { return Ok(false) };
        self.level = level;
        for index in self.oldest_first {
            while let Some(&offer) = self.queues[index].front().filter(|it| level_of(it) == level) {
                self.queues[index].pop_front();
                if !self.is_settled(offer.way.id) {
                    self.settle_if(true, offer);
                    push_back(&mut self.queues[LEAST], offer)?;
                }
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn is_settled(&self, id: Id) -> bool {
        self.parents.bytes[id as usize] & SETTLED != 0
    }

    /// Makes `offer` the way to its state for good, if `settles`. The processor could not predict a
    /// branch on that.
    #[inline(always)]
    fn settle_if(&mut self, settles: bool, offer: Offer) {
        let id = offer.way.id as usize;
        if offer.arrival == Arrival::Unfold && settles {
            self.parents.unfolded_from[id] = offer.unfolds;
        }
        self.parents.bytes[id] |= (SETTLED | offer.arrival.code()) * u8::from(settles);
    }
}

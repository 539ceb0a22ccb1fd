//! Dijkstra's algorithm on a grid with terrain, with a bucket for each cost (Dial, 1969).
//!
//! On a grid, what a step costs depends only on the cell that it leads to. So the first way that is
//! offered to a cell is a cheapest one, and no cell waits twice.

use std::collections::VecDeque;
use std::mem;

use super::board::{self, END, Transition};
use super::settled::Settled;
use crate::maze::{Dir, Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::error::{Report, STATES_BETWEEN_REPORTS, push, push_back};
use crate::search::node::Price;
use crate::search::numbering::{Id, Numbering};
use crate::search::parents::Parents;
use crate::search::recording::{Keep, Recording, Visits};

/// How many states are left at a time. All their new neighbours are found first and queued
/// afterwards, so that neither loop has a branch that the processor cannot predict.
const BATCH: usize = 256;
const WORD: usize = u64::BITS as usize;

/// A state that waits, and the walls on its way.
#[derive(Clone, Copy)]
struct Waiting {
    id: Id,
    walls: u32,
}

/// The states that wait, by their cost.
struct Ring {
    /// The cost of the states that are being taken.
    cost: u64,
    /// No step costs as much as there are buckets, so they are used round and round. Their number is
    /// a power of two.
    buckets: Vec<Vec<Waiting>>,
    /// A bit for each bucket that is not empty.
    filled: Vec<u64>,
    /// The states behind a wall whose penalty reaches beyond the ring. Their costs rise.
    far: VecDeque<(u64, Waiting)>,
}

/// Searches from `from` until it takes an end, or runs dry. The maze must not fold.
pub(super) fn run(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let numbering = Numbering::of(maze);
    let (mut board, mut visits) = (board::lay_out(maze, numbering)?, Visits::new(maze, keep)?);
    let stop_at = if keep == Keep::AllStates { 0 } else { END };
    let moves = if knocking == Knocking::Off { &Transition::STEPS } else { &Transition::KNOCKS };
    let (costs, entrances, knock_cost) =
        (maze.all_costs(), maze.all_entrances(), knocking.cost(1, 1));

    let (mut ring, start) = (Ring::new(maze.highest_cost()), numbering.id(from));
    Transition::START.settle(&mut board[start as usize]);
    let mut cheapest = vec![Waiting { id: start, walls: 0 }];
    let mut found = [0; BATCH * Dir::ALL.len()];
    let (mut taken, mut next_report, mut end) = (0, 0, None);
    'search: loop {
        for batch in cheapest.chunk_by(|a, b| a.walls == b.walls).flat_map(|it| it.chunks(BATCH)) {
            if taken >= next_report {
                report(taken as f32 / numbering.len() as f32)?;
                next_report = taken + STATES_BETWEEN_REPORTS;
            }
            let walls = batch[0].walls;
            let mut settled = Settled {
                numbering,
                board: &mut board,
                order: &mut found,
                len: 0,
                unfolded_from: &mut [],
            };
            for &state in batch {
                taken += 1;
                if keep != Keep::Route {
                    visits.push(state.id, Price { cost: ring.cost, walls: walls as usize })?;
                }
                if settled.board[state.id as usize] & stop_at != 0 {
                    end = Some(state);
                    break 'search;
                }
                settled.offer_neighbours(state.id as usize, moves);
            }
            for &id in &settled.order[..settled.len] {
                let cell = numbering.front_index(id);
                if knocking != Knocking::Off && entrances[cell] != 0 {
                    ring.add(Waiting { id, walls: walls + 1 }, knock_cost)?;
                } else {
                    ring.add(Waiting { id, walls }, costs[cell].into())?;
                }
            }
        }
        if !ring.take_cheapest(&mut cheapest)? {
            break;
        }
        if knocking != Knocking::Off {
            // The sort is stable, so of equal prices the oldest stays first.
            cheapest.sort_by_key(|state| state.walls);
        }
    }
    let parents = Parents { numbering, bytes: board, unfolded_from: Vec::new() };
    let route = end.map(|end| parents.route_to(maze, numbering.state(end.id), end.walls as usize));
    Ok(Recording { parents, visits, taken, route })
}

impl Ring {
    fn new(highest_cost: u16) -> Self {
        let len = (usize::from(highest_cost) + 1).next_power_of_two();
        let (buckets, filled) = (vec![Vec::new(); len], vec![0; len.div_ceil(WORD)]);
        Self { cost: 0, buckets, filled, far: VecDeque::new() }
    }

    /// Makes a state wait that costs `more` than those that are being taken.
    #[inline(always)]
    fn add(&mut self, state: Waiting, more: u64) -> Result<(), SearchError> {
        if more >= self.buckets.len() as u64 {
            return push_back(&mut self.far, (self.cost + more, state));
        }
        let bucket = self.bucket_of(self.cost + more);
        self.filled[bucket / WORD] |= 1 << (bucket % WORD);
        push(&mut self.buckets[bucket], state)
    }

    /// Goes on to the next cost at which states wait, and puts those in `states`, oldest first.
    /// Returns false if none wait.
    #[inline(always)]
    fn take_cheapest(&mut self, states: &mut Vec<Waiting>) -> Result<bool, SearchError> {
        let (near, far) = (self.least_near_cost(), self.far.front().map(|&(cost, _)| cost));
        let Some(cost) = near.into_iter().chain(far).min() else { return Ok(false) };
        self.cost = cost;
        states.clear();
        while let Some(&(_, state)) = self.far.front().filter(|it| it.0 == cost) {
            self.far.pop_front();
            push(states, state)?;
        }
        let bucket = self.bucket_of(cost);
        self.filled[bucket / WORD] &= !(1 << (bucket % WORD));
        let near = &mut self.buckets[bucket];
        if states.is_empty() {
            mem::swap(states, near);
        } else {
            states.try_reserve(near.len())?;
            states.append(near);
        }
        Ok(true)
    }

    /// The cost of the next bucket that is not empty.
    #[inline(always)]
    fn least_near_cost(&self) -> Option<u64> {
        let (mut cost, len) = (self.cost, self.buckets.len());
        while cost < self.cost + len as u64 {
            let bucket = self.bucket_of(cost);
            let ahead = self.filled[bucket / WORD] >> (bucket % WORD);
            if ahead != 0 {
                return Some(cost + u64::from(ahead.trailing_zeros()));
            }
            cost += (WORD.min(len) - bucket % WORD) as u64;
        }
        None
    }

    #[inline(always)]
    fn bucket_of(&self, cost: u64) -> usize {
        cost as usize & (self.buckets.len() - 1)
    }
}

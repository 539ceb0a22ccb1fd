//! Who waits at any moment of a trace, worked out from the visits.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::convert::Infallible;

use super::board::{END, Id, Origin};
use super::error::{Report, with_capacity};
use super::graph::Graph;
use super::{Algorithm, Price, SearchError, Trace};
use crate::maze::{Knocking, Maze, Move, State, Step};

/// A look at the queue ends after this many states, since most may have nothing to do with it.
const MOST_EXAMINED: usize = 1 << 16;
/// How many states share one entry of [`Trace::first_waits`].
const BLOCK: usize = 16;
const BLOCKS_BETWEEN_REPORTS: usize = 1 << 10;

/// A state in the queue, and the way to it that the search holds for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub(crate) state: State,
    pub(crate) price: Price,
    /// Whether that way ends by going through a wall.
    pub(crate) behind_wall: bool,
    /// The rank of the state that it leads from, unless a search begins here.
    pub(crate) parent: Option<usize>,
    pub(crate) origin: Origin,
}

/// The front of the queue, in the order that the search would take it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queue {
    pub(crate) waiting: Vec<Waiting>,
    /// Whether no other state waits behind these.
    pub(crate) is_whole: bool,
}

/// A move that put a state in the queue, or gave it a new price there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reached {
    pub(crate) step: Step,
    pub(crate) price: Price,
    /// Its price until then, if it waited already. Only under DFS can that be the lower one.
    pub(crate) old: Option<Price>,
}

impl Trace {
    /// About the first `wanted` states that wait once `taken` states have been taken.
    pub(crate) fn queue(&self, maze: &Maze, taken: usize, wanted: usize) -> Queue {
        if self.first_waits.is_empty() && taken > 0 {
            self.queue_from_sources(maze, taken, wanted)
        } else {
            self.queue_from_future(maze, taken, wanted)
        }
    }

    /// How `state` waits once `taken` states have been taken, if it does.
    pub(crate) fn waiting(&self, maze: &Maze, state: State, taken: usize) -> Option<Waiting> {
        if self.is_taken(state, taken) {
            return None;
        }
        let offers =
            self.origins().iter().filter_map(|&origin| self.offer(maze, state, taken, origin));
        offers.min_by_key(|offer| (offer.price, offer.parent))
    }

    /// What taking the state of `rank` did to the queue, in the order of its moves.
    pub(crate) fn reached(&self, maze: &Maze, rank: usize) -> Vec<Reached> {
        let origin = if self.origin(rank) == Origin::End { Origin::End } else { Origin::Start };
        let mut reached = Vec::new();
        self.for_each_neighbour(maze, self.state(rank), origin == Origin::End, |step| {
            let offer = |taken| self.offer(maze, step.to, taken, origin);
            if !self.is_taken(step.to, rank)
                && let Some(new) = offer(rank + 1).filter(|new| new.parent == Some(rank))
            {
                reached.push(Reached {
                    step,
                    price: new.price,
                    old: offer(rank).map(|old| old.price),
                });
            }
        });
        reached
    }

    /// Dijkstra's queue. As in the search, one cursor offers steps and the other knocks.
    fn queue_from_sources(&self, maze: &Maze, taken: usize, wanted: usize) -> Queue {
        let (knocking, layers) = (self.knocking(), &self.recording.layers);
        let latest = self.price(taken - 1);
        let sources = |knocks| {
            let spent =
                layers.partition_point(|it| it.price(knocking).after(knocks, knocking) < latest);
            spent.checked_sub(1).map_or(0, |last| layers[last].end as usize)
                ..taken.min(self.expanded)
        };
        let mut by_step = sources(false);
        let mut by_knock = if knocking == Knocking::Off { taken..taken } else { sources(true) };
        let (mut waiting, mut listed) = (Vec::new(), HashSet::new());
        for _ in 0..MOST_EXAMINED {
            let offer = |rank: Option<usize>, knocks| {
                rank.map(|rank| (self.price(rank).after(knocks, knocking), rank, knocks))
            };
            let offers =
                [offer(by_step.clone().next(), false), offer(by_knock.clone().next(), true)];
            let Some((price, source, behind_wall)) = offers.into_iter().flatten().min() else {
                return Queue { waiting, is_whole: true };
            };
            if waiting.len() >= wanted {
                break;
            }
            if behind_wall { &mut by_knock } else { &mut by_step }.start += 1;
            self.for_each_neighbour(
                maze,
                self.state(source),
                false,
                |Step { to, knocks, .. }| {
                    if knocks == behind_wall && !self.is_taken(to, taken) && listed.insert(to) {
                        let (parent, origin) = (Some(source), Origin::Start);
                        waiting.push(Waiting { state: to, price, behind_wall, parent, origin });
                    }
                },
            );
        }
        Queue { waiting, is_whole: false }
    }

    /// Any search's queue, found among the states that leave it later.
    ///
    /// A state only ever moves up the queue. So if one keeps its present offer until it leaves,
    /// all that are ahead of it now leave before it.
    fn queue_from_future(&self, maze: &Maze, taken: usize, wanted: usize) -> Queue {
        let blocks = self.first_waits.iter().enumerate().skip(taken / BLOCK);
        let blocks = blocks.filter(|&(_, &first)| first as usize <= taken).map(|(block, _)| block);
        // Dijkstra's trace has no blocks, and at first only its start waits.
        let places = blocks.flat_map(|block| block * BLOCK..(block + 1) * BLOCK);
        let places = (taken..=taken).chain(places.filter(|&place| place > taken));
        let mut later = places.filter_map(|place| Some((place, self.leaving(place)?)));
        let (mut waiting, mut unchanged, mut known) = (Vec::new(), 0, None);
        let mut listed = HashSet::new();
        for (place, id) in later.by_ref().take(MOST_EXAMINED) {
            let state = self.recording.numbering.state(id);
            let Some(now) = self.waiting(maze, state, taken).filter(|_| listed.insert(id)) else {
                continue;
            };
            waiting.push(now);
            if self.waiting(maze, state, place.min(self.len())) == Some(now) {
                unchanged += 1;
                known = known.max(Some(self.priority(&now)));
                if unchanged >= wanted {
                    break;
                }
            }
        }
        let is_whole = later.next().is_none();
        waiting.retain(|waiting| is_whole || Some(self.priority(waiting)) <= known);
        waiting.sort_by_cached_key(|waiting| self.priority(waiting));
        Queue { waiting, is_whole }
    }

    /// The state that is the `place`th to leave the queue, if that is emptied after the search.
    fn leaving(&self, place: usize) -> Option<Id> {
        let (taken, left) = (&self.recording.order, &self.recording.left_waiting);
        taken.get(place).or_else(|| left.get(place - taken.len())).copied()
    }

    /// Works out [`Trace::first_waits`].
    pub(super) fn index_queue(
        &mut self,
        maze: &Maze,
        report: Report<'_>,
    ) -> Result<(), SearchError> {
        let blocks = (self.len() + self.recording.left_waiting.len()).div_ceil(BLOCK);
        let mut first_waits = with_capacity(blocks)?;
        for block in 0..blocks {
            if block % BLOCKS_BETWEEN_REPORTS == 0 {
                report(block as f32 / blocks as f32)?;
            }
            let mut first = usize::MAX;
            for id in (block * BLOCK..(block + 1) * BLOCK).filter_map(|place| self.leaving(place)) {
                let state = self.recording.numbering.state(id);
                for &origin in self.origins() {
                    if self.is_root(maze, state, origin) {
                        first = 0;
                    }
                    self.for_each_neighbour(maze, state, origin == Origin::Start, |step| {
                        first = first.min(self.rank(step.to).map_or(usize::MAX, |rank| rank + 1));
                    });
                }
            }
            first_waits.push(first.try_into().unwrap_or(u32::MAX));
        }
        self.first_waits = first_waits;
        Ok(())
    }

    /// The lower this is, the sooner the search takes the state. Ties go in the order of leaving.
    fn priority(&self, waiting: &Waiting) -> (u64, usize) {
        let Price { cost, walls } = waiting.price;
        let heuristic = self.heuristic(waiting.state).unwrap_or(0);
        match self.algorithm() {
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Bidirectional => {
                (cost.saturating_add(heuristic), walls)
            }
            Algorithm::Bfs => (cost, 0),
            Algorithm::Greedy => (heuristic, 0),
            Algorithm::Dfs => {
                let (parent, numbering) = (waiting.parent.unwrap_or(0), self.recording.numbering);
                let to = numbering.id(waiting.state);
                let turn = match numbering.move_between(self.recording.order[parent], to) {
                    Move::Walk(dir) => dir as usize,
                    Move::Fold(_) | Move::Unfold => to as usize + 4,
                };
                ((self.len() - parent) as u64, turn)
            }
        }
    }

    /// The way to `state` that the half of the search from `origin` holds after `taken` states.
    fn offer(&self, maze: &Maze, state: State, taken: usize, origin: Origin) -> Option<Waiting> {
        let root =
            Waiting { state, price: Price::default(), behind_wall: false, parent: None, origin };
        if self.is_root(maze, state, origin) {
            return Some(root);
        }
        // Of the states that lead here, the one with the least of this is the parent.
        let preference = |offer: &Waiting| match self.algorithm() {
            Algorithm::Bfs | Algorithm::Greedy => (None, offer.parent, None),
            Algorithm::Dfs => (None, None, Some(Reverse(offer.parent))),
            _ => (Some(offer.price), offer.parent, None),
        };
        let mut best: Option<Waiting> = None;
        self.for_each_neighbour(
            maze,
            state,
            origin == Origin::Start,
            |Step { to, knocks, .. }| {
                let Some(rank) = self.rank(to).filter(|&rank| rank < taken.min(self.expanded))
                else {
                    return;
                };
                if (self.origin(rank) == Origin::End) == (origin == Origin::End) {
                    let price = self.price(rank).after(knocks, self.recording.knocking);
                    let offer = Waiting { price, behind_wall: knocks, parent: Some(rank), ..root };
                    best = best.into_iter().chain([offer]).min_by_key(preference);
                }
            },
        );
        best
    }

    fn origins(&self) -> &'static [Origin] {
        match self.algorithm() {
            Algorithm::Bidirectional => &[Origin::Start, Origin::End],
            _ => &[Origin::Start],
        }
    }

    fn is_root(&self, maze: &Maze, state: State, origin: Origin) -> bool {
        match origin {
            Origin::End => {
                self.recording.board[self.recording.numbering.id(state) as usize] & END != 0
            }
            Origin::Start | Origin::Nowhere => state == maze.start_state(),
        }
    }

    #[inline(always)]
    fn for_each_neighbour(
        &self,
        maze: &Maze,
        state: State,
        backward: bool,
        mut visit: impl FnMut(Step),
    ) {
        let graph = Graph { maze, numbering: self.recording.numbering, knocking: self.knocking() };
        let Ok(()) = graph.for_each_edge(graph.numbering.id(state), backward, |edge| {
            visit(edge.step);
            Ok::<_, Infallible>(())
        });
    }

    fn is_taken(&self, state: State, taken: usize) -> bool {
        self.rank(state).is_some_and(|rank| rank < taken)
    }
}

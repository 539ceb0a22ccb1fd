//! Dijkstra's algorithm for two edge weights, which is BFS when walls hold.
//!
//! Settled states stand in one array, in layers of equal steps and walls. Two cursors into the
//! layers take the place of a priority queue: the next layer is one step from the first cursor's
//! layer or one knock from the second's, whichever is cheaper.

use std::ops::Range;

use super::board::{self, Arrival, DETAIL, END, Id, Numbering, SETTLED, UNFOLDS};
use super::recording::{Layer, Recording};
use crate::maze::{Dir, Fold, Knocking, Maze, State};
use crate::progress::Monitor;

const STATES_BETWEEN_REPORTS: usize = 1 << 16;

/// Searches from `from` until it takes an end, or runs dry.
pub(crate) fn search<M: Monitor>(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    monitor: &M,
) -> Result<Recording, M::Stop> {
    let numbering = Numbering::of(maze);
    let states = maze.state_count();
    let mut board = board::lay_out(maze, numbering);
    // One spare slot, because a state is written before it is known to be new.
    let mut order = vec![0; states + 1];
    let mut unfolded_from = vec![0; if numbering.folds > 1 { numbering.plane } else { 0 }];
    let mut settled = Settled { numbering, board: &mut board, order: &mut order, len: 0 };
    settled.offer(numbering.id(from) as usize, SETTLED, Arrival::Start);

    let mut layers = vec![Layer { steps: 0, walls: 0, end: 1 }];
    let (mut stepping, mut knocks) = (Cursor::default(), Cursor::default());
    let mut end = settled.find_end(0);
    let mut next_report = 0;
    while end.is_none() {
        if settled.len >= next_report {
            monitor.report(settled.len as f32 / states as f32)?;
            next_report = settled.len + STATES_BETWEEN_REPORTS;
        }
        let by_step = layers.get(stepping.layer).map(|layer| layer.next(0));
        let by_knock = match knocking {
            Knocking::Off => None,
            Knocking::On(_) => layers.get(knocks.layer).map(|layer| layer.next(1)),
        };
        let next = match (by_step, by_knock) {
            (Some(step), Some(knock)) if knock.key(knocking) < step.key(knocking) => knock,
            (Some(layer), _) | (None, Some(layer)) => layer,
            (None, None) => break,
        };
        let first = settled.len;
        // On a tie the knocks have waited longer, so they go first, as in a textbook queue.
        if let Some(source) = by_knock.filter(|knock| knock.ties(next)) {
            settled.knock_from(knocks.advance(source));
        }
        if let Some(source) = by_step.filter(|step| step.ties(next)) {
            settled.step_from(stepping.advance(source), &mut unfolded_from);
        }
        if settled.len > first {
            end = settled.find_end(first);
            layers.push(Layer { end: end.map_or(settled.len, |end| end + 1) as u32, ..next });
        }
    }
    let taken = end.map_or(settled.len, |end| end + 1);
    order.truncate(taken);
    Ok(Recording { numbering, knocking, board, unfolded_from, order, layers, found: end.is_some() })
}

/// The next layer to expand, and where its states begin.
#[derive(Default)]
struct Cursor {
    layer: usize,
    first: usize,
}

impl Cursor {
    fn advance(&mut self, source: Layer) -> Range<usize> {
        let states = self.first..source.end as usize;
        *self = Self { layer: self.layer + 1, first: states.end };
        states
    }
}

struct Settled<'a> {
    numbering: Numbering,
    board: &'a mut [u8],
    order: &'a mut [Id],
    len: usize,
}

impl Settled<'_> {
    /// Settles a state unless it has one of the `obstacles`.
    ///
    /// In a maze that test is a coin toss, so it must not become a branch.
    #[inline(always)]
    fn offer(&mut self, id: usize, obstacles: u8, arrival: Arrival) {
        let byte = self.board[id];
        let is_new = byte & obstacles == 0;
        let reached = byte & !DETAIL | SETTLED | arrival.code();
        self.board[id] = std::hint::select_unpredictable(is_new, reached, byte);
        self.order[self.len] = id as Id;
        self.len += usize::from(is_new);
    }

    #[inline(always)]
    fn step_from(&mut self, sources: Range<usize>, unfolded_from: &mut [u16]) {
        for index in sources {
            let id = self.order[index] as usize;
            for dir in Dir::ALL {
                let obstacles = SETTLED | dir.opposite().bit();
                self.offer(self.numbering.neighbour(id, dir), obstacles, Arrival::Walk(dir));
            }
            if self.numbering.folds == 1 {
                continue;
            }
            if id < self.numbering.plane {
                self.fold_from(id);
            } else {
                self.unfold_from(id, unfolded_from);
            }
        }
    }

    /// The sources' steps have been taken, so a neighbour that is still open lies behind a wall.
    #[inline(always)]
    fn knock_from(&mut self, sources: Range<usize>) {
        for index in sources {
            let id = self.order[index] as usize;
            for dir in Dir::ALL {
                self.offer(self.numbering.neighbour(id, dir), SETTLED, Arrival::Walk(dir));
            }
        }
    }

    #[inline(always)]
    fn fold_from(&mut self, id: usize) {
        let Numbering { width, folds, stride, plane } = self.numbering;
        let col = id % stride;
        for index in 1..folds {
            if Fold::nth(index, width).uncovered(width).contains(&col) {
                self.offer(id + index * plane, SETTLED, Arrival::Fold);
            }
        }
    }

    #[inline(always)]
    fn unfold_from(&mut self, id: usize, unfolded_from: &mut [u16]) {
        let plane = self.numbering.plane as Id;
        let (fold, flat) = (id as Id / plane, (id as Id % plane) as usize);
        if (self.board[id] & UNFOLDS) | (self.board[flat] & SETTLED) == UNFOLDS {
            unfolded_from[flat] = fold as u16;
            self.offer(flat, SETTLED, Arrival::Unfold);
        }
    }

    #[inline(always)]
    fn find_end(&self, first: usize) -> Option<usize> {
        let is_end = |&id: &Id| self.board[id as usize] & END != 0;
        self.order[first..self.len].iter().position(is_end).map(|offset| first + offset)
    }
}

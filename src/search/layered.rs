//! Dijkstra's algorithm for two edge weights, which is BFS when walls hold.
//!
//! Settled states stand in one array, in layers of equal steps and walls. Two cursors into the
//! layers take the place of a priority queue: the next layer is one step from the first cursor's
//! layer or one knock from the second's, whichever is cheaper.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use super::board::{self, END, Entry, Id, Numbering, SETTLED, UNFOLDS};
use super::recording::{Layer, Recording};
use crate::maze::{Dir, Edge, Flap, Fold, Knocking, Maze, State};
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
    let folds = numbering.folds > 1;
    let mut board = board::lay_out(maze, numbering);
    // With slots to spare, because neighbours are written before they are known to be new.
    let mut order = vec![0; maze.state_count() + Dir::ALL.len()];
    let mut unfolded_from = vec![0; if folds { numbering.plane } else { 0 }];
    let mut settled = Settled {
        numbering,
        board: &mut board,
        order: &mut order,
        len: 0,
        unfolded_from: &mut unfolded_from,
    };
    settled.offer(numbering.id(from) as usize, &Entry::START);

    // To cross the maze takes at least this many layers.
    let mut layers = Vec::with_capacity(maze.rows() + maze.cols());
    layers.push(Layer { steps: 0, walls: 0, end: 1 });
    let end = if folds {
        settled.spread::<true, M>(&mut layers, knocking, monitor)?
    } else {
        settled.spread::<false, M>(&mut layers, knocking, monitor)?
    };
    // An end is noticed when its turn comes to be left, and by then more has been settled.
    let taken = end.map_or(settled.len, |end| end + 1);
    order.truncate(taken);
    let last = layers.partition_point(|layer| (layer.end as usize) < taken);
    layers.truncate(last + 1);
    layers[last].end = taken as u32;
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

/// The states that have been reached: the first `len` of `order`.
struct Settled<'a> {
    numbering: Numbering,
    board: &'a mut [u8],
    order: &'a mut [Id],
    len: usize,
    unfolded_from: &'a mut [u16],
}

impl Settled<'_> {
    /// Adds layer after layer, and returns the rank of the first end.
    ///
    /// A copy without `FOLDS` keeps the loop of a one-sided maze within the registers.
    #[inline(always)]
    fn spread<const FOLDS: bool, M: Monitor>(
        &mut self,
        layers: &mut Vec<Layer>,
        knocking: Knocking,
        monitor: &M,
    ) -> Result<Option<usize>, M::Stop> {
        let (mut steps, mut knocks) = (Cursor::default(), Cursor::default());
        let mut next_report = 0;
        loop {
            if self.len >= next_report {
                monitor.report(self.len as f32 / self.order.len() as f32)?;
                next_report = self.len + STATES_BETWEEN_REPORTS;
            }
            let by_step = layers.get(steps.layer).map(|layer| layer.next(0));
            let by_knock = match knocking {
                Knocking::Off => None,
                Knocking::On(_) => layers.get(knocks.layer).map(|layer| layer.next(1)),
            };
            // A cursor that has run out of layers loses the comparison, and its stand-in is unused.
            let (ranking, step, knock) = match (by_step, by_knock) {
                (Some(step), Some(knock)) => {
                    (step.key(knocking).cmp(&knock.key(knocking)), step, knock)
                }
                (Some(step), None) => (Ordering::Less, step, step),
                (None, Some(knock)) => (Ordering::Greater, knock, knock),
                (None, None) => return Ok(None),
            };
            debug_assert!(ranking.is_ne() || step.ties(knock), "equal prices make one layer");
            let first = self.len;
            let mut next = step;
            // On a tie the knocks have waited longer, so they go first, as in a textbook queue.
            if ranking.is_ge() {
                self.knock_from(knocks.advance(knock));
                next = knock;
            }
            if ranking.is_le()
                && let ControlFlow::Break(end) = self.step_from::<FOLDS>(steps.advance(step))
            {
                return Ok(Some(end));
            }
            if self.len > first {
                layers.push(Layer { end: self.len as u32, ..next });
            }
        }
    }

    /// Takes every step that knocks no wall. Breaks with the rank of a source that is an end.
    #[inline(always)]
    fn step_from<const FOLDS: bool>(&mut self, sources: Range<usize>) -> ControlFlow<usize> {
        for rank in sources {
            let id = self.order[rank] as usize;
            if self.board[id] & END != 0 {
                return ControlFlow::Break(rank);
            }
            self.offer_neighbours(id, &Entry::STEPS);
            if FOLDS && id < self.numbering.plane {
                self.fold_from(id);
            } else if FOLDS && self.board[id] & UNFOLDS != 0 {
                self.unfold_from(id);
            }
        }
        ControlFlow::Continue(())
    }

    /// The sources' steps have been taken, so a neighbour that is still open lies behind a wall.
    #[inline(always)]
    fn knock_from(&mut self, sources: Range<usize>) {
        for rank in sources {
            self.offer_neighbours(self.order[rank] as usize, &Entry::KNOCKS);
        }
    }

    #[inline(always)]
    fn fold_from(&mut self, id: usize) {
        let Numbering { width, stride, plane, .. } = self.numbering;
        let col = id % stride;
        for edge in [Edge::Left, Edge::Right] {
            let folds =
                (1..=Flap::widest(width) as u16).map(|columns| Fold::Over(Flap { edge, columns }));
            // Once a flap reaches the walker, so does every wider one.
            for fold in folds.take_while(|fold| fold.uncovered(width).contains(&col)) {
                self.offer(id + fold.index(width) * plane, &Entry::FOLD);
            }
        }
    }

    #[inline(always)]
    fn unfold_from(&mut self, id: usize) {
        let plane = self.numbering.plane as Id;
        let (fold, flat) = (id as Id / plane, (id as Id % plane) as usize);
        if self.board[flat] & SETTLED == 0 {
            self.unfolded_from[flat] = fold as u16;
            self.offer(flat, &Entry::UNFOLD);
        }
    }

    /// Settles a state if `entry` lets the walker in.
    ///
    /// In a maze that test is a coin toss, so it must not become a branch.
    #[inline(always)]
    fn offer(&mut self, id: usize, entry: &Entry) {
        self.order[self.len] = id as Id;
        self.len += usize::from(entry.settle(&mut self.board[id]));
    }

    /// [`Settled::offer`] in each direction, with one bounds check on `order` for all four.
    #[inline(always)]
    fn offer_neighbours(&mut self, id: usize, entries: &[Entry; 4]) {
        let slots = &mut self.order[self.len..][..Dir::ALL.len()];
        let mut new = 0;
        for dir in Dir::ALL {
            let neighbour = self.numbering.neighbour(id, dir);
            slots[new] = neighbour as Id;
            new += usize::from(entries[dir as usize].settle(&mut self.board[neighbour]));
        }
        self.len += new;
    }
}

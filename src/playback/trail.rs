//! A route laid out on its maze, indexed so that a pane finds the part that it shows.

use std::ops::Range;

use crate::maze::{Fold, Knocking, Maze, Move, Pos, Route, Size, State, TablePos};
use crate::search::Trace;

const STOPS_IN_A_STRETCH: usize = 128;

/// The corners of the cells that some consecutive stops stand on.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    least: Pos,
    most: Pos,
}

/// A route and every state along it. Stop `n` is where move `n` leads, and stop 0 is the start.
#[derive(Debug)]
pub(crate) struct Trail {
    route: Route,
    size: Size,
    /// Each stop's place on the table, as an index, since a route can have millions.
    stops: Vec<u32>,
    stretches: Vec<Bounds>,
    /// The numbers of the moves that go through a wall.
    knocks: Vec<u32>,
    /// The numbers of the folds and unfolds.
    creases: Vec<u32>,
    /// The travel up to each stop. Without terrain that is the number of the stop, and this is empty.
    travels: Vec<u64>,
}

impl Trail {
    pub(crate) fn new(maze: &Maze, route: Route) -> Self {
        let mut trail = Self {
            stops: Vec::with_capacity(route.steps() + 1),
            route: route.clone(),
            size: maze.size(),
            stretches: Vec::new(),
            knocks: Vec::new(),
            creases: Vec::new(),
            travels: Vec::from_iter(maze.has_terrain().then_some(0)),
        };
        trail.push(maze, maze.start_state());
        for (number, step) in (1..).zip(maze.steps_along(&route)) {
            trail.knocks.extend(step.knocks.then_some(number));
            trail.creases.extend((!matches!(step.by, Move::Walk(_))).then_some(number));
            trail.travels.extend(trail.travels.last().map(|before| before + step.travel));
            trail.push(maze, step.to);
        }
        trail
    }

    /// The way to the last state that a search took. Without a route, the Table follows that.
    pub(crate) fn to_last_state(maze: &Maze, trace: &Trace) -> Self {
        Self::new(maze, trace.route_to(maze, trace.len() - 1))
    }

    fn push(&mut self, maze: &Maze, state: State) {
        let pos = maze.cell_under(state).pos;
        match self.stretches.get_mut(self.stops.len() / STOPS_IN_A_STRETCH) {
            Some(Bounds { least, most }) => {
                *least = Pos::new(least.row.min(pos.row), least.col.min(pos.col));
                *most = Pos::new(most.row.max(pos.row), most.col.max(pos.col));
            }
            None => self.stretches.push(Bounds { least: pos, most: pos }),
        }
        self.stops.push(self.size.index(state.pos.on_front()) as u32);
    }

    pub(crate) fn route(&self) -> &Route {
        &self.route
    }

    /// The number of moves, which is also the number of the last stop.
    pub(crate) fn len(&self) -> usize {
        self.route.steps()
    }

    pub(crate) fn state(&self, stop: usize) -> State {
        let made = &self.creases[..self.creases.partition_point(|&crease| crease as usize <= stop)];
        let fold = match made.last().and_then(|&crease| self.move_to(crease as usize)) {
            Some(Move::Fold(flap)) => Fold::Over(flap),
            _ => Fold::Flat,
        };
        let place = self.stops[stop] as usize;
        State { fold, pos: TablePos::new(place / self.size.cols, place % self.size.cols) }
    }

    /// The move that leads to a stop.
    pub(crate) fn move_to(&self, stop: usize) -> Option<Move> {
        self.route.moves().get(stop.checked_sub(1)?).copied()
    }

    pub(crate) fn knocks_at(&self, stop: usize) -> bool {
        self.knocks_in(stop..stop + 1).next().is_some()
    }

    pub(crate) fn knocks_in(&self, stops: Range<usize>) -> impl Stops {
        within(&self.knocks, stops)
    }

    pub(crate) fn creases_in(&self, stops: Range<usize>) -> impl Stops {
        within(&self.creases, stops)
    }

    /// What it costs to come as far as `stop`.
    pub(crate) fn cost_at(&self, stop: usize, knocking: Knocking) -> u64 {
        let travel = self.travels.get(stop).copied().unwrap_or(stop as u64);
        knocking.cost(travel, self.knocks_in(0..stop + 1).len())
    }

    /// The last stop that passes `test`, which must hold up to some stop only. Stop 0 needs no test.
    pub(crate) fn last_stop_where(&self, test: impl Fn(usize) -> bool) -> usize {
        let bits = (0..usize::BITS - self.len().leading_zeros()).rev();
        bits.fold(0, |stop, bit| match stop | 1 << bit {
            later if later <= self.len() && test(later) => later,
            _ => stop,
        })
    }

    /// Runs of stops that hold all those whose cells lie in `rows` and `cols`.
    pub(crate) fn near(&self, rows: Range<usize>, cols: Range<usize>) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (index, Bounds { least, most }) in self.stretches.iter().enumerate() {
            if least.row >= rows.end
                || most.row < rows.start
                || least.col >= cols.end
                || most.col < cols.start
            {
                continue;
            }
            let first = index * STOPS_IN_A_STRETCH;
            let end = (first + STOPS_IN_A_STRETCH).min(self.stops.len());
            match runs.last_mut() {
                Some(run) if run.end == first => run.end = end,
                _ => runs.push(first..end),
            }
        }
        runs
    }
}

/// Numbers of stops, in rising order.
pub(crate) trait Stops: DoubleEndedIterator<Item = usize> + ExactSizeIterator {}

impl<I: DoubleEndedIterator<Item = usize> + ExactSizeIterator> Stops for I {}

fn within(numbers: &[u32], stops: Range<usize>) -> impl Stops {
    let numbers = &numbers[numbers.partition_point(|&number| (number as usize) < stops.start)..];
    let inside = numbers.partition_point(|&number| (number as usize) < stops.end);
    numbers[..inside].iter().map(|&number| number as usize)
}

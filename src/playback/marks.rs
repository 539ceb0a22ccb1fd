//! What a moment of a search puts on each cell of one face.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Parents, Search};
use crate::maze::{Dir, Face, Fold, Pos, State, TablePos};
use crate::search::{FaceRanks, Node};

/// How far the search has come on a cell, for a picture in which cells are too small for a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Unreached,
    Done,
    Waiting,
}

/// What the search has made of a state, from the least to the most striking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done,
    Waiting,
    JustTaken,
    /// It waits, and is the next to be taken.
    Next,
    /// It is done, and the parents have led back to it from the end.
    OnRoute,
}

/// Where a state's parent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Towards(Dir),
    /// On the same cell, before a fold or an unfold.
    OtherFold,
}

/// All that a cell shows of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(crate) status: Status,
    /// Its cost, unless another figure was asked for.
    pub(crate) number: u64,
    pub(crate) pointer: Option<Pointer>,
    /// The letters of the folds and unfolds that the route makes here.
    pub(crate) crossings: [Option<char>; 2],
}

/// One moment of a search on one face. A side of the paper stands for all folds.
#[derive(Clone, Debug)]
pub(crate) struct FaceSearch<'a> {
    search: &'a Search<'a>,
    face: Face,
    ranks: FaceRanks<'a>,
    /// The states from the last one taken up to this rank count as waiting.
    band_end: usize,
    /// Whether letters lead from this face to the others, as they must where each fold is apart.
    has_letters: bool,
}

impl<'a> FaceSearch<'a> {
    pub(super) fn new(search: &'a Search<'a>, face: Face, has_letters: bool) -> Self {
        Self {
            search,
            face,
            ranks: search.trace.ranks_on(face),
            band_end: search.taken,
            has_letters,
        }
    }

    /// Where the queue is too long to list, the states of the next few `steps` stand for it. They
    /// make a band around what is done, which must be wide enough to be seen.
    pub(crate) fn with_band(self, steps: usize) -> Self {
        let Search { trace, taken, .. } = *self.search;
        if steps == 0 || self.search.lists_all() || self.search.is_over() {
            return self;
        }
        let last = (trace.step_of(taken) + steps - 1).min(trace.last_step());
        Self { band_end: trace.step(last).end, ..self }
    }

    #[inline(always)]
    pub(crate) fn level(&self, pos: Pos) -> Level {
        match self.ranks.before(pos, self.band_end) {
            Some(rank) if rank < self.search.taken => Level::Done,
            Some(_) => Level::Waiting,
            None => Level::Unreached,
        }
    }

    /// The level of the first cell that is reached, of the two by two that begin at `corner`.
    #[inline(always)]
    pub(crate) fn level_near(&self, corner: Pos) -> Level {
        let Pos { row, col } =
            self.search.maze.size().clamp(Pos::new(corner.row + 1, corner.col + 1));
        let mut pos = Pos { row, ..corner };
        // Among walls, a branch on each cell would often be guessed wrong.
        for earlier in [Pos { row, col }, Pos { col, ..corner }, corner] {
            let is_reached = self.ranks.before(earlier, self.band_end).is_some();
            pos = select_unpredictable(is_reached, earlier, pos);
        }
        self.level(pos)
    }

    /// The listed states of the queue that this face shows, from the last to the first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = (Pos, Mark)> {
        self.search.queue.waiting.iter().enumerate().rev().filter_map(|(index, node)| {
            let is_next = index == 0 && self.search.next().is_some();
            Some((
                self.place(node.state)?,
                self.mark(node, if is_next { Status::Next } else { Status::Waiting }),
            ))
        })
    }

    /// The marks within some rows and columns, row by row. Where several states share a cell, the
    /// most striking one shows.
    pub(crate) fn marks(&self, rows: Range<usize>, cols: Range<usize>) -> Vec<(Pos, Mark)> {
        let Search { maze, trace, parents, .. } = *self.search;
        let places = rows.clone().flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
        let mut marks: Vec<_> = places.map(|pos| (pos, self.unlisted_mark(pos))).collect();
        let index = |pos: Pos| {
            let is_inside = rows.contains(&pos.row) && cols.contains(&pos.col);
            is_inside.then(|| (pos.row - rows.start) * cols.len() + pos.col - cols.start)
        };
        let just_taken =
            self.search.just_taken().map(|rank| trace.node(rank)).and_then(|node| {
                Some((self.place(node.state)?, self.mark(&node, Status::JustTaken)))
            });
        let on_route = parents.into_iter().flat_map(|parents| {
            let near = if maze.fold_count() > 1 { 0..usize::MAX } else { cols.clone() };
            let stops = parents.trail.near(rows.clone(), near).into_iter().flatten();
            stops
                .filter(move |&stop| stop >= parents.first)
                .filter_map(move |stop| self.mark_on_route(parents, stop))
        });
        for (pos, mark) in self.waiting().chain(just_taken).chain(on_route) {
            if let Some(index) = index(pos)
                && marks[index].1.is_none_or(|old| old.status <= mark.status)
            {
                marks[index].1 = Some(mark);
            }
        }
        let crossings =
            parents.filter(|_| self.has_letters).into_iter().flat_map(|it| it.crossings());
        for (state, letter) in crossings {
            if let Some(mark) =
                self.place(state).and_then(index).and_then(|index| marks[index].1.as_mut())
            {
                mark.crossings[usize::from(mark.crossings[0].is_some())] = Some(letter);
            }
        }
        marks.into_iter().filter_map(|(pos, mark)| Some((pos, mark?))).collect()
    }

    /// A stop points to the one before it, once the way back has gone on to that one.
    fn mark_on_route(
        &self,
        Parents { trail, first }: Parents<'_>,
        stop: usize,
    ) -> Option<(Pos, Mark)> {
        let (trace, state) = (self.search.trace, trail.state(stop));
        let pointer = (stop > first).then(|| self.pointer(state, trail.state(stop - 1)));
        let mark = self.mark(&trace.node(trace.rank(state)?), Status::OnRoute);
        Some((self.place(state)?, Mark { pointer, ..mark }))
    }

    /// The mark of a state that is done, or that waits in a queue which is too long to list.
    fn unlisted_mark(&self, pos: Pos) -> Option<Mark> {
        let Search { maze, trace, taken, .. } = *self.search;
        let cell = self.face.cell_at(pos, maze.cols())?;
        if let Some(rank) = self.ranks.before(pos, taken) {
            return Some(self.mark(&trace.node(rank), Status::Done));
        }
        if self.search.lists_all() {
            return None;
        }
        // A state waits only if one on the same cell or beside it is done, and that is quick to rule out.
        let beside = Dir::ALL.into_iter().filter_map(|dir| maze.size().neighbour(pos, dir));
        let is_near = beside.into_iter().any(|pos| self.ranks.before(pos, taken).is_some())
            || trace.first_rank(cell).is_some_and(|rank| rank < taken);
        let state = match self.face {
            _ if !is_near => return None,
            Face::Table(fold) => State { fold, pos: TablePos::of_front(pos) },
            Face::Side(_) if maze.fold_count() == 1 => {
                State { fold: Fold::Flat, pos: TablePos::of_front(pos) }
            }
            // Of the many folds that show the cell, the first to be taken stands for all.
            Face::Side(_) => trace.state(trace.first_rank(cell)?),
        };
        Some(self.mark(&trace.waiting(maze, state, taken)?, Status::Waiting))
    }

    fn place(&self, state: State) -> Option<Pos> {
        self.face.place_of_state(state, self.search.maze)
    }

    fn mark(&self, node: &Node, status: Status) -> Mark {
        let pointer =
            node.parent.map(|rank| self.pointer(node.state, self.search.trace.state(rank)));
        Mark { status, number: self.search.number_of(node), pointer, crossings: [None; 2] }
    }

    fn pointer(&self, from: State, to: State) -> Pointer {
        let (size, here) = (self.search.maze.size(), from.pos.on_front());
        let leads_there = |&dir: &Dir| size.neighbour(here, dir) == Some(to.pos.on_front());
        Dir::ALL.into_iter().find(leads_there).map_or(Pointer::OtherFold, Pointer::Towards)
    }
}

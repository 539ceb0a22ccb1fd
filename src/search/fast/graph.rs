//! A maze as a graph of numbered states, with nothing laid out in advance.

use crate::maze::{self, Cell, Dir, Flap, Fold, Kind, Knocking, Maze, Move, State, TablePos};
use crate::search::numbering::{Id, Numbering};

/// A move to a neighbouring state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) id: Id,
    pub(super) by: Move,
    pub(super) to: State,
    pub(super) knocks: bool,
    /// For an unfold, the index of the fold that it undoes.
    pub(super) unfolds: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Graph<'a> {
    pub(super) maze: &'a Maze,
    pub(super) numbering: Numbering,
    pub(super) knocking: Knocking,
}

impl<'a> Graph<'a> {
    pub(super) fn new(maze: &'a Maze, knocking: Knocking) -> Self {
        Self { maze, numbering: Numbering::of(maze), knocking }
    }

    /// Visits the moves from a state, in the order of [`Maze::successors`].
    ///
    /// Walls aside, every move can be undone. So with `backward`, this visits the states that lead
    /// to `id`, and `knocks` says whether the move from there goes through a wall.
    #[inline(always)]
    pub(super) fn for_each_edge<E>(
        &self,
        id: Id,
        backward: bool,
        mut visit: impl FnMut(Edge) -> Result<(), E>,
    ) -> Result<(), E> {
        self.edges::<true, _, _>(&mut (), id, backward, |(), _| true, |(), edge| visit(edge))
    }

    /// [`Graph::for_each_edge`] for the neighbours that `search` wants. That test is also put to
    /// the blank slots around the maze. Without `FOLDS` the loop is tighter, but never folds.
    #[inline(always)]
    pub(super) fn edges<const FOLDS: bool, S, E>(
        &self,
        search: &mut S,
        id: Id,
        backward: bool,
        wanted: impl Fn(&S, Id) -> bool,
        mut visit: impl FnMut(&mut S, Edge) -> Result<(), E>,
    ) -> Result<(), E> {
        let from = if FOLDS { self.numbering.state(id) } else { self.numbering.flat_state(id) };
        let stride = self.numbering.stride as Id;
        let beside = [id - stride, id + 1, id + stride, id - 1];
        let (on_paper, walled) = self.ways_out(from, backward);
        // Which ways are open is unpredictable. As a set of bits, they cost one branch and not four.
        let mut open = on_paper
            & bits(
                #[inline(always)]
                |dir| wanted(search, beside[dir as usize]),
            );
        if self.knocking == Knocking::Off {
            open &= !walled;
        }
        while open != 0 {
            let dir = Dir::ALL[open.trailing_zeros() as usize % 4];
            open &= open - 1;
            let to = State { pos: moved(from.pos, dir), ..from };
            if !(backward && self.is_shut(to)) {
                let (id, knocks) = (beside[dir as usize], walled & dir.bit() != 0);
                visit(search, Edge { id, by: Move::Walk(dir), to, knocks, unfolds: 0 })?;
            }
        }
        if !FOLDS || self.numbering.folds == 1 {
            return Ok(());
        }
        let width = self.numbering.width;
        let is_clear = |fold: &Fold| fold.uncovered(width).contains(&from.pos.col);
        let mut turn = |by, fold| {
            let to = State { fold, ..from };
            let (id, unfolds) = (self.numbering.id(to), from.fold.index(width) as u16);
            let edge = Edge { id, by, to, knocks: false, unfolds };
            if wanted(search, id) { visit(search, edge) } else { Ok(()) }
        };
        if from.fold != Fold::Flat {
            return if is_clear(&from.fold) { turn(Move::Unfold, Fold::Flat) } else { Ok(()) };
        }
        for edge in [maze::Edge::Left, maze::Edge::Right] {
            let flaps = (1..=Flap::widest(width) as u16).map(|columns| Flap { edge, columns });
            // Once a flap reaches the walker, so does every wider one.
            for flap in flaps.take_while(|&flap| is_clear(&Fold::Over(flap))) {
                turn(Move::Fold(flap), Fold::Over(flap))?;
            }
        }
        Ok(())
    }

    /// The directions in which paper lies, and those in which a wall is in the way.
    #[inline(always)]
    fn ways_out(&self, from: State, backward: bool) -> (u8, u8) {
        let (size, TablePos { row, col }) = (self.maze.size(), from.pos);
        let span = from.fold.span(size.cols);
        let inside = [row > 0, col + 1 < span.end, row + 1 < size.rows, col > span.start];
        let on_paper = bits(|dir| inside[dir as usize]);
        // A thin wall belongs to both of its squares, so the walker's own tells all four.
        let walled = if backward || self.maze.kind() == Kind::Walls {
            self.entrances(from)
        } else {
            bits(
                #[inline(always)]
                |dir| {
                    self.entrances(State { pos: moved(from.pos, dir), ..from })
                        & dir.opposite().bit()
                        != 0
                },
            )
        };
        (on_paper, walled)
    }

    /// The walled sides of the cell under `state`. Off the paper they are arbitrary, which saves
    /// a branch.
    #[inline(always)]
    fn entrances(&self, State { fold, pos }: State) -> u8 {
        let size = self.maze.size();
        let cell = if fold == Fold::Flat { None } else { fold.cell_at(pos, size.cols) };
        let Cell { side, pos } = cell.unwrap_or(Cell::front(pos.on_front()));
        let on_side = pos.row.wrapping_mul(size.cols).wrapping_add(pos.col);
        let index = on_side.wrapping_add(side as usize * size.area());
        self.maze.all_entrances().get(index).copied().unwrap_or(0)
    }

    /// A move out of a solid cell knocks nothing, but while walls hold nobody gets into one.
    #[inline(always)]
    fn is_shut(&self, state: State) -> bool {
        let is_solid = |cell| self.maze.is_solid(cell) && cell != Cell::front(self.maze.start());
        self.knocking == Knocking::Off
            && self.maze.kind() != Kind::Walls
            && is_solid(self.maze.cell_under(state))
    }
}

/// The [`Dir::bit`]s of the directions that pass `test`.
#[inline(always)]
fn bits(test: impl Fn(Dir) -> bool) -> u8 {
    (u8::from(test(Dir::North)) * Dir::North.bit())
        | (u8::from(test(Dir::East)) * Dir::East.bit())
        | (u8::from(test(Dir::South)) * Dir::South.bit())
        | (u8::from(test(Dir::West)) * Dir::West.bit())
}

/// The place next to `pos`, which may be off the table.
#[inline(always)]
fn moved(TablePos { row, col }: TablePos, dir: Dir) -> TablePos {
    const OFFSETS: &[(isize, isize); 4] =
        &[Dir::North.offset(), Dir::East.offset(), Dir::South.offset(), Dir::West.offset()];
    let (down, right) = OFFSETS[dir as usize];
    TablePos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}

//! All that lies on the paper at one moment, and where each face shows it.

use std::ops::Range;

use super::{FaceSearch, Search, Trail};
use crate::maze::{Cell, Dir, Face, Fold, Kind, Maze, Move, Pos, Side, State};

/// A route, of which some moves have been made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk<'a> {
    pub(crate) trail: &'a Trail,
    pub(crate) made: usize,
}

impl<'a> Walk<'a> {
    pub(crate) fn ahead(trail: &'a Trail) -> Self {
        Self { trail, made: 0 }
    }

    pub(crate) fn finished(trail: &'a Trail) -> Self {
        Self { trail, made: trail.len() }
    }

    /// Where the moves that are made have led.
    pub(crate) fn state(self) -> State {
        self.trail.state(self.made)
    }
}

/// A second route, which is shown for comparison.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ghost<'a> {
    pub(crate) trail: &'a Trail,
    /// What the legend calls it, such as "old route".
    pub(crate) name: &'static str,
}

/// A knocked wall, as one face shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Knock {
    /// The cell that the walker came to.
    pub(crate) pos: Pos,
    /// In a wall maze, the side of that square on which the wall stood.
    pub(crate) side: Option<Dir>,
    /// Whether the wall faces down or lies under the flap, so that other paper shows at `pos`.
    pub(crate) is_beneath: bool,
}

/// One moment. The screen and the exports draw this, and decide nothing about it themselves.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    /// How the paper lies on the Table.
    pub(crate) fold: Fold,
    pub(crate) search: Option<Search<'a>>,
    pub(crate) walk: Option<Walk<'a>>,
    pub(crate) walker: Option<State>,
    pub(crate) ghost: Option<Ghost<'a>>,
    /// Where somebody's route or search first goes wrong.
    pub(crate) mistake: Option<State>,
    /// Whether the sides dim what the fold hides.
    pub(crate) dims_hidden: bool,
    /// Whether each fold is a maze of its own, which shows nothing that happens in another. The
    /// Front then stands for the flat sheet.
    pub(crate) keeps_folds_apart: bool,
}

impl<'a> Scene<'a> {
    /// The maze as it is drawn, and nothing else.
    pub(crate) fn bare(maze: &'a Maze) -> Self {
        Self {
            maze,
            fold: Fold::Flat,
            search: None,
            walk: None,
            walker: None,
            ghost: None,
            mistake: None,
            dims_hidden: false,
            keeps_folds_apart: false,
        }
    }

    /// The walker on a route, with the paper in the walker's fold.
    pub(crate) fn walking(maze: &'a Maze, walk: Walk<'a>) -> Self {
        let walker = walk.state();
        Self {
            fold: walker.fold,
            walk: Some(walk),
            walker: Some(walker),
            dims_hidden: walker.fold != Fold::Flat,
            ..Self::bare(maze)
        }
    }

    /// The search as `face` shows it.
    pub(crate) fn search_on(&self, face: Face) -> Option<FaceSearch<'_>> {
        Some(FaceSearch::new(
            self.search.as_ref()?,
            self.standing_for(face)?,
            self.keeps_folds_apart,
        ))
    }

    /// Where `face` shows a stop of a route. A Table also shows those of other folds, unless the
    /// folds are kept apart.
    pub(crate) fn place_of_stop(&self, face: Face, state: State) -> Option<Pos> {
        if self.keeps_folds_apart {
            return self.place_of_state(face, state);
        }
        face.place_of(self.maze.cell_under(state), self.maze.cols())
    }

    /// Where `face` shows a state. A Table does so only while it lies in the state's fold.
    pub(crate) fn place_of_state(&self, face: Face, state: State) -> Option<Pos> {
        self.standing_for(face)?.place_of_state(state, self.maze)
    }

    /// Where `face` shows the letter S.
    pub(crate) fn place_of_start(&self, face: Face) -> Option<Pos> {
        self.place_of_stop(face, self.maze.start_state())
    }

    /// The letter that `face` shows at `pos`, if that is the start or an end.
    pub(crate) fn letter_at(&self, face: Face, pos: Pos) -> Option<char> {
        if self.place_of_start(face) == Some(pos) {
            return Some('S');
        }
        self.maze.is_end(face.cell_at(pos, self.maze.cols())?).then_some('E')
    }

    /// The wall that the move to `stop` knocks down, if `face` shows it. Only the Table shows one
    /// that lies beneath, since a side has nothing but its own walls.
    pub(crate) fn knock_on(&self, face: Face, trail: &Trail, stop: usize) -> Option<Knock> {
        let state = trail.state(stop);
        if let Some(pos) = self.place_of_stop(face, state) {
            let side = match trail.move_to(stop) {
                Some(Move::Walk(dir)) if self.maze.kind() == Kind::Walls => Some(dir.opposite()),
                _ => None,
            };
            return Some(Knock { pos, side, is_beneath: false });
        }
        let pos = face.above(self.maze.cell_under(state), self.maze.cols());
        let is_table = face.fold().is_some() && !self.keeps_folds_apart;
        is_table.then_some(Knock { pos, side: None, is_beneath: true })
    }

    /// The route whose knocked walls are marked, and the stops at which they are.
    pub(crate) fn knocking_route(&self) -> Option<(&'a Trail, Range<usize>)> {
        match (self.walk, self.search.as_ref().and_then(|search| search.parents)) {
            (Some(walk), _) => Some((walk.trail, 0..walk.trail.len() + 1)),
            (None, Some(parents)) => Some((parents.trail, parents.first + 1..parents.stops().end)),
            (None, None) => None,
        }
    }

    /// The columns of a side that are not dimmed.
    pub(crate) fn lit_columns(&self, side: Side) -> Range<usize> {
        let width = self.maze.cols();
        match side {
            _ if !self.dims_hidden => 0..width,
            Side::Front => self.fold.uncovered(width),
            Side::Back => self.fold.flap().map_or(0..0, |flap| flap.turned_up(width)),
        }
    }

    /// Whether a side dims `cell`.
    pub(crate) fn dims(&self, cell: Cell) -> bool {
        !self.lit_columns(cell.side).contains(&cell.pos.col)
    }

    /// The face whose states `face` shows.
    fn standing_for(&self, face: Face) -> Option<Face> {
        match face {
            Face::Side(Side::Front) if self.keeps_folds_apart => Some(Face::Table(Fold::Flat)),
            Face::Side(Side::Back) if self.keeps_folds_apart => None,
            _ => Some(face),
        }
    }
}

impl Face {
    /// Where this face shows a state. A side shows the states of all folds.
    pub(super) fn place_of_state(self, state: State, maze: &Maze) -> Option<Pos> {
        match self {
            Self::Table(fold) => (fold == state.fold).then_some(state.pos.on_front()),
            Self::Side(_) => self.place_of(maze.cell_under(state), maze.cols()),
        }
    }
}

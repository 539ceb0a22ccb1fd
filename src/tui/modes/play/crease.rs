//! Choosing where to fold, by the arrows or by dragging an edge. Only legal folds are offered.

use crate::maze::{Dir, Edge, Flap, Fold, Knocking, Maze, Move, State};

/// The folds that the walker may make, by their creases from left to right.
fn legal_flaps(maze: &Maze, state: State) -> Vec<Flap> {
    let steps = maze.successors(state, Knocking::Off);
    let folds = steps.filter(|step| matches!(step.by, Move::Fold(_)));
    let mut flaps: Vec<_> = folds.filter_map(|step| step.to.fold.flap()).collect();
    flaps.sort_by_key(|flap| flap.crease(maze.cols()));
    flaps
}

/// The flap that the chooser starts with: the narrowest on the right, or else on the left.
pub(super) fn first(maze: &Maze, state: State) -> Option<Flap> {
    let flaps = legal_flaps(maze, state);
    flaps.last().filter(|flap| flap.edge == Edge::Right).or(flaps.first()).copied()
}

/// The legal flap whose crease is the next one in a direction, or `flap` if there is none.
pub(super) fn shifted(flap: Flap, dir: Dir, maze: &Maze, state: State) -> Flap {
    let mut flaps = legal_flaps(maze, state);
    if dir == Dir::West {
        flaps.reverse();
    }
    flaps.into_iter().skip_while(|&other| other != flap).nth(1).unwrap_or(flap)
}

/// Paper that the mouse holds: an edge of the flat sheet, or the flap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    edge: Edge,
    /// The columns of the table where it was taken, and where it is now.
    from: usize,
    pub(super) to: usize,
}

impl Grip {
    /// Takes hold at a column of the table. The middle of the sheet is left for panning.
    pub(super) fn take(col: usize, fold: Fold, width: usize) -> Option<Self> {
        let margin = width.div_ceil(4);
        let edge = match fold {
            Fold::Over(flap) => flap.covered(width).contains(&col).then_some(flap.edge)?,
            Fold::Flat if col < margin => Edge::Left,
            Fold::Flat if col + margin >= width => Edge::Right,
            Fold::Flat => return None,
        };
        Some(Self { edge, from: col, to: col })
    }

    /// What letting go would try: the unfold, or the fold that lays the held spot under the mouse.
    /// Of that edge's folds it is the nearest legal one, if any is legal.
    pub(super) fn attempt(self, maze: &Maze, state: State) -> Option<Move> {
        let (from, to) = self.distances_from_edge(maze.cols());
        if state.fold != Fold::Flat {
            return (to < from).then_some(Move::Unfold);
        }
        let flaps = legal_flaps(maze, state).into_iter().filter(|flap| flap.edge == self.edge);
        let widest = flaps.map(|flap| flap.columns).max().unwrap_or(1);
        let columns = ((from + to).div_ceil(2) as u16).min(widest);
        (to > from).then_some(Move::Fold(Flap { edge: self.edge, columns }))
    }

    fn distances_from_edge(self, width: usize) -> (usize, usize) {
        match self.edge {
            Edge::Left => (self.from, self.to),
            Edge::Right => (width - 1 - self.from, width - 1 - self.to),
        }
    }
}

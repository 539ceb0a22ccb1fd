//! Which moves are legal, and where they lead.

use std::fmt;

use super::{Cell, Dir, Flap, Fold, Kind, Knocking, Maze, Move, Penalty, Pos, Route, TablePos};

/// How the paper lies, and where on the table the walker stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub(crate) fold: Fold,
    pub(crate) pos: TablePos,
}

impl State {
    /// The walker on a cell of the front, with the paper flat.
    pub(crate) const fn flat(pos: Pos) -> Self {
        Self { fold: Fold::Flat, pos: TablePos::of_front(pos) }
    }
}

/// A legal move and its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) by: Move,
    pub(crate) to: State,
    /// Whether the move goes through a wall.
    pub(crate) knocks: bool,
    /// What the move costs without the penalty.
    pub(crate) travel: u64,
    /// What the move costs, with the penalty if it knocks.
    pub(crate) cost: u64,
}

impl Step {
    /// No move costs less.
    #[cfg(feature = "screen")]
    pub(crate) const LEAST_COST: u64 = 1;
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("a wall is in the way, and knocking is off")]
    Wall,
    #[error("that would leave the maze")]
    OffThePaper,
    #[error("this maze has no back, so it does not fold")]
    OneSided,
    #[error("the sheet is folded already; unfold it first")]
    AlreadyFolded,
    #[error("this sheet is too narrow to fold")]
    TooNarrow,
    #[error("a flap of this sheet is 1 to {widest} columns wide")]
    NoSuchFlap { widest: usize },
    #[error("the flap would lift you")]
    Lifted,
    #[error("the flap would cover you")]
    Covered,
    #[error("the sheet is flat already")]
    AlreadyFlat,
    #[error("you stand on the flap; step onto the front first")]
    OnTheFlap,
}

/// The first illegal move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) number: usize,
    pub(crate) attempt: Move,
    pub(crate) reason: Illegal,
}

impl Problem {
    /// Which move it is, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.attempt, self.reason)
    }
}

/// Somebody's moves, followed as far as they are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub(crate) route: Route,
    pub(crate) last: State,
    pub(crate) problem: Option<Problem>,
}

impl Maze {
    pub(crate) fn start_state(&self) -> State {
        State::flat(self.start())
    }

    /// How many ways the paper can lie, flat included.
    pub(crate) fn fold_count(&self) -> usize {
        match self.kind() {
            Kind::Sheet => Fold::count(self.cols()),
            Kind::Grid | Kind::Walls => 1,
        }
    }

    /// Every way the paper can lie: flat, `L1`, `L2` …, `R1`, `R2` ….
    pub(crate) fn folds(&self) -> impl Iterator<Item = Fold> + use<> {
        let width = self.cols();
        (0..self.fold_count()).map(move |index| Fold::nth(index, width))
    }

    /// How many states there are, reachable or not.
    pub(crate) fn state_count(&self) -> usize {
        self.rows() * self.folds().map(|fold| fold.span(self.cols()).len()).sum::<usize>()
    }

    /// The cell that the walker stands on.
    pub(crate) fn cell_under(&self, state: State) -> Cell {
        // Legal moves never lead onto the bare table.
        state.fold.cell_at(state.pos, self.cols()).unwrap_or(Cell::front(state.pos.on_front()))
    }

    /// Every state in which the walker stands on `cell`.
    pub(crate) fn states_on(&self, cell: Cell) -> impl Iterator<Item = State> + use<> {
        let width = self.cols();
        self.folds().filter_map(move |fold| Some(State { fold, pos: fold.place_of(cell, width)? }))
    }

    /// Every state in which the walker stands on an end.
    pub(crate) fn end_states(&self) -> impl Iterator<Item = State> {
        self.ends().iter().flat_map(|&end| self.states_on(end))
    }

    /// Whether knocking gives a route: through walls the walker reaches any cell that can face up.
    pub(crate) fn can_show_an_end(&self) -> bool {
        self.end_states().next().is_some()
    }

    pub(crate) fn is_finished(&self, state: State) -> bool {
        self.is_end(self.cell_under(state))
    }

    /// Makes one move, or says why it cannot be made.
    #[inline]
    pub(crate) fn apply(&self, from: State, by: Move, knocking: Knocking) -> Result<Step, Illegal> {
        let (to, travel, knocks) = match by {
            Move::Walk(dir) => self.walk(from, dir)?,
            Move::Fold(flap) => (self.fold(from, flap)?, 1, false),
            Move::Unfold => (self.unfold(from)?, 1, false),
        };
        if knocks && knocking == Knocking::Off {
            return Err(Illegal::Wall);
        }
        Ok(Step { by, to, knocks, travel, cost: knocking.cost(travel, usize::from(knocks)) })
    }

    /// Every legal move from a state, with its cost: north, east, south and west, and then the folds
    /// or the unfold.
    #[inline]
    pub(crate) fn successors(&self, from: State, knocking: Knocking) -> impl Iterator<Item = Step> {
        let creases = if from.fold == Fold::Flat { self.fold_count() } else { 0 };
        let folds = self.folds().take(creases).filter_map(Fold::flap).map(Move::Fold);
        let moves = Dir::ALL.into_iter().map(Move::Walk).chain(folds).chain([Move::Unfold]);
        moves.filter_map(move |by| self.apply(from, by, knocking).ok())
    }

    /// Every state from which a legal move leads to `state`, as a step backwards. The step has the
    /// wall and the cost of the move forwards.
    pub(crate) fn predecessors(
        &self,
        state: State,
        knocking: Knocking,
    ) -> impl Iterator<Item = Step> {
        // Walls aside, every move can be undone.
        self.successors(state, Knocking::On(Penalty::ZERO)).filter_map(move |back| {
            let forwards = self.apply(back.to, back.by.reversed(state.fold), knocking).ok()?;
            let step = Step { by: back.by, to: back.to, ..forwards };
            self.can_stand(back.to, knocking).then_some(step)
        })
    }

    /// A move out of a solid cell knocks nothing, but while walls hold nobody gets into one.
    pub(crate) fn can_stand(&self, state: State, knocking: Knocking) -> bool {
        let cell = self.cell_under(state);
        knocking != Knocking::Off || !self.is_solid(cell) || cell == Cell::front(self.start())
    }

    /// The outcome of each move of a route, which holds legal moves only.
    pub(crate) fn steps_along(&self, route: &Route) -> impl Iterator<Item = Step> {
        self.steps_from(self.start_state(), route.moves())
    }

    /// The travel of legal `moves` that begin at a state.
    pub(crate) fn travel(&self, from: State, moves: &[Move]) -> u64 {
        if self.has_terrain() {
            self.steps_from(from, moves).map(|step| step.travel).sum()
        } else {
            moves.len() as u64
        }
    }

    fn steps_from(&self, from: State, moves: &[Move]) -> impl Iterator<Item = Step> {
        moves.iter().scan(from, |state, &by| {
            let step = self.apply(*state, by, Knocking::On(Penalty::ZERO)).ok()?;
            *state = step.to;
            Some(step)
        })
    }

    /// Follows `moves` from the start, up to the first illegal one.
    pub(crate) fn replay(&self, moves: &[Move], knocking: Knocking) -> Replay {
        let (mut last, mut travel, mut walls, mut problem) = (self.start_state(), 0, 0, None);
        for (number, &attempt) in (1..).zip(moves) {
            match self.apply(last, attempt, knocking) {
                Ok(step) => {
                    last = step.to;
                    travel += step.travel;
                    walls += usize::from(step.knocks);
                }
                Err(reason) => {
                    problem = Some(Problem { number, attempt, reason });
                    break;
                }
            }
        }
        let legal = problem.map_or(moves.len(), |problem| problem.number - 1);
        Replay { route: Route::new(&moves[..legal], travel, walls), last, problem }
    }

    /// Where a step leads, its travel, and whether it goes through a wall.
    #[inline]
    fn walk(&self, from: State, dir: Dir) -> Result<(State, u64, bool), Illegal> {
        let next = self.size().neighbour(from.pos.on_front(), dir);
        let pos = TablePos::of_front(next.ok_or(Illegal::OffThePaper)?);
        let cell = from.fold.cell_at(pos, self.cols()).ok_or(Illegal::OffThePaper)?;
        let travel = self.terrain.cost(cell.index(self.size())).into();
        Ok((State { pos, ..from }, travel, self.is_walled(cell, dir.opposite())))
    }

    fn fold(&self, from: State, flap: Flap) -> Result<State, Illegal> {
        let (width, widest) = (self.cols(), Flap::widest(self.cols()));
        if self.kind() != Kind::Sheet {
            Err(Illegal::OneSided)
        } else if from.fold != Fold::Flat {
            Err(Illegal::AlreadyFolded)
        } else if widest == 0 {
            Err(Illegal::TooNarrow)
        } else if !(1..=widest).contains(&usize::from(flap.columns)) {
            Err(Illegal::NoSuchFlap { widest })
        } else if flap.lifted(width).contains(&from.pos.col) {
            Err(Illegal::Lifted)
        } else if flap.covered(width).contains(&from.pos.col) {
            Err(Illegal::Covered)
        } else {
            Ok(State { fold: Fold::Over(flap), ..from })
        }
    }

    fn unfold(&self, from: State) -> Result<State, Illegal> {
        match from.fold {
            _ if self.kind() != Kind::Sheet => Err(Illegal::OneSided),
            Fold::Flat => Err(Illegal::AlreadyFlat),
            fold if fold.uncovered(self.cols()).contains(&from.pos.col) => {
                Ok(State { fold: Fold::Flat, ..from })
            }
            Fold::Over(_) => Err(Illegal::OnTheFlap),
        }
    }
}

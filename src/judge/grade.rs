//! Whether an answer is right, and what to tell its author.

use super::answer::{Answer, NO_ROUTE};
use super::claims::wrong_claims;
use super::parts::AnswerPart;
use crate::maze::{Cell, Illegal, Kind, Knocking, Maze, Move, Penalty, Route};
use crate::progress::{Monitor, Part};
use crate::review::{Mistake, first_mistake};
use crate::search::{SearchError, Verdict, best_route};
use crate::words::{cell_name, cost_sum, count};

/// Of more knocked walls than this, the others are only counted.
const WALLS_SHOWN: usize = 20;

/// An answer, held against the maze.
#[derive(Clone, Debug)]
pub(crate) struct Grade {
    pub(crate) answer: Answer,
    pub(crate) knocking: Knocking,
    pub(crate) best: Option<Route>,
    /// None if the answer has no route.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) mistake: Option<Mistake>,
    /// A sentence for each claim that is wrong.
    wrong_claims: Vec<String>,
    /// A sentence about a part that the answer should have, and has not.
    lack: Option<String>,
}

impl Grade {
    pub(crate) fn new(
        maze: &Maze,
        knocking: Knocking,
        answer: Answer,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        let part = |from, to| Part { whole: monitor, from, to };
        let best = best_route(maze, knocking, &part(0.0, 0.5))?;
        let route = answer.route.as_ref();
        let verdict = route.map(|it| Verdict::new(maze, &it.moves, knocking, best.as_ref()));
        let mut grade = Self {
            answer,
            knocking,
            best,
            verdict,
            mistake: None,
            wrong_claims: Vec::new(),
            lack: None,
        };
        let (best, rest) = (grade.best.as_ref(), &part(0.5, 1.0));
        if let Some((verdict, best)) = grade.verdict.as_ref().zip(best)
            && grade.is_legal()
            && !verdict.is_optimal()
        {
            grade.mistake = first_mistake(maze, &verdict.route, best, knocking, rest)?;
        }
        if grade.verdict.is_none() || grade.is_finished() {
            let own = grade.verdict.as_ref().map(|it| &it.route);
            grade.wrong_claims = wrong_claims(&grade.answer, own, best, maze, knocking);
        }
        Ok(grade)
    }

    /// Whether a right answer has all parts. It needs no route if none exists or no move is needed.
    pub(super) fn is_telling(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.steps() > 0)
    }

    /// Fails an answer that is right but lacks `part`, and says `why` it should have it.
    pub(crate) fn require(&mut self, part: AnswerPart, why: &str) {
        if self.passed() && self.is_telling() && !part.is_in(&self.answer) {
            self.lack = Some(format!("the answer does not give {}, {why}", part.describe()));
        }
    }

    pub(super) fn lacks_a_part(&self) -> bool {
        self.lack.is_some()
    }

    /// Whether the route, if there is one, is a best one, and every claim is true.
    pub(crate) fn passed(&self) -> bool {
        self.faults().next().is_none() && (self.verdict.is_none() || self.is_optimal())
    }

    fn faults(&self) -> impl Iterator<Item = String> {
        self.wrong_claims.iter().chain(&self.lack).cloned()
    }

    /// Like [`Grade::passed`], but for the claims other than the cost.
    pub(super) fn has_right_route_and_cost(&self) -> bool {
        let best = self.best_cost().map_or(NO_ROUTE, i128::from);
        self.answer.cost.is_none_or(|cost| cost == best)
            && (self.verdict.is_none() || self.is_optimal())
    }

    pub(crate) fn is_legal(&self) -> bool {
        self.answer.route.as_ref().is_some_and(|it| it.gap.is_none())
            && self.verdict.as_ref().is_some_and(|it| it.problem().is_none())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_legal() && self.verdict.as_ref().is_some_and(Verdict::is_finished)
    }

    pub(crate) fn is_optimal(&self) -> bool {
        self.is_legal() && self.verdict.as_ref().is_some_and(Verdict::is_optimal)
    }

    pub(crate) fn best_cost(&self) -> Option<u64> {
        self.best.as_ref().map(|best| best.cost(self.knocking))
    }

    /// The cells on either side of each wall that the route knocks, in its order.
    pub(crate) fn knocked(&self, maze: &Maze) -> Vec<[Cell; 2]> {
        let mut from = maze.cell_under(maze.start_state());
        let steps = self.verdict.iter().flat_map(|verdict| maze.steps_along(&verdict.route));
        let cells = steps.filter_map(|step| {
            let to = maze.cell_under(step.to);
            Some([std::mem::replace(&mut from, to), to]).filter(|_| step.knocks)
        });
        cells.collect()
    }

    /// What is wrong with the answer, in one line.
    pub(crate) fn reason(&self, maze: &Maze) -> String {
        match &self.verdict {
            Some(verdict) if !self.is_optimal() => {
                format!("{}; {}", self.judge_route(verdict, maze), self.state_best())
            }
            _ => self.faults().collect::<Vec<_>>().join("; "),
        }
    }

    /// All that there is to say about the answer, a line each.
    pub(crate) fn lines(&self, maze: &Maze) -> Vec<String> {
        let Some(verdict) = &self.verdict else {
            return match self.best_cost() {
                _ if !self.passed() => self.faults().collect(),
                Some(cost) => vec![format!("right: a best route costs {cost}")],
                None => vec!["right: this maze has no route".to_owned()],
            };
        };
        let mut lines = vec![self.judge_route(verdict, maze)];
        lines.extend((!self.is_optimal()).then(|| self.state_best()));
        lines.extend(self.faults());
        lines.extend(self.mistake.iter().map(|it| format!("first mistake: {}", it.describe(maze))));
        lines.extend(self.list_walls(maze));
        lines.extend(self.hint(verdict, maze).map(|hint| format!("hint: {hint}")));
        lines
    }

    fn judge_route(&self, verdict: &Verdict, maze: &Maze) -> String {
        let sum = cost_sum(&verdict.route, self.knocking);
        let last = maze.replay(verdict.route.moves(), self.knocking).last;
        let stop = cell_name(maze.cell_under(last), maze);
        if let Some(problem) = verdict.problem() {
            format!("illegal: move {}, from {stop}, is {problem}", problem.number())
        } else if let Some(gap) = self.answer.route.as_ref().and_then(|route| route.gap) {
            format!("illegal: {gap}")
        } else if !verdict.is_finished() {
            let moves = count(verdict.route.steps(), "move");
            format!("unfinished: after {moves} the walker is at {stop}, not at the end")
        } else if verdict.is_optimal() {
            format!("a best route: {sum}")
        } else {
            format!("legal, but not a best route: {sum}")
        }
    }

    fn state_best(&self) -> String {
        match self.best_cost() {
            Some(best) => format!("a best route costs {best}"),
            None => "this maze has no route".to_owned(),
        }
    }

    fn list_walls(&self, maze: &Maze) -> Option<String> {
        let knocked = self.knocked(maze);
        let name = |&[from, to]: &[Cell; 2]| match maze.kind() {
            Kind::Walls => format!("{}|{}", from.pos, to.pos),
            Kind::Sheet | Kind::Grid => cell_name(to, maze),
        };
        let mut names: Vec<_> = knocked.iter().take(WALLS_SHOWN).map(name).collect();
        if knocked.len() > WALLS_SHOWN {
            names.push(format!("and {} more", knocked.len() - WALLS_SHOWN));
        }
        (!names.is_empty()).then(|| format!("knocks: {}", names.join(", ")))
    }

    /// A likely cause, for a route that does not get to the end.
    fn hint(&self, verdict: &Verdict, maze: &Maze) -> Option<&'static str> {
        let moves = &self
            .answer
            .route
            .as_ref()
            .filter(|it| it.gap.is_none() && !verdict.is_finished())?
            .moves;
        let finishes =
            |moves: &[Move], knocking| Verdict::new(maze, moves, knocking, None).is_finished();
        let is_blocked = verdict.problem().is_some_and(|it| it.reason == Illegal::Wall);
        let reversed: Vec<_> = moves.iter().rev().copied().collect();
        if Verdict::new(maze, &reversed, self.knocking, self.best.as_ref()).is_optimal() {
            Some("in reverse order, these moves are a best route")
        } else if is_blocked && finishes(moves, Knocking::On(Penalty::ZERO)) {
            Some("with knocking on, this route gets to the end: try --penalty 2")
        } else {
            None
        }
    }
}

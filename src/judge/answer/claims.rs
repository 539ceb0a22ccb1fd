//! Which of the things that an answer states are its cost and its walls.

use super::AnswerError;
use super::labels::Label;
use super::statements::{self, Statement, Value};
use super::tokens::Token;
use crate::maze::{Knocking, Maze, Move};
use crate::search::Verdict;

/// The cost that stands for "there is no route".
pub(crate) const NO_ROUTE: i128 = -1;

/// What may call a number the cost, the surest first.
const COSTS: [&[Label]; 4] =
    [&[Label::FinalCost], &[Label::Cost], &[Label::Total], &[Label::Length, Label::Route]];

/// What an answer states, and what is known of its route.
pub(super) struct Claims {
    statements: Vec<Statement>,
    denies_route: bool,
    penalty: Option<i128>,
    /// How many moves the route has. None if there is no route, or an empty one.
    moves: Option<i128>,
    /// What the route costs, if it gets to the end.
    route_cost: Option<i128>,
    /// Whether the start is the end, where "none" and nothing are right routes.
    needs_no_move: bool,
}

impl Claims {
    pub(super) fn new(
        lines: &[Vec<Token<'_>>],
        moves: &[Move],
        maze: &Maze,
        knocking: Knocking,
    ) -> Self {
        let penalty = knocking.penalty().map(|it| it.get().into());
        let verdict = Verdict::new(maze, moves, knocking, None);
        let mut claims = Self {
            statements: statements::find(lines, penalty),
            denies_route: lines.iter().any(|line| denies_route(line)),
            penalty,
            moves: (!moves.is_empty()).then_some(moves.len() as i128),
            route_cost: verdict.is_finished().then(|| verdict.cost().into()),
            needs_no_move: maze.is_finished(maze.start_state()),
        };
        claims.drop_echo();
        claims
    }

    /// The cost and the walls.
    pub(super) fn cost_and_walls(&self) -> Result<(Option<i128>, Option<i128>), AnswerError> {
        let knocked = self.only(&[Label::Knocked], "the number of walls")?;
        let walls = match knocked {
            None => self.only(&[Label::Walls], "the number of walls")?,
            _ => knocked,
        };
        let named = self.named_cost()?;
        let is_nothing = |label| self.all(&[label]).iter().any(|it| it.value == Value::Nothing);
        // Python prints a stray `None` after many a whole answer.
        let is_whole = self.moves.is_some() && (named.is_some() || self.has_whole(Label::Bare));
        let denies = self.denies_route
            || [Label::Route, Label::Steps].into_iter().any(is_nothing)
            || is_nothing(Label::Bare) && !is_whole;
        if denies && !self.needs_no_move && named != Some(NO_ROUTE) {
            let is_bare = self.wholes(&[Label::Bare]).iter().any(|&cost| cost > 0);
            return match (named, self.moves) {
                (None, None) if !is_bare => Ok((Some(NO_ROUTE), None)),
                _ => Err(AnswerError::RouteOrNone),
            };
        }
        if named.is_some() {
            return Ok((named, walls));
        }
        // Only a maze of one square costs 0, so the cost is the number that looked like an echo.
        if self.wholes(&[Label::Bare]) == [0]
            && !self.needs_no_move
            && self.has_whole(Label::Penalty)
        {
            return Ok((self.penalty, Some(0)));
        }
        // Two numbers with no words are the cost and the walls, of which the cost is the larger.
        if let (&[first, second], None, Some(_)) =
            (&self.wholes(&[Label::Bare])[..], walls, self.penalty)
        {
            let is_reversed = (0..second).contains(&first);
            let (cost, walls) = if is_reversed { (second, first) } else { (first, second) };
            return Ok((Some(cost), Some(walls)));
        }
        match self.unnamed_cost(walls)? {
            None => Ok((self.unknown_cost()?, walls)),
            cost => Ok((cost, walls)),
        }
    }

    /// The error for an answer in which no route was found, if it seems to give one.
    pub(super) fn unread_route(&self) -> Option<AnswerError> {
        let names_route = |it: &&Statement| {
            let has = |words| it.name.split(' ').any(|word| Token::Word(word).is_any(words));
            it.value == Value::Other
                && has("path route directions moves")
                && (it.label != Label::Other || has("cells squares nodes"))
        };
        let labels = [Label::Route, Label::Steps, Label::Total, Label::Other];
        let label = self.all(&labels).into_iter().find(names_route);
        let error =
            |it: &Statement| AnswerError::NotAfter { what: "route", label: it.name.clone() };
        label.map(error).filter(|_| !self.needs_no_move)
    }

    /// Drops a first number that repeats the penalty. If that were the cost, no wall was knocked.
    fn drop_echo(&mut self) {
        let is_open = |it: &Statement| matches!(it.label, Label::Bare | Label::Steps);
        let mut open = self.statements.iter().enumerate().filter(|(_, it)| is_open(it));
        if let (Some((at, first)), Some((_, second))) = (open.next(), open.next())
            && (first.label, Some(first.value)) == (Label::Bare, self.penalty.map(Value::Whole))
            && matches!(second.value, Value::Whole(next) if next != 0 || self.needs_no_move)
        {
            self.statements.remove(at);
        }
    }

    fn all(&self, labels: &[Label]) -> Vec<&Statement> {
        self.statements.iter().filter(|it| labels.contains(&it.label)).collect()
    }

    fn has_whole(&self, label: Label) -> bool {
        !self.wholes(&[label]).is_empty()
    }

    /// The different numbers with one of these labels.
    fn wholes(&self, labels: &[Label]) -> Vec<i128> {
        let all = self.all(labels);
        let mut numbers: Vec<_> = all.iter().filter_map(|it| it.number()).collect();
        numbers.dedup();
        // Beside the cost, a program may print how many moves its route has, but in other words.
        let is_reworded = all.iter().any(|it| !it.name.eq_ignore_ascii_case(&all[0].name));
        let may_be_moves = match labels[0] {
            Label::Bare => true,
            Label::Length | Label::Total | Label::Steps => is_reworded,
            _ => false,
        };
        if may_be_moves && numbers.iter().any(|&number| Some(number) > self.moves) {
            numbers.retain(|&number| Some(number) != self.moves);
            numbers.dedup();
        }
        numbers
    }

    fn only(&self, labels: &[Label], what: &'static str) -> Result<Option<i128>, AnswerError> {
        match self.wholes(labels)[..] {
            [first, second, ..] => Err(AnswerError::TwoNumbers { what, first, second }),
            ref one => Ok(one.first().copied()),
        }
    }

    /// The number that is called the cost or the like, unless another contradicts it.
    fn named_cost(&self) -> Result<Option<i128>, AnswerError> {
        for (rank, labels) in COSTS.into_iter().enumerate() {
            if let Some(fraction) = self.all(labels).iter().find(|it| it.value == Value::Fraction) {
                return Err(fraction.no_number());
            }
            let Some(cost) = self.only(labels, "the cost")? else { continue };
            let others = self.all(&COSTS[rank + 1..].concat());
            let rival = others.iter().filter(|it| it.is_firm).find_map(|it| {
                it.number().filter(|&number| !self.goes_with(cost, it.label, number))
            });
            return match rival {
                Some(second) => {
                    Err(AnswerError::TwoNumbers { what: "the cost", first: cost, second })
                }
                None => Ok(Some(cost)),
            };
        }
        Ok(None)
    }

    /// Whether a second number may be true beside the cost, as a count of moves or of squares.
    fn goes_with(&self, cost: i128, label: Label, number: i128) -> bool {
        let squares = i128::from(matches!(label, Label::Length | Label::Route));
        let counts = match self.moves {
            Some(moves) => moves..=moves + squares,
            None if label == Label::Total => cost..=cost,
            None => 0..=cost.saturating_add(squares),
        };
        cost == NO_ROUTE || number == cost || counts.contains(&number)
    }

    /// A number with no words, or the steps.
    fn unnamed_cost(&self, walls: Option<i128>) -> Result<Option<i128>, AnswerError> {
        let steps = self.only(&[Label::Steps], "the number of steps")?;
        let Some(penalty) = self.penalty else {
            return if steps.is_some() { Ok(steps) } else { self.only(&[Label::Bare], "the cost") };
        };
        Ok(match (self.only(&[Label::Bare], "the cost")?, steps) {
            (Some(bare), _)
                if bare == penalty
                    && self.moves.is_some()
                    && self.route_cost.is_some_and(|it| it != bare) =>
            {
                return Err(AnswerError::Unsure { number: bare });
            }
            (Some(bare), _) => Some(bare),
            (None, Some(steps)) if self.moves.is_none() && steps >= 0 => {
                Some(steps.saturating_add(walls.unwrap_or(0).saturating_mul(penalty)))
            }
            (None, steps) => steps.filter(|_| steps != self.moves),
        })
    }

    /// Where nothing else is the cost, what may be meant as one must not pass unread.
    fn unknown_cost(&self) -> Result<Option<i128>, AnswerError> {
        let is_unread = |it: &&Statement| match it.label {
            Label::FinalCost | Label::Cost | Label::Length => it.value == Value::Other,
            Label::Bare | Label::Unknown | Label::Steps => it.value == Value::Fraction,
            _ => false,
        };
        let unknown = self.all(&[Label::Unknown]);
        let numbers: Vec<_> = unknown.iter().filter_map(|it| it.number()).collect();
        let is_firm = unknown.iter().any(|it| it.is_firm && it.number().is_some());
        let cost = match (self.moves, self.route_cost, numbers.first()) {
            (None, ..) if is_firm => self.only(&[Label::Unknown], "the cost")?,
            (None, ..) => self.only(&[Label::Penalty], "the cost")?,
            (_, Some(cost), _) if numbers.contains(&cost) => Some(cost),
            (_, Some(_), Some(&number)) => return Err(AnswerError::Unsure { number }),
            _ => None,
        };
        match self.statements.iter().find(is_unread) {
            Some(unread) if cost.is_none() => Err(unread.no_number()),
            _ => Ok(cost),
        }
    }
}

impl Statement {
    fn number(&self) -> Option<i128> {
        let is_cost =
            matches!(self.label, Label::FinalCost | Label::Cost | Label::Total | Label::Length);
        match self.value {
            Value::Whole(number) => Some(number),
            Value::Nothing if is_cost => Some(NO_ROUTE),
            _ => None,
        }
    }

    fn no_number(&self) -> AnswerError {
        if self.name.is_empty() {
            return AnswerError::Fraction;
        }
        AnswerError::NotAfter { what: "whole number", label: self.name.clone() }
    }
}

/// "No path found", but not "no path without knocking" or "no such file".
fn denies_route(line: &[Token<'_>]) -> bool {
    let denies = |(at, word): (usize, &Token<'_>)| {
        let goal = "route path way solution exit reachable solvable possible found reach reached";
        let mut next = line[at + 1..].iter().take(2).take_while(|it| !it.is_any("wall walls"));
        word.is_any("no not cannot can't") && next.any(|it| it.is_any(goal))
    };
    let has = |words| line.iter().any(|it| it.is_any(words));
    !has("without unless")
        && !matches!(line, [_, what, ..] if what.is_any("cells squares nodes"))
        && (has("impossible unreachable unsolvable")
            || !has("file error exception") && line.iter().enumerate().any(denies))
}

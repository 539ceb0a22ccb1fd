//! Reading an answer as a program prints it: a route, and claims about its cost and its walls.
//!
//! Each line is split into tokens, and `labels` says what its words mean. `scan` gives each
//! number the label of the words beside it, and finds the stretches of moves.
//! `route` and `claims` then weigh what was found.
//! Whatever looks like a route or a claim ends up in the answer, or is an error.

mod claims;
mod drawings;
mod labels;
mod pattern;
mod places;
mod plain;
mod route;
mod scan;
mod spelling;
mod statements;
mod stretches;
#[cfg(test)]
mod tests;
mod tokens;

use std::cmp::Reverse;
use std::fmt;

pub(crate) use pattern::Pattern;
pub(crate) use places::GivenRoute;

use crate::maze::{Kind, Knocking, Maze, Move, NotationError, parse_moves};
use crate::search::Verdict;
use crate::words::count;
use labels::Label;
use scan::Said;
use statements::{Statement, Value};

/// The cost that stands for "there is no route".
pub(crate) const NO_ROUTE: i128 = -1;

/// A longer route is cut short where it is shown in a sentence.
const MOVES_SHOWN: usize = 60;

/// What somebody says about a maze. It has a route, a cost, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) route: Option<GivenRoute>,
    /// As it was printed, which after an overflow may be negative. See also [`NO_ROUTE`].
    pub(crate) cost: Option<i128>,
    pub(crate) walls: Option<i128>,
    pub(crate) counts: Vec<(Count, i128)>,
}

/// What else an answer may count on its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Steps,
    /// The steps, the squares, which are one more, or the travel.
    Length,
    Folds,
}

/// Why a text gives no answer, or more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AnswerError {
    #[error("found neither a route nor a cost")]
    Nothing,
    #[error("found no route")]
    NoRoute,
    #[error("in the route, {0}")]
    Notation(NotationError),
    #[error("{0:?} is no move")]
    NoMove(String),
    #[error("cannot tell whether {what} is {first} or {second}")]
    TwoNumbers { what: &'static str, first: i128, second: i128 },
    #[error("cannot tell whether {number} is {what}")]
    Unsure { what: &'static str, number: i128 },
    #[error("it says that there is no route, and also gives a route or a cost")]
    RouteOrNone,
    #[error("found no {what} after {label:?}")]
    NotAfter { what: &'static str, label: String },
    #[error("the cost is no whole number")]
    Fraction,
    #[error("found a list that may be the route, but cannot follow it")]
    UnreadList,
    #[error("cannot tell which of the moves are the route")]
    TwoRoutes,
    #[error("it has over a million moves, or as many words in one line")]
    TooLong,
    #[error("the pattern matches no route and no cost")]
    NoMatch,
    #[error("the pattern's group `{group}` holds {found:?}, which is no whole number")]
    NoNumber { group: &'static str, found: String },
    #[error(transparent)]
    Gap(places::Gap),
}

impl AnswerError {
    fn no_move(word: &str) -> Self {
        match parse_moves(word) {
            Err(error) if word.starts_with(['N', 'E', 'S', 'W']) => Self::Notation(error),
            _ => Self::NoMove(beginning(word)),
        }
    }

    /// A lone word in capitals was most likely meant as moves, so its first wrong letter is named.
    fn nothing_in(text: &str) -> Self {
        let word = text.trim();
        let is_capitals = word.bytes().all(|letter| letter.is_ascii_uppercase());
        parse_moves(word).err().filter(|_| is_capitals).map_or(Self::Nothing, Self::Notation)
    }

    fn not_after(what: &'static str, label: &str) -> Self {
        Self::NotAfter { what, label: beginning(label) }
    }
}

fn beginning(text: &str) -> String {
    text.chars().take(40).collect()
}

impl Answer {
    /// Reads `text` with `pattern`, or else by the words in it.
    ///
    /// `knocking` tells an echoed penalty from a cost, and steps from a cost.
    pub(crate) fn read(
        text: &str,
        maze: &Maze,
        knocking: Knocking,
        pattern: Option<&Pattern>,
    ) -> Result<Self, AnswerError> {
        let answer = match pattern {
            None => Self::from_words(text, maze, knocking),
            // Few patterns allow for the other sentence that says "no route".
            Some(pattern) => Self::from_pattern(text, maze, knocking, pattern).or_else(|error| {
                let unaided = Self::from_words(text, maze, knocking).ok();
                unaided.filter(Self::claims_no_route).ok_or(error)
            }),
        };
        let mut answer = answer?;
        if answer.is_empty() {
            // Where the start is the end, a solver that prints only its moves has nothing to print.
            if !maze.is_finished(maze.start_state()) {
                return Err(pattern.map_or(AnswerError::nothing_in(text), |_| AnswerError::NoMatch));
            }
            answer.route = Some(GivenRoute::default());
        }
        answer.claim(None, None);
        Ok(answer)
    }

    /// Replaces the claims for which a number is given.
    pub(crate) fn claim(&mut self, cost: Option<i128>, walls: Option<i128>) {
        (self.cost, self.walls) = (cost.or(self.cost), walls.or(self.walls));
        // What is printed beside "no route" only fills the place of the walls and the moves.
        if self.claims_no_route() {
            self.walls = None;
            self.counts.clear();
            self.route.take_if(|route| route.moves.is_empty() && route.gap.is_none());
        }
    }

    pub(crate) fn claims_no_route(&self) -> bool {
        self.cost == Some(NO_ROUTE)
    }

    fn is_empty(&self) -> bool {
        self.route.is_none() && self.cost.is_none()
    }

    fn from_words(text: &str, maze: &Maze, knocking: Knocking) -> Result<Self, AnswerError> {
        // What is mazetui's own notation from end to end is never read in another way.
        if let Ok(moves) = parse_moves(text) {
            return Ok(Self { route: Some(GivenRoute { moves, gap: None }), ..Self::default() });
        }
        let text = plain_text(text, maze);
        let mut said = scan::scan(&text, maze, knocking)?;
        if let Some(pair) = said.stretches.take_pair(maze) {
            said.statements.begin_line(0, false);
            for number in [pair.row, pair.col] {
                let statement = Statement::new("", Value::Whole(number as i128), false);
                said.statements.add(Label::Bare, statement);
            }
        }
        let weigh = |said: &Said<'_>| {
            claims::weigh(&said.statements, said.stretches.route(maze, knocking)?, maze, knocking)
        };
        let answer = weigh(&said);
        if !said.stretches.swap_x_and_y() {
            return answer;
        }
        // Programs differ in whether `x` is the row, so the reading that fits better counts.
        let fit = |answer: &Result<Self, _>| answer.as_ref().ok()?.fit(maze, knocking);
        let swapped = weigh(&said);
        if fit(&swapped) > fit(&answer) { swapped } else { answer }
    }

    /// If the route gets to the end: whether the claims are true of it, and how cheap it is.
    fn fit(&self, maze: &Maze, knocking: Knocking) -> Option<(bool, Reverse<u64>)> {
        let verdict = Verdict::new(maze, &self.route.as_ref()?.moves, knocking, None);
        let is_true = self.cost.is_none_or(|it| it == verdict.cost().into())
            && self.walls.is_none_or(|it| it == verdict.route.walls() as i128);
        verdict.is_finished().then_some((is_true, Reverse(verdict.cost())))
    }

    fn from_pattern(
        text: &str,
        maze: &Maze,
        knocking: Knocking,
        pattern: &Pattern,
    ) -> Result<Self, AnswerError> {
        let parts = pattern.parts(text);
        let number = |group, found: &str| match spelling::number(found.trim()) {
            Some((Some(number), "")) => Ok(number),
            _ => Err(AnswerError::NoNumber { group, found: beginning(found) }),
        };
        let cost = parts.cost.map(|found| number("cost", found)).transpose()?;
        let walls = parts.walls.map(|found| number("walls", found)).transpose()?;
        let route = match parts.route.filter(|_| cost != Some(NO_ROUTE)) {
            Some(moves) => Some(whole_route(&moves.replace(['\n', '\r'], " "), maze, knocking)?),
            None if cost.is_none() && !maze.is_finished(maze.start_state()) => {
                return Err(AnswerError::NoMatch);
            }
            None => None,
        };
        Ok(Self { route, cost, walls, counts: Vec::new() })
    }
}

/// Reads a text that is known to be a route.
fn whole_route(text: &str, maze: &Maze, knocking: Knocking) -> Result<GivenRoute, AnswerError> {
    match parse_moves(text) {
        Ok(moves) if moves.is_empty() || maze.kind() == Kind::Sheet => {
            Ok(GivenRoute { moves, gap: None })
        }
        _ => {
            let labelled = format!("route: {}", plain::unwrap(text));
            let route = scan::scan(&labelled, maze, knocking)?.stretches.route(maze, knocking)?;
            let no_moves = maze.is_finished(maze.start_state()).then(GivenRoute::default);
            route.or(no_moves).ok_or_else(|| AnswerError::no_move(text.trim()))
        }
    }
}

fn plain_text(text: &str, maze: &Maze) -> String {
    drawings::erase(&plain::unwrap(text), maze)
}

/// The option to try for an answer that could not be read, quoted for a shell.
pub(crate) fn pattern_to_try(text: &str, maze: &Maze, knocking: Knocking) -> String {
    let text = plain_text(text, maze);
    let said = scan::scan(&text, maze, knocking).unwrap_or_default();
    format!("--pattern {}", shell_words::quote(&pattern::suggest(&said)))
}

/// "route ESSSEE, cost 8, 1 wall".
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = self.route.as_ref().map(|route| match route {
            GivenRoute { gap: Some(_), .. } => "a list of places".to_owned(),
            GivenRoute { moves, .. } if moves.is_empty() => "no moves".to_owned(),
            GivenRoute { moves, .. } => format!("route {}", abridged(moves)),
        });
        let cost = self.cost.map(|cost| match cost {
            NO_ROUTE => "there is no route".to_owned(),
            cost => format!("cost {cost}"),
        });
        let walls = self.walls.map(|walls| claimed(walls, "wall"));
        let mut parts: Vec<_> = [route, cost, walls].into_iter().flatten().collect();
        parts.extend(self.counts.iter().map(|&(count, number)| count.describe(number)));
        f.write_str(&parts.join(", "))
    }
}

impl Count {
    /// "6 steps".
    pub(crate) fn describe(self, number: i128) -> String {
        match self {
            Self::Steps => claimed(number, "step"),
            Self::Length => format!("a length of {number}"),
            Self::Folds => claimed(number, "fold"),
        }
    }
}

/// "1 wall", or "-3 walls".
pub(crate) fn claimed(number: i128, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The moves in mazetui's notation, or the first of them and their number.
pub(crate) fn abridged(moves: &[Move]) -> String {
    let shown: String = moves.iter().take(MOVES_SHOWN).map(Move::to_string).collect();
    if moves.len() > MOVES_SHOWN {
        format!("{shown}… ({})", count(moves.len(), "move"))
    } else {
        shown
    }
}

/// The moves of the route in an answer, whatever else it claims.
pub(crate) fn read_route(text: &str, maze: &Maze) -> Result<Vec<Move>, AnswerError> {
    if let Ok(moves) = parse_moves(text) {
        return Ok(moves);
    }
    let text = plain_text(text, maze);
    let mut said = scan::scan(&text, maze, Knocking::Off)?;
    said.stretches.take_pair(maze);
    match said.stretches.route(maze, Knocking::Off)? {
        Some(GivenRoute { gap: Some(gap), .. }) => Err(AnswerError::Gap(gap)),
        Some(GivenRoute { moves, .. }) => Ok(moves),
        None => Err(AnswerError::NoRoute),
    }
}

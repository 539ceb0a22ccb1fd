//! Reading an answer as a program prints it: a route, and claims about its cost and its walls.

mod claims;
mod drawings;
mod labels;
mod pattern;
mod plain;
mod prompts;
mod route;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use std::fmt;

pub(crate) use claims::NO_ROUTE;
pub(crate) use pattern::Pattern;
pub(crate) use route::GivenRoute;

use crate::maze::{Kind, Knocking, Maze, Move, NotationError, parse_moves};
use crate::words::count;
use claims::Claims;
use tokens::Token;

/// A longer route is cut short where it is shown in a sentence.
const MOVES_SHOWN: usize = 60;

/// What somebody says about a maze. It has a route, a cost, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) route: Option<GivenRoute>,
    /// As it was printed, which after an overflow may be negative. See also [`NO_ROUTE`].
    pub(crate) cost: Option<i128>,
    pub(crate) walls: Option<i128>,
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
    #[error("cannot tell whether {number} is the cost")]
    Unsure { number: i128 },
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
    #[error("the places do not say how the sheet is folded")]
    PlacesWithoutFolds,
    #[error("the pattern matches no route and no cost")]
    NoMatch,
    #[error("the pattern's group `{group}` holds {found:?}, which is no number")]
    NoNumber { group: &'static str, found: String },
    #[error(transparent)]
    Gap(route::Gap),
}

impl AnswerError {
    fn no_move(word: &str) -> Self {
        match parse_moves(word) {
            Err(error) if word.starts_with(['N', 'E', 'S', 'W']) => Self::Notation(error),
            _ => Self::NoMove(word.chars().take(40).collect()),
        }
    }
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
        let mut answer = match pattern {
            None => Self::from_words(text, maze, knocking)?,
            // Few patterns allow for the other sentence that says "no route".
            Some(pattern) => Self::from_pattern(text, maze, pattern).or_else(|error| {
                let unaided = Self::from_words(text, maze, knocking).ok();
                unaided.filter(Self::claims_no_route).ok_or(error)
            })?,
        };
        answer.claim(None, None);
        Ok(answer)
    }

    /// Replaces the claims for which a number is given.
    pub(crate) fn claim(&mut self, cost: Option<i128>, walls: Option<i128>) {
        (self.cost, self.walls) = (cost.or(self.cost), walls.or(self.walls));
        // What is printed beside "no route" only fills the place of the walls and the moves.
        if self.claims_no_route() {
            self.walls = None;
            self.route.take_if(|route| route.moves.is_empty());
        }
    }

    pub(crate) fn claims_no_route(&self) -> bool {
        self.cost == Some(NO_ROUTE)
    }

    fn from_words(text: &str, maze: &Maze, knocking: Knocking) -> Result<Self, AnswerError> {
        // What is mazetui's own notation from end to end is never read in another way.
        if let Ok(moves) = parse_moves(text) {
            return Ok(Self { route: Some(GivenRoute { moves, gap: None }), ..Self::default() });
        }
        let text = &drawings::erase(&plain::unwrap(text), maze);
        let mut lines = lines(text, maze, knocking);
        let answer = Self::from_lines(text, &lines, maze, knocking);
        // With no other cost, `(8, 1)` is the cost and the walls.
        if !answer.as_ref().is_ok_and(|it| it.cost.is_some())
            && route::split_lone_place(&mut lines, maze)
        {
            return Self::from_lines(text, &lines, maze, knocking);
        }
        answer
    }

    fn from_lines(
        text: &str,
        lines: &[Vec<Token<'_>>],
        maze: &Maze,
        knocking: Knocking,
    ) -> Result<Self, AnswerError> {
        let (route, lacks_folds) = match route::find(lines, maze) {
            // Such places are no route, but there may still be a cost to judge.
            Err(AnswerError::PlacesWithoutFolds) => (None, true),
            route => (route?, false),
        };
        let moves = route.as_ref().map_or(&[][..], |route| &route.moves);
        let claims = Claims::new(lines, moves, maze, knocking);
        let found = claims.cost_and_walls();
        if lacks_folds {
            found.clone()?.0.ok_or(AnswerError::PlacesWithoutFolds)?;
        } else if route.is_none() && !matches!(found, Ok((Some(NO_ROUTE), _))) {
            let unread = mistyped_route(text, lines).or_else(|| claims.unread_route());
            unread.map_or(Ok(()), Err)?;
            found.clone()?.0.ok_or(AnswerError::Nothing)?;
            if route::has_unread_list(lines, maze) {
                return Err(AnswerError::UnreadList);
            }
        }
        found.map(|(cost, walls)| Self { route, cost, walls })
    }

    fn from_pattern(text: &str, maze: &Maze, pattern: &Pattern) -> Result<Self, AnswerError> {
        let number = |group| {
            let Some(found) = pattern.captures(group, text).pop() else { return Ok(None) };
            let error = || AnswerError::NoNumber { group, found: found.chars().take(40).collect() };
            tokens::number(found.trim()).map(Some).ok_or_else(error)
        };
        let (cost, walls) = (number("cost")?, number("walls")?);
        let parts = pattern.captures("route", text);
        let joined = parts.join(" ").replace(['\n', '\r'], " ");
        let route = match parse_moves(&joined) {
            _ if parts.is_empty() || cost == Some(NO_ROUTE) => None,
            Ok(moves) if moves.is_empty() || maze.kind() == Kind::Sheet => {
                Some(GivenRoute { moves, gap: None })
            }
            _ => {
                let labelled = format!("route: {}", plain::unwrap(&joined));
                let route = route::find(&tokens::lines(&labelled, maze.kind()), maze)?;
                Some(route.ok_or_else(|| AnswerError::no_move(joined.trim()))?)
            }
        };
        if route.is_none() && cost.is_none() {
            return Err(AnswerError::NoMatch);
        }
        Ok(Self { route, cost, walls })
    }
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
        let walls =
            self.walls.map(|walls| format!("{walls} wall{}", if walls == 1 { "" } else { "s" }));
        f.write_str(&[route, cost, walls].into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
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
    let text = &drawings::erase(&plain::unwrap(text), maze);
    let lines = lines(text, maze, Knocking::Off);
    match route::find(&lines, maze)? {
        Some(GivenRoute { gap: Some(gap), .. }) => Err(AnswerError::Gap(gap)),
        Some(GivenRoute { moves, .. }) => Ok(moves),
        None => Err(mistyped_route(text, &lines).unwrap_or(AnswerError::NoRoute)),
    }
}

fn lines<'a>(text: &'a str, maze: &Maze, knocking: Knocking) -> Vec<Vec<Token<'a>>> {
    let mut lines = tokens::lines(text, maze.kind());
    lines.iter_mut().for_each(|line| prompts::drop_prompts(line, knocking));
    lines
}

/// The fault in a text that has no route, if a part of it seems meant as one.
fn mistyped_route(text: &str, lines: &[Vec<Token<'_>>]) -> Option<AnswerError> {
    match lines {
        [line] if matches!(line[..], [Token::Word(_)]) => {
            parse_moves(text).err().map(AnswerError::Notation)
        }
        _ => route::unknown_move(lines).map(AnswerError::no_move),
    }
}

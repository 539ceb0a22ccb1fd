//! The one place that gives the tokens of a grid their meaning.
//!
//! `walls` and `terrain` say what is sure, and `question` asks about the rest.

mod question;
mod terrain;
mod walls;

use super::marks;
use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError};
use crate::format::grid::{EMPTY, Grid, Token, is_floor_char, is_mark_letter};
use crate::format::text::decode::UNDECODED;

const HASH: Token = b'#' as Token;
const ZERO: Token = b'0' as Token;
const ONE: Token = b'1' as Token;
/// More kinds of cell than this are no maze of walls and floor.
const MOST_KINDS: usize = 8;

/// What a format says about its characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Convention {
    None,
    Pacman,
    MovingAi,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Floor,
    Wall,
    Start,
    End,
}

pub(super) struct Legend {
    /// By token.
    meanings: Vec<Meaning>,
    /// By token, or nothing if the grid has no terrain.
    pub(super) costs: Vec<u16>,
    /// The characters that occur once and are no known mark, in the order of the file.
    pub(super) lone_chars: Vec<char>,
    /// The wall, unless it was given.
    pub(super) wall_name: Option<String>,
    /// Whether saving would write the same characters, or just as plain ones.
    pub(super) is_as_written: bool,
}

impl Legend {
    pub(super) fn of(
        grid: &Grid<'_>,
        convention: Convention,
        context: &Context<'_>,
    ) -> Result<Self, ReadError> {
        let (options, counts) = (context.options, grid.counts());
        let all = Kinds { grid, counts, context };
        all.check_are_cells()?;
        // With options, a digit may be something other than the terrain that would be written for it.
        let own = if options.has_legend() { ".# " } else { ".# 23456789" };
        let is_as_written =
            all.tokens().all(|token| all.is(token, |c| own.contains(c) || is_mark_letter(c)));
        let given = |mark: Option<char>| all.spelled(|c| Some(c) == mark);
        let [starts, ends] = match convention {
            Convention::None => marks::find(grid, &all.counts, &options),
            Convention::MovingAi => [given(options.start_char), given(options.end_char)],
            Convention::Pacman => [
                options.start_char.map_or(all.spelled(|c| "Pp".contains(c)), |c| given(Some(c))),
                given(options.end_char.or(Some('.'))),
            ],
        };
        let mut kinds = all;
        kinds.counts.retain(|(token, _)| !starts.contains(token) && !ends.contains(token));
        let has_terrain = options.has_terrain()
            || convention == Convention::None
                && !starts.is_empty()
                && !ends.is_empty()
                && kinds.are_plain_terrain();
        let mut walls = match convention {
            _ if !options.wall_chars.is_empty() => kinds.given_walls(options.wall_chars)?,
            Convention::None if has_terrain => Vec::new(),
            Convention::None => kinds.walls()?,
            Convention::Pacman => kinds.walls_by_convention("%", " oOGg1234", "a Pacman layout")?,
            Convention::MovingAi => {
                kinds.walls_by_convention("@OTWotw", ".GSgs", "a Moving AI map")?
            }
        };
        let mut costs = Vec::new();
        if has_terrain && convention == Convention::None {
            walls.extend(kinds.spelled(|c| c == '#' && !options.names_char(c)));
            kinds.check_no_cost_is_missing()?;
            costs = kinds.take_terrain(&walls, true);
            kinds.check_all_are_priced(&walls)?;
        } else if has_terrain {
            costs = kinds.take_terrain(&walls, false);
        }

        let mut meanings = vec![Meaning::Floor; grid.tokens.len()];
        for (tokens, meaning) in
            [(&walls, Meaning::Wall), (&starts, Meaning::Start), (&ends, Meaning::End)]
        {
            tokens.iter().for_each(|&token| meanings[usize::from(token)] = meaning);
        }
        let lone_chars =
            if convention == Convention::MovingAi { Vec::new() } else { kinds.lone_chars() };
        let wall_name =
            walls.first().filter(|_| options.wall_chars.is_empty()).map(|&wall| kinds.name(wall));
        Ok(Self { meanings, costs, lone_chars, wall_name, is_as_written })
    }

    pub(super) fn tokens(&self, meaning: Meaning) -> impl Iterator<Item = Token> {
        (0..=Token::MAX)
            .zip(&self.meanings)
            .filter(move |&(_, &it)| it == meaning)
            .map(|(token, _)| token)
    }

    #[inline]
    pub(super) fn meaning(&self, token: Token) -> Meaning {
        self.meanings[usize::from(token)]
    }
}

/// The kinds of cell in a grid, and how many there are of each, with the commonest first.
struct Kinds<'a> {
    grid: &'a Grid<'a>,
    counts: Vec<(Token, usize)>,
    context: &'a Context<'a>,
}

impl Kinds<'_> {
    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.counts.iter().map(|&(token, _)| token)
    }

    fn has(&self, token: Token) -> bool {
        self.tokens().any(|other| other == token)
    }

    fn is(&self, token: Token, test: impl Fn(char) -> bool) -> bool {
        self.grid.tokens.char(token).is_some_and(test)
    }

    fn spelled(&self, test: impl Fn(char) -> bool) -> Vec<Token> {
        self.tokens().filter(|&token| self.is(token, &test)).collect()
    }

    fn is_number(&self, token: Token) -> bool {
        self.grid.tokens.name(token).parse::<i64>().is_ok()
    }

    /// Whether the token occurs once, and could be a mark.
    fn is_lone(&self, token: Token) -> bool {
        self.counts.contains(&(token, 1))
            && self.is(token, |c| !is_floor_char(c) && !"#+01".contains(c))
    }

    fn lone_chars(&self) -> Vec<char> {
        let mut lone: Vec<_> =
            self.tokens().take(2 * MOST_KINDS).filter(|&token| self.is_lone(token)).collect();
        lone.sort_by_cached_key(|&token| self.grid.places_of(token).next());
        let chars = lone.into_iter().filter_map(|token| self.grid.tokens.char(token));
        chars.filter(|&c| !self.context.options.names_char(c) && !c.is_control()).collect()
    }

    fn name(&self, token: Token) -> String {
        match self.grid.tokens.char(token) {
            _ if token == EMPTY => "an empty cell".to_owned(),
            Some(' ') => "a space".to_owned(),
            Some('\t') => "a tab".to_owned(),
            Some(c) if c.is_control() => format!("the control character U+{:04X}", u32::from(c)),
            _ => Quoted(self.grid.tokens.name(token)).to_string(),
        }
    }

    /// An error that points at the first cell of a kind.
    fn error(&self, token: Token, message: String, label: &str) -> ReadError {
        let text = self.grid.places_of(token).next().map_or("", |pos| self.grid.text_at(pos));
        self.context.error(text, message, label)
    }

    fn check_are_cells(&self) -> Result<(), ReadError> {
        for token in self.tokens() {
            if self.grid.tokens.name(token).contains(UNDECODED) {
                self.grid.rows.iter().try_for_each(|row| self.context.check_decoded(row.text))?;
            }
            if self.grid.tokens.char(token).is_none() && !self.is_number(token) {
                let message = format!("{} is no cell of a maze", self.name(token));
                let error = self.error(token, message, "expected one character or a whole number");
                return Err(error.with_help(NOT_READ));
            }
        }
        Ok(())
    }
}

const NOT_READ: &str = "lists of coordinates and tables of each square's walls are not read";

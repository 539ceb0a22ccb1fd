//! The one place that gives the tokens of a grid their meaning.
//!
//! The wall is sure when it is given, when it is `#`, or when it is the only other character
//! beside a floor. Of `0` and `1`, the ends and the border may tell. All else is a question.

mod terrain;

use super::marks;
use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError, and_list};
use crate::format::grid::{
    EMPTY, Grid, SPACE, Token, gaps_in_border, is_floor_char, is_mark_letter, is_terrain_digit,
};
use crate::format::options::CharSet;
use crate::format::text::decode::UNDECODED;
use crate::maze::Pos;
use crate::words::{grouped, printable};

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

    fn given_walls(&self, given: CharSet) -> Result<Vec<Token>, ReadError> {
        let whole: String = given.iter().collect();
        let mut walls: Vec<_> =
            self.tokens().filter(|&token| self.grid.tokens.name(token) == whole).collect();
        let is_negative = whole.parse::<i64>().is_ok_and(|number| number < 0);
        if walls.is_empty() && !is_negative {
            walls = self.spelled(|c| given.contains(c));
        }
        if walls.is_empty()
            && !given.contains(' ')
            && self.tokens().filter(|&it| !self.is_lone(it)).count() > 1
        {
            let message =
                format!("--wall-char {} names no cell: {}", Quoted(&whole), self.listing());
            return Err(ReadError::new(message));
        }
        // The spaces that fill a short row are in no count.
        walls.extend(given.contains(' ').then_some(SPACE));
        Ok(walls)
    }

    fn walls_by_convention(
        &self,
        walls: &str,
        floors: &str,
        format: &str,
    ) -> Result<Vec<Token>, ReadError> {
        let is_priced = |c| self.context.options.terrain.of(c).is_some();
        let is_known = |c| walls.contains(c) || floors.contains(c) || is_priced(c);
        match self.tokens().find(|&token| !self.is(token, is_known)) {
            None => Ok(self.spelled(|c| walls.contains(c) && !is_priced(c))),
            Some(stray) => {
                let message = format!("{} has no place in {format}", self.name(stray));
                let help = "correct it, or name the walls with --wall-char";
                Err(self.error(stray, message, "this is neither wall nor floor").with_help(help))
            }
        }
    }

    /// The wall, if it is sure. There is none in a maze that is all floor.
    fn walls(&self) -> Result<Vec<Token>, ReadError> {
        let is_floor = |token| self.is(token, is_floor_char);
        let others: Vec<_> = self.tokens().filter(|&token| token != HASH).collect();
        if self.has(HASH) {
            // A `+` is the trail of an old solution.
            let is_sure = match others[..] {
                [floor] => self.is(floor, |c| !c.is_control() && !is_terrain_digit(c)),
                _ => others
                    .iter()
                    .all(|&token| token != EMPTY && self.is(token, |c| " .+".contains(c))),
            };
            let has_named_marks =
                self.context.options.has_legend() && !others.iter().any(|&it| self.is_number(it));
            return if is_sure || has_named_marks { Ok(vec![HASH]) } else { Err(self.ask()) };
        }
        match others[..] {
            [] => Ok(Vec::new()),
            [floor] if is_floor(floor) => Ok(Vec::new()),
            [ZERO] | [ONE] | [ZERO, ONE] | [ONE, ZERO] => self.wall_digit(),
            [wall, floor] | [floor, wall]
                if is_floor(floor)
                    && !is_floor(wall)
                    && !self.could_be_terrain(wall)
                    && !self.is(wall, char::is_control) =>
            {
                Ok(vec![wall])
            }
            _ => Err(self.ask()),
        }
    }

    fn closes_border(&self, wall: Token) -> bool {
        gaps_in_border(self.grid.size(), |pos| self.grid.at(pos) == wall).is_some()
    }

    /// The digit under the given ends is floor. Without such ends, `1` is the wall if it closes a border.
    fn wall_digit(&self) -> Result<Vec<Token>, ReadError> {
        let size = self.grid.size();
        let given = self.context.options.given_ends(size).into_iter().flatten();
        let under: Vec<_> =
            given.filter(|&pos| size.contains(pos)).map(|pos| self.grid.at(pos)).collect();
        let cause = match (under.contains(&ZERO), under.contains(&ONE), self.closes_border(ONE)) {
            (true, false, _) | (false, false, true) => return Ok(vec![ONE]),
            (false, true, false) => return Ok(vec![ZERO]),
            (false, false, false) if !self.has(ONE) => return Ok(Vec::new()),
            (false, false, false) => "either digit may be the wall",
            (false, true, true) => {
                "`1` closes the border as a wall would, but an end is given on a `1`"
            }
            (true, true, _) => {
                "one end is given on a `0` and the other on a `1`, so one is in a wall"
            }
        };
        let corners = [Pos::default(), size.last()].map(|pos| self.grid.at(pos));
        // A field with a few obstacles has a border of floor.
        let is_sparse =
            self.counts.iter().any(|&(token, count)| token == ONE && 4 * count <= size.area());
        let is_inverted = self.closes_border(ZERO) && !is_sparse || corners == [ONE; 2];
        let walls = if is_inverted { ["0", "1"] } else { ["1", "0"] };
        let question =
            self.context.error(self.grid.rows[0].text.trim_ascii(), cause, "the maze begins here");
        let question = question.with_help("name the wall with --wall-char 0 or --wall-char 1");
        Err(walls.iter().fold(question, |question, wall| self.offer(question, wall)))
    }

    fn offer(&self, question: ReadError, walls: &str) -> ReadError {
        let verb = if walls.chars().count() == 1 || walls.parse::<i64>().is_ok() {
            "is the wall"
        } else {
            "are the walls"
        };
        // Options with a control character in them could not be pasted.
        if walls.is_empty() || printable(walls) != walls {
            return question;
        }
        question.or(format!("`{walls}` {verb}"), self.context.options.wall_chars(walls))
    }

    /// Such as "the grid has `B` ×26 and `.` ×7".
    fn listing(&self) -> String {
        let shown = self.counts.iter().take(MOST_KINDS);
        let mut kinds: Vec<_> = shown
            .map(|&(token, count)| format!("{} ×{}", self.name(token), grouped(count)))
            .collect();
        kinds.extend((self.counts.len() > MOST_KINDS).then(|| "more".to_owned()));
        format!("the grid has {}", and_list(&kinds))
    }

    /// The question about a grid whose wall is not sure, or the error if it has no walls and floor.
    fn ask(&self) -> ReadError {
        const HELP: &str = "name the walls with --wall-char, and the marks with --start-char and \
            --end-char; all else is then floor";
        let tokens: Vec<_> = self.tokens().take(2 * MOST_KINDS).collect();
        let rarest = self.counts.last().map_or(SPACE, |&(token, _)| token);
        let cost = self.tokens().find(|&token| self.could_be_terrain(token));
        let or_terrain =
            |question| cost.into_iter().fold(question, |it, cost| self.offer_numbers(it, cost));
        let numbers: Vec<_> = tokens.iter().filter(|&&token| self.is_number(token)).collect();
        let repeated = numbers.iter().filter(|&&&token| !self.is_lone(token)).count();
        if numbers.len() > 4 || repeated > 2 - usize::from(self.has(HASH)) {
            let message = format!("these numbers are not walls and floor: {}", self.listing());
            let error = self.error(rarest, message, "a maze has two kinds of cell, or terrain");
            let error =
                error.with_help("if they are the costs of the cells, say --terrain numbers");
            return or_terrain(error.with_help(NOT_READ).with_help(HELP));
        }

        let is_floor = |token| self.is(token, is_floor_char);
        let mut question = match tokens
            .iter()
            .rfind(|&&token| token == EMPTY || token != HASH && !is_floor(token))
        {
            Some(&stray) if self.could_be_terrain(stray) && !self.has(ZERO) => {
                let message = format!("{} may be terrain, or something else", self.name(stray));
                self.error(stray, message, "a cost, a wall or a mark?")
            }
            Some(&stray) if self.has(HASH) => {
                let message = format!("{} has no known meaning in a maze", self.name(stray));
                self.error(stray, message, "expected `.`, `#`, `S` or `E`")
            }
            _ => {
                let message = format!("cannot tell which cells are walls: {}", self.listing());
                self.error(rarest, message, "wall, floor or a mark?")
            }
        };
        question = self.hint_at_terrain(question.with_help(HELP));
        // No cell costs 0, so beside a 0 terrain is the last reading, and not the first.
        if !self.has(ZERO) {
            question = or_terrain(question);
        }
        let lone = tokens.iter().filter(|&&token| self.is_lone(token)).count();
        // Spaces among numbers part them, and show a row that is damaged.
        let is_damaged = numbers.len() > 1 && self.has(SPACE) && self.has(ZERO);
        if is_damaged || tokens.len() > MOST_KINDS || lone > 2 && !self.has(HASH) {
            return question;
        }
        let name = |token| self.grid.tokens.name(token);
        let mut candidates: Vec<_> =
            tokens.iter().copied().filter(|&it| !is_floor(it) && !self.is_lone(it)).collect();
        let corner = self.grid.at(Pos::default());
        candidates.sort_by_key(|&token| {
            (token != HASH, token == ZERO, !self.closes_border(token), token == corner)
        });
        if candidates.is_empty() {
            candidates.extend(
                tokens.iter().filter(|&&token| token != SPACE && (lone == 0 || !is_floor(token))),
            );
        }
        for &wall in candidates.iter().take(if self.has(HASH) { 1 } else { 2 }) {
            question = self.offer(question, name(wall));
        }
        // Beside a known floor, all else may be wall, as `+`, `-` and `|` are in a drawing.
        let floor = tokens.iter().copied().find(|&token| is_floor(token));
        if floor.is_some() && numbers.is_empty() && !self.has(EMPTY) {
            let rest = tokens.iter().filter(|&&token| Some(token) != floor);
            question = self.offer(question, &rest.map(|&token| name(token)).collect::<String>());
        }
        or_terrain(question)
    }
}

const NOT_READ: &str = "lists of coordinates and tables of each square's walls are not read";

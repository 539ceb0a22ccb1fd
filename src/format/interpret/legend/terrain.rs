//! Which tokens of a grid are terrain, and what each costs.
//!
//! Terrain is sure when it is given, or when digits from 2 to 9 stand in a maze of dots and `#`
//! with both marks. Elsewhere a number may as well be a wall, a mark or a square's walls.

use super::{HASH, Kinds, ONE, ZERO};
use crate::format::error::ReadError;
use crate::format::grid::{EMPTY, SPACE, Token, is_floor_char, is_terrain_digit};
use crate::format::options::ReadOptions;
use crate::format::prices::{as_cost, range_of_costs};
use crate::format::text::fields::number;
use crate::words::{count, printable};

const DOT: Token = b'.' as Token;

impl Kinds<'_> {
    /// Whether the cells beside the marks are dots, `#` and digits, with at least one digit.
    ///
    /// Beside walls that are named, a digit is the floor unless dots are.
    pub(super) fn are_plain_terrain(&self) -> bool {
        let walls = self.context.options.wall_chars;
        let is_named = |token| self.is(token, |c| walls.contains(c));
        let is_digit = |token| self.is(token, is_terrain_digit) && !is_named(token);
        let is_plain = |token| token == DOT || token == HASH || is_digit(token) || is_named(token);
        (walls.is_empty() || self.has(DOT) && !is_named(DOT))
            && self.tokens().any(is_digit)
            && self.tokens().all(is_plain)
    }

    /// The cost that a token spells, if it is a number in the range of costs.
    fn spelled_cost(&self, token: Token) -> Option<u16> {
        as_cost(number(self.grid.tokens.name(token))?)
    }

    pub(super) fn could_be_terrain(&self, token: Token) -> bool {
        self.spelled_cost(token).is_some_and(|cost| cost > 1)
    }

    /// Takes the terrain out of these kinds, and gives the cost of every token.
    ///
    /// The digits from 2 to 9 cost themselves if `has_digits`, whatever else the options price.
    pub(super) fn take_terrain(&mut self, walls: &[Token], has_digits: bool) -> Vec<u16> {
        let prices = self.context.options.terrain;
        let mut costs = vec![1; self.grid.tokens.len()];
        let mut others = Vec::new();
        for &(token, count) in &self.counts {
            let is_own_cost =
                prices.takes_numbers || has_digits && self.is(token, is_terrain_digit);
            let given = self.grid.tokens.char(token).and_then(|c| prices.of(c));
            match given.or_else(|| self.spelled_cost(token).filter(|_| is_own_cost)) {
                Some(cost) if !walls.contains(&token) => costs[usize::from(token)] = cost,
                _ => others.push((token, count)),
            }
        }
        // The spaces that fill a short row are in no count.
        costs[usize::from(SPACE)] = prices.of(' ').unwrap_or(1);
        self.counts = others;
        costs
    }

    /// Fails if a cell of terrain seems to be missing, since it would be read as the cheapest.
    pub(super) fn check_no_cost_is_missing(&self) -> Result<(), ReadError> {
        let (grid, options) = (self.grid, self.context.options);
        if options.names_char(' ') {
            return Ok(());
        }
        let short = grid.rows.iter().find(|row| row.cells.len() < grid.width);
        if let Some(row) = short.filter(|_| !self.has(SPACE) && !self.has(EMPTY)) {
            let (found, width) = (count(row.cells.len(), "cell"), grid.width);
            let message = format!("this row has {found}, but the maze is {width} wide");
            let end = &row.text[row.text.len()..];
            return Err(self.context.error(end, message, "every row has the same number of cells"));
        }
        let writes_floor = self.has(ONE) && !options.wall_chars.contains('1') || self.has(DOT);
        let blank = [EMPTY, SPACE].into_iter().find(|&blank| self.has(blank));
        match blank.filter(|_| options.terrain.takes_numbers && writes_floor) {
            Some(blank) => {
                let message = format!("{} has no cost", self.name(blank));
                let question = self.error(blank, message, "a number may be missing here");
                Err(question.or("a blank costs 1", options.terrain_char(' ', 1)))
            }
            None => Ok(()),
        }
    }

    /// Fails unless what is left beside the terrain is `walls` and floor.
    pub(super) fn check_all_are_priced(&self, walls: &[Token]) -> Result<(), ReadError> {
        let options = self.context.options;
        let is_known = |token| walls.contains(&token) || self.is(token, is_floor_char);
        let Some(stray) = self.tokens().find(|&token| !is_known(token)) else { return Ok(()) };
        let (name, spelling) = (self.name(stray), self.grid.tokens.name(stray));
        let as_wall = |question| {
            let walls: String = options.wall_chars.iter().chain(spelling.chars()).collect();
            // A number of several characters can only be the one wall.
            let can_join = options.wall_chars.is_empty()
                || self.grid.tokens.char(stray).is_some() && walls.parse::<i64>().is_err();
            if can_join { self.offer(question, &walls) } else { question }
        };
        if !options.terrain.takes_numbers || !self.is_number(stray) {
            let question = self.error(stray, format!("{name} has no cost"), "wall or terrain?");
            let help = "give its cost with --terrain, or name it as a wall with --wall-char";
            return Err(as_wall(self.offer_numbers(question.with_help(help), stray)));
        }
        let error = self.error(stray, format!("{name} is no cost"), &range_of_costs());
        let error = error.with_help(format!("if it is the wall, say --wall-char {spelling}"));
        Err(match stray {
            ZERO => as_wall(error).or("`0` costs 1", options.terrain_char('0', 1)),
            _ if spelling.starts_with('-') => as_wall(error),
            _ => error,
        })
    }

    /// Adds the reading in which numbers are costs, if `token` is such a number.
    pub(super) fn offer_numbers(&self, question: ReadError, token: Token) -> ReadError {
        match self.spelled_cost(token) {
            Some(_) => question
                .or("each number is the cost of its cell", self.context.options.terrain_numbers()),
            None => question,
        }
    }

    /// Tells how the characters that have no known meaning would be priced.
    pub(super) fn hint_at_terrain(&self, question: ReadError) -> ReadError {
        let unknown = self.tokens().filter(|&token| token != HASH && !self.is_number(token));
        let chars = unknown.filter_map(|token| self.grid.tokens.char(token));
        let chars = chars.filter(|&c| !is_floor_char(c) && !c.is_control());
        let example = chars
            .zip([5, 9])
            .fold(ReadOptions::default(), |options, (c, cost)| options.terrain_char(c, cost));
        let example = example.to_string();
        if example.is_empty() || printable(&example) != example {
            return question;
        }
        question.with_help(format!("if some cells are terrain, give their costs, as in {example}"))
    }
}

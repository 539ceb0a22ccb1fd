//! Which tokens of a grid are walls.
//!
//! The wall is sure when it is given, when it is `#`, or when it is the only other character
//! beside a floor. Of `0` and `1`, the ends and the border may tell. All else is a question.

use super::{HASH, Kinds, ONE, ZERO};
use crate::format::error::{Quoted, ReadError};
use crate::format::grid::{EMPTY, SPACE, Token, gaps_in_border, is_floor_char, is_terrain_digit};
use crate::format::options::CharSet;
use crate::maze::Pos;

impl Kinds<'_> {
    pub(super) fn given_walls(&self, given: CharSet) -> Result<Vec<Token>, ReadError> {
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

    pub(super) fn walls_by_convention(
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
    pub(super) fn walls(&self) -> Result<Vec<Token>, ReadError> {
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

    pub(super) fn closes_border(&self, wall: Token) -> bool {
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
}

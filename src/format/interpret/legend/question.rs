//! The question about a grid whose wall is not sure, with the readings that it offers.

use super::{HASH, Kinds, MOST_KINDS, NOT_READ, ZERO};
use crate::format::error::{ReadError, and_list};
use crate::format::grid::{EMPTY, SPACE, is_floor_char};
use crate::maze::Pos;
use crate::words::{grouped, printable};

impl Kinds<'_> {
    pub(super) fn offer(&self, question: ReadError, walls: &str) -> ReadError {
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
    pub(super) fn listing(&self) -> String {
        let shown = self.counts.iter().take(MOST_KINDS);
        let mut kinds: Vec<_> = shown
            .map(|&(token, count)| format!("{} ×{}", self.name(token), grouped(count)))
            .collect();
        kinds.extend((self.counts.len() > MOST_KINDS).then(|| "more".to_owned()));
        format!("the grid has {}", and_list(&kinds))
    }

    /// The question about a grid whose wall is not sure, or the error if it has no walls and floor.
    pub(super) fn ask(&self) -> ReadError {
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

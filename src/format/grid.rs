//! Rows of tokens: what splitting makes, and what interpreting is given.

use std::collections::HashMap;
use std::ops::Range;

use super::text::fields::canonical_number;
use crate::maze::{Pos, Size};

/// One kind of cell, such as `#` or `255`. An ASCII character is its own code.
pub(super) type Token = u16;

/// A cell of a table with nothing in it.
pub(super) const EMPTY: Token = 0;
pub(super) const SPACE: Token = b' ' as Token;

/// The characters that people use for floor.
const FLOORS: &str = " .-_·░□⬜";
/// The letters that mark a start and an end, unless others are given.
pub(super) const START_LETTERS: &str = "SsAa";
pub(super) const END_LETTERS: &str = "EeGgFfBb";

pub(super) fn is_floor_char(c: char) -> bool {
    FLOORS.contains(c)
}

pub(super) fn is_terrain_digit(c: char) -> bool {
    matches!(c, '2'..='9')
}

/// Whether this is a cell of a maze as mazetui writes it, in either case.
pub(super) fn is_plain_cell(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'E' | 's' | 'e') || is_terrain_digit(c)
}

pub(super) fn is_mark_letter(c: char) -> bool {
    START_LETTERS.contains(c) || END_LETTERS.contains(c)
}

/// The tokens of a grid, and how each is spelled.
pub(super) struct Tokens {
    names: Vec<String>,
    /// A grid has few spellings, and the first of them are found sooner here than in the map.
    first_spellings: Vec<(String, Token)>,
    spellings: HashMap<String, Token>,
}

impl Tokens {
    fn new() -> Self {
        let ascii = (1..128).map(|byte: u8| char::from(byte).to_string());
        let names = [String::new()].into_iter().chain(ascii).collect();
        Self { names, first_spellings: Vec::new(), spellings: HashMap::new() }
    }

    /// The token of a cell. Spellings of one number, such as `1` and `1.0`, share it.
    #[inline]
    pub(super) fn of(&mut self, spelling: &str) -> Token {
        match *spelling.as_bytes() {
            [] => EMPTY,
            [byte] => byte.into(),
            _ => self.of_long(spelling),
        }
    }

    fn of_long(&mut self, spelling: &str) -> Token {
        let early = self.first_spellings.iter().find(|(known, _)| known == spelling);
        if let Some(&token) = early.map(|(_, token)| token).or_else(|| self.spellings.get(spelling))
        {
            return token;
        }
        let token = match canonical_number(spelling) {
            Some(number) if number != spelling => self.of(&number),
            _ => {
                // No maze has this many kinds of cell, so it is refused whatever the rest are.
                let Ok(token) = Token::try_from(self.names.len()) else { return Token::MAX };
                self.names.push(spelling.to_owned());
                token
            }
        };
        if self.first_spellings.len() < 4 {
            self.first_spellings.push((spelling.to_owned(), token));
        }
        self.spellings.insert(spelling.to_owned(), token);
        token
    }

    pub(super) fn name(&self, token: Token) -> &str {
        &self.names[usize::from(token)]
    }

    /// The character that spells the token, if one does. An empty cell is like a space.
    pub(super) fn char(&self, token: Token) -> Option<char> {
        if token == EMPTY { Some(' ') } else { self.name(token).parse().ok() }
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// The slice of the file that it was split from.
    pub(super) text: &'a str,
    /// Where its tokens lie in [`Grid::cells`].
    pub(super) cells: Range<usize>,
}

pub(super) struct Grid<'a> {
    pub(super) tokens: Tokens,
    pub(super) cells: Vec<Token>,
    /// On a sheet, the front's rows and then the back's.
    pub(super) rows: Vec<Row<'a>>,
    /// A row with fewer tokens goes on in spaces.
    pub(super) width: usize,
    pub(super) is_sheet: bool,
}

impl<'a> Grid<'a> {
    pub(super) fn new() -> Self {
        Self {
            tokens: Tokens::new(),
            cells: Vec::new(),
            rows: Vec::new(),
            width: 0,
            is_sheet: false,
        }
    }

    #[inline]
    pub(super) fn push(&mut self, spelling: &str) {
        let token = self.tokens.of(spelling);
        self.cells.push(token);
    }

    /// The short way for the usual row: single ASCII characters, with one `separator` between every
    /// two. Pushes them, and tells whether the row is such a one.
    pub(super) fn push_singles(&mut self, row: &str, separator: u8) -> bool {
        let (pairs, last) = row.as_bytes().as_chunks::<2>();
        let is_cell = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'#') | (byte == b'.');
        // This does not stop at the first misfit, so that it is compiled to vector instructions.
        let fits = pairs
            .iter()
            .fold(true, |fits, &[cell, after]| fits & is_cell(cell) & (after == separator));
        let are_singles = fits && matches!(*last, [cell] if is_cell(cell));
        if are_singles {
            self.cells.extend(pairs.iter().map(|&[cell, _]| Token::from(cell)));
            self.cells.push(last[0].into());
        }
        are_singles
    }

    /// Makes a row of the cells that were pushed since the last one.
    pub(super) fn end_row(&mut self, text: &'a str) {
        let start = self.rows.last().map_or(0, |row| row.cells.end);
        self.width = self.width.max(self.cells.len() - start);
        self.rows.push(Row { text, cells: start..self.cells.len() });
    }

    pub(super) fn row(&self, index: usize) -> &[Token] {
        &self.cells[self.rows[index].cells.clone()]
    }

    pub(super) fn at(&self, pos: Pos) -> Token {
        self.row(pos.row).get(pos.col).copied().unwrap_or(SPACE)
    }

    /// The size of one side.
    pub(super) fn size(&self) -> Size {
        Size::new(self.rows.len() / if self.is_sheet { 2 } else { 1 }, self.width)
    }

    /// The tokens that occur, and how often, with the commonest first.
    pub(super) fn counts(&self) -> Vec<(Token, usize)> {
        let mut counts = vec![0; self.tokens.len()];
        for index in 0..self.rows.len() {
            self.row(index).iter().for_each(|&token| counts[usize::from(token)] += 1);
        }
        let mut counts: Vec<_> = (0..=Token::MAX).zip(counts).filter(|&(_, n)| n > 0).collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// Where a token stands, row by row.
    pub(super) fn places_of(&self, token: Token) -> impl Iterator<Item = Pos> {
        let rows = (0..self.rows.len()).filter(move |&row| self.row(row).contains(&token));
        rows.flat_map(move |row| {
            let cols = self.row(row).iter().enumerate().filter(move |&(_, &other)| other == token);
            cols.map(move |(col, _)| Pos::new(row, col))
        })
    }

    /// The slice of the file that spells a cell, or its whole row if that cannot be told.
    pub(super) fn text_at(&self, pos: Pos) -> &'a str {
        let (token, text) = (self.at(pos), self.rows[pos.row].text);
        let earlier = self.row(pos.row).iter().take(pos.col).filter(|&&other| other == token);
        let found = text.matches(self.tokens.name(token)).nth(earlier.count());
        found.filter(|found| !found.is_empty()).unwrap_or(text)
    }
}

/// The cells around the edge of a grid, once each and in order.
pub(super) fn border(Size { rows, cols }: Size) -> impl Iterator<Item = Pos> + Clone {
    let top = (0..cols).map(|col| Pos::new(0, col));
    let right = (1..rows).map(move |row| Pos::new(row, cols - 1));
    let bottom = (0..cols.saturating_sub(1)).rev().map(move |col| Pos::new(rows - 1, col));
    let left = (1..rows.saturating_sub(1)).rev().map(|row| Pos::new(row, 0));
    top.chain(right).chain(bottom).chain(left)
}

/// The gaps of a border that is closed but for two at most, each with its first cell and its width.
pub(super) fn gaps_in_border(
    size: Size,
    is_wall: impl Fn(Pos) -> bool,
) -> Option<Vec<(Pos, usize)>> {
    if size.rows < 3 || size.cols < 3 {
        return None;
    }
    // Going round from a wall keeps a gap in one piece if it lies across the first corner.
    let first_wall = border(size).position(&is_wall)?;
    let length = 2 * (size.rows + size.cols) - 4;
    let (mut gaps, mut in_gap) = (Vec::<(Pos, usize)>::new(), false);
    for pos in border(size).cycle().skip(first_wall).take(length) {
        let was_in_gap = std::mem::replace(&mut in_gap, !is_wall(pos));
        match gaps.last_mut() {
            Some((first, width)) if in_gap && was_in_gap => {
                (*first, *width) = (pos.min(*first), *width + 1)
            }
            _ if in_gap => gaps.push((pos, 1)),
            _ => {}
        }
        if gaps.len() > 2 {
            return None;
        }
    }
    gaps.sort_unstable();
    (4 * gaps.iter().map(|&(_, width)| width).sum::<usize>() <= length).then_some(gaps)
}

//! Cells that are several characters wide, such as `██`, or `#` with a space after it.

use super::margins::content;
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::grid::{Grid, Row, SPACE, Token, gaps_in_border, is_floor_char, is_mark_letter};
use crate::format::surroundings::Surroundings;
use crate::maze::{Pos, Size};

pub(super) const WIDEST: usize = 4;

/// Makes each wide cell one token, if the cells are wide. Asks if they may be.
pub(super) fn narrow(
    grid: &mut Grid<'_>,
    surroundings: &Surroundings<'_>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    let options = context.options;
    if let Some(width) = options.cell_width {
        if width > 1 {
            let message = format!(
                "the cells of this row are not {width} characters wide, as --cell-width says"
            );
            let narrowed = Narrowed::of(grid, width, context);
            narrowed
                .map_err(|row| context.error(row, message, "expected cells of one kind each"))?
                .replace(grid);
        }
        return Ok(());
    }

    if options.terrain.takes_numbers {
        return Ok(());
    }

    let fitting = (2..=WIDEST).rev().filter_map(|width| Narrowed::of(grid, width, context).ok());
    let mut fitting: Vec<_> = fitting
        .filter(|it| it.has_fitting_walls() && it.rows.iter().any(|row| row.cells.len() > 1))
        .collect();
    let size = grid.size();
    // The size line of a sheet gives half of the rows.
    let is_stated = surroundings.states(size)
        || size.rows.is_multiple_of(2) && surroundings.states(Size::new(size.rows / 2, size.cols));
    if fitting.is_empty() || is_stated || is_plain(grid) && !surroundings.states(fitting[0].size())
    {
        return Ok(());
    }
    // Walls of `##` are as common in mazes with one character a cell.
    let is_sure =
        |it: &Narrowed<'_>| it.is_walled_in() && it.wall != Some((b'#'.into(), Fill::Repeated));
    let stated = fitting.iter().position(|it| surroundings.states(it.size()));
    if let Some(index) = stated.or(Some(0).filter(|_| is_sure(&fitting[0]))) {
        fitting.swap_remove(index).replace(grid);
        return Ok(());
    }
    let message = format!("the cells may be {} characters wide", fitting[0].width);
    let mut question = context.error(grid.rows[0].text, message, "the maze begins here");
    for Narrowed { width, .. } in fitting {
        question = question.or(format!("a cell is {width} characters"), options.cell_width(width));
    }
    Err(question.or("a cell is one character", options.cell_width(1)).unless_only_one_works())
}

/// Whether the grid is of 0 and 1, or as mazetui writes it. Then each character is a cell.
fn is_plain(grid: &Grid<'_>) -> bool {
    let counts = grid.counts();
    let is_marked =
        |letters: [u8; 2]| letters.iter().any(|&letter| counts.contains(&(letter.into(), 1)));
    let is_all = |chars: &str| {
        counts.iter().all(|&(token, _)| grid.tokens.char(token).is_some_and(|c| chars.contains(c)))
    };
    let has_dots = counts.iter().any(|&(token, _)| token == Token::from(b'.'));
    is_all("01SE")
        || is_all(if has_dots { ".#SEse23456789 " } else { "#SE23456789" })
            && is_marked(*b"Ss")
            && is_marked(*b"Ee")
}

/// How a wall fills its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Repeated,
    /// One character, and spaces after it.
    Spaced,
}

/// A grid with one token for each `width` characters.
struct Narrowed<'a> {
    width: usize,
    cells: Vec<Token>,
    rows: Vec<Row<'a>>,
    /// The first cell that is neither floor nor a mark.
    wall: Option<(Token, Fill)>,
    /// Whether some cell shows more than one character.
    is_packed: bool,
}

impl<'a> Narrowed<'a> {
    /// Fails with the first row that has no such cells.
    fn of(grid: &Grid<'a>, width: usize, context: &Context<'_>) -> Result<Self, &'a str> {
        let is = |token, test: &dyn Fn(char) -> bool| grid.tokens.char(token).is_some_and(test);
        let named = [context.options.start_char, context.options.end_char];
        let is_mark = |token| is(token, &|c| is_mark_letter(c) || named.contains(&Some(c)));
        let contents = (0..grid.rows.len()).map(|row| content(grid.row(row), SPACE));
        let indent =
            contents.filter(|it| !it.is_empty()).map(|it| it.start).min().unwrap_or(0) % width;

        let mut narrowed =
            Self { width, cells: Vec::new(), rows: Vec::new(), wall: None, is_packed: false };
        for (index, row) in grid.rows.iter().enumerate() {
            let start = narrowed.cells.len();
            for cell in grid.row(index).get(indent..).unwrap_or_default().chunks(width) {
                let first = cell[0];
                narrowed.is_packed |= cell.iter().filter(|&&token| token != SPACE).count() > 1;
                let fill = match cell {
                    _ if cell.len() == width && cell.iter().all(|&token| token == first) => {
                        Some(Fill::Repeated)
                    }
                    _ => cell[1..].iter().all(|&token| token == SPACE).then_some(Fill::Spaced),
                };
                let mut shown = cell.iter().copied().filter(|&token| !is(token, &is_floor_char));
                narrowed.cells.push(match (shown.next(), fill) {
                    (Some(mark), _) if is_mark(mark) && shown.all(|token| token == mark) => mark,
                    (None, Some(_)) => first,
                    (Some(wall), Some(fill))
                        if narrowed.wall.get_or_insert((wall, fill)).1 == fill =>
                    {
                        wall
                    }
                    _ => return Err(row.text),
                });
            }
            narrowed.rows.push(Row { text: row.text, cells: start..narrowed.cells.len() });
        }
        Ok(narrowed)
    }

    /// Where spaces fill up the walls, they fill up every other cell too.
    fn has_fitting_walls(&self) -> bool {
        self.wall.is_some_and(|(_, fill)| fill == Fill::Repeated || !self.is_packed)
    }

    /// The rows that are not blank, without the blanks after them.
    fn filled_rows(&self) -> Vec<&[Token]> {
        let rows = self.rows.iter().map(|row| &self.cells[row.cells.clone()]);
        rows.map(|row| &row[..content(row, SPACE).end]).filter(|row| !row.is_empty()).collect()
    }

    fn indent(rows: &[&[Token]]) -> usize {
        rows.iter().map(|row| content(row, SPACE).start).min().unwrap_or(0)
    }

    fn size(&self) -> Size {
        let rows = self.filled_rows();
        Size::new(
            rows.len(),
            rows.iter().map(|row| row.len()).max().unwrap_or(0) - Self::indent(&rows),
        )
    }

    fn is_walled_in(&self) -> bool {
        let rows = self.filled_rows();
        let (indent, wall) = (Self::indent(&rows), self.wall.map(|(wall, _)| wall));
        gaps_in_border(self.size(), |pos: Pos| rows[pos.row].get(indent + pos.col).copied() == wall)
            .is_some()
    }

    fn replace(self, grid: &mut Grid<'a>) {
        (grid.cells, grid.rows) = (self.cells, self.rows);
    }
}

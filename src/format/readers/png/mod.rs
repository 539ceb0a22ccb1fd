//! PNG images with a whole number of pixels a cell. A dark cell is `#`, and a light one is `.`.

mod image;
mod scale;

use std::ops::Range;

pub(crate) use image::{Image, check_size, has_signature};
use image::{Rgb, no_maze};
use scale::Scale;

use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::grid::{Grid, Token, border, gaps_in_border};
use crate::format::interpret::{Convention, interpret};
use crate::format::options::ReadOptions;
use crate::format::reading::{Loss, Reading};
use crate::format::surroundings::Surroundings;
use crate::maze::Pos;
use crate::progress::Progress;
use crate::words::count;

const DARK: Token = b'#' as Token;
const LIGHT: Token = b'.' as Token;
/// The token of an image's first colour, unless that is the dark or the light one.
const FIRST_COLOUR: Token = b'1' as Token;

impl Image {
    pub(crate) fn read(
        &self,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Reading, ReadError> {
        let mut context = Context::new("", options, progress);
        context.would_lose(Loss::ForeignFormat);
        // A light margin is no part of a maze that has a wall around it.
        let whole = [0..self.size.rows, 0..self.size.cols];
        let inner = self.without_margin();
        let (mut grid, scale) = match (inner != whole).then(|| self.cells(inner, &options)) {
            Some(Ok(cells)) if is_walled_in(&cells.0) => cells,
            Some(Err(error)) => self
                .cells(whole, &options)
                .ok()
                .filter(|cells| cells.0.size() != self.size)
                .ok_or(error)?,
            _ => self.cells(whole, &options)?,
        };
        if let Some(width) = scale.doubtful_width {
            let question =
                ReadError::new("the walls or the corridors of this image are several cells thick");
            let description = format!("a cell is {} wide", count(width, "pixel"));
            return Err(question.or(description, options.cell_width(width)));
        }
        self.mark_ends(&mut grid, &options)?;
        check_dark_is_wall(&grid, &options)?;
        let maze = interpret(&grid, Convention::None, &Surroundings::new("", ""), &mut context)?;
        Ok(context.finish(maze))
    }

    fn cells(
        &self,
        [rows, cols]: [Range<usize>; 2],
        options: &ReadOptions,
    ) -> Result<(Grid<'static>, Scale), ReadError> {
        let line = |row: usize| &self.row(row)[cols.clone()];
        let row_changes: Vec<_> =
            rows.clone().skip(1).map(|row| line(row) != line(row - 1)).collect();
        let mut col_changes = vec![false; cols.len() - 1];
        for row in rows.clone() {
            for (change, pair) in col_changes.iter_mut().zip(line(row).windows(2)) {
                *change |= pair[0] != pair[1];
            }
        }
        let scale = Scale::of(&row_changes, &col_changes, options.cell_width).map_err(no_maze)?;
        let [tops, lefts] = &scale.starts;
        let mut grid = Grid::new();
        for top in tops {
            let pixels = line(rows.start + top);
            grid.cells.extend(lefts.iter().map(|&left| match pixels[left] {
                colour if colour == self.wall => DARK,
                colour if colour == self.floor => LIGHT,
                colour => FIRST_COLOUR + Token::from(colour),
            }));
            grid.end_row("");
        }

        // The thin walls of a maze have openings. Lines that have none, or that have a colour
        // of their own, only rule the paper.
        let is_inner_line =
            |pos: &Pos| pos.row > 0 && pos.row + 1 < tops.len() && pos.row.is_multiple_of(2);
        let is_ruled = || {
            grid.size()
                .positions()
                .filter(is_inner_line)
                .all(|pos| grid.at(pos) == grid.at(Pos::new(2, 0)))
        };
        let is_coloured = || {
            4 * grid.cells.iter().filter(|&&cell| cell != DARK && cell != LIGHT).count()
                > grid.cells.len()
        };
        if scale.has_thin_walls && (is_ruled() || is_coloured()) {
            return Err(no_maze("it has grid lines between its cells"));
        }
        Ok((grid, scale))
    }

    /// Takes two cells in other colours as the marks, of which the greener is the start.
    fn mark_ends(&self, grid: &mut Grid<'_>, options: &ReadOptions) -> Result<(), ReadError> {
        let mut counts = grid.counts();
        counts.retain(|&(token, _)| token != DARK && token != LIGHT);
        let coloured: usize = counts.iter().map(|&(_, count)| count).sum();
        // Among the cells of a route that is drawn in, each end has a colour of its own.
        let is_mark = |token: Token| {
            counts.iter().any(|&(it, count)| it == token && (count == 1 || coloured == 2))
        };
        let mut marks = Vec::new();
        for (index, cell) in
            grid.cells.iter_mut().enumerate().filter(|(_, cell)| ![DARK, LIGHT].contains(cell))
        {
            marks.extend(
                is_mark(*cell).then(|| (index, self.colours[usize::from(*cell - FIRST_COLOUR)])),
            );
            *cell = LIGHT;
        }
        let are_ends_given = !options.given_ends(grid.size()).contains(&None);
        if options.wall_chars.is_empty()
            && coloured != 0
            && coloured != 2
            && (coloured > 2 || !are_ends_given)
        {
            let message = format!(
                "the image has {} in neither of its two main colours",
                count(coloured, "cell")
            );
            return Err(ReadError::new(message)
                .or("only the dark cells are walls", options.wall_chars("#")));
        }
        let greenness = |[red, green, blue]: Rgb| i16::from(green) - i16::from(red.max(blue));
        if let [a, b] = marks[..] {
            let [start, end] = if greenness(b.1) > greenness(a.1) { [b, a] } else { [a, b] };
            (grid.cells[start.0], grid.cells[end.0]) = (b'S'.into(), b'E'.into());
        }
        Ok(())
    }
}

fn is_walled_in(grid: &Grid<'_>) -> bool {
    let open = border(grid.size()).filter(|&pos| grid.at(pos) != DARK).count();
    grid.cells.contains(&LIGHT) && 4 * open <= border(grid.size()).count()
}

/// Asks if the light cells run around the maze as a wall does, and no given end shows them to be floor.
fn check_dark_is_wall(grid: &Grid<'_>, options: &ReadOptions) -> Result<(), ReadError> {
    let size = grid.size();
    let is_on_light = options
        .given_ends(size)
        .iter()
        .flatten()
        .any(|&pos| size.contains(pos) && grid.at(pos) == LIGHT);
    if is_on_light
        || !options.wall_chars.is_empty()
        || gaps_in_border(size, |pos| grid.at(pos) == LIGHT).is_none()
    {
        return Ok(());
    }
    let question =
        ReadError::new("the light cells close the border, so either colour may be the wall");
    Err(question
        .or("dark is the wall", options.wall_chars("#"))
        .or("light is the wall", options.wall_chars(".")))
}

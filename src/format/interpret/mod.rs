//! From tokens to a maze. Every grid, sheet, table, list and image comes through here.

pub(super) mod ends;
mod legend;
mod marks;

pub(super) use legend::Convention;
use legend::{Legend, Meaning};

use super::context::Context;
use super::error::ReadError;
use super::grid::{Grid, SPACE, gaps_in_border};
use super::reading::Loss;
use super::surroundings::Surroundings;
use crate::maze::{Cell, Kind, Maze, Pos, Side};
use ends::Clues;

pub(super) fn interpret<'a>(
    grid: &Grid<'a>,
    convention: Convention,
    surroundings: &Surroundings<'a>,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
    let kind = if grid.is_sheet { Kind::Sheet } else { Kind::Grid };
    let size = grid.size();
    let mut maze = context.blank_maze(kind, size, grid.rows.first().map_or("", |row| row.text))?;
    let legend = Legend::of(grid, convention, context)?;
    let is_pacman = convention == Convention::Pacman;
    let letters = is_pacman.then_some(['P', '.']);
    let mut clues = Clues { letters, has_several_ends: is_pacman, ..Clues::default() };

    let cell_at = |Pos { row, col }| {
        let side = if row < size.rows { Side::Front } else { Side::Back };
        Cell { side, pos: Pos::new(row % size.rows, col) }
    };
    for (index, row) in grid.rows.iter().enumerate() {
        context.reach(row.text)?;
        let Cell { side, pos } = cell_at(Pos::new(index, 0));
        let is_wall = |token| legend.meaning(token) == Meaning::Wall;
        // A short row goes on in spaces.
        maze.set_solids(side, pos.row, std::iter::repeat(is_wall(SPACE)));
        maze.set_solids(side, pos.row, grid.row(index).iter().map(|&token| is_wall(token)));
    }
    let marked = |meaning, most| {
        let places = legend.tokens(meaning).flat_map(|token| grid.places_of(token).take(most));
        let mut places: Vec<_> = places.collect();
        places.sort_unstable();
        // Only the first two marks are ever shown, and finding their text takes time.
        let text = |nth, pos| if nth < 2 { grid.text_at(pos) } else { "" };
        places.into_iter().enumerate().map(|(nth, pos)| (cell_at(pos), text(nth, pos))).collect()
    };
    clues.starts = marked(Meaning::Start, 2);
    clues.ends = marked(Meaning::End, if is_pacman { usize::MAX } else { 2 });
    if !legend.is_as_written {
        context.would_lose(Loss::ForeignFormat);
    }

    if !legend.costs.is_empty() {
        maze.set_costs(costs_of_cells(grid, &legend.costs));
    }

    if kind == Kind::Grid {
        clues.gaps =
            gaps_in_border(size, |pos| maze.is_solid(Cell::front(pos))).unwrap_or_default();
    }
    clues.places = surroundings.places(size);
    (clues.lone_chars, clues.wall) = (legend.lone_chars, legend.wall_name);
    ends::place(&mut maze, &clues, context)?;
    Ok(maze)
}

/// The cost of each cell, row by row, from the cost of each token.
fn costs_of_cells(grid: &Grid<'_>, by_token: &[u16]) -> Vec<u16> {
    let mut costs = Vec::with_capacity(grid.rows.len() * grid.width);
    for index in 0..grid.rows.len() {
        costs.extend(grid.row(index).iter().map(|&token| by_token[usize::from(token)]));
        costs.resize((index + 1) * grid.width, by_token[usize::from(SPACE)]);
    }
    costs
}

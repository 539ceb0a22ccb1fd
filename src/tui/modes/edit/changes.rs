//! The single changes that the editor makes to a maze.

use crate::maze::{Cell, Dir, Kind, Maze, Pos, Side, SideTile, Size, SizeError, Tile, Tiling};
use crate::words::{cell_name, count};

/// What moving over a tile does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pen {
    Draw,
    Erase,
    /// Makes it floor of this price.
    Ground(u16),
}

/// Why an edit cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("The start and the end cannot be walls. Move them first.")]
    WallOnMark,
    #[error("Walls stand between the squares. Move onto a line first.")]
    NotALine,
    #[error("That goes on a square, not on a line.")]
    NotASquare,
    #[error("Only a grid or a sheet can have terrain.")]
    NoTerrain,
    #[error("The start must be on the front.")]
    StartOnBack,
    #[error("The start and the end need a cell each.")]
    SameCell,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is too little memory for this edit just now. Save, or try again.")]
    OutOfMemory,
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// The pen that would change a tile. From a square it carves, and from a corner it draws.
pub(super) fn pen_for(maze: &Maze, at: SideTile) -> Pen {
    let tiling = Tiling::of(maze);
    let erases = match tiling.wall_of(at.tile) {
        Some((square, side)) => maze.has_line(square, side),
        None if tiling.is_thin() => at.tile.row % 2 == 1,
        None => maze.is_solid(tiling.side_cell_of(at)),
    };
    if erases { Pen::Erase } else { Pen::Draw }
}

/// The nearest tile that can be edited: the border of a wall maze cannot.
pub(crate) fn inside(maze: &Maze, tile: Tile) -> Tile {
    let tiling = Tiling::of(maze);
    let (first, last) = (tiling.tile_of(Pos::default()), tiling.tile_of(maze.size().last()));
    Tile::new(tile.row.clamp(first.row, last.row), tile.col.clamp(first.col, last.col))
}

pub(super) fn apply(maze: &mut Maze, at: SideTile, pen: Pen) -> Result<(), Refusal> {
    let tiling = Tiling::of(maze);
    let cell = tiling.side_cell_of(at);
    if tiling.is_thin() {
        let (square, side) = tiling.wall_of(at.tile).ok_or(Refusal::NotALine)?;
        maze.set_wall(square, side, pen == Pen::Draw);
    } else if pen != Pen::Draw {
        maze.set_solid(cell, false);
        maze.set_cost(cell, if let Pen::Ground(price) = pen { price } else { 1 });
    } else if cell == Cell::front(maze.start()) || maze.is_end(cell) {
        return Err(Refusal::WallOnMark);
    } else {
        maze.set_solid(cell, true);
    }
    Ok(())
}

pub(super) fn place_start(maze: &mut Maze, at: SideTile) -> Result<(), Refusal> {
    match clear_cell(maze, at)? {
        Cell { side: Side::Back, .. } => return Err(Refusal::StartOnBack),
        cell if maze.is_end(cell) => return Err(Refusal::SameCell),
        cell => maze.set_start(cell.pos),
    }
    Ok(())
}

pub(super) fn place_end(maze: &mut Maze, at: SideTile) -> Result<(), Refusal> {
    match clear_cell(maze, at)? {
        cell if cell == Cell::front(maze.start()) => return Err(Refusal::SameCell),
        cell => maze.set_ends(vec![cell]),
    }
    Ok(())
}

/// Makes the cell of a tile fit to stand on.
fn clear_cell(maze: &mut Maze, at: SideTile) -> Result<Cell, Refusal> {
    let tiling = Tiling::of(maze);
    let cell = tiling.side_cell_of(at);
    if !tiling.is_cell(at.tile) {
        return Err(Refusal::NotASquare);
    }
    if maze.is_solid(cell) {
        maze.set_solid(cell, false);
    }
    Ok(cell)
}

/// Cuts or extends the paper at its bottom and right. Each back cell stays behind its front cell.
pub(super) fn resized(old: &Maze, size: Size) -> Result<Maze, Refusal> {
    let mut maze = Maze::blank(old.kind(), size)?;
    let moved = |cell: Cell| match cell.side {
        Side::Front => Cell::front(size.clamp(cell.pos)),
        Side::Back => Cell::front(size.clamp(cell.behind(old.cols()).pos)).behind(size.cols),
    };
    let start = moved(Cell::front(old.start()));
    let keeps_corner = old.kind() == Kind::Walls && old.ends() == [Cell::front(old.size().last())];
    if !keeps_corner {
        maze.set_ends(old.ends().iter().copied().map(moved).collect());
    }
    maze.set_start(start.pos);
    for pos in Size::new(size.rows.min(old.rows()), size.cols.min(old.cols())).positions() {
        let front = Cell::front(pos);
        if old.kind() == Kind::Walls {
            for side in [Dir::East, Dir::South] {
                maze.set_wall(pos, side, old.is_walled(front, side));
            }
            continue;
        }
        for cell in [front, front.behind(old.cols())].into_iter().take(old.kind().sides().len()) {
            let new = moved(cell);
            maze.set_solid(new, old.is_solid(cell) && new != start && !maze.is_end(new));
            maze.set_cost(new, old.cost(cell));
        }
    }
    Some(maze.with_end_apart()).filter(|maze| !maze.is_end(start)).ok_or(Refusal::SameCell)
}

/// Says which marks a resize has moved, and how many walls had to make room for them.
pub(super) fn resize_effects(old: &Maze, new: &Maze) -> Option<String> {
    // The cell of `to` on the same spot of the paper. The back is numbered from the other edge.
    let same = |cell: Cell, from: &Maze, to: &Maze| match cell.side {
        Side::Front => Some(cell).filter(|cell| to.size().contains(cell.pos)),
        Side::Back => Some(cell.behind(from.cols()))
            .filter(|front| to.size().contains(front.pos))
            .map(|front| front.behind(to.cols())),
    };
    let ends_only_in = |one: &Maze, other: &Maze| {
        let is_shared = |&end: &Cell| same(end, one, other).is_some_and(|end| other.is_end(end));
        one.ends().iter().copied().filter(|end| !is_shared(end)).collect::<Vec<_>>()
    };
    let (start, arrived) = (Cell::front(new.start()), ends_only_in(new, old));
    let mut effects = Vec::new();
    if new.start() != old.start() {
        effects.push(format!("moved S to {}", cell_name(start, new)));
    }
    match (ends_only_in(old, new).len(), &arrived[..]) {
        (0, _) => {}
        (1, &[end]) => effects.push(format!("moved E to {}", cell_name(end, new))),
        (ends, _) => effects.push(format!("moved {}", count(ends, "end"))),
    }
    let marks = arrived.into_iter().chain([start]);
    let walls =
        marks.filter_map(|mark| same(mark, new, old)).filter(|&at| old.is_solid(at)).count();
    effects.extend((walls > 0).then(|| format!("cleared {} for that", count(walls, "wall"))));
    (!effects.is_empty()).then(|| format!("The new size {}.", effects.join(" and ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn maze(text: &str) -> Maze {
        crate::read(text.as_bytes()).unwrap().into_maze()
    }

    #[test]
    fn a_resize_tells_what_it_did_to_the_marks() {
        for (text, rows, cols, effects) in [
            ("S#.\n\n#.E", 2, 4, None),
            ("S.#.\n...E", 1, 3, Some("moved E to (0,2) and cleared 1 wall for that")),
            ("E..S", 1, 2, Some("moved S to (0,1)")),
            ("S..\n\nE#.", 1, 2, Some("moved E to back (0,0) and cleared 1 wall for that")),
            ("2 2", 3, 3, Some("moved E to (2,2)")),
        ] {
            let (old, effects) = (maze(text), effects.map(|text| format!("The new size {text}.")));
            assert_eq!(
                resize_effects(&old, &resized(&old, Size::new(rows, cols)).unwrap()),
                effects
            );
        }
    }

    #[test]
    fn resizing_keeps_the_back_behind_the_front() {
        let wider = resized(&maze("S#.\n\n#.E"), Size::new(2, 4)).unwrap();
        assert_eq!(wider, maze("S#..\n....\n\n.#.E\n...."));
        assert_eq!(resized(&wider, Size::new(1, 2)).unwrap(), maze("S#\n\n.E"));
    }
}

//! The verdict on the maze that is being drawn, and where the cursor is.

use super::{Edit, Pen};
use crate::analysis::{Analysis, Count};
use crate::maze::{Kind, Maze, Tiling};
use crate::playback::narration;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::{cell_name, count, grouped};

pub(super) fn caption(edit: &Edit, puzzle: &Puzzle) -> Notice {
    let maze = puzzle.maze();
    let place = cursor_place(edit, maze);
    if edit.corner.is_some() {
        return Notice::plain(format!("{place} · move to the rectangle's opposite corner"));
    }
    let lead = match edit.pen {
        Some(Pen::Draw) => format!("{place} · drawing as you move"),
        Some(Pen::Erase) => format!("{place} · clearing as you move"),
        Some(Pen::Ground(price)) => format!("{place} · painting price {price} as you move"),
        None if edit.brush.is_held => {
            format!("{place} · the brush paints price {}", edit.brush.price)
        }
        None => place,
    };
    match puzzle.solver.solution() {
        Solution::Found(trail) => {
            let verdict = edit.verdict.analysis().map_or("…".to_owned(), |it| verdict(it, maze));
            let tally = narration::tally(trail.route(), maze);
            Notice::good(format!("{lead} · best: {tally} · {verdict}"))
        }
        Solution::NoRoute if !maze.can_show_an_end() => {
            Notice::warning(format!("{lead} · no route: no fold turns the middle of the back up"))
        }
        Solution::NoRoute => {
            Notice::warning(format!("{lead} · no route: what S can reach is tinted"))
        }
        Solution::Pending => Notice::plain(format!("{lead} · best: …")),
    }
}

/// "needs 2 folds · unique (5 timings)".
fn verdict(analysis: &Analysis, maze: &Maze) -> String {
    let spelled = |number: Count| match number {
        Count::CAP => number.to_string(),
        _ => grouped(number.get() as usize),
    };
    let routes = match analysis.distinct_routes {
        Count::ONE => "unique".to_owned(),
        routes => format!("one of {}", spelled(routes)),
    };
    let timings = match analysis.best_routes {
        all if all == analysis.distinct_routes => String::new(),
        all => format!(" ({} timings)", spelled(all)),
    };
    match maze.kind() {
        Kind::Sheet => {
            format!("needs {} · {routes}{timings}", count(analysis.fewest_folds, "fold"))
        }
        Kind::Grid | Kind::Walls => routes,
    }
}

/// "back (2,7)", or in a wall maze also "north of (2,7)".
fn cursor_place(edit: &Edit, maze: &Maze) -> String {
    let (tiling, tile) = (Tiling::of(maze), edit.cursor.tile);
    let cell = cell_name(tiling.side_cell_of(edit.cursor), maze);
    let price = maze.cost(tiling.side_cell_of(edit.cursor));
    match tiling.wall_of(tile) {
        Some((_, side)) => format!("{} of {cell}", side.name()),
        None if price > 1 => format!("{cell}, price {price}"),
        None if tiling.is_cell(tile) => cell,
        None => format!("north-west of {cell}"),
    }
}

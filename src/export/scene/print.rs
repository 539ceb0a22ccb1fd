//! Pages to print, cut out and fold. Lengths are in points.
//!
//! The back of a sheet is written as it looks once turned over like a page. So two grids that are
//! centred from left to right, at the same height, meet cell for cell through the paper.

use std::collections::BTreeSet;

use super::board::Board;
use super::overview::MOST_NUMBERED;
use super::palette::{FAINT, INK, MUTED};
use super::route;
use super::subject::Subject;
use crate::export::drawing::{Drawing, Extent, Page, PageEdge, Pen, Point, Rect};
use crate::export::{Paper, font};
use crate::maze::{Face, Fold, Kind, Knocking, Maze, Side};

/// Half an inch, which any printer can reach.
pub(super) const MARGIN: f32 = 36.0;
const HEADING_HEIGHT: f32 = 50.0;
/// The strips above and below a sheet that are cut out with it, and carry the ticks.
const TAB: f32 = 22.0;
const TICK: f32 = 9.0;
const LARGEST_CELL: f32 = 72.0;
/// A maze whose cells are this large (12 mm) is never turned sideways to make them larger.
const AMPLE_CELL: f32 = 34.0;
pub(super) const BODY: f32 = 10.0;
pub(super) const NOTE: f32 = 8.0;
/// Smaller squares of a wall maze get no grid.
const SMALLEST_GRID: f32 = 4.0;

/// One page for each side of the maze.
pub(in crate::export) fn pages(subject: &Subject, paper: Paper) -> Vec<Page> {
    let maze = subject.maze;
    let upright = paper.extent();
    let sideways = Extent::new(upright.height, upright.width);
    let upright_cell = cell(maze, upright);
    let turned = upright_cell < AMPLE_CELL && cell(maze, sideways) > 1.15 * upright_cell;
    let page = |&side: &Side| {
        // A sheet's pages stay upright and its drawings are turned, because printers differ in
        // how they turn a landscape page. Flipping on the long edge swaps left and right.
        let top = match side {
            _ if !turned || maze.kind() != Kind::Sheet => PageEdge::Top,
            Side::Front => PageEdge::Left,
            Side::Back => PageEdge::Right,
        };
        Page { drawing: draw(subject, side, if turned { sideways } else { upright }), top }
    };
    maze.kind().sides().iter().map(page).collect()
}

/// A picture as large as a page allows, which lies on its side for a wide one.
pub(in crate::export) fn picture_page(picture: Drawing, paper: Paper) -> Page {
    let (upright, Extent { width, height }) = (paper.extent(), picture.extent);
    let extent = if width > height { Extent::new(upright.height, upright.width) } else { upright };
    let factor = ((extent.width - MARGIN) / width).min((extent.height - MARGIN) / height);
    let corner = Point::new(extent.width - factor * width, extent.height - factor * height) * 0.5;
    let mut drawing = Drawing { extent, ..Drawing::default() };
    drawing.insert(picture.enlarged(factor), corner);
    Page { drawing, top: PageEdge::Top }
}

/// The part of a page that the grid may take.
fn room(maze: &Maze, page: Extent) -> Rect {
    let tab = if maze.kind() == Kind::Sheet { TAB } else { 0.0 };
    let min = Point::new(MARGIN, MARGIN + HEADING_HEIGHT + tab);
    Rect::new(min, Point::new(page.width - MARGIN, page.height - MARGIN - rules_height(maze) - tab))
}

/// The room for the rules, which are longer for a sheet.
fn rules_height(maze: &Maze) -> f32 {
    if maze.kind() == Kind::Sheet { 64.0 } else { 26.0 }
}

fn cell(maze: &Maze, page: Extent) -> f32 {
    let Extent { width, height } = room(maze, page).extent();
    (width / maze.cols() as f32).min(height / maze.rows() as f32).min(LARGEST_CELL)
}

fn draw(subject: &Subject, side: Side, page: Extent) -> Drawing {
    let maze = subject.maze;
    let cell = cell(maze, page);
    let half = Point::new(maze.cols() as f32, maze.rows() as f32) * (cell / 2.0);
    let board = Board::new(maze, Face::Side(side), room(maze, page).centre() - half, cell);
    let mut drawing = Drawing { extent: page, ..Drawing::default() };

    write_heading(&mut drawing, subject, side);
    if maze.kind() == Kind::Walls {
        paint_grid(&mut drawing, &board);
    }
    board.paint_for_print(&mut drawing, side);
    if maze.kind() == Kind::Sheet {
        paint_ticks(&mut drawing, &board);
        paint_cut(&mut drawing, &board);
    }
    for flap in subject.flaps().collect::<BTreeSet<_>>() {
        board.paint_crease(&mut drawing, flap, 6.0);
    }
    if let Some(trail) = &subject.trail {
        route::paint(&mut drawing, &board, trail, 0..trail.len() + 1);
    }
    board.paint_ends_of_puzzle(&mut drawing);
    if side == Side::Front {
        if subject.flaps().count() <= MOST_NUMBERED {
            route::paint_turns(&mut drawing, &board, subject);
        }
        write_rules(&mut drawing, subject);
    }
    drawing
}

fn write_heading(drawing: &mut Drawing, subject: &Subject, side: Side) {
    let Extent { width, .. } = drawing.extent;
    let title = font::shortened(subject.name(), 18.0, width - 2.0 * MARGIN);
    let summary = match subject.maze.kind() {
        Kind::Sheet => format!("{} · {}", side.name(), subject.summary()),
        Kind::Grid | Kind::Walls => subject.summary(),
    };
    drawing.label(title, Point::new(width / 2.0, MARGIN + 8.0), 18.0, INK);
    let size = BODY.min((width - 2.0 * MARGIN) / font::width(&summary, 1.0));
    drawing.label(summary, Point::new(width / 2.0, MARGIN + 28.0), size, MUTED);
}

fn write_rules(drawing: &mut Drawing, subject: &Subject) {
    let Extent { width, height } = drawing.extent;
    let room = width - 2.0 * MARGIN;
    let mut at = Point::new(width / 2.0, height - MARGIN - rules_height(subject.maze) + 20.0);
    for line in font::wrapped(&rules(subject), BODY, room) {
        drawing.label(line, at, BODY, INK);
        at.y += 1.4 * BODY;
    }
    if subject.maze.kind() == Kind::Sheet {
        let note = match subject.outcome.route() {
            Some(route) => font::shortened(&format!("Route: {route}"), NOTE, room),
            None => "Print on both sides, flip on the long edge, and cut along the dashes.".into(),
        };
        drawing.label(note, at.moved(0.0, 2.0), NOTE, MUTED);
    }
}

fn rules(subject: &Subject) -> String {
    let maze = subject.maze;
    let end = if maze.ends().len() > 1 { "any E" } else { "E" };
    let wall = if maze.kind() == Kind::Walls { "through a wall" } else { "onto a shaded cell" };
    let walking = match subject.knocking {
        Knocking::Off if maze.has_terrain() => {
            format!("at the least cost, never diagonally or {wall}")
        }
        Knocking::Off => format!("in the fewest steps, never diagonally or {wall}"),
        Knocking::On(penalty) => {
            format!("at the least cost: a step costs 1, and {penalty} more {wall}")
        }
    };
    let folding = match maze.kind() {
        Kind::Sheet => {
            " For one step you may fold the flat sheet at a pair of ticks, unless that lifts or \
             covers you, and then walk on the flap too; for one more you may unfold it, while you \
             stand on the front."
        }
        Kind::Grid | Kind::Walls => "",
    };
    let terrain = match maze.has_terrain() {
        true => " A step onto a cell with a number costs that much, and one onto a blank cell 1.",
        false => "",
    };
    format!("Walk from S to {end} {walking}.{terrain}{folding}")
}

/// A faint grid with its rows and columns numbered, so that squares can be numbered by hand.
fn paint_grid(drawing: &mut Drawing, board: &Board) {
    let (rows, cols) = (board.maze.rows(), board.maze.cols());
    if board.cell >= SMALLEST_GRID {
        let across = (1..rows).map(|row| [board.corner(row, 0), board.corner(row, cols)]);
        let down = (1..cols).map(|col| [board.corner(0, col), board.corner(rows, col)]);
        let pen = Pen::solid((board.cell / 40.0).clamp(0.2, 0.5));
        drawing.segments(&across.chain(down).collect::<Vec<_>>(), pen, FAINT);
    }
    let size = (board.cell * 0.4).clamp(6.0, NOTE);
    let widest = font::width(&format!("{} ", rows.max(cols) - 1), size);
    let every = label_interval(board.cell, widest).into();
    for row in (0..rows).step_by(every) {
        let (number, middle) = (row.to_string(), board.corner(row, 0).moved(0.0, board.cell / 2.0));
        let at = middle.moved(-font::width(&number, size) - 0.75 * size, 0.0);
        drawing.text(number, at, size, MUTED);
    }
    for col in (0..cols).step_by(every) {
        let at = board.corner(0, col).moved(board.cell / 2.0, -size - 1.0);
        drawing.label(col.to_string(), at, size, MUTED);
    }
}

/// The round number of cells that leaves room for a label of some `width`.
fn label_interval(cell: f32, width: f32) -> u16 {
    [1, 2, 5, 10].into_iter().find(|&every| f32::from(every) * cell >= width).unwrap_or(20)
}

/// Marks both ends of every crease, and names as many creases as there is room for.
fn paint_ticks(drawing: &mut Drawing, board: &Board) {
    let size = (board.cell * 0.4).clamp(5.0, NOTE);
    let widest_name = font::width(&format!("R{} ", board.maze.cols() / 2), size);
    let every = label_interval(board.cell, widest_name);
    let mut flaps: Vec<_> = board.maze.folds().filter_map(Fold::flap).collect();
    flaps.sort_by_key(|flap| flap.crease(board.maze.cols()));

    let mut ticks = Vec::new();
    let mut last_named = f32::NEG_INFINITY;
    for flap in flaps {
        let [top, bottom] = board.crease(flap);
        // The last `L` name and the first `R` name can be closer than `every` columns.
        let named = flap.columns % every == 0 && (top.x - last_named).abs() >= 0.99 * widest_name;
        let length = if named { TICK } else { 0.6 * TICK };
        for (end, outwards) in [(top, -1.0), (bottom, 1.0)] {
            ticks.push([end, end.moved(0.0, outwards * length)]);
            if named {
                let at = end.moved(0.0, outwards * (TICK + 6.0));
                drawing.label(flap.to_string(), at, size, MUTED);
                last_named = top.x;
            }
        }
    }
    drawing.segments(&ticks, Pen::solid((board.cell / 8.0).min(0.7)), INK);
}

/// The cut runs right along the first and the last column: any rim there would cover cells that
/// a flap should leave free.
fn paint_cut(drawing: &mut Drawing, board: &Board) {
    let Rect { min, max } = board.area();
    let cut = Rect::new(min.moved(0.0, -TAB), max.moved(0.0, TAB));
    drawing.line(&cut.outline(), Pen::dashed(0.7, 3.5), INK);
    let scissors = cut.min.moved(-9.0, 0.0);
    drawing.label("✂", scissors, 14.0, INK);
}

//! The route on a board: its line, the walls that it knocks, and where it folds.

use std::ops::Range;

use super::board::Board;
use super::marks::{Mark, arrowhead, crosses, knocks_beneath};
use super::palette::{KNOCKED, KNOCKED_CELL, ROUTE};
use super::subject::Subject;
use crate::export::drawing::{Drawing, Pen, Point, Rect};
use crate::maze::{Dir, Fold, Kind, State};
use crate::playback::{Knock, Scene, Trail};
use crate::rgb::Rgb;

/// One step of the walker, as far as a board shows it.
#[derive(Clone, Copy)]
struct Segment {
    from: Point,
    to: Point,
    /// One cell's length in the direction of the step.
    heading: Point,
    /// The step ends on the other side of the paper, so the segment stops at its cell's border.
    leaves: bool,
}

/// Draws the walk through some `stops` of a trail, with the walls that it knocks and that face up.
pub(super) fn paint(drawing: &mut Drawing, board: &Board, trail: &Trail, stops: Range<usize>) {
    let (scene, steps) = (Scene::bare(board.maze), stops.start + 1..stops.end);
    let knocks =
        trail.knocks_in(steps.clone()).filter_map(|stop| scene.knock_on(board.view, trail, stop));
    let walls: Vec<_> =
        knocks.filter(|knock| !knock.is_beneath).map(|knock| knocked_wall(board, knock)).collect();
    fill_walls(drawing, board, &walls);
    paint_line(drawing, board, trail, steps, false);
    cross_walls(drawing, board, &walls);
}

/// Marks the walls that the route of a scene knocks down.
pub(super) fn paint_knocks(drawing: &mut Drawing, board: &Board, scene: &Scene) {
    let Some((trail, stops)) = scene.knocking_route() else { return };
    let knocks = trail.knocks_in(stops).filter_map(|stop| scene.knock_on(board.view, trail, stop));
    let (beneath, on_top): (Vec<_>, Vec<_>) =
        knocks.filter(|knock| board.shows(knock.pos)).partition(|knock| knock.is_beneath);
    let centres: Vec<_> = beneath.iter().map(|knock| board.square(knock.pos).centre()).collect();
    knocks_beneath(drawing, &centres, (board.cell * 0.4).max(3.0));
    let walls: Vec<_> = on_top.into_iter().map(|knock| knocked_wall(board, knock)).collect();
    fill_walls(drawing, board, &walls);
    cross_walls(drawing, board, &walls);
}

fn fill_walls(drawing: &mut Drawing, board: &Board, walls: &[Rect]) {
    drawing.blocks(walls, if board.maze.kind() == Kind::Walls { KNOCKED } else { KNOCKED_CELL });
}

fn cross_walls(drawing: &mut Drawing, board: &Board, walls: &[Rect]) {
    let centres: Vec<_> = walls.iter().map(|wall| wall.centre()).collect();
    // Crosses are enlarged to be found, unless there are so many that they would hide the route.
    let smallest = if centres.len() <= 100 { 8.0 } else { board.cell.clamp(2.0, 4.0) };
    crosses(drawing, &centres, (board.cell * 0.32).max(smallest));
}

/// Draws the line of the moves numbered `steps`. Those that lie ahead are paler.
pub(super) fn paint_line(
    drawing: &mut Drawing,
    board: &Board,
    trail: &Trail,
    steps: Range<usize>,
    is_ahead: bool,
) {
    let pen = Pen::solid(width(board));
    let colour = if is_ahead { ROUTE.mix(Rgb::WHITE, 0.6) } else { ROUTE };
    let mut line: Vec<Point> = Vec::new();
    let mut heading = Point::default();
    for segment in steps.filter_map(|stop| segment(board, trail.state(stop - 1), trail.state(stop)))
    {
        if line.last() != Some(&segment.from) {
            drawing.line(&line, pen, colour);
            line = vec![segment.from];
        } else if segment.heading == heading {
            line.pop();
        }
        heading = segment.heading;
        if segment.leaves && !is_ahead {
            let head = heading * (2.0 * pen.width / board.cell).min(0.5);
            arrowhead(drawing, segment.to, head);
            line.push(segment.to - head);
        } else {
            line.push(segment.to);
        }
    }
    drawing.line(&line, pen, colour);
}

/// Numbers the cells on which the walker folds and unfolds.
pub(super) fn paint_turns(drawing: &mut Drawing, front: &Board, subject: &Subject) {
    let radius = (front.cell * 0.2).clamp(6.5, 10.0);
    // Opposite corners, since one cell often sees an unfold and the next fold.
    let aside = (front.cell * 0.3).max(radius * 0.8);
    let mut number = 0;
    for stretch in subject.stretches().skip(1) {
        let state = stretch.first;
        number += usize::from(state.fold != Fold::Flat);
        let Some(at) = front.locate(state) else { continue };
        match state.fold {
            Fold::Over(_) => Mark::Fold(number).paint(drawing, at.moved(aside, -aside), radius),
            Fold::Flat => Mark::Unfold(number).paint(drawing, at.moved(-aside, aside), radius),
        }
    }
}

/// Ends a stretch with an arrowhead.
pub(super) fn paint_tip(drawing: &mut Drawing, board: &Board, trail: &Trail, stops: Range<usize>) {
    if let Some(last) = stops.skip(1).next_back()
        && !trail.knocks_at(last)
        && let Some(segment) = segment(board, trail.state(last - 1), trail.state(last))
    {
        let head = segment.heading * ((2.4 * width(board)).max(7.0) / board.cell);
        arrowhead(drawing, segment.to + head * 0.6, head);
    }
}

/// The smaller the cells, the more of each the line takes, up to all of it.
fn width(board: &Board) -> f32 {
    let cell = board.cell;
    match cell {
        ..1.5 => cell,
        ..4.0 => (cell * 0.6).max(1.5),
        _ => (cell * 0.3).clamp(2.4, 4.0).max(cell * 0.15),
    }
}

fn segment(board: &Board, from: State, to: State) -> Option<Segment> {
    if from.fold != to.fold {
        return None;
    }
    let (a, b) = (from.pos, to.pos);
    let heading = Point::new(b.col as f32 - a.col as f32, b.row as f32 - a.row as f32) * board.cell;
    let (from, to, leaves) = match (board.locate(from), board.locate(to)) {
        (None, None) => return None,
        (Some(from), None) => (from, from + heading * 0.5, true),
        (from, Some(to)) => (from.unwrap_or(to - heading * 0.5), to, false),
    };
    Some(Segment { from, to, heading, leaves })
}

/// The solid cell or the thin wall that is knocked down.
fn knocked_wall(board: &Board, Knock { pos, side, .. }: Knock) -> Rect {
    let square @ Rect { min, max } = board.square(pos);
    match side {
        None => square,
        Some(Dir::North) => board.wall(min, Point::new(max.x, min.y)),
        Some(Dir::East) => board.wall(Point::new(max.x, min.y), max),
        Some(Dir::South) => board.wall(Point::new(min.x, max.y), max),
        Some(Dir::West) => board.wall(min, Point::new(min.x, max.y)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::export::drawing::Shape;
    use crate::export::{Options, Outcome};
    use crate::maze::{Face, Pos};
    use crate::playback::Walk;
    use crate::progress::Unwatched;
    use crate::search::Algorithm;
    use crate::testing::{any_knocking, any_maze, maze_of, penalty, seeded};

    const CELL: f32 = 40.0;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_tables_show_every_step_and_every_knock(
            maze in any_maze(7),
            knocking in any_knocking(),
        ) {
            let outcome = Outcome::solve(Algorithm::Dijkstra, &maze, knocking, &Unwatched).unwrap();
            let subject = Subject::new(&maze, "", knocking, &Options::default(), &outcome);
            let Some(trail) = &subject.trail else { return Ok(()) };
            let mut drawing = Drawing::default();
            for stretch in subject.stretches() {
                let board = Board::new(&maze, Face::Table(stretch.first.fold), Point::default(), CELL);
                paint(&mut drawing, &board, trail, stretch.stops);
            }

            let (mut length, mut strokes) = (0.0, 0);
            for (shape, color) in &drawing.shapes {
                let Shape::Lines(lines, _) = shape else { continue };
                if *color == ROUTE {
                    let legs = lines[0].windows(2).map(|leg| leg[1] - leg[0]);
                    length += legs.map(|leg| leg.x.hypot(leg.y)).sum::<f32>();
                } else if *color == KNOCKED {
                    strokes += lines.len();
                }
            }
            let turns = subject.stretches().count() - 1;
            prop_assert_eq!(length / CELL, (trail.len() - turns) as f32);
            prop_assert_eq!(strokes, 2 * trail.route().walls());
        }

        #[test]
        fn every_table_shows_every_knocked_wall_on_top_or_beneath(maze in maze_of(Kind::Sheet, 7)) {
            let Some(route) = crate::solve(&maze, penalty(1)) else { return Ok(()) };
            let trail = Trail::new(&maze, route);
            let scene = Scene::walking(&maze, Walk::finished(&trail));
            for view in maze.folds().map(Face::Table) {
                let (mut drawing, board) = (Drawing::default(), Board::new(&maze, view, Point::default(), CELL));
                paint_knocks(&mut drawing, &board, &scene);
                let (mut on_top, mut beneath) = (0, 0);
                for (shape, color) in &drawing.shapes {
                    match shape {
                        Shape::Blocks(cells) if *color == KNOCKED_CELL => on_top += cells.len(),
                        Shape::Lines(lines, Pen { dash: Some(_), .. }) => {
                            let pos = Pos::new((lines[0][0].y / CELL) as usize, (lines[0][0].x / CELL) as usize);
                            prop_assert!(board.cell_at(pos).is_some(), "a mark on the bare table");
                            beneath += 1;
                        }
                        _ => {}
                    }
                }
                prop_assert_eq!(on_top + beneath, trail.route().walls());
            }
        }
    }
}

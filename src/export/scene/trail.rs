//! The route on a board: its line, the walls that it knocks, and where it folds.

use super::board::Board;
use super::marks::{Mark, arrowhead, crosses};
use super::palette::{KNOCKED, ROUTE, RUBBLE};
use super::subject::{Subject, Visit};
use crate::export::drawing::{Drawing, Pen, Point, Rect};
use crate::maze::{Fold, Kind};

/// One step of the walker, as far as a board shows it.
#[derive(Clone, Copy)]
struct Stride {
    from: Point,
    to: Point,
    /// One cell's length in the direction of the step.
    heading: Point,
    /// The step ends on the other side of the paper, so the stride stops at its cell's border.
    leaves: bool,
}

/// Draws the walk through `visits`.
pub(super) fn paint(drawing: &mut Drawing, board: &Board, visits: &[Visit]) {
    let knocked: Vec<_> = visits
        .windows(2)
        .filter(|pair| pair[1].knocks)
        .filter_map(|pair| knocked_wall(board, pair[0], pair[1]))
        .collect();
    let thin = board.maze.kind() == Kind::Walls;
    drawing.blocks(&knocked, if thin { KNOCKED } else { RUBBLE });

    let pen = Pen::solid(width(board));
    let mut line: Vec<Point> = Vec::new();
    let mut heading = Point::default();
    for stride in visits.windows(2).filter_map(|pair| stride(board, pair[0], pair[1])) {
        if line.last() != Some(&stride.from) {
            drawing.line(&line, pen, ROUTE);
            line = vec![stride.from];
        } else if stride.heading == heading {
            line.pop();
        }
        heading = stride.heading;
        if stride.leaves {
            let head = heading * (2.0 * pen.width / board.cell).min(0.5);
            arrowhead(drawing, stride.to, head);
            line.push(stride.to - head);
        } else {
            line.push(stride.to);
        }
    }
    drawing.line(&line, pen, ROUTE);

    let centres: Vec<_> = knocked.iter().map(|wall| wall.centre()).collect();
    // Crosses are enlarged to be found, unless there are so many that they would hide the route.
    let smallest = if centres.len() <= 100 { 8.0 } else { board.cell.clamp(2.0, 4.0) };
    crosses(drawing, &centres, (board.cell * 0.32).max(smallest));
}

/// Numbers the cells on which the walker folds and unfolds.
pub(super) fn paint_turns(drawing: &mut Drawing, front: &Board, subject: &Subject) {
    let radius = (front.cell * 0.2).clamp(6.5, 10.0);
    // Opposite corners, since one cell often sees an unfold and the next fold.
    let aside = (front.cell * 0.3).max(radius * 0.8);
    let mut number = 0;
    for stretch in subject.stretches().skip(1) {
        let state = stretch[0].state;
        number += usize::from(state.fold != Fold::Flat);
        let Some(at) = front.locate(state) else { continue };
        match state.fold {
            Fold::Over(_) => Mark::Fold(number).paint(drawing, at.moved(aside, -aside), radius),
            Fold::Flat => Mark::Unfold(number).paint(drawing, at.moved(-aside, aside), radius),
        }
    }
}

/// Ends a stretch with an arrowhead.
pub(super) fn paint_tip(drawing: &mut Drawing, board: &Board, stretch: &[Visit]) {
    if let [.., before, last] = *stretch
        && !last.knocks
        && let Some(stride) = stride(board, before, last)
    {
        let head = stride.heading * ((2.4 * width(board)).max(7.0) / board.cell);
        arrowhead(drawing, stride.to + head * 0.6, head);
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

fn stride(board: &Board, from: Visit, to: Visit) -> Option<Stride> {
    if from.state.fold != to.state.fold {
        return None;
    }
    let (a, b) = (from.state.pos, to.state.pos);
    let heading = Point::new(b.col as f32 - a.col as f32, b.row as f32 - a.row as f32) * board.cell;
    let (from, to, leaves) = match (board.locate(from.state), board.locate(to.state)) {
        (None, None) => return None,
        (Some(from), None) => (from, from + heading * 0.5, true),
        (from, Some(to)) => (from.unwrap_or(to - heading * 0.5), to, false),
    };
    Some(Stride { from, to, heading, leaves })
}

/// The solid cell or the thin wall that a step goes through.
fn knocked_wall(board: &Board, from: Visit, to: Visit) -> Option<Rect> {
    let entered = board.square(board.place_of(board.maze.cell_under(to.state))?);
    if board.maze.kind() != Kind::Walls {
        return Some(entered);
    }
    let left = board.square(from.state.pos.on_front());
    let min = Point::new(left.min.x.max(entered.min.x), left.min.y.max(entered.min.y));
    let max = Point::new(left.max.x.min(entered.max.x), left.max.y.min(entered.max.y));
    Some(board.wall(min, max))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::subject::Answer;
    use super::*;
    use crate::export::drawing::Shape;
    use crate::maze::Face;
    use crate::progress::Unwatched;
    use crate::testing::{any_knocking, any_maze, seeded};

    const CELL: f32 = 40.0;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_tables_show_every_step_and_every_knock(
            maze in any_maze(7),
            knocking in any_knocking(),
        ) {
            let Ok(answer) = Answer::new(&maze, knocking, &Unwatched);
            let Some(route) = answer.route() else { return Ok(()) };
            let subject = Subject::new(&maze, "", knocking, &answer);
            let mut drawing = Drawing::default();
            for stretch in subject.stretches() {
                let view = Face::Table(stretch[0].state.fold);
                paint(&mut drawing, &Board::new(&maze, view, Point::default(), CELL), stretch);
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
            prop_assert_eq!(length / CELL, (route.steps() - turns) as f32);
            prop_assert_eq!(strokes, 2 * route.walls());
        }
    }
}

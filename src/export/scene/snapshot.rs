//! One moment of a search or a route: the sides, the Table, and a line that tells what happens.

use super::board::Board;
use super::caption::{self, GAP, LINE, LegendEntry, MARGIN};
use super::flap::{self, OVERHANG, Turn};
use super::marks::Mark;
use super::palette::{AGAIN, FAINT, INK, NEW, REACHED, ROUTE, Tint};
use super::scale::Scale;
use super::status::{STATUS, Status};
use super::subject::Subject;
use super::{heat, route};
use crate::export::drawing::{Drawing, Extent, Point, Rect};
use crate::maze::{Face, Fold, Kind, Maze, Size};
use crate::playback::Snapshot;
use crate::rgb::Rgb;

/// The room for the bar and the status.
const FOOT_HEIGHT: f32 = 32.0;

/// What the legend must explain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phases {
    pub(super) search: bool,
    pub(super) route: bool,
}

/// Paints any number of snapshots, with every part in the same place.
pub(super) struct SnapshotPainter<'a> {
    subject: &'a Subject<'a>,
    scale: Scale,
    legend: Vec<LegendEntry>,
    /// The least width, at which every status fits.
    text_width: f32,
}

impl<'a> SnapshotPainter<'a> {
    /// The rows and columns of all boards together.
    pub(super) fn size(maze: &Maze) -> Size {
        Size::new(maze.rows(), maze.cols() * views(maze, Fold::Flat).len())
    }

    pub(super) fn new(subject: &'a Subject, scale: Scale, phases: Phases, text_width: f32) -> Self {
        let folds = subject.maze.fold_count() > 1;
        let mut legend = Vec::new();
        if phases.search {
            legend.push((Mark::Swatch(NEW), "new".to_owned()));
            legend.extend(folds.then(|| (Mark::Swatch(AGAIN), "again".to_owned())));
            legend.push((Mark::Swatch(REACHED[0].mix(REACHED[1], 0.5)), "reached".to_owned()));
        }
        if phases.route {
            legend.extend(caption::route_legend(subject));
            if subject.maze.kind() == Kind::Sheet && subject.knocks_walls() {
                legend.push((Mark::KnockBeneath, "knocked wall beneath".to_owned()));
            }
        }
        Self { subject, scale, legend, text_width }
    }

    /// In a `turn`, the paper is on its way from the snapshot's fold to another.
    pub(super) fn paint(
        &self,
        snapshot: &Snapshot,
        turn: Option<Turn>,
        status: &Status,
    ) -> Drawing {
        let (maze, views) = (snapshot.maze, views(snapshot.maze, snapshot.fold));
        let is_sheet = maze.kind() == Kind::Sheet;
        let paper = self.scale.extent(maze.size());
        let pitch = paper.width.max(3.0 * GAP) + GAP;
        let width = if is_sheet { pitch * views.len() as f32 - GAP } else { paper.width };
        let above = if is_sheet { LINE + OVERHANG - 4.0 } else { 0.0 };
        let below = above + paper.height + OVERHANG + 8.0;
        let content = Extent::new(width.max(self.text_width), below + FOOT_HEIGHT);
        let (mut drawing, corner) =
            caption::figure(self.subject.name(), &status.summary, content, &self.legend);

        let boards_width = pitch * (views.len() - 1) as f32 + paper.width;
        let left = ((content.width - boards_width) / 2.0).floor();
        for (index, view) in views.into_iter().enumerate() {
            let origin = corner.moved(left + index as f32 * pitch, above);
            let board = Board::new(maze, view, origin, self.scale.cell);
            match view {
                Face::Side(_) => self.paint_side(&mut drawing, &board, snapshot, turn),
                Face::Table(_) => self.paint_table(&mut drawing, &board, snapshot, turn),
            }
            // On an end, the walker would hide its letter.
            let walker = snapshot.walker.filter(|&walker| !maze.is_finished(walker));
            if let Some(at) = walker.and_then(|walker| board.locate(walker)) {
                Mark::Walker.paint(&mut drawing, at, board.mark_radius());
            }
            if is_sheet {
                name_board(&mut drawing, &board, snapshot, turn);
            }
        }
        let color = if snapshot.heat.is_some() { NEW } else { ROUTE };
        paint_status(&mut drawing, status, corner.y + below, color);
        drawing.enlarged(self.scale.zoom)
    }

    fn paint_side(
        &self,
        drawing: &mut Drawing,
        board: &Board,
        snapshot: &Snapshot,
        turn: Option<Turn>,
    ) {
        let Snapshot { maze, fold, .. } = *snapshot;
        match &snapshot.heat {
            Some(heat) => heat::paint_cells(drawing, board, heat),
            // Cells that the fold takes out of sight are dimmed.
            None => board.paint_with(drawing, |cell| {
                let Tint { floor, wall, .. } = Tint::of(cell.side);
                let color = if maze.is_solid(cell) { wall } else { floor };
                fold.place_of(cell, maze.cols()).is_none().then(|| color.mix(Rgb::WHITE, 0.6))
            }),
        }
        if let Some(flap) = fold.flap().or(turn.and_then(|turn| turn.to.flap())) {
            board.paint_crease(drawing, flap, 6.0);
        }
        if let Some(walk) = snapshot.walk {
            route::paint_walk(drawing, board, walk);
        }
        self.paint_labels(drawing, board, snapshot);
    }

    fn paint_table(
        &self,
        drawing: &mut Drawing,
        table: &Board,
        snapshot: &Snapshot,
        turn: Option<Turn>,
    ) {
        flap::paint_table(drawing, table, turn, |drawing, part| {
            match &snapshot.heat {
                Some(heat) => heat::paint_cells(drawing, part, heat),
                None => part.paint(drawing),
            }
            match (snapshot.walk, turn) {
                (Some(walk), None) => route::paint_walk(drawing, part, walk),
                (Some(walk), Some(_)) => route::paint_knocks(drawing, part, walk),
                (None, _) => {}
            }
            self.paint_labels(drawing, part, snapshot);
        });
    }

    /// The start, the ends, and the costs if there is room for them.
    fn paint_labels(&self, drawing: &mut Drawing, board: &Board, snapshot: &Snapshot) {
        let pixels = self.scale.unzoomed().cell;
        match &snapshot.heat {
            Some(heat) if pixels >= heat::smallest_numbered_cell(heat.highest_cost()) => {
                board.paint_ends_within_cells(drawing);
                heat::paint_costs(drawing, board, heat, self.scale.zoom);
            }
            _ => board.paint_ends(drawing),
        }
    }
}

fn views(maze: &Maze, fold: Fold) -> Vec<Face> {
    let table = (maze.kind() == Kind::Sheet).then_some(Face::Table(fold));
    maze.kind().sides().iter().copied().map(Face::Side).chain(table).collect()
}

fn name_board(drawing: &mut Drawing, board: &Board, snapshot: &Snapshot, turn: Option<Turn>) {
    let area = board.area();
    let at = Point::new(area.centre().x, area.min.y - OVERHANG - LINE / 2.0);
    match board.view {
        Face::Side(side) => {
            let note = if snapshot.heat.is_some() { " · all folds" } else { "" };
            caption::name_side(drawing, side, note, at);
        }
        Face::Table(fold) => {
            let fold = turn.map_or(fold, |turn| turn.to);
            drawing.label(format!("Table · {fold}"), at, STATUS, INK);
        }
    }
}

/// A bar that is filled as far as the phase has come, and the status under it.
fn paint_status(drawing: &mut Drawing, status: &Status, top: f32, color: Rgb) {
    let (start, length) = (Point::new(MARGIN, top), drawing.extent.width - 2.0 * MARGIN);
    drawing.blocks(&[Rect::new(start, start.moved(length, 4.0))], FAINT);
    drawing.blocks(&[Rect::new(start, start.moved(length * status.done, 4.0))], color);
    drawing.text(&status.text, start.moved(0.0, 22.0), STATUS, INK);
}

//! The frames of the animation: the search, then the route with its folds.

use std::ops::RangeInclusive;

use super::board::Board;
use super::caption::{self, GAP, LINE};
use super::flap::{self, OVERHANG};
use super::marks::Mark;
use super::pacing::{Content, schedule};
use super::palette::{FAINT, INK, NEW, REACHED, ROUTE, Tint};
use super::scale::Budget;
use super::subject::Subject;
use super::{heat, route};
use crate::export::drawing::{Drawing, Extent, Frame, Point, Rect};
use crate::maze::{Face, Fold, Kind, Route, Size};
use crate::playback::{Heat, Snapshot, Trail, Walk, narration};
use crate::rgb::Rgb;
use crate::search::Trace;
use crate::words::count;

const BUDGET: Budget = Budget { area: 500e3, longest_side: 1100.0, largest_cell: 72.0 };
const STATUS: f32 = 16.0;

pub(in crate::export) struct Animation<'a> {
    subject: &'a Subject<'a>,
    trace: &'a Trace,
    /// The heading, the legend and the names of the sides.
    backdrop: Drawing,
    sides: Vec<Board<'a>>,
    table: Option<Board<'a>>,
    timeline: Rect,
}

impl<'a> Animation<'a> {
    pub(in crate::export) fn new(subject: &'a Subject, trace: &'a Trace) -> Self {
        let maze = subject.maze;
        let is_sheet = maze.kind() == Kind::Sheet;
        let (boards, above) = if is_sheet { (3, LINE + OVERHANG - 4.0) } else { (1, 0.0) };
        let scale = BUDGET.scale(Size::new(maze.rows(), maze.cols() * boards)).unzoomed();
        let paper = scale.extent(maze.size());
        let pitch = paper.width.max(2.0 * GAP) + GAP;
        let width = pitch * (boards - 1) as f32 + paper.width;
        let below = above + paper.height + OVERHANG + 8.0;

        let mut legend = vec![
            (Mark::Swatch(NEW), "frontier".to_owned()),
            (Mark::Swatch(REACHED[0].mix(REACHED[1], 0.5)), "settled".to_owned()),
        ];
        legend.extend(caption::route_legend(subject));
        let (mut backdrop, corner) =
            caption::figure(subject, Extent::new(width, below + 32.0), &legend);

        let origin = |index: usize| corner.moved(index as f32 * pitch, above);
        let board = |index, view| Board::new(maze, view, origin(index), scale.cell);
        let mut sides = Vec::new();
        for (index, &side) in maze.kind().sides().iter().enumerate() {
            sides.push(board(index, Face::Side(side)));
            if is_sheet {
                caption::name_side(&mut backdrop, side, name_place(&sides[index]));
            }
        }
        let table = is_sheet.then(|| board(2, Face::Table(Fold::Flat)));
        let ends = [caption::MARGIN, backdrop.extent.width - caption::MARGIN];
        let top = corner.y + below;
        let timeline = Rect::new(Point::new(ends[0], top), Point::new(ends[1], top + 4.0));
        Self { subject, trace, backdrop, sides, table, timeline }
    }

    pub(in crate::export) fn frames(&self) -> impl ExactSizeIterator<Item = Frame> {
        let moves = self.subject.outcome.route().map(Route::moves);
        schedule(self.trace.last_step(), moves).into_iter().map(|frame| {
            let mut drawing = self.backdrop.clone();
            match (frame.content, &self.subject.trail) {
                (Content::Search(steps), _) => self.search(&mut drawing, &steps),
                (Content::Route(made), Some(trail)) => self.route(&mut drawing, trail, made, None),
                (Content::Turn { made, share }, Some(trail)) => {
                    self.route(&mut drawing, trail, made, Some(share));
                }
                (_, None) => {}
            }
            Frame { drawing, centiseconds: frame.centiseconds }
        })
    }

    fn search(&self, drawing: &mut Drawing, steps: &RangeInclusive<usize>) {
        let (maze, trace) = (self.subject.maze, self.trace);
        let newest = trace.step(*steps.start()).start..trace.step(*steps.end()).end;
        let heat = Some(Heat::new(maze, trace, newest.clone()));
        self.paint(drawing, &Snapshot { heat, ..Snapshot::bare(maze) }, None);
        let (cost, states) = (trace.price(newest.end - 1).cost, newest.end);
        let status = format!("Search · cost {cost} · {}", count(states, "state"));
        self.report(drawing, status, (steps.end() + 1, trace.last_step() + 1), NEW);
    }

    /// The route after `made` moves, and a share of the next if the paper is `turning`.
    fn route(&self, drawing: &mut Drawing, trail: &Trail, made: usize, turning: Option<f32>) {
        let (maze, told) = (self.subject.maze, made + usize::from(turning.is_some()));
        let turn = turning.map(|share| (trail.state(told).fold, share));
        self.paint(drawing, &Snapshot::walking(maze, Walk { trail, made }), turn);
        let notation = trail.move_to(told).map(|by| format!("{by}: ")).unwrap_or_default();
        let words = narration::move_on(trail, told, maze);
        let status = format!("Move {told}/{} · {notation}{words}", trail.len());
        self.report(drawing, status, (told + 1, trail.len() + 1), ROUTE);
    }

    /// Paints every board. In a `turn`, the paper has gone a share of the way to another fold.
    fn paint(&self, drawing: &mut Drawing, snapshot: &Snapshot, turn: Option<(Fold, f32)>) {
        let (maze, fold) = (snapshot.maze, snapshot.fold);
        let target = turn.map_or(fold, |(target, _)| target);
        let flap = fold.flap().or(target.flap());
        let table = self.table.map(|table| table.with_view(Face::Table(fold)));
        for board in self.sides.iter().chain(&table) {
            match (board.view, &snapshot.heat, flap.zip(turn)) {
                (_, Some(heat), _) => heat::paint(drawing, board, heat),
                (Face::Side(_), ..) => {
                    // Cells that the fold takes out of sight are dimmed.
                    board.paint_with(drawing, |cell| {
                        let hidden = fold.place_of(cell, maze.cols()).is_none();
                        let Tint { floor, wall, .. } = Tint::of(cell.side);
                        let color = if maze.is_solid(cell) { wall } else { floor };
                        hidden.then(|| color.mix(Rgb::WHITE, 0.6))
                    });
                    if let Some(flap) = flap {
                        board.paint_crease(drawing, flap, 6.0);
                    }
                    if let Some(Walk { trail, made }) = snapshot.walk {
                        route::paint(drawing, board, trail, 0..made + 1);
                    }
                    board.paint_ends(drawing);
                }
                (Face::Table(_), _, Some((flap, (_, share)))) => {
                    let over = if fold == Fold::Flat { share } else { 1.0 - share };
                    flap::paint_turning(drawing, board, flap, over);
                }
                (Face::Table(_), _, None) => {
                    flap::paint_table(drawing, board);
                    if let Some(Walk { trail, made }) = snapshot.walk {
                        let first = trail.creases_in(0..made + 1).next_back().unwrap_or(0);
                        route::paint(drawing, board, trail, first..made + 1);
                    }
                    board.paint_ends(drawing);
                }
            }
            if let Some(at) = snapshot.walker.and_then(|walker| board.locate(walker)) {
                Mark::Walker.paint(drawing, at, board.mark_radius());
            }
        }
        self.name_table(drawing, target);
    }

    fn name_table(&self, drawing: &mut Drawing, fold: Fold) {
        if let Some(table) = &self.table {
            drawing.label(format!("Table · {fold}"), name_place(table), STATUS, INK);
        }
    }

    /// Fills the timeline as far as this phase has come, and writes `status` under it.
    fn report(
        &self,
        drawing: &mut Drawing,
        status: String,
        (done, all): (usize, usize),
        color: Rgb,
    ) {
        let Rect { min, max } = self.timeline;
        let reached = min.x + (max.x - min.x) * done as f32 / all as f32;
        drawing.blocks(&[self.timeline], FAINT);
        drawing.blocks(&[Rect::new(min, Point::new(reached, max.y))], color);
        drawing.text(status, min.moved(0.0, 22.0), STATUS, INK);
    }
}

fn name_place(board: &Board) -> Point {
    let area = board.area();
    Point::new(area.centre().x, area.min.y - OVERHANG - LINE / 2.0)
}

//! The frames of the animation: the search, then the route with its folds.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::board::Board;
use super::caption::{self, GAP, LINE};
use super::flap::{self, REACH};
use super::marks::Mark;
use super::palette::{FAINT, FRONTIER, INK, ROUTE, SETTLED, Tint};
use super::scale::Budget;
use super::storyboard::{Moment, storyboard};
use super::subject::{Subject, turn_in_words};
use super::trail;
use crate::export::drawing::{Drawing, Extent, Frame, Point, Rect};
use crate::maze::{Cell, Face, Fold, Kind, Move, Route, Size, State};
use crate::rgb::Rgb;
use crate::search::Trace;
use crate::words::count;

const BUDGET: Budget = Budget { area: 500e3, longest_side: 1100.0, largest_cell: 72.0 };
const STATUS: f32 = 16.0;
/// Smaller cells have no room for their cost.
const SMALLEST_NUMBERED: f32 = 26.0;
/// Few enough shades of settled cells for them to leave room in a GIF's palette.
const SHADES: usize = 32;

pub(in crate::export) struct Film<'a> {
    subject: &'a Subject<'a>,
    trace: &'a Trace,
    /// The heading, the legend and the names of the sides.
    backdrop: Drawing,
    sides: Vec<Board<'a>>,
    table: Option<Board<'a>>,
    timeline: Rect,
}

impl<'a> Film<'a> {
    pub(in crate::export) fn new(subject: &'a Subject, trace: &'a Trace) -> Self {
        let maze = subject.maze;
        let is_sheet = maze.kind() == Kind::Sheet;
        let (boards, above) = if is_sheet { (3, LINE + REACH - 4.0) } else { (1, 0.0) };
        let scale = BUDGET.scale(Size::new(maze.rows(), maze.cols() * boards)).unzoomed();
        let paper = scale.extent(maze.size());
        let pitch = paper.width.max(2.0 * GAP) + GAP;
        let width = pitch * (boards - 1) as f32 + paper.width;
        let below = above + paper.height + REACH + 8.0;

        let mut keys = vec![
            (Mark::Swatch(FRONTIER), "frontier".to_owned()),
            (Mark::Swatch(SETTLED[0].mix(SETTLED[1], 0.5)), "settled".to_owned()),
        ];
        keys.extend(caption::route_keys(subject));
        let (mut backdrop, corner) =
            caption::figure(subject, Extent::new(width, below + 32.0), &keys);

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
        let moves = self.subject.answer.route().map(Route::moves);
        storyboard(self.trace.last_step(), moves).into_iter().map(|shot| {
            let mut drawing = self.backdrop.clone();
            match shot.moment {
                Moment::Search(rings) => self.search(&mut drawing, &rings),
                Moment::Route(made) => self.route(&mut drawing, made, None),
                Moment::Turn { made, share } => self.route(&mut drawing, made, Some(share)),
            }
            Frame { drawing, centiseconds: shot.centiseconds }
        })
    }

    fn search(&self, drawing: &mut Drawing, rings: &RangeInclusive<usize>) {
        let (maze, trace) = (self.subject.maze, self.trace);
        let frontier = trace.step(*rings.start()).start..trace.step(*rings.end()).end;
        let on_frontier: HashMap<Cell, usize> =
            frontier.clone().map(|rank| (maze.cell_under(trace.state(rank)), rank)).collect();

        for board in self.sides.iter().chain(&self.table) {
            // The sides show the search over all folds together, and the table only the flat part.
            let rank_of = |cell: Cell| {
                let rank = match board.view {
                    Face::Side(_) => on_frontier.get(&cell).copied().or(trace.first_rank(cell)),
                    Face::Table(_) => trace.rank(State::flat(cell.pos)),
                };
                rank.filter(|&rank| rank < frontier.end)
            };
            board.paint_with(drawing, |cell| {
                let color = rank_of(cell)
                    .map(|rank| if frontier.contains(&rank) { FRONTIER } else { self.shade(rank) });
                // Walls are darker than under a route, to stand out from the search's colours.
                let wall = Tint::of(cell.side).ink;
                match color {
                    _ if !maze.is_solid(cell) => color,
                    Some(color) => Some(wall.mix(color, 0.55)),
                    None => Some(wall),
                }
            });
            if board.cell >= SMALLEST_NUMBERED {
                paint_costs(drawing, board, |cell| Some(trace.price(rank_of(cell)?).cost));
            }
            board.paint_ends(drawing);
        }
        self.name_table(drawing, Fold::Flat);
        let (cost, states) = (trace.price(frontier.end - 1).cost, frontier.end);
        let status = format!("Search · cost {cost} · {}", count(states, "state"));
        self.report(drawing, status, (rings.end() + 1, trace.last_step() + 1), FRONTIER);
    }

    fn shade(&self, rank: usize) -> Rgb {
        let shade = self.trace.step_of(rank) * SHADES / (self.trace.last_step() + 1);
        SETTLED[0].mix(SETTLED[1], shade as f32 / SHADES as f32)
    }

    /// The route after `made` moves, and a share of the next if the paper is `turning`.
    fn route(&self, drawing: &mut Drawing, made: usize, turning: Option<f32>) {
        let visits = &self.subject.visits;
        let (walked, state) = (&visits[..=made], visits[made].state);
        let told = made + usize::from(turning.is_some());
        let flap = state.fold.flap().or(visits[told].state.fold.flap());
        let paint_walker = |drawing: &mut Drawing, board: &Board| {
            if let Some(at) = board.locate(state) {
                Mark::Walker.paint(drawing, at, board.mark_radius());
            }
        };

        for board in &self.sides {
            // Cells that the fold takes out of sight are dimmed.
            board.paint_with(drawing, |cell| {
                let hidden = state.fold.place_of(cell, board.maze.cols()).is_none();
                let Tint { floor, wall, .. } = Tint::of(cell.side);
                let color = if board.maze.is_solid(cell) { wall } else { floor };
                hidden.then(|| color.mix(Rgb::WHITE, 0.6))
            });
            if let Some(flap) = flap {
                board.paint_crease(drawing, flap, 6.0);
            }
            trail::paint(drawing, board, walked);
            board.paint_ends(drawing);
            paint_walker(drawing, board);
        }
        if let Some(table) = self.table {
            let table = table.with_view(Face::Table(state.fold));
            if let (Some(flap), Some(share)) = (flap, turning) {
                let over = if state.fold == Fold::Flat { share } else { 1.0 - share };
                flap::paint_turning(drawing, &table, flap, over);
            } else {
                let stretch = walked.rsplit(|visit| visit.state.fold != state.fold).next();
                flap::paint_table(drawing, &table);
                trail::paint(drawing, &table, stretch.unwrap_or_default());
                table.paint_ends(drawing);
            }
            paint_walker(drawing, &table);
        }
        self.name_table(drawing, visits[told].state.fold);
        let steps = visits.len() - 1;
        let status = format!("Move {told}/{steps} · {}", self.move_in_words(told));
        self.report(drawing, status, (told + 1, steps + 1), ROUTE);
    }

    fn move_in_words(&self, number: usize) -> String {
        let moves = self.subject.answer.route().map(Route::moves).unwrap_or_default();
        let visit = self.subject.visits[number];
        match number.checked_sub(1).map(|index| moves[index]) {
            None => "start".to_owned(),
            Some(by @ Move::Walk(dir)) if visit.knocks => {
                format!("{by}: go {} through a wall", dir.name())
            }
            Some(by @ Move::Walk(dir)) => format!("{by}: walk {}", dir.name()),
            Some(Move::Fold(_) | Move::Unfold) => turn_in_words(visit.state.fold),
        }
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
    Point::new(area.centre().x, area.min.y - REACH - LINE / 2.0)
}

fn paint_costs(drawing: &mut Drawing, board: &Board, cost_of: impl Fn(Cell) -> Option<u64>) {
    for pos in board.maze.size().positions() {
        let Some(cell) = board.cell_at(pos) else { continue };
        if let Some(cost @ ..1000) = cost_of(cell) {
            drawing.label(cost.to_string(), board.square(pos).centre(), board.cell * 0.38, INK);
        }
    }
}

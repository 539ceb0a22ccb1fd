//! One moment of a search or a route: its boards, the loop and the queue, and the caption.

use super::arrangement::Arrangement;
use super::board::Board;
use super::caption::{self, GAP, LINE, LegendEntry, MARGIN, SUMMARY};
use super::flap::{self, OVERHANG};
use super::marks::Mark;
use super::palette::{FAINT, INK, MUTED, Tint, status_colour};
use super::scale::Scale;
use super::subject::Subject;
use super::{method, route, search};
use crate::export::drawing::{Drawing, Extent, Point, Rect};
use crate::export::font;
use crate::maze::{Face, Fold, Kind, Side};
use crate::playback::{Moment, ReachedFolds, Scene, Status, Timeline, Turn, Walk, explain};
use crate::rgb::Rgb;

const CAPTION_LINES: usize = 3;
const CAPTION_PITCH: f32 = 22.0;
/// A narrower picture would need more lines for its caption.
const LEAST_WIDTH: f32 = 560.0;

/// What moves in a frame of an animation.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// The flap of the Table.
    pub(super) turn: Option<Turn>,
    /// How many of the search's folds lie still, and how far the flaps of the others have turned.
    pub(super) new_folds: Option<(usize, f32)>,
}

/// Paints any number of moments, in pictures of one size.
pub(super) struct MomentPainter<'a> {
    subject: &'a Subject<'a>,
    timeline: Timeline<'a>,
    scale: Scale,
    /// The folds that are shown as mazes of their own, if the search is shown like that.
    reached: Option<ReachedFolds>,
    legend: Vec<LegendEntry>,
    /// The room for the boards, with the loop and the queue.
    extent: Extent,
}

impl<'a> MomentPainter<'a> {
    /// The painter shows the search if `timeline` has its trace, and the route if it has its trail.
    pub(super) fn new(
        subject: &'a Subject,
        timeline: Timeline<'a>,
        reached: Option<ReachedFolds>,
        scale: Scale,
    ) -> Self {
        let mut painter = Self {
            subject,
            timeline,
            scale,
            reached,
            legend: Vec::new(),
            extent: Extent::default(),
        };
        painter.extent = painter.arrangement(Fold::Flat, false).extent;
        if timeline.trace.is_some() {
            let Extent { width, height } = painter.arrangement(Fold::Flat, true).extent;
            let width = (width + GAP + method::EXTENT.width).max(painter.extent.width);
            painter.extent = Extent::new(width, height.max(method::EXTENT.height));
            let swatch =
                |status, words: &str| (Mark::Swatch(status_colour(status)), words.to_owned());
            painter.legend = vec![swatch(Status::Waiting, "queued"), swatch(Status::Next, "next")];
            painter.legend.push((Mark::Parent, "done, points to parent".to_owned()));
        }
        painter.extent.width = painter
            .extent
            .width
            .max(LEAST_WIDTH)
            .max(font::width(&subject.summary(), SUMMARY).ceil());
        painter.legend.extend(caption::route_legend(subject));
        if timeline.trail.is_some() && subject.maze.kind() == Kind::Sheet && subject.knocks_walls()
        {
            painter.legend.push((Mark::KnockBeneath, "knocked wall beneath".to_owned()));
        }
        painter
    }

    pub(super) fn paint(&self, moment: Moment, mut scene: Scene, motion: Motion) -> Drawing {
        scene.keeps_folds_apart = self.reached.is_some() && scene.search.is_some();
        // The summary keeps the answer back until the search is over.
        let summary = match &scene.search {
            Some(search) if !search.is_over() => self.subject.summary_without_route(),
            _ => self.subject.summary(),
        };
        let foot = 16.0 + (1 + CAPTION_LINES) as f32 * CAPTION_PITCH;
        let content = Extent::new(self.extent.width, self.extent.height + foot);
        let (mut drawing, corner) =
            caption::figure(self.subject.name(), &summary, content, &self.legend);

        let Arrangement { boards, extent } = self.arrangement(scene.fold, scene.search.is_some());
        let beside = scene.search.as_ref().map_or(0.0, |_| GAP + method::EXTENT.width);
        let spare = Point::new(
            self.extent.width - extent.width - beside,
            self.extent.height - extent.height,
        );
        let origin = corner.moved((spare.x / 2.0).floor(), (spare.y / 2.0).floor());
        for (face, at) in boards {
            let board = Board::new(scene.maze, face, origin + at, self.scale.cell);
            self.paint_board(&mut drawing, &board, &scene, motion);
        }
        if let Some(search) = &scene.search {
            method::paint(
                &mut drawing,
                search,
                Point::new(origin.x + extent.width + GAP, corner.y),
            );
        }
        self.paint_foot(&mut drawing, moment, &scene, corner.y + self.extent.height + 8.0);
        drawing.enlarged(self.scale.zoom)
    }

    fn arrangement(&self, fold: Fold, is_searching: bool) -> Arrangement {
        match self.reached.as_ref().filter(|_| is_searching) {
            Some(reached) => Arrangement::with_folds(self.subject.maze, self.scale, &reached.folds),
            None => Arrangement::with_table(self.subject.maze, self.scale, fold),
        }
    }

    fn paint_board(&self, drawing: &mut Drawing, board: &Board, scene: &Scene, motion: Motion) {
        let mut turn = motion.turn;
        if let (Face::Table(fold), Some(reached), Some(search)) =
            (board.view, &self.reached, &scene.search)
        {
            let Some(nth) = reached.by(search.taken).iter().position(|&other| other == fold) else {
                return;
            };
            let share = motion.new_folds.filter(|&(still, _)| nth >= still).map(|(_, share)| share);
            turn = share.and_then(|share| Turn::between(Fold::Flat, fold, share));
        }
        // A fold that is a maze of its own has its own states from the start, and not the flat sheet's.
        let own_turn = turn.filter(|_| scene.keeps_folds_apart);
        let paint = |drawing: &mut Drawing, part: &Board| match own_turn {
            Some(_) => search::paint_cells(drawing, part, |_| None),
            None => self.paint_paper(drawing, part, scene, turn.is_none()),
        };
        match board.view {
            Face::Table(_) => {
                flap::paint_table(drawing, board, turn, !scene.keeps_folds_apart, paint)
            }
            Face::Side(_) => {
                self.paint_paper(drawing, board, scene, true);
                if let Some(flap) = scene.fold.flap().filter(|_| scene.search.is_none()) {
                    board.paint_crease(drawing, flap, 6.0);
                }
            }
        }
        if let Some(turn) = own_turn {
            let still = board.only(Fold::Over(turn.flap).uncovered(scene.maze.cols()));
            self.paint_paper(drawing, &still, scene, false);
        }
        // On an end, the walker would hide its letter.
        let walker = scene.walker.filter(|&walker| !scene.maze.is_finished(walker));
        if let Some(at) = walker.and_then(|walker| board.locate(walker)) {
            Mark::Walker.paint(drawing, at, board.mark_radius());
        }
        if scene.maze.kind() == Kind::Sheet {
            name_board(drawing, board, scene);
        }
    }

    /// A line cannot be drawn across a flap in the air, so it shows only while the paper `is_still`.
    fn paint_paper(&self, drawing: &mut Drawing, board: &Board, scene: &Scene, is_still: bool) {
        let mut has_marks = false;
        if scene.search.is_some() {
            has_marks = search::paint(drawing, board, scene, self.scale.zoom);
        } else {
            board.paint_with(drawing, |cell| {
                let Tint { floor, wall, .. } = Tint::of(cell.side);
                let colour = if scene.maze.is_solid(cell) { wall } else { floor };
                (board.view.fold().is_none() && scene.dims(cell))
                    .then(|| colour.mix(Rgb::WHITE, 0.6))
            });
        }
        if let Some(Walk { trail, made }) = scene.walk.filter(|_| is_still) {
            route::paint_line(drawing, board, trail, made + 1..trail.len() + 1, true);
            route::paint_line(drawing, board, trail, 1..made + 1, false);
        }
        if let Some(parents) =
            scene.search.as_ref().and_then(|search| search.parents).filter(|_| !has_marks)
        {
            route::paint_line(
                drawing,
                board,
                parents.trail,
                parents.first + 1..parents.stops().end,
                false,
            );
        }
        route::paint_knocks(drawing, board, scene);
        board.paint_ends_of_scene(drawing, scene, has_marks);
    }

    /// A bar that is filled as far as the phase has come, the moment's name, and its caption.
    fn paint_foot(&self, drawing: &mut Drawing, moment: Moment, scene: &Scene, top: f32) {
        let (name, now, last) = self.timeline.readout(moment);
        let last = last.unwrap_or(now);
        let (start, length) = (Point::new(MARGIN, top), drawing.extent.width - 2.0 * MARGIN);
        drawing.blocks(&[Rect::new(start, start.moved(length, 4.0))], FAINT);
        drawing.blocks(
            &[Rect::new(start, start.moved(length * (now + 1) as f32 / (last + 1) as f32, 4.0))],
            MUTED,
        );
        drawing.text(
            format!("{name} {now}/{last}"),
            start.moved(0.0, CAPTION_PITCH),
            SUMMARY,
            MUTED,
        );
        let caption = match (&scene.search, self.timeline.walk(moment)) {
            (Some(search), _) => search.caption(),
            (None, Some(walk)) => explain::on_route(walk, scene.maze, self.subject.knocking),
            (None, None) => return,
        };
        let mut lines = font::wrapped(&caption, SUMMARY, length);
        let rest = lines.split_off(lines.len().min(CAPTION_LINES) - 1).join(" ");
        for (row, line) in
            (2_u8..).zip(lines.into_iter().chain([font::shortened(&rest, SUMMARY, length)]))
        {
            drawing.text(line, start.moved(0.0, f32::from(row) * CAPTION_PITCH), SUMMARY, INK);
        }
    }
}

fn name_board(drawing: &mut Drawing, board: &Board, scene: &Scene) {
    let shown = board.view.fold().filter(|_| scene.keeps_folds_apart).unwrap_or_default();
    let area = board.columns(shown.span(scene.maze.cols()));
    let at = Point::new(area.centre().x, area.min.y - OVERHANG - LINE / 2.0);
    match board.view {
        Face::Side(Side::Front) if scene.keeps_folds_apart => {
            caption::name_side(drawing, Side::Front, ", lying flat", at)
        }
        Face::Side(side) if scene.search.is_some() && !scene.keeps_folds_apart => {
            caption::name_side(drawing, side, ", in any fold", at)
        }
        Face::Side(side) => caption::name_side(drawing, side, "", at),
        Face::Table(fold) if scene.keeps_folds_apart => {
            drawing.label(format!("Folded {fold}"), at, SUMMARY, INK)
        }
        Face::Table(fold) => drawing.label(format!("Table · {fold}"), at, SUMMARY, INK),
    }
}

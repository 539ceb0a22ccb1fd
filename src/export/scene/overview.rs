//! The whole maze and the whole route in one picture.

use std::collections::BTreeSet;

use super::board::Board;
use super::caption::{self, GAP, LINE, LegendEntry};
use super::marks::Mark;
use super::route;
use super::scale::{Budget, Scale};
use super::subject::{Subject, turn_label};
use crate::export::drawing::{Drawing, Extent};
use crate::maze::{Face, Flap, Fold, Kind, Side, Size};

/// With more folds than this, their numbers would bury the maze.
pub(super) const MOST_NUMBERED: usize = 40;
const BADGE_RADIUS: f32 = 9.0;
/// The room that one number takes above a crease.
const BADGE_PITCH: f32 = 21.0;

pub(in crate::export) fn overview(subject: &Subject) -> Drawing {
    let maze = subject.maze;
    let size = Size::new(maze.rows(), maze.cols() * maze.kind().sides().len());
    overview_at(subject, Budget::STILL.scale(size))
}

pub(super) fn overview_at(subject: &Subject, scale: Scale) -> Drawing {
    let (maze, sides) = (subject.maze, subject.maze.kind().sides());
    let paper = scale.extent(maze.size());
    let flaps: Vec<_> = subject.flaps().collect();
    let numbered = if flaps.len() <= MOST_NUMBERED { flaps.as_slice() } else { &[] };
    let tiers = tiers(numbered, |flap| flap.crease(maze.cols()) as f32 * scale.cell);

    let names = if maze.kind() == Kind::Sheet { LINE } else { 0.0 };
    let above = names + tiers.iter().max().map_or(0.0, |&top| height_of(top) + BADGE_RADIUS);
    let pitch = paper.width.max(GAP) + GAP;
    let width = pitch * (sides.len() - 1) as f32 + paper.width;
    let content = Extent::new(width, above + paper.height);
    let (mut drawing, corner) =
        caption::figure(subject.name(), &subject.summary(), content, &legend(subject, numbered));

    for (index, &side) in sides.iter().enumerate() {
        let corner = corner.moved(index as f32 * pitch, 0.0);
        let board = Board::new(maze, Face::Side(side), corner.moved(0.0, above), scale.cell);
        if maze.kind() == Kind::Sheet {
            caption::name_side(&mut drawing, side, "", corner.moved(paper.width / 2.0, 8.0));
        }
        board.paint(&mut drawing);
        for &flap in flaps.iter().collect::<BTreeSet<_>>() {
            let own_tiers = numbered.iter().zip(&tiers).filter(|&(&other, _)| other == flap);
            let reach = own_tiers.map(|(_, &tier)| height_of(tier)).fold(0.0, f32::max);
            board.paint_crease(&mut drawing, flap, reach);
        }
        for (number, (&flap, &tier)) in (1..).zip(numbered.iter().zip(&tiers)) {
            let [top, _] = board.crease(flap);
            Mark::Fold(number).paint(&mut drawing, top.moved(0.0, -height_of(tier)), BADGE_RADIUS);
        }
        if let Some(trail) = &subject.trail {
            route::paint(&mut drawing, &board, trail, 0..trail.len() + 1);
            board.paint_ends(&mut drawing);
        } else {
            board.paint_ends_of_puzzle(&mut drawing);
        }
        if side == Side::Front && !numbered.is_empty() {
            route::paint_turns(&mut drawing, &board, subject);
        }
    }
    drawing.enlarged(scale.zoom)
}

/// For each fold, the lowest tier above the paper in which its number touches no earlier one.
fn tiers(flaps: &[Flap], x_of: impl Fn(Flap) -> f32) -> Vec<usize> {
    let mut tiers = Vec::new();
    for &flap in flaps {
        let is_near =
            |&(&other, _): &(&Flap, &usize)| (x_of(other) - x_of(flap)).abs() < BADGE_PITCH;
        let taken: Vec<_> = flaps.iter().zip(&tiers).filter(is_near).map(|(_, &t)| t).collect();
        tiers.push((0..taken.len()).find(|tier| !taken.contains(tier)).unwrap_or(taken.len()));
    }
    tiers
}

fn height_of(tier: usize) -> f32 {
    17.0 + tier as f32 * BADGE_PITCH
}

fn legend(subject: &Subject, numbered: &[Flap]) -> Vec<LegendEntry> {
    let mut legend = caption::route_legend(subject);
    if subject.flaps().next().is_some() {
        legend.push((Mark::Crossing, "to the other side".to_owned()));
    }
    let in_words = |flap: Flap| match numbered.len() {
        ..=4 => turn_label(Fold::Over(flap)),
        _ => flap.to_string(),
    };
    legend.extend((1..).zip(numbered).map(|(number, &flap)| (Mark::Fold(number), in_words(flap))));
    if !numbered.is_empty() && subject.stretches().count() > 2 {
        legend.push((Mark::Unfold(1), "unfold".to_owned()));
    }
    legend
}

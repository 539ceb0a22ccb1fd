//! What a picture is about: a maze, its name and its route.

use std::ops::Range;

use crate::export::{Options, Outcome, RouteChoice};
use crate::maze::{Flap, Fold, Knocking, Maze, Move, Route, State};
use crate::playback::{Trail, narration};
use crate::search::Algorithm;
use crate::words::{count, printable};

#[derive(Debug)]
pub(in crate::export) struct Subject<'a> {
    pub(in crate::export) maze: &'a Maze,
    pub(super) knocking: Knocking,
    pub(super) outcome: &'a Outcome,
    /// The route, if one is shown.
    pub(in crate::export) trail: Option<Trail>,
    /// The algorithm that searches, if one was chosen.
    pub(super) algorithm: Option<Algorithm>,
    /// Whether the route is somebody's own, and not that algorithm's.
    is_route_given: bool,
    name: String,
}

/// A part of a route during which the paper lies still.
#[derive(Clone, Debug)]
pub(in crate::export) struct Stretch {
    /// The stops of the trail. There is at least one.
    pub(super) stops: Range<usize>,
    pub(super) first: State,
}

impl<'a> Subject<'a> {
    pub(in crate::export) fn new(
        maze: &'a Maze,
        name: &str,
        knocking: Knocking,
        options: &Options,
        outcome: &'a Outcome,
    ) -> Self {
        let trail = outcome.route().map(|route| Trail::new(maze, route.clone()));
        let name = drawable(name);
        let is_route_given = matches!(options.route, RouteChoice::Given(_));
        Self { maze, knocking, outcome, trail, algorithm: options.algorithm, is_route_given, name }
    }

    pub(in crate::export) fn name(&self) -> &str {
        &self.name
    }

    pub(in crate::export) fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.trail.iter().flat_map(|trail| {
            let end = trail.len() + 1;
            let starts = [0].into_iter().chain(trail.creases_in(0..end));
            let ends = trail.creases_in(0..end).chain([end]);
            starts
                .zip(ends)
                .map(|(start, end)| Stretch { stops: start..end, first: trail.state(start) })
        })
    }

    /// The flap of each fold, in the route's order.
    pub(super) fn flaps(&self) -> impl Iterator<Item = Flap> {
        self.stretches().filter_map(|stretch| stretch.first.fold.flap())
    }

    pub(super) fn knocks_walls(&self) -> bool {
        self.outcome.route().is_some_and(|route| route.walls() > 0)
    }

    /// "folding maze 6×8".
    pub(super) fn kind_and_size(&self) -> String {
        format!("{} {}", self.maze.kind().name(), self.maze.size())
    }

    /// "folding maze 6×8 · cost 20 = 20 steps · 2 folds".
    pub(super) fn summary(&self) -> String {
        self.summary_of(self.outcome)
    }

    pub(super) fn summary_without_route(&self) -> String {
        self.summary_of(&Outcome::Hidden)
    }

    fn summary_of(&self, outcome: &Outcome) -> String {
        let mut parts = vec![self.kind_and_size()];
        if let Some(summary) = outcome.summary(self.knocking) {
            let finder = self.algorithm.filter(|_| !self.is_route_given);
            parts.extend(finder.map(Algorithm::label));
            parts.push(summary);
        }
        if let Some(folds @ 1..) = outcome.route().map(Route::folds) {
            parts.push(count(folds, "fold"));
        }
        // Where a wall falls, the sum shows the penalty already.
        if self.knocking != Knocking::Off && outcome.route().is_none_or(|route| route.walls() == 0)
        {
            parts.push(format!("penalty {}", self.knocking));
        }
        if self.maze.has_terrain() {
            parts.push("blue ground costs more".to_owned());
        }
        parts.join(" · ")
    }
}

/// A user's text with nothing in it that a file type forbids.
pub(in crate::export) fn drawable(text: &str) -> String {
    // XML forbids these two, though they are no control characters.
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The move that makes the paper lie as `fold`, in notation and in words.
pub(super) fn turn_label(fold: Fold) -> String {
    let by = fold.flap().map_or(Move::Unfold, Move::Fold);
    format!("{by}: {}", narration::plain_move(by))
}

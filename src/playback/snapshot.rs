//! One moment of a search or a route.

use super::{Heat, Trail};
use crate::maze::{Fold, Maze, State};

/// A route, of which some moves have been made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk<'a> {
    pub(crate) trail: &'a Trail,
    pub(crate) made: usize,
}

impl<'a> Walk<'a> {
    pub(crate) fn ahead(trail: &'a Trail) -> Self {
        Self { trail, made: 0 }
    }

    pub(crate) fn finished(trail: &'a Trail) -> Self {
        Self { trail, made: trail.len() }
    }

    /// Where the moves that are made have led.
    pub(crate) fn state(self) -> State {
        self.trail.state(self.made)
    }
}

/// All that lies on the paper at one moment.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot<'a> {
    pub(crate) maze: &'a Maze,
    /// How the paper lies on the table.
    pub(crate) fold: Fold,
    pub(crate) heat: Option<Heat<'a>>,
    pub(crate) walk: Option<Walk<'a>>,
    pub(crate) walker: Option<State>,
}

impl<'a> Snapshot<'a> {
    /// The maze as it is drawn, and nothing else.
    pub(crate) fn bare(maze: &'a Maze) -> Self {
        Self { maze, fold: Fold::Flat, heat: None, walk: None, walker: None }
    }

    /// The walker on a route, with the paper in the walker's fold.
    pub(crate) fn walking(maze: &'a Maze, walk: Walk<'a>) -> Self {
        let walker = walk.state();
        Self { maze, fold: walker.fold, heat: None, walk: Some(walk), walker: Some(walker) }
    }
}

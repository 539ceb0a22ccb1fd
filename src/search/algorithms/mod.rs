//! The ways to search, one file each.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
pub(super) mod dijkstra;
mod greedy;

use std::fmt;
use std::str::FromStr;

use super::SearchError;
use super::error::{Report, or_panic, reporter};
use super::heuristic::Heuristic;
use super::recording::{Keep, Recording};
use super::tree::Tree;
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::progress::{Monitor, Unwatched};

/// A way to search a maze. Each works on every [`Kind`](crate::Kind) of maze, at every penalty.
///
/// ```
/// use mazetui::{Algorithm, Knocking, Penalty};
///
/// let maze = mazetui::read(b"S#E\n...")?.into_maze();
/// let knocking = Knocking::On(Penalty::new(10)?);
/// let cost = |algorithm: Algorithm| Some(algorithm.solve(&maze, knocking).route()?.cost(knocking));
/// assert_eq!(cost("astar".parse()?), Some(4));
///
/// // BFS takes the fewest moves, whatever the wall costs.
/// assert_eq!(cost(Algorithm::Bfs), Some(12));
/// assert!(!Algorithm::Bfs.is_exact(knocking));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes the cheapest state first. Its route is that of [`solve`](crate::solve).
    #[default]
    Dijkstra,
    /// Breadth-first search, which counts moves and ignores the penalty.
    Bfs,
    /// Takes the state with the least cost plus heuristic, which is the number of moves to the
    /// nearest end if there were no walls.
    AStar,
    /// Dijkstra's algorithm from the start and from the ends at once, until the two meet.
    Bidirectional,
    /// Greedy best-first search, which takes the state with the least heuristic and ignores costs.
    Greedy,
    /// Depth-first search, which ignores costs.
    Dfs,
}

impl Algorithm {
    /// Every algorithm, the default first.
    pub const ALL: &[Self] =
        &[Self::Dijkstra, Self::Bfs, Self::AStar, Self::Bidirectional, Self::Greedy, Self::Dfs];

    /// The name that it displays as and is parsed from, such as `astar`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dijkstra => "dijkstra",
            Self::Bfs => "bfs",
            Self::AStar => "astar",
            Self::Bidirectional => "bidirectional",
            Self::Greedy => "greedy",
            Self::Dfs => "dfs",
        }
    }

    /// The name for a heading or a sentence, such as `A*`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Dijkstra => "Dijkstra",
            Self::Bfs => "BFS",
            Self::AStar => "A*",
            Self::Bidirectional => "Bidirectional",
            Self::Greedy => "Greedy",
            Self::Dfs => "DFS",
        }
    }

    /// Whether its route has the least cost in every maze. The others find a route whenever there
    /// is one, but it may cost more.
    pub const fn is_exact(self, knocking: Knocking) -> bool {
        match self {
            Self::Dijkstra | Self::AStar | Self::Bidirectional => true,
            Self::Bfs => matches!(knocking, Knocking::Off | Knocking::On(Penalty::ZERO)),
            Self::Greedy | Self::Dfs => false,
        }
    }

    /// Searches `maze` from its start. The same input always gives the same result.
    ///
    /// # Panics
    ///
    /// If there is too little memory for the search.
    pub fn solve(self, maze: &Maze, knocking: Knocking) -> Solution {
        or_panic(self.try_solve(maze, knocking, &Unwatched))
    }

    pub(crate) fn try_solve(
        self,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Solution, SearchError> {
        let Recording { route, taken, .. } =
            self.run(maze, knocking, Keep::Route, &reporter(monitor))?;
        Ok(Solution { route, expanded: taken })
    }

    /// What walls cost in the search's own count.
    pub(crate) const fn counts(self, knocking: Knocking) -> Knocking {
        match (self, knocking) {
            (Self::Bfs, Knocking::On(_)) => Knocking::On(Penalty::ZERO),
            _ => knocking,
        }
    }

    pub(super) fn run(
        self,
        maze: &Maze,
        knocking: Knocking,
        keep: Keep,
        report: Report<'_>,
    ) -> Result<Recording, SearchError> {
        let tree = || Tree::new(maze, self.counts(knocking), keep, report);
        match self {
            Self::Dijkstra => dijkstra::run(maze, maze.start_state(), knocking, keep, report),
            Self::Bfs => tree()?.grow(bfs::Fifo::default()),
            Self::AStar => tree()?.grow(astar::Buckets::new(maze, knocking)?),
            Self::Bidirectional => bidirectional::run(tree()?),
            Self::Greedy => tree()?.grow(greedy::Heap::new(Heuristic::of(maze)?)),
            Self::Dfs => tree()?.grow(dfs::Stack::default()),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name or a title, in either case.
impl FromStr for Algorithm {
    type Err = AlgorithmError;

    fn from_str(text: &str) -> Result<Self, AlgorithmError> {
        let is_named = |algorithm: &Self| {
            [algorithm.name(), algorithm.title()]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(text.trim()))
        };
        Self::ALL.iter().copied().find(is_named).ok_or(AlgorithmError)
    }
}

/// A text names no [`Algorithm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an algorithm is one of {}", Vec::from_iter(Algorithm::ALL.iter().map(|it| it.name())).join(", "))]
#[non_exhaustive]
pub struct AlgorithmError;

/// What [`Algorithm::solve`] found, and how much work that took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    route: Option<Route>,
    expanded: usize,
}

impl Solution {
    /// The route to an end, if there is one.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How many states the search took from its queue, the start and the end included.
    pub fn expanded(&self) -> usize {
        self.expanded
    }
}

//! The strategies, one file each, and [`Algorithm`], which names them.

use std::fmt;
use std::str::FromStr;

use super::SearchError;
use super::error::{or_panic, reporter};
use super::recording::{Keep, Recording};
use super::run::run;
use super::strategy::Strategy;
use crate::maze::{Knocking, Maze, Route};
use crate::progress::{Monitor, Unwatched};

/// Makes of each line a module, a variant of [`Algorithm`] and an entry of [`Algorithm::ALL`].
macro_rules! algorithms {
    ($(#[$attribute:meta])* $($(@$default:ident)? $variant:ident in $file:ident: $summary:literal,)*) => {
        $(mod $file;)*

        $(#[$attribute])*
        pub enum Algorithm {
            $(#[doc = $summary] $(#[$default])? $variant,)*
        }

        impl Algorithm {
            /// Every algorithm, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn strategy(self) -> Strategy {
                match self {
                    $(Self::$variant => $file::STRATEGY,)*
                }
            }
        }
    };
}

algorithms! {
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

    @default Dijkstra in dijkstra: "Takes the cheapest state first. Its route is that of [`solve`](crate::solve).",
    Bfs in bfs: "Breadth-first search, which counts moves and ignores the penalty.",
    AStar in astar: "Takes the least cost plus heuristic: the moves to the nearest end if there were no walls.",
    Bidirectional in bidirectional: "Dijkstra's algorithm from the start and from the ends at once, until the two meet.",
    Greedy in greedy: "Greedy best-first search, which takes the state with the least heuristic and ignores costs.",
    Dfs in dfs: "Depth-first search, which ignores costs.",
}

impl Algorithm {
    /// The name that it displays as and is parsed from, such as `astar`.
    pub const fn name(self) -> &'static str {
        self.strategy().name
    }

    /// The name for a heading or a sentence, such as `A*`.
    pub const fn title(self) -> &'static str {
        self.strategy().title
    }

    /// Whether its route has the least cost in every maze. The others find a route whenever there
    /// is one, but it may cost more.
    pub const fn is_exact(self, knocking: Knocking) -> bool {
        self.strategy().is_exact(knocking)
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
            run(self.strategy(), maze, knocking, Keep::Route, &reporter(monitor))?;
        Ok(Solution { route, expanded: taken })
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.strategy()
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

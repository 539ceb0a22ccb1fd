//! The strategies, one file each, and [`Algorithm`], which names them.

use std::fmt;
use std::str::FromStr;

use super::SearchError;
use super::error::{or_panic, reporter};
use super::parameters::{ParameterError, Parameters};
use super::recording::{Keep, Recording};
use super::run::run;
use super::strategy::{Pricing, Strategy};
#[cfg(feature = "screen")]
use super::{estimate::Weight, heuristic::Guess};
use crate::maze::{Knocking, Maze, Route};
use crate::progress::{Monitor, Unwatched};

/// Makes of each line a module, a variant of [`Algorithm`] and an entry of [`Algorithm::ALL`].
macro_rules! algorithms {
    ($(#[$attribute:meta])* $($(@$default:ident)? $variant:ident in $file:ident: $summary:literal,)*) => {
        $(mod $file;)*

        $(#[$attribute])*
        pub enum Algorithm {
            $(#[doc = $summary] $(#[$default])? $variant,)*
            /// A* with other parameters than its own. Parsing makes one, from a text such as
            /// `astar:weight=1.5`, `astar:h=euclid` or `astar:h=zero:ties=last`.
            #[non_exhaustive]
            TunedAStar {
                /// What differs from [`Algorithm::AStar`].
                parameters: Parameters,
            },
        }

        impl Algorithm {
            /// Every algorithm without parameters, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn strategy(self) -> Strategy {
                match self {
                    $(Self::$variant => $file::STRATEGY,)*
                    Self::TunedAStar { parameters } => astar::with(parameters),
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
    /// assert!(!Algorithm::Bfs.is_exact_on(&maze, knocking));
    ///
    /// // A weight of 2 makes A* quicker, and its route at most twice as dear as the best.
    /// assert!(cost("astar:weight=2".parse()?) <= Some(8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]

    @default Dijkstra in dijkstra: "Takes the cheapest state first. Its route is that of [`solve`](crate::solve).",
    Bfs in bfs: "Breadth-first search, which counts moves and ignores terrain and the penalty.",
    AStar in astar: "Takes the least cost plus heuristic: the moves to the nearest end if there were no walls.",
    Bidirectional in bidirectional: "Dijkstra's algorithm from the start and from the ends at once, until the two meet.",
    Greedy in greedy: "Greedy best-first search, which takes the state with the least heuristic and ignores costs.",
    Dfs in dfs: "Depth-first search, which ignores costs.",
}

impl Algorithm {
    /// The name that it is parsed from, such as `astar`. It displays as that and its parameters.
    pub const fn name(self) -> &'static str {
        self.strategy().name
    }

    /// The name for a heading or a sentence, such as `A*`.
    pub const fn title(self) -> &'static str {
        self.strategy().title
    }

    /// The title with the parameters, such as `A* ×1.5`.
    pub fn label(self) -> String {
        self.title().to_owned() + &self.parameters().map(Parameters::label).unwrap_or_default()
    }

    /// Whether its route has the least cost in every maze without terrain.
    pub const fn is_exact(self, knocking: Knocking) -> bool {
        let (strategy, pricing) = (self.strategy(), Pricing { knocking, has_terrain: false });
        strategy.is_optimal && (!strategy.counts_moves || pricing.is_uniform())
    }

    /// Whether its route through `maze` is sure to have the least cost. The others find a route
    /// whenever there is one, but it may cost more.
    pub fn is_exact_on(self, maze: &Maze, knocking: Knocking) -> bool {
        self.strategy().is_exact(maze, knocking)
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

/// The parameters of A*.
impl Algorithm {
    /// The weight of its heuristic, if that can be changed.
    #[cfg(feature = "screen")]
    pub(crate) fn weight(self) -> Option<Weight> {
        Some(self.parameters()?.guess.weight)
    }

    /// The same with another weight, if it has one.
    #[cfg(feature = "screen")]
    pub(crate) fn with_weight(self, weight: Weight) -> Self {
        self.parameters().map_or(self, |old| {
            Self::astar(Parameters { guess: Guess { weight, ..old.guess }, ..old })
        })
    }

    /// The entry of [`Algorithm::ALL`] that has the same name.
    #[cfg(feature = "screen")]
    pub(crate) fn without_parameters(self) -> Self {
        self.parameters().map_or(self, |_| Self::AStar)
    }

    fn parameters(self) -> Option<Parameters> {
        match self {
            Self::AStar => Some(Parameters::PLAIN),
            Self::TunedAStar { parameters } => Some(parameters),
            _ => None,
        }
    }

    fn astar(parameters: Parameters) -> Self {
        let is_plain = parameters.guess == Parameters::PLAIN.guess
            && astar::with(parameters).ties == astar::STRATEGY.ties;
        if is_plain { Self::AStar } else { Self::TunedAStar { parameters } }
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.strategy()
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.name(), self.parameters().unwrap_or(Parameters::PLAIN)))
    }
}

/// Reads a name or a title in either case, and then any parameters, each after a colon.
impl FromStr for Algorithm {
    type Err = AlgorithmError;

    fn from_str(text: &str) -> Result<Self, AlgorithmError> {
        let (name, parameters) = text.split_once(':').unzip();
        let name = name.unwrap_or(text).trim();
        let is_named = |algorithm: &Self| {
            [algorithm.name(), algorithm.title()].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let algorithm =
            Self::ALL.iter().copied().find(is_named).ok_or(AlgorithmError(Fault::Name))?;
        match parameters {
            None => Ok(algorithm),
            Some(_) if algorithm != Self::AStar => {
                Err(AlgorithmError(Fault::NoParameters(algorithm)))
            }
            Some(text) => Parameters::parse(text)
                .map(Self::astar)
                .map_err(|error| AlgorithmError(Fault::Parameter(error))),
        }
    }
}

/// A text names no [`Algorithm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AlgorithmError(Fault);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("an algorithm is one of {}", Vec::from_iter(Algorithm::ALL.iter().map(|it| it.name())).join(", "))]
    Name,
    #[error("{0} has no parameters; only astar has")]
    NoParameters(Algorithm),
    #[error(transparent)]
    Parameter(ParameterError),
}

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

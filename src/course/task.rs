//! Checking what the learner has walked, set or built.

use super::Outcome;
use super::problem::addition;
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::quiz::{Feedback, Setting};
use crate::search;
use crate::words::count;

pub(super) const NO_ROUTE: &str = "no route leads from S to E in this maze";

/// What a maze is to be changed into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The search misses the best route.
    Miss,
    /// The best route costs at least this much.
    Cost(u64),
    /// The search takes at least this many states.
    States(usize),
}

impl Goal {
    /// Whether the goal is met, and how things stand.
    pub(crate) fn check(self, outcome: &Outcome) -> Feedback {
        let Some((found, best)) = outcome.costs() else {
            return Feedback::wrong("Now no route leads to E. Take a wall away again.");
        };
        let (name, states) = (outcome.name(), outcome.trace.len());
        let (is_right, text) = match self {
            Self::Miss if found > best => {
                (true, format!("The route of {name} costs {found}, but the best one costs {best}."))
            }
            Self::Miss => (false, format!("{name} still finds a best route, at cost {best}.")),
            Self::Cost(goal) => {
                (best >= goal, format!("E costs {best} now, and the goal is at least {goal}."))
            }
            Self::States(goal) => (
                states >= goal,
                format!(
                    "{name} takes {} now, and the goal is at least {goal}.",
                    count(states, "state")
                ),
            ),
        };
        Feedback { is_right, text: if is_right { format!("Done. {text}") } else { text } }
    }

    /// Why this would be no task, where that can be told without trying every maze. The learner
    /// paints ground of `price`, or else builds walls.
    pub(super) fn obstacle(self, outcome: &Outcome, price: Option<u16>) -> Option<&'static str> {
        let Setting { maze, knocking, algorithm } = &outcome.setting;
        let is_exact = algorithm.is_exact_on(maze, *knocking)
            && !(price.is_some() && outcome.trace.strategy().counts_moves);
        let dearest_move = knocking.cost(price.unwrap_or(1).max(maze.highest_cost()).into(), 1);
        match self {
            _ if self.check(outcome).is_right => {
                Some("the maze meets this goal before the learner has changed it")
            }
            Self::Miss if is_exact => Some("this algorithm never misses the best route"),
            Self::Cost(goal) if goal > dearest_move * (maze.state_count() as u64 - 1) => {
                Some("no route in a maze of this size costs so much")
            }
            Self::States(goal) if goal > maze.state_count() => {
                Some("this maze has fewer states than that")
            }
            _ => None,
        }
    }
}

/// Marks a route that has reached the end.
pub(crate) fn check_route(route: &Route, maze: &Maze, knocking: Knocking) -> Feedback {
    let sum = addition(route, maze, knocking);
    match search::solve(maze, knocking).map(|best| best.cost(knocking)) {
        Some(best) if best < route.cost(knocking) => Feedback::wrong(format!(
            "Your route costs {sum}, but there is one that costs {best}. Try again."
        )),
        _ => Feedback::right(format!("Done. Your route costs {sum}, and none is cheaper.")),
    }
}

/// The least penalty at which the best route knocks no wall down, unless there is none to look for.
pub(super) fn least_penalty(maze: &Maze) -> Result<Penalty, &'static str> {
    match search::sweep(maze).as_slice() {
        [] => Err(NO_ROUTE),
        [.., last] if last.route().walls() > 0 => Err("in this maze a wall falls at every penalty"),
        [_] => Err("in this maze no wall falls at any penalty"),
        [.., last] => Ok(last.first()),
    }
}

/// Marks a penalty that is given as the least at which no wall falls.
pub(crate) fn check_penalty(maze: &Maze, knocking: Knocking) -> Feedback {
    let best = |knocking| search::solve(maze, knocking).unwrap_or_default();
    let Some(penalty) = knocking.penalty() else {
        return Feedback::wrong("With knocking off no wall can fall. Look for a number.");
    };
    let (route, below) = (best(knocking), best(Knocking::On(penalty.offset(-1))));
    if route.walls() > 0 {
        Feedback::wrong(format!(
            "At {penalty} a wall still falls, since that route costs only {}.",
            addition(&route, maze, knocking)
        ))
    } else if below.walls() == 0 {
        Feedback::wrong(format!(
            "No wall falls at {penalty}, but that is not the least such penalty."
        ))
    } else {
        Feedback::right(format!(
            "Done. At {penalty}, knocking costs {}, which no longer beats the {} of walking round.",
            addition(&below, maze, knocking),
            route.cost(knocking)
        ))
    }
}

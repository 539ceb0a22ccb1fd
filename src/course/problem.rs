//! Questions about a whole maze, whose answer is one number.

use serde::Deserialize;

use super::Outcome;
use crate::maze::{Knocking, Maze, Route};
use crate::playback::explain;
use crate::quiz::{Feedback, Setting};
use crate::words::count;

/// What a page can ask for. The names, in kebab case, are those of a lesson's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fact {
    BestCost,
    FoundCost,
    Walls,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) question: String,
    /// Whether the best route shows once the answer is right.
    pub(crate) is_about_the_best_route: bool,
    answer: u64,
    /// How to go about it.
    advice: String,
    /// How the answer comes about.
    working: String,
}

impl Problem {
    /// Works the answer out, or says why the page has none.
    pub(super) fn pose(fact: Fact, outcome: &Outcome) -> Result<Self, &'static str> {
        let (Setting { maze, knocking, .. }, name) = (&outcome.setting, outcome.name());
        let (found, best) =
            outcome.found.as_ref().zip(outcome.best.as_ref()).ok_or(super::task::NO_ROUTE)?;
        let (found, best, prices) = (found.route(), best.route(), explain::prices(maze, *knocking));
        Ok(match fact {
            Fact::BestCost => Self {
                question: "What does the cheapest route from S to E cost?".to_owned(),
                is_about_the_best_route: true,
                answer: best.cost(*knocking),
                advice: format!("S itself costs 0. {prices}. Compare every way that you can see."),
                working: format!("The cheapest route costs {}.", addition(best, maze, *knocking)),
            },
            Fact::FoundCost => Self {
                question: format!("What does the route that {name} has found cost?"),
                is_about_the_best_route: false,
                answer: found.cost(*knocking),
                advice: format!("Add up its moves from S to E. {prices}."),
                working: format!("That route costs {}.", addition(found, maze, *knocking)),
            },
            Fact::Walls => Self {
                question: format!(
                    "How many walls does the cheapest route knock down at penalty {}?",
                    knocking.penalty().ok_or("no wall can fall here; give the page a penalty")?
                ),
                is_about_the_best_route: true,
                answer: best.walls() as u64,
                advice: format!(
                    "A wall is worth knocking down if that saves more than {knocking} steps."
                ),
                working: format!(
                    "The cheapest route knocks down {}, and costs {}.",
                    count(best.walls(), "wall"),
                    addition(best, maze, *knocking)
                ),
            },
            Fact::Guess => Self::guess(outcome)?,
        })
    }

    fn guess(outcome: &Outcome) -> Result<Self, &'static str> {
        let start = outcome.setting.maze.start_state();
        let estimate =
            outcome.trace.heuristic(start).ok_or("only astar and greedy make a guess")?;
        let (h, guess) = (estimate.h(), estimate.f(0));
        if guess.millionths > 0 {
            return Err("this guess is no whole number, and an answer must be one");
        }
        let advice =
            "h ignores walls and terrain. Count the moves from S to E as if there were none.";
        Ok(match outcome.setting.algorithm.weight().filter(|_| h != guess) {
            Some(weight) => Self {
                question: format!("What is the guess {weight} × h at S?"),
                is_about_the_best_route: false,
                answer: guess.whole,
                advice: format!("{advice} Multiply that by {weight}."),
                working: format!("h is {h}, and {weight} × {h} = {guess}."),
            },
            None => Self {
                question: "What is the guess h at S?".to_owned(),
                is_about_the_best_route: false,
                answer: guess.whole,
                advice: advice.to_owned(),
                working: format!("With nothing in the way, E would be {h} moves from S."),
            },
        })
    }

    /// Marks an answer. If it is wrong after other `misses`, the working is shown.
    pub(crate) fn mark(&self, answer: u64, misses: usize) -> Feedback {
        let how = if answer < self.answer { "too low" } else { "too high" };
        if answer == self.answer {
            Feedback::right(format!("Right. {}", self.working))
        } else if misses == 0 {
            Feedback::wrong(format!("{answer} is {how}. {}", self.advice))
        } else {
            Feedback::wrong(format!("{answer} is {how}. {}", self.working))
        }
    }
}

/// "6", or "4 × 1 + 2 × 5 = 14" with a term for each price, or "6 steps + 1 wall × 2 = 8".
pub(super) fn addition(route: &Route, maze: &Maze, knocking: Knocking) -> String {
    let mut prices: Vec<_> = maze.steps_along(route).map(|step| step.travel).collect();
    prices.sort_unstable();
    let term = |same: &[u64]| match same[0] {
        _ if !maze.has_terrain() => count(same.len(), "move"),
        price => format!("{} × {price}", count(same.len(), "move")),
    };
    let mut terms: Vec<_> = prices.chunk_by(|a, b| a == b).map(term).collect();
    terms.extend(
        (route.walls() > 0).then(|| format!("{} × {knocking}", count(route.walls(), "wall"))),
    );
    match terms.len() {
        0 | 1 => route.cost(knocking).to_string(),
        _ => format!("{} = {}", terms.join(" + "), route.cost(knocking)),
    }
}

//! Telling which slip lies behind a wrong answer, and explaining it from the maze at hand.

use super::question::{Question, Way};
use super::{Answer, Quiz};
use crate::maze::{Move, State};
use crate::search::Node;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mistake {
    // In taking a state.
    AlreadyDone,
    NotQueued,
    EndTooSoon,
    Younger,
    Dearer,
    OnlyByCost,
    OnlyByGuess,
    HigherSum,
    // In the cost of a neighbour.
    QueuedAgain,
    KeptTheDearer,
    TookTheDearer,
    CountedThePrice,
    LeftOutTheWay,
    LeftOutTheMove,
    LeftOutTheWall,
    LeftOutTheStepThroughTheWall,
    SawAWall,
    LeftOutTheGround,
    AddedTheGuess,
    WrongSum,
    // In the heuristic.
    WrongGuess,
    // In following the parents.
    NoNeighbour,
    NeverTaken,
    Later,
    DearerParent,
    /// A number where a state was asked for, or the other way round.
    WrongKind,
}

impl Quiz {
    /// What is wrong with an answer, if anything is.
    pub(super) fn mistake_in(&self, question: Question, answer: Answer) -> Option<Mistake> {
        match (question, answer) {
            (Question::Take, Answer::State(state)) => self.mistake_in_taking(state),
            (Question::Cost(index), Answer::Number(cost)) => {
                self.mistake_in_cost(self.way(index)?, cost)
            }
            (Question::Guess(index), Answer::Number(guess)) => {
                let (rows, cols) = self.plain_guess(self.way(index)?.step.to)?;
                (guess != rows + cols).then_some(Mistake::WrongGuess)
            }
            (Question::Parent, Answer::State(state)) => self.mistake_in_parent(state),
            _ => Some(Mistake::WrongKind),
        }
    }

    fn mistake_in_taking(&self, state: State) -> Option<Mistake> {
        let waiting = self.waiting();
        let Some(chosen) = waiting.iter().find(|node| node.state == state) else {
            return Some(if self.done(state).is_some() {
                Mistake::AlreadyDone
            } else {
                Mistake::NotQueued
            });
        };
        let guess = |node: &Node| self.trace.estimate(node.state).h();
        Some(if self.priority(chosen) == self.priority(&waiting[0]) {
            return None;
        } else if self.setting.maze.is_finished(state) {
            Mistake::EndTooSoon
        } else if self.has_plain_queue() {
            Mistake::Younger
        } else if self.trace.strategy().heuristic.is_none() {
            Mistake::Dearer
        } else if waiting.iter().all(|node| chosen.price.cost <= node.price.cost) {
            Mistake::OnlyByCost
        } else if waiting.iter().all(|node| guess(chosen) <= guess(node)) {
            Mistake::OnlyByGuess
        } else {
            Mistake::HigherSum
        })
    }

    /// Each slip leads to a number of its own. The first that gives the learner's number is taken.
    fn mistake_in_cost(&self, way: Way, answer: u64) -> Option<Mistake> {
        let Way { from, step, offered, old } = way;
        let (so_far, price) = (from.price.cost, self.price_of(step));
        let penalty = self.setting.knocking.cost(0, 1);
        let adds_prices = !self.trace.strategy().counts_moves;
        let is_walk = matches!(step.by, Move::Walk(_));
        let slips = [
            (Mistake::QueuedAgain, old.filter(|_| self.has_plain_queue()).map(|_| answer)),
            (Mistake::KeptTheDearer, old),
            (Mistake::TookTheDearer, Some(offered)),
            (Mistake::CountedThePrice, Some(so_far + step.cost)),
            (Mistake::LeftOutTheWall, (adds_prices && step.knocks).then_some(so_far + step.travel)),
            (
                Mistake::LeftOutTheGround,
                (step.travel > 1).then(|| offered + 1 - step.travel.min(price)),
            ),
            (Mistake::LeftOutTheMove, Some(so_far)),
            (
                Mistake::LeftOutTheStepThroughTheWall,
                (adds_prices && step.knocks).then_some(so_far + penalty),
            ),
            (
                Mistake::SawAWall,
                (adds_prices && is_walk && !step.knocks).then_some(offered + penalty),
            ),
            (Mistake::AddedTheGuess, Some(self.trace.estimate(step.to).f(offered).whole)),
            (Mistake::LeftOutTheWay, Some(price)),
        ];
        let slip = slips.into_iter().find(|&(_, number)| number == Some(answer));
        (answer != way.cost()).then(|| slip.map_or(Mistake::WrongSum, |(mistake, _)| mistake))
    }

    /// Any neighbour that was taken, and from which the cost comes out, could be the parent.
    fn mistake_in_parent(&self, state: State) -> Option<Mistake> {
        let child = self.latest();
        let Some(step) = self.step_between(state, child.state) else {
            return Some(Mistake::NoNeighbour);
        };
        let Some(parent) = self.done(state) else { return Some(Mistake::NeverTaken) };
        if parent.price.cost >= child.price.cost {
            return Some(Mistake::Later);
        }
        (parent.price.cost + self.price_of(step) != child.price.cost)
            .then_some(Mistake::DearerParent)
    }

    pub(super) fn explain(&self, mistake: Mistake, question: Question, answer: Answer) -> String {
        let explanation = match (question, answer) {
            _ if mistake == Mistake::WrongKind => None,
            (Question::Take, Answer::State(state)) => self.explain_taking(mistake, state),
            (Question::Parent, Answer::State(state)) => self.explain_parent(mistake, state),
            (Question::Cost(index), _) => {
                self.way(index).map(|way| self.explain_cost(mistake, way))
            }
            (Question::Guess(index), _) => self.way(index).and_then(|way| self.explain_guess(way)),
            (Question::Take | Question::Parent, Answer::Number(_)) => None,
        };
        explanation.unwrap_or_else(|| "That is no answer to this question.".to_owned())
    }

    fn explain_taking(&self, mistake: Mistake, state: State) -> Option<String> {
        let (name, waiting) = (self.name(state), self.waiting());
        let Some(chosen) = waiting.iter().find(|node| node.state == state) else {
            return Some(match mistake {
                Mistake::AlreadyDone => format!(
                    "{name} is done, and no state is taken twice. Choose one that waits in the queue."
                ),
                _ => format!(
                    "{name} is not in the queue. Only a state that waits there can be taken."
                ),
            });
        };
        let first = waiting.first()?;
        let (key, other, least) = (self.key(chosen), self.name(first.state), self.key(first));
        let both = format!("{name} waits at {key}, but {other} waits at {least}");
        Some(match mistake {
            Mistake::EndTooSoon => {
                format!("{both}. E must wait for its turn like any other state.")
            }
            Mistake::Younger => {
                format!("{both}, so {other} was queued earlier. The oldest goes first.")
            }
            Mistake::OnlyByCost => {
                format!("{both}. The least cost g is not enough: add the guess h.")
            }
            Mistake::OnlyByGuess => {
                format!("{both}. Looking nearest to E is not enough: add the cost g.")
            }
            Mistake::HigherSum => format!("{both}, and the least sum goes first."),
            _ => format!("{both}, and the cheapest goes first."),
        })
    }

    /// At the first miss the learner is left to do the sum. At the second it is done for them.
    fn explain_cost(&self, mistake: Mistake, way: Way) -> String {
        let Way { from, step, old, .. } = way;
        let (here, there, so_far) = (self.name(from.state), self.name(step.to), from.price.cost);
        let (penalty, sum) = (self.setting.knocking.cost(0, 1), self.sum(so_far, step));
        if let (Mistake::QueuedAgain, Some(old)) = (mistake, old) {
            return format!(
                "{there} is in the queue already, and BFS queues only new states. It stays at {old}."
            );
        }
        if self.misses > 0 {
            return match old {
                Some(old) => format!(
                    "The way through {here} costs {sum}. {there} keeps the lower of that and its {old}, which is {}.",
                    way.cost()
                ),
                None => {
                    format!("The way through {here} costs {sum}, so the answer is {}.", way.cost())
                }
            };
        }
        let (kind, price) = (name_of_move(step.by), self.price_of(step));
        match mistake {
            Mistake::KeptTheDearer => format!("The way through {here} is cheaper than the one that {there} has. A state that waits keeps the cheaper of the two."),
            Mistake::TookTheDearer => format!("That is the way through {here}, but {there} already has a cheaper one. A cost in the queue never goes up."),
            Mistake::CountedThePrice => format!("That would be the true cost, but {} only counts moves. Every move adds 1.", self.title()),
            Mistake::LeftOutTheWay => format!("That is the last move alone. A cost counts the whole way from S, and {here} already costs {so_far}."),
            Mistake::LeftOutTheMove => format!("That is the cost of {here}. The {kind} from there to {there} is a move too, and adds {price}."),
            Mistake::LeftOutTheWall => format!("A wall is in the way from {here} to {there}. Knocking it down adds the penalty of {penalty}."),
            Mistake::LeftOutTheStepThroughTheWall => format!("The penalty of {penalty} pays only for the wall. The step itself still costs {}.", step.travel),
            Mistake::SawAWall => format!("No wall is in the way from {here} to {there}, so there is no penalty to pay."),
            Mistake::LeftOutTheGround => format!("A step costs the price of the ground that it enters. Onto {there} that is {}, and not 1.", step.travel),
            Mistake::AddedTheGuess => "That includes the guess h, which only orders the queue. The cost g is the way from S so far.".to_owned(),
            _ => {
                let parts = match price.checked_sub(step.travel) {
                    Some(1..) => format!("{} for the step and {penalty} for the wall", step.travel),
                    _ => format!("{price} for the {kind}"),
                };
                let choice = old.map(|old| format!(" Then keep the lower of that and {old}."));
                format!("Begin with the {so_far} of {here}, and add {parts}.{}", choice.unwrap_or_default())
            }
        }
    }

    fn explain_guess(&self, way: Way) -> Option<String> {
        let (rows, cols) = self.plain_guess(way.step.to)?;
        let apart =
            format!("{} and {}", count(rows as usize, "row"), count(cols as usize, "column"));
        Some(match self.misses {
            0 => format!(
                "h ignores walls and terrain. Take the difference of the rows of {} and E, and add the difference of their columns.",
                self.name(way.step.to)
            ),
            _ => format!("E is {apart} away, so h = {rows} + {cols} = {}.", rows + cols),
        })
    }

    fn explain_parent(&self, mistake: Mistake, state: State) -> Option<String> {
        let child = self.latest();
        let (name, here, cost) = (self.name(state), self.name(child.state), child.price.cost);
        Some(match mistake {
            Mistake::NoNeighbour => format!(
                "No single move leads from {name} to {here}, and a parent is one move before its child."
            ),
            Mistake::NeverTaken => format!(
                "{name} was never taken from the queue, so it queued nobody and is nobody's parent."
            ),
            Mistake::Later => format!(
                "{name} has {}, which is not less than the {cost} of {here}. A parent is one move nearer to S.",
                self.done(state)?.price.cost
            ),
            _ => format!(
                "From {name}, {here} would cost {}, but it has {cost}. So it came by another way.",
                self.sum(self.done(state)?.price.cost, self.step_between(state, child.state)?)
            ),
        })
    }
}

fn name_of_move(by: Move) -> &'static str {
    match by {
        Move::Walk(_) => "step",
        Move::Fold(_) => "fold",
        Move::Unfold => "unfold",
    }
}

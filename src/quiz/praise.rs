//! Saying why a right answer is right, since it may have been a lucky one, and what followed.

use super::question::{Question, Way};
use super::{Answer, Quiz};
use crate::maze::State;
use crate::words::count;

impl Quiz {
    pub(super) fn praise(&self, question: Question, answer: Answer) -> String {
        let reason = match (question, answer) {
            (Question::Take, Answer::State(state)) => self.why_it_is_next(state),
            (Question::Parent, Answer::State(state)) => self.why_it_is_the_parent(state),
            (Question::Cost(index), _) => self.way(index).map(|way| self.why_it_costs_that(way)),
            (Question::Guess(index), _) => {
                self.way(index).and_then(|way| self.why_it_is_the_guess(way))
            }
            (Question::Take | Question::Parent, Answer::Number(_)) => None,
        };
        format!("Right. {}", reason.unwrap_or_default())
    }

    /// Tells of the states after the first `taken`, which the search has taken by itself.
    pub(super) fn what_was_skipped(&self, taken: usize) -> Option<String> {
        // A question about a neighbour names the state that was taken last.
        let states = match (self.taken - taken, self.question) {
            (0, _) | (_, None) | (1, Some(Question::Cost(_))) => return None,
            (1, _) => self.name(self.trace.state(taken)),
            (skipped, _) => count(skipped, "more state"),
        };
        Some(format!(" Then {} took {states}.", self.title()))
    }

    fn why_it_is_next(&self, state: State) -> Option<String> {
        let waiting = self.waiting();
        let chosen = waiting.iter().find(|node| node.state == state)?;
        let rival = waiting
            .iter()
            .find(|it| it.state != state && self.priority(it) == self.priority(chosen));
        let (name, key) = (self.name(state), self.key(chosen));
        let is_plain_queue = self.has_plain_queue();
        Some(match rival.map(|rival| self.name(rival.state)) {
            _ if self.setting.maze.is_finished(state) => {
                format!("It is the turn of E, at {key}, so the search stops.")
            }
            Some(rival) if is_plain_queue && waiting[0].state != state => format!(
                "{name} and {rival} both wait at {key}, so either will do. A real queue gives {rival} first, as it is older."
            ),
            Some(rival) => {
                format!("{name} waits at {key} and ties with {rival}, so either will do.")
            }
            None if is_plain_queue => {
                format!("{name} waits at {key}, the least, so it is the oldest.")
            }
            None => format!("{name} waits at {key}, and every other state at more."),
        })
    }

    fn why_it_costs_that(&self, Way { from, step, offered, old }: Way) -> String {
        let (here, there) = (self.name(from.state), self.name(step.to));
        let sum = self.sum(from.price.cost, step);
        let g = if self.trace.strategy().heuristic.is_some() { "g = " } else { "" };
        match old {
            Some(_) if self.has_plain_queue() => {
                format!("{there} is not new, so BFS leaves it as it is.")
            }
            None => format!("{there} joins the queue at {g}{sum}, with {here} as its parent."),
            Some(old) if offered < old => {
                format!(
                    "{sum} beats {old}, so {there} gets the lower cost, and {here} as its new parent."
                )
            }
            Some(old) => format!("{sum} does not beat {old}, so {there} keeps its cost."),
        }
    }

    fn why_it_is_the_guess(&self, way: Way) -> Option<String> {
        let (rows, cols) = self.plain_guess(way.step.to)?;
        let key = (self.trace.words().key_text)(way.offered, self.trace.estimate(way.step.to));
        Some(format!(
            "h = {rows} + {cols} = {}, so {} waits at {} = {key}.",
            rows + cols,
            self.name(way.step.to),
            self.trace.words().key_name?
        ))
    }

    fn why_it_is_the_parent(&self, state: State) -> Option<String> {
        let child = self.latest();
        let sum = self.sum(self.done(state)?.price.cost, self.step_between(state, child.state)?);
        let (name, here, noted) =
            (self.name(state), self.name(child.state), self.trace.state(child.parent?));
        Some(if noted == state {
            format!("{name} gave {here} its {sum}.")
        } else {
            format!(
                "From {name} it is {sum}. The search noted {}, which is just as good.",
                self.name(noted)
            )
        })
    }
}

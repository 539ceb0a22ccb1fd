//! What the learner sees of a quiz. Nothing in it tells the answer to the present question.

use std::rc::Rc;

use super::Quiz;
use super::question::Question;
use crate::maze::{Move, State};
use crate::playback::narration::place;
use crate::playback::{Loop, Parents, Scene, Search};
use crate::search::{Node, Queue};

/// The states that a question is about, in the order of their places and not of their turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roster {
    pub(crate) title: &'static str,
    /// What the entries' numbers are, such as "g + h".
    pub(crate) heading: &'static str,
    pub(crate) entries: Vec<Entry>,
}

impl Roster {
    /// "(1,3), cost 6". Where the screen has no room for the list, this stands in for it.
    pub(crate) fn describe(&self, state: State) -> Option<String> {
        let entry = self.entries.iter().find(|entry| entry.state == state)?;
        Some(format!("{}, {} {}", entry.place, self.heading, entry.number))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) state: State,
    pub(crate) place: String,
    /// Its cost, or for A* a sum that is left to be added up.
    pub(crate) number: String,
    pub(crate) is_done: bool,
    pub(crate) remark: Option<&'static str>,
}

/// Each of these takes a moment, which is a number up to the quiz's [progress](Quiz::progress).
/// The earlier moments are shown while a dull stretch plays.
impl Quiz {
    pub(crate) fn scene(&self, moment: usize) -> Scene<'_> {
        let (maze, taken) = (&*self.setting.maze, moment.min(self.taken));
        let waiting = self.waiting_at(moment);
        let trail = self.trail.as_ref().filter(|_| taken == self.trace.len());
        let parents = trail.map(|trail| Parents { trail, first: trail.len() - (moment - taken) });
        let search = Search {
            queue: Rc::new(Queue { count: Some(waiting.len()), waiting }),
            is_small_step: parents.is_none() && self.question_at(moment) != Some(Question::Take),
            shows_next: false,
            shows_arrows: parents.is_none_or(|parents| parents.first == 0),
            parents,
            ..Search::after(maze, &self.trace, taken)
        };
        Scene { fold: self.subject(moment).fold, search: Some(search), ..Scene::bare(maze) }
    }

    /// The neighbour whose cost or guess is asked for.
    pub(crate) fn neighbour(&self, moment: usize) -> Option<State> {
        match self.question_at(moment)? {
            Question::Cost(index) | Question::Guess(index) => Some(self.way(index)?.step.to),
            Question::Take | Question::Parent => None,
        }
    }

    /// The state that the eye should be on.
    pub(crate) fn subject(&self, moment: usize) -> State {
        match (self.neighbour(moment), &self.trail) {
            (Some(neighbour), _) => neighbour,
            (None, Some(trail)) if moment > self.taken => {
                trail.state(trail.len() - (moment - self.taken))
            }
            (None, _) => self.trace.state(moment - 1),
        }
    }

    /// The loop, with the line lit that the question is about.
    pub(crate) fn method(&self, moment: usize) -> Loop {
        let lit = match self.question_at(moment) {
            Some(Question::Take) => Some(Loop::TAKE),
            Some(Question::Cost(_) | Question::Guess(_)) => Some(Loop::QUEUE),
            Some(Question::Parent) | None => None,
        };
        Loop { lit, ..Loop::of(self.trace.strategy(), &self.setting.maze, self.setting.knocking) }
    }

    /// The queue, or on the way back the neighbours that have a cost.
    pub(crate) fn roster(&self, moment: usize) -> Roster {
        let cost = if self.counts_the_cost() { "cost" } else { "moves" };
        let mut roster = match (self.question_at(moment), self.trace.strategy().heuristic) {
            (Some(Question::Parent), _) => {
                Roster { title: "Neighbours", heading: cost, entries: self.neighbours() }
            }
            (_, guess) => {
                let entry = |node: &Node| {
                    let mut entry = self.entry(node);
                    entry.number.extend(
                        guess.map(|_| format!(" + {}", self.trace.estimate(node.state).f(0))),
                    );
                    entry
                };
                let heading = self.trace.words().key_name.unwrap_or(cost);
                Roster {
                    title: "Queue",
                    heading,
                    entries: self.waiting_at(moment).iter().map(entry).collect(),
                }
            }
        };
        roster.entries.sort_by_key(|entry| entry.state);
        roster
    }

    pub(super) fn neighbours(&self) -> Vec<Entry> {
        let (maze, child) = (&self.setting.maze, self.latest().state);
        let mut entries = Vec::new();
        for step in maze.predecessors(child, self.setting.knocking) {
            let done = self.done(step.to);
            let Some(node) = done.or_else(|| self.trace.waiting(maze, step.to, self.taken)) else {
                continue;
            };
            let remark = match step.by {
                _ if done.is_none() => Some("still queued"),
                _ if step.knocks => Some("through a wall"),
                Move::Fold(_) | Move::Unfold => Some("in another fold"),
                Move::Walk(_) => None,
            };
            let entry = self.entry(&node);
            entries.push(Entry {
                is_done: done.is_some(),
                remark: remark.or(entry.remark),
                ..entry
            });
        }
        entries
    }

    fn entry(&self, node: &Node) -> Entry {
        let (maze, state) = (&self.setting.maze, node.state);
        let letter = if maze.is_finished(state) {
            Some("E")
        } else {
            (state == maze.start_state()).then_some("S")
        };
        Entry {
            state,
            place: place(state, maze),
            number: node.price.cost.to_string(),
            is_done: false,
            remark: letter,
        }
    }

    fn question_at(&self, moment: usize) -> Option<Question> {
        self.question.filter(|_| moment == self.progress())
    }

    /// The queue holds none of the offers that are still to be asked about.
    fn waiting_at(&self, moment: usize) -> Vec<Node> {
        let Some(Question::Cost(made) | Question::Guess(made)) = self.question_at(moment) else {
            return self.waiting_after(moment.min(self.taken));
        };
        let (mut waiting, latest) = (self.waiting_after(self.taken - 1), self.latest().state);
        waiting.retain(|node| node.state != latest);
        for offer in self.offers()[..made].iter().filter(|offer| offer.outcome.is_accepted()) {
            waiting.retain(|node| node.state != offer.node.state);
            waiting.push(offer.node);
        }
        waiting
    }
}

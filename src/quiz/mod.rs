//! A search in which the learner is the algorithm.
//!
//! A [`Quiz`] holds a whole search, and walks along it to the next place that is worth a question.
//! When the learner takes another of several tied states, the search is run again from there.

mod agenda;
mod mistake;
mod picture;
mod praise;
mod question;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use agenda::Agenda;
pub(crate) use agenda::Topic;
pub(crate) use picture::{Entry, Roster};
use question::Question;

use crate::maze::{Knocking, Maze, State, Step};
use crate::playback::Trail;
use crate::review;
use crate::search::{Algorithm, Decimal, Node, Offer, Trace};
use crate::words::grouped;

/// Nobody follows more states than this by hand, and up to here an answer is marked at once.
const MOST_STATES: usize = 2500;

/// What is searched, and how.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub(crate) maze: Arc<Maze>,
    pub(crate) knocking: Knocking,
    pub(crate) algorithm: Algorithm,
}

/// Why there can be no quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unfit {
    #[error(
        "this maze has {} states, and one to learn on has at most {}",
        grouped(*.0),
        grouped(MOST_STATES)
    )]
    TooLarge(usize),
    #[error("a quiz is about bfs, dijkstra or astar, and not {0}")]
    Algorithm(Algorithm),
}

impl Unfit {
    pub(crate) fn check_maze(maze: &Maze) -> Result<(), Self> {
        match maze.state_count() {
            ..=MOST_STATES => Ok(()),
            states => Err(Self::TooLarge(states)),
        }
    }

    /// A quiz is about those algorithms whose log can be checked.
    pub(crate) fn check_algorithm(algorithm: Algorithm) -> Result<(), Self> {
        review::check_algorithm(algorithm).map_err(|_| Self::Algorithm(algorithm))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    State(State),
    Number(u64),
}

/// What the learner is told about an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub(crate) is_right: bool,
    pub(crate) text: String,
}

impl Feedback {
    pub(crate) fn right(text: impl Into<String>) -> Self {
        Self { is_right: true, text: text.into() }
    }

    pub(crate) fn wrong(text: impl Into<String>) -> Self {
        Self { is_right: false, text: text.into() }
    }
}

/// How many questions have been answered, and how many of those at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) answered: usize,
    pub(crate) at_first_try: usize,
}

impl Tally {
    /// One question, which took so many wrong answers before the right one.
    pub(crate) fn one(misses: usize) -> Self {
        Self { answered: 1, at_first_try: usize::from(misses == 0) }
    }

    /// "In this quiz you got 9 of 12 right at the first try.", unless there were no questions.
    pub(crate) fn sentence(self, within: &str) -> String {
        match self {
            Self { answered: 0, .. } => String::new(),
            Self { answered, at_first_try } => {
                format!(
                    "In this {within} you got {at_first_try} of {answered} right at the first try."
                )
            }
        }
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            answered: self.answered + other.answered,
            at_first_try: self.at_first_try + other.at_first_try,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Quiz {
    setting: Setting,
    agenda: Agenda,
    /// The whole search. It begins with the states that the learner has seen taken.
    trace: Trace,
    taken: usize,
    /// The route of that search, if it has one.
    trail: Option<Trail>,
    /// How many parents have been followed back from the end.
    followed: usize,
    /// There is none once the quiz is over.
    question: Option<Question>,
    /// The wrong answers to the present question.
    misses: usize,
    tally: Tally,
}

impl Quiz {
    /// Takes the start, and goes on to the first question on one of `topics`.
    pub(crate) fn new(setting: Setting, topics: &[Topic]) -> Result<Self, Unfit> {
        Unfit::check_maze(&setting.maze)?;
        Unfit::check_algorithm(setting.algorithm)?;
        let (trace, trail) = search(&setting, &[]);
        let mut quiz = Self {
            agenda: Agenda::new(topics, trace.len()),
            setting,
            trace,
            taken: 1,
            trail,
            followed: 0,
            question: None,
            misses: 0,
            tally: Tally::default(),
        };
        quiz.question = quiz.question_from_offer(0);
        quiz.skip_what_is_dull();
        Ok(quiz)
    }

    pub(crate) fn setting(&self) -> &Setting {
        &self.setting
    }

    pub(crate) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    pub(crate) fn is_over(&self) -> bool {
        self.question.is_none()
    }

    /// Whether the present question is answered with a number. Any other is answered with a state.
    pub(crate) fn wants_number(&self) -> bool {
        matches!(self.question, Some(Question::Cost(_) | Question::Guess(_)))
    }

    /// The states that have been taken, plus the parents that have been followed.
    pub(crate) fn progress(&self) -> usize {
        self.taken + self.followed
    }

    /// Marks an answer. After a right one, the search goes on to the next question.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Feedback> {
        let question = self.question?;
        if let Some(mistake) = self.mistake_in(question, answer) {
            let text = self.explain(mistake, question, answer);
            self.misses += 1;
            return Some(Feedback::wrong(text));
        }
        let praise = self.praise(question, answer);
        if let Some(occasion) = self.occasion(question) {
            self.agenda.note(occasion, self.progress(), self.misses > 0);
        }
        self.tally = self.tally + Tally::one(std::mem::take(&mut self.misses));
        match (question, answer) {
            (Question::Take, Answer::State(state)) => self.take_instead(state),
            (Question::Parent, Answer::State(state)) => self.lead_back_through(state),
            _ => {}
        }
        self.pass(question);
        let taken = self.taken;
        self.skip_what_is_dull();
        Some(Feedback::right(praise + &self.what_was_skipped(taken).unwrap_or_default()))
    }

    fn skip_what_is_dull(&mut self) {
        while let Some(question) = self.question
            && !self.occasion(question).is_some_and(|it| self.agenda.is_due(it, self.progress()))
        {
            self.pass(question);
        }
    }

    /// Does what `question` is about, and comes to the next thing that could be asked.
    fn pass(&mut self, question: Question) {
        self.question = match question {
            Question::Take => {
                self.taken += 1;
                self.question_from_offer(0)
            }
            Question::Cost(index) => Some(Question::Guess(index)),
            Question::Guess(index) => self.question_from_offer(index + 1),
            Question::Parent => {
                self.followed += 1;
                self.question_on_the_way_back()
            }
        };
    }

    fn question_from_offer(&self, index: usize) -> Option<Question> {
        if index < self.offers().len() {
            Some(Question::Cost(index))
        } else if self.taken < self.trace.len() {
            Some(Question::Take)
        } else {
            self.question_on_the_way_back()
        }
    }

    fn question_on_the_way_back(&self) -> Option<Question> {
        (self.followed < self.trail.as_ref()?.len()).then_some(Question::Parent)
    }

    /// Makes `state` the next that the search takes.
    fn take_instead(&mut self, state: State) {
        if self.trace.state(self.taken) != state {
            let mut first: Vec<_> = (0..self.taken).map(|rank| self.trace.state(rank)).collect();
            first.push(state);
            (self.trace, self.trail) = search(&self.setting, &first);
        }
    }

    /// Makes the route come through `parent`, which may be another than the search has noted.
    fn lead_back_through(&mut self, parent: State) {
        let Setting { maze, knocking, .. } = &self.setting;
        let (Some(trail), Some(rank), Some(step)) =
            (&self.trail, self.trace.rank(parent), self.step_between(parent, self.latest().state))
        else {
            return;
        };
        let followed = &trail.route().moves()[trail.len() - self.followed..];
        let moves = [self.trace.route_to(maze, rank).moves(), &[step.by], followed].concat();
        self.trail = Some(Trail::new(maze, maze.replay(&moves, *knocking).route));
    }

    /// The state that was taken last, or the one that the way back has come to.
    fn latest(&self) -> Node {
        let on_route = self.trail.as_ref().filter(|_| self.followed > 0);
        let rank = on_route.and_then(|it| self.trace.rank(it.state(it.len() - self.followed)));
        self.trace.node(rank.unwrap_or(self.taken - 1))
    }

    /// What the state that was taken last offers to its neighbours.
    fn offers(&self) -> Vec<Offer> {
        self.trace.offers(&self.setting.maze, self.taken - 1)
    }

    /// The states that wait once those offers are made, in the order of the search's own queue.
    fn waiting(&self) -> Vec<Node> {
        self.waiting_after(self.taken)
    }

    fn waiting_after(&self, taken: usize) -> Vec<Node> {
        self.trace.queue(&self.setting.maze, taken, usize::MAX).waiting
    }

    /// How `state` was taken, if it has been by now.
    fn done(&self, state: State) -> Option<Node> {
        self.trace.rank(state).filter(|&rank| rank < self.taken).map(|rank| self.trace.node(rank))
    }

    fn step_between(&self, from: State, to: State) -> Option<Step> {
        self.setting.maze.successors(from, self.setting.knocking).find(|step| step.to == to)
    }

    /// What the search adds for a move.
    fn price_of(&self, step: Step) -> u64 {
        self.trace.strategy().cost_of(step)
    }

    /// What the queue is ordered by. The search's own way of settling ties is no part of it.
    fn priority(&self, node: &Node) -> Decimal {
        self.trace.estimate(node.state).f(node.price.cost)
    }
}

/// The search that takes the `first` states and then goes its own way, and its route.
fn search(setting: &Setting, first: &[State]) -> (Trace, Option<Trail>) {
    let Setting { maze, knocking, algorithm } = setting;
    let trace = Trace::beginning_with(first, algorithm.strategy(), maze, *knocking);
    let trail = trace.route().map(|route| Trail::new(maze, route));
    (trace, trail)
}

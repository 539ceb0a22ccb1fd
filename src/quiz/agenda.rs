//! Which moments of a search get a question. The others play by themselves.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A long search is broken into about this many parts, each with a plain question or two.
const PARTS: usize = 5;

/// No part is shorter than this many states.
const SHORTEST_PART: usize = 10;

/// A kind of question. The names, in lower case, are those of a lesson's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    /// Which state is taken next.
    Take,
    /// What a neighbour costs.
    Cost,
    /// What the heuristic says of a neighbour.
    Guess,
    /// Which state the route came from.
    Parent,
}

impl Topic {
    pub(crate) const ALL: &[Self] = &[Self::Take, Self::Cost, Self::Guess, Self::Parent];
}

/// Something that happens in a search, and that a learner can get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Occasion {
    /// Any state that waits could go next.
    FreeChoice,
    /// States wait at different costs.
    Choice,
    /// Several of them could go next.
    Tie,
    /// The next state is not the one that has waited longest.
    Overtaking,
    /// The end waits, but it is not its turn.
    EndWaits,
    /// It is the end's turn.
    EndIsDue,
    /// A new neighbour is a plain step away.
    Step,
    Wall,
    Ground,
    Fold,
    Unfold,
    /// A neighbour that waits gets a lower cost.
    Improvement,
    /// A neighbour that waits is offered a way that is no better.
    NoImprovement,
    Guess,
    /// The route came by a plain step.
    Parent,
    /// The route came through a wall, over terrain, or by a fold or an unfold.
    UnusualParent,
}

impl Occasion {
    fn topic(self) -> Topic {
        use Occasion::*;
        match self {
            FreeChoice | Choice | Tie | Overtaking | EndWaits | EndIsDue => Topic::Take,
            Step | Wall | Ground | Fold | Unfold | Improvement | NoImprovement => Topic::Cost,
            Guess => Topic::Guess,
            Parent | UnusualParent => Topic::Parent,
        }
    }

    /// After so many right answers at the first try, it is taken as understood.
    fn answers_needed(self) -> usize {
        use Occasion::*;
        match self {
            FreeChoice | EndWaits | EndIsDue | Fold | Unfold | NoImprovement => 1,
            Choice | Tie | Overtaking | Step | Wall | Ground | Guess | UnusualParent => 2,
            Improvement | Parent => 3,
        }
    }
}

#[derive(Debug)]
pub(super) struct Agenda {
    topics: Vec<Topic>,
    /// How often each occasion has been met with a right answer at the first try.
    mastered: BTreeMap<Occasion, usize>,
    /// The quiz's progress at the last question, and what was mastered there.
    last_asked: usize,
    just_mastered: Vec<Occasion>,
    longest_stretch: usize,
}

impl Agenda {
    /// For a search that takes about so many `states`.
    pub(super) fn new(topics: &[Topic], states: usize) -> Self {
        Self {
            topics: topics.to_vec(),
            mastered: BTreeMap::new(),
            last_asked: 0,
            just_mastered: Vec::new(),
            longest_stretch: (states / PARTS).max(SHORTEST_PART),
        }
    }

    pub(super) fn is_due(&self, occasion: Occasion, progress: usize) -> bool {
        let is_new = self.mastered.get(&occasion).copied().unwrap_or(0) < occasion.answers_needed();
        // Two neighbours of one kind have the same answer.
        let is_repeated = progress == self.last_asked && self.just_mastered.contains(&occasion);
        let is_overdue =
            progress - self.last_asked >= self.longest_stretch && occasion != Occasion::FreeChoice;
        self.topics.contains(&occasion.topic()) && (is_new && !is_repeated || is_overdue)
    }

    /// Notes a right answer. If a wrong one came first, the same kind of question comes again.
    pub(super) fn note(&mut self, occasion: Occasion, progress: usize, was_missed: bool) {
        if std::mem::replace(&mut self.last_asked, progress) != progress {
            self.just_mastered.clear();
        }
        if !was_missed {
            *self.mastered.entry(occasion).or_default() += 1;
            self.just_mastered.push(occasion);
        }
    }
}

//! The parts that an answer can have, and how many of a solver's answers had each.

use super::answer::Answer;
use super::grade::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AnswerPart {
    Cost,
    Route,
    Walls,
}

impl AnswerPart {
    const ALL: [Self; 3] = [Self::Cost, Self::Route, Self::Walls];

    pub(crate) fn all_in(answer: &Answer) -> Vec<Self> {
        Self::ALL.into_iter().filter(|part| part.is_in(answer)).collect()
    }

    pub(super) fn is_in(self, answer: &Answer) -> bool {
        match self {
            Self::Cost => answer.cost.is_some(),
            Self::Route => answer.route.is_some(),
            Self::Walls => answer.walls.is_some(),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["cost", "route", "walls"][self as usize]
    }

    pub(super) fn describe(self) -> &'static str {
        ["the cost", "the route", "the number of knocked walls"][self as usize]
    }
}

/// What a solver was judged on, since a pass says nothing of a part that was not read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    answers: usize,
    with_part: [usize; 3],
}

impl Tally {
    pub(super) fn add(&mut self, grade: &Grade) {
        if grade.is_telling() && !grade.answer.claims_no_route() {
            self.answers += 1;
            for part in AnswerPart::all_in(&grade.answer) {
                self.with_part[part as usize] += 1;
            }
        }
    }

    /// The parts that every answer had.
    pub(crate) fn parts(&self) -> Vec<AnswerPart> {
        let is_in_all = |part: &AnswerPart| self.with_part[*part as usize] == self.answers.max(1);
        AnswerPart::ALL.into_iter().filter(is_in_all).collect()
    }

    /// "cost and route", or "cost and walls (in 120 of 160)". It is none if nothing was read.
    pub(crate) fn describe(&self) -> Option<String> {
        let mut names = Vec::new();
        for part in [AnswerPart::Cost, AnswerPart::Walls, AnswerPart::Route] {
            match self.with_part[part as usize] {
                0 => {}
                all if all == self.answers => names.push(part.name().to_owned()),
                some => names.push(format!("{} (in {some} of {})", part.name(), self.answers)),
            }
        }
        match &names[..] {
            [] => None,
            [only] => Some(format!("{only} only")),
            [first @ .., last] => Some(format!("{} and {last}", first.join(", "))),
        }
    }
}

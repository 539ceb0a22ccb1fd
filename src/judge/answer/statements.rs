//! The values that an answer states, by their labels.

use std::collections::BTreeMap;

use super::AnswerError;
use super::labels::{Label, Meaning, Phrase};

/// So many numbers with one label are an error already, so that more need not be kept.
const MOST_KEPT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Whole(i128),
    /// `8.5` or `nan`.
    Fraction,
    /// `None` or `inf`.
    Nothing,
    /// `[]`, or a blank.
    Empty,
    /// A word, where a number or a route should be.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Statement<'a> {
    /// The words before the value.
    pub(super) name: &'a str,
    pub(super) value: Value,
    /// Whether those words announce a route, as "path" does.
    pub(super) names_route: bool,
    /// Its line, if that tells of a single step.
    step_line: Option<usize>,
}

impl<'a> Statement<'a> {
    pub(super) fn new(name: &'a str, value: Value, names_route: bool) -> Self {
        Self { name, value, names_route, step_line: None }
    }
}

/// The statements of an answer, by their labels.
#[derive(Default)]
pub(super) struct Statements<'a> {
    /// The key also says whether they stand in lines that tell of a single step.
    kept: BTreeMap<(Label, bool), Vec<Statement<'a>>>,
    step_line: Option<usize>,
    pub(super) denies_route: bool,
    /// Whether `[]` stands somewhere with no label.
    pub(super) has_empty_list: bool,
    /// The label of a route that is a list of numbers.
    pub(super) unread_list: Option<&'a str>,
}

impl<'a> Statements<'a> {
    pub(super) fn begin_line(&mut self, number: usize, is_about_one_step: bool) {
        self.step_line = is_about_one_step.then_some(number);
    }

    pub(super) fn add(&mut self, label: Label, statement: Statement<'a>) {
        let step_line = self.step_line;
        let kept = self.kept.entry((label, step_line.is_some())).or_default();
        let is_same = |it: &Statement<'_>| {
            (it.value, it.names_route, it.step_line)
                == (statement.value, statement.names_route, step_line)
        };
        if kept.len() < MOST_KEPT && (label == Label::Bare || !kept.iter().any(is_same)) {
            kept.push(Statement { step_line, ..statement });
        }
    }

    /// Notes that nothing follows "Path:" or "Cost:".
    pub(super) fn miss_value(&mut self, phrase: &Phrase<'a>) {
        let is_noun = phrase.words.has_any(&[Meaning::Moves, Meaning::Cost]);
        if let Some(label @ (Label::Total | Label::Cost | Label::Distance | Label::Steps)) =
            phrase.label().filter(|_| phrase.is_closed && is_noun)
        {
            let names_route = !phrase.words.has(Meaning::Cost);
            self.add(label, Statement::new(phrase.text, Value::Empty, names_route));
        }
    }

    /// What is said of a single step, as in "east, cost 1", is no claim about the whole route. It
    /// is taken for one only if no other line has that label.
    pub(super) fn with(&self, label: Label) -> Vec<Statement<'a>> {
        let [whole, steps] = [false, true]
            .map(|of_step| self.kept.get(&(label, of_step)).cloned().unwrap_or_default());
        let has_number = whole.iter().any(|it| matches!(it.value, Value::Whole(_)));
        let is_one_line = steps.iter().all(|it| it.step_line == steps[0].step_line);
        if is_one_line && (!has_number || label == Label::Bare) {
            [whole, steps].concat()
        } else {
            whole
        }
    }

    pub(super) fn numbers(&self, label: Label) -> Vec<i128> {
        let number = |it: Statement<'_>| match it.value {
            Value::Whole(number) => Some(number),
            Value::Nothing | Value::Empty if label == Label::Knocked => Some(0),
            Value::Nothing if label == Label::Walls => Some(0),
            _ => None,
        };
        self.with(label).into_iter().filter_map(number).collect()
    }

    /// The one number that has this label.
    pub(super) fn only(
        &self,
        label: Label,
        what: &'static str,
    ) -> Result<Option<i128>, AnswerError> {
        let numbers = self.numbers(label);
        match numbers.iter().find(|&&it| it != numbers[0]) {
            Some(&second) => Err(AnswerError::TwoNumbers { what, first: numbers[0], second }),
            None => Ok(numbers.first().copied()),
        }
    }

    pub(super) fn find(
        &self,
        labels: &[Label],
        fits: impl Fn(&Statement<'_>) -> bool,
    ) -> Option<&'a str> {
        labels.iter().flat_map(|&label| self.with(label)).find(fits).map(|it| it.name)
    }
}

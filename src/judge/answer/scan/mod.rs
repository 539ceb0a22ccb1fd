//! Reading an answer from left to right, for its numbers with their labels and its moves.

mod numbers;

use super::AnswerError;
use super::labels::Meaning::*;
use super::labels::{Label, Phrase, Words};
use super::spelling::{Spelling, is_mistyped_route};
use super::statements::{Statement, Statements, Value};
use super::stretches::{Rating, Setting, Stretches};
use super::tokens::{self, Sort, Token};
use crate::maze::{Knocking, Maze, Pos};

/// How many tokens a prompt or a label may have.
const REACH: usize = 40;

/// All that was found in an answer, before any of it is weighed.
#[derive(Default)]
pub(super) struct Said<'a> {
    pub(super) statements: Statements<'a>,
    pub(super) stretches: Stretches<'a>,
}

pub(super) fn scan<'a>(
    text: &'a str,
    maze: &Maze,
    knocking: Knocking,
) -> Result<Said<'a>, AnswerError> {
    let (mut said, mut phrase) = (Said::default(), Phrase::default());
    let penalty = knocking.penalty().map(|it| it.get().into());
    for (number, text) in text.lines().enumerate() {
        let mut tokens = tokens::split(text, said.stretches.open_place(), maze)?;
        join_pair(&mut tokens);
        let words = tokens.iter().fold(Words::default(), |all, it| all.and(it.words()));
        // A complaint about a line of the maze's file repeats that line.
        if words.has(Warning) && !words.has_any(&[Cost, Distance, Length, Route, Knocked]) {
            continue;
        }
        let mut line =
            Line { said: &mut said, tokens: &tokens, text, number, words, penalty, phrase };
        line.read();
        phrase = line.phrase;
        if said.stretches.items > tokens::most_items(maze) {
            return Err(AnswerError::TooLong);
        }
    }
    said.statements.miss_value(&phrase);
    Ok(said)
}

/// Makes a place of two numbers that have a line to themselves, but for prompts.
fn join_pair(tokens: &mut Vec<Token<'_>>) {
    let start = tokens.iter().rposition(|it| it.is_mark(":=?>")).map_or(0, |at| at + 1);
    let index = |it: &Token<'_>| match it.sort {
        Sort::Number(Some(number)) => usize::try_from(number).ok(),
        _ => None,
    };
    let pair = match &tokens[start..] {
        [row, col] => index(row).zip(index(col)),
        [row, comma, col] if comma.is_mark(",") => index(row).zip(index(col)),
        _ => None,
    };
    if let Some((row, col)) = pair.filter(|_| !tokens[..start].iter().any(Token::is_number)) {
        tokens[start].sort = Sort::Place(Pos::new(row, col), Spelling::Places);
        tokens.truncate(start + 1);
    }
}

/// A line that is being read from left to right.
struct Line<'a, 'b> {
    said: &'b mut Said<'a>,
    tokens: &'b [Token<'a>],
    text: &'a str,
    number: usize,
    /// The meanings of all its words.
    words: Words,
    penalty: Option<i128>,
    /// The words that wait for a value. Those before a colon may come from the line above.
    phrase: Phrase<'a>,
}

impl<'a> Line<'a, '_> {
    fn read(&mut self) {
        self.said.stretches.begin_line();
        let heading = self.phrase.words;
        self.said.statements.begin_line(self.number, self.is_about_one_step());
        let mut at = 0;
        while let Some(token) = self.tokens.get(at) {
            at += match token.sort {
                Sort::Word(word) => self.word(at, word),
                Sort::Number(number) => {
                    self.value(at, number.map_or(Value::Fraction, Value::Whole))
                }
                Sort::Place(..) | Sort::Moves(..) => self.stretch(at, heading),
                Sort::File if self.phrase.is_closed => {
                    self.phrase = Phrase::default();
                    1
                }
                Sort::File => 1,
                Sort::Mark(mark) => self.mark(at, mark),
            };
        }
        if !self.phrase.is_closed {
            self.phrase = Phrase::default();
        }
    }

    /// Whether the line tells of one move or one square, as a route's many sentences or a log do.
    fn is_about_one_step(&self) -> bool {
        let items = self.tokens.iter().map(|it| match &it.sort {
            Sort::Moves(moves, _) if moves.len() > 1 => usize::MAX,
            _ => usize::from(it.is_part_of_route()),
        });
        (1..=3).contains(&items.fold(0, usize::saturating_add)) || self.words.has(Search)
    }

    /// The tokens after `at`, as far as they can belong to it.
    fn after(&self, at: usize) -> &[Token<'a>] {
        &self.tokens[at + 1..self.tokens.len().min(at + REACH)]
    }

    /// This and the next methods read the token at `at`, and return how many tokens they used.
    fn stretch(&mut self, at: usize, heading: Words) -> usize {
        let (before, tokens) = self.tokens.split_at(at);
        let setting = Setting { before, phrase: self.phrase, words: self.words.and(heading) };
        let (length, rating) = self.said.stretches.read(tokens, &setting);
        // A heading such as "Knocked walls:" holds for all the lines of its list.
        let is_heading = rating < Some(Rating::Part) && !before.iter().rev().any(Token::is_word);
        if rating >= Some(Rating::Sure) || self.phrase.is_closed && !is_heading {
            self.phrase = Phrase::default();
        }
        length
    }

    fn mark(&mut self, at: usize, mark: char) -> usize {
        let after = self.after(at);
        match mark {
            ':' | '=' | '>' => self.phrase.is_closed = !self.phrase.text.is_empty(),
            '?' => {
                self.phrase.add(Words::of(Prompt));
                self.phrase.is_closed = true;
            }
            // The remark in "Penalty (0 to 99):".
            '(' | '[' if self.phrase.last.has(Penalty) && !self.phrase.is_closed => {
                let ends = |pair: &[Token<'_>]| pair[0].is_mark(")]") && pair[1].is_mark(":?");
                return after.windows(2).position(ends).map_or(1, |length| length + 2);
            }
            '(' if !self.phrase.is_closed => self.phrase.add(Words::of(Remark)),
            '[' | '{' if after.first().is_some_and(|it| it.is_mark("]}")) => {
                self.said.statements.has_empty_list |= self.phrase.text.is_empty();
                self.state(self.phrase.label(), Value::Empty);
            }
            ',' | ';' | '.' | '!' | '|' | '#' if at == 0 || !self.is_serial(at) => {
                self.drop_phrase()
            }
            _ => {}
        }
        1
    }

    fn word(&mut self, at: usize, word: Words) -> usize {
        let text = self.tokens[at].text;
        if word.has(Nothing) {
            return self.value(at, Value::Nothing);
        }
        if is_mistyped_route(text) {
            self.said.stretches.mistyped.get_or_insert(text);
        }
        if self.phrase.is_closed {
            self.leave_label(at, word);
        }
        self.phrase.text = match self.phrase.text {
            "" => text,
            before => span(self.text, before, text),
        };
        if word.has(Prompt)
            && let Some(length) = prompt_length(self.after(at))
        {
            self.phrase.add(word);
            self.phrase.text = span(self.text, self.phrase.text, self.tokens[at + length].text);
            return length + 1;
        }
        if word.has(Impossible) && !self.words.has(Without) {
            self.said.statements.denies_route = true;
        }
        let used = if word.has_any(&[Not, Without]) { self.negation(at, word) } else { 0 };
        if used == 0 {
            self.phrase.add(word);
        }
        used + 1
    }

    /// A word follows a colon. It is the label's value, or else it begins the next label.
    fn leave_label(&mut self, at: usize, word: Words) {
        let mut rest = self.after(at).iter().skip_while(|it| it.is_word());
        let leads_on = rest.next().is_some_and(|it| it.is_number() || it.is_mark(":=?("));
        let is_last = !self.after(at).first().is_some_and(Token::is_word);
        if at > 0 && is_last && word.has(Not) && self.phrase.words.has(Found) {
            self.said.statements.denies_route = true;
        } else if at == 0 {
            self.said.statements.miss_value(&self.phrase);
        } else if !leads_on && !word.has(Yes) {
            let value = if word.has(Not) { Value::Empty } else { Value::Text };
            self.state(self.phrase.label(), value);
        }
        self.phrase = Phrase::default();
    }

    /// Reads "no path" and "no walls", and returns how many more words that took.
    fn negation(&mut self, at: usize, word: Words) -> usize {
        let after = self.after(at);
        let length = after.iter().take_while(|it| it.is_word()).count();
        let mut near = after[..length.min(3)].iter();
        let Some(object) = near.position(|it| it.words().has_any(&[Found, Walls, Knocked])) else {
            return 0;
        };
        if after[object].words().has(Found) {
            let is_hedged = self.words.has_any(&[Without, Input, Squares]);
            self.said.statements.denies_route |= !is_hedged;
            return 0;
        }
        // "No of walls: 1" and "cost without walls: 6" are labels.
        let mut rest = after[length..].iter().skip_while(|it| it.is_mark(":=)"));
        let is_label =
            rest.next().is_some_and(Token::is_number) && !after[length - 1].words().has(Remark);
        if is_label || word.has(Without) && self.words.has(Not) {
            return 0;
        }
        let is_object = |it: &&Token<'_>| it.words().has_any(&[Walls, Knocked, Gone]);
        let used = object + after[object..].iter().take_while(is_object).count();
        let words = after[..length].iter().fold(word, |all, it| all.and(it.words()));
        let is_knocked = words.has_any(&[Knocked, Gone]);
        self.state(Some(if is_knocked { Label::Knocked } else { Label::Walls }), Value::Whole(0));
        used
    }

    /// Records a value, which uses up the phrase.
    fn state(&mut self, label: Option<Label>, value: Value) {
        let phrase = std::mem::take(&mut self.phrase);
        let is_of_route = self.words.has_any(&[Route, Cost, Distance, Length, Steps, Found]);
        let label = match label {
            // "The maze has 9 walls."
            Some(Label::Walls) if self.words.has(Maze) && !is_of_route => return,
            Some(Label::Aside) | None => return,
            Some(label) => label,
        };
        let names_route = phrase.words.has(Moves)
            && !phrase.words.has_any(&[Cost, Distance, Length, Walls, Knocked, Prompt]);
        self.said.statements.add(label, Statement::new(phrase.text, value, names_route));
    }

    fn drop_phrase(&mut self) {
        self.said.statements.miss_value(&std::mem::take(&mut self.phrase));
    }
}

/// How many tokens stand between a word such as "enter" and the end of its prompt. A remark in
/// brackets, such as "(default: 2)", may hold anything.
fn prompt_length(after: &[Token<'_>]) -> Option<usize> {
    let mut depth = 0;
    after.iter().position(|it| {
        depth += i32::from(it.is_mark("([")) - i32::from(it.is_mark(")]"));
        depth <= 0 && it.is_mark(":=?>")
    })
}

/// The part of `line` from the beginning of `first` to the end of `last`, which are parts of it.
fn span<'a>(line: &'a str, first: &str, last: &'a str) -> &'a str {
    let offset = |part: &str| part.as_ptr().addr().wrapping_sub(line.as_ptr().addr());
    line.get(offset(first)..offset(last) + last.len()).unwrap_or(last)
}

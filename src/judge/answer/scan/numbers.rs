//! What the words before and after a number call it.

use super::Line;
use crate::judge::answer::labels::Meaning::*;
use crate::judge::answer::labels::{Label, NOUNS, Phrase, Words};
use crate::judge::answer::statements::Value;
use crate::judge::answer::tokens::Token;

impl Line<'_, '_> {
    /// Reads the value at `at`, and returns how many tokens it has with its unit.
    pub(super) fn value(&mut self, at: usize, value: Value) -> usize {
        if self.is_serial(at) || self.is_operand(at) {
            return 1;
        }
        let (unit, length) = self.unit(at);
        let is_echo = self.penalty.map(Value::Whole) == Some(value);
        if unit.has(Penalty) || is_echo && self.is_penalty(at) {
            // The words before it still wait for their value: "cost with penalty 2 is 8".
            let phrase = self.phrase;
            self.state(Some(Label::Asked), value);
            if phrase.head().has_any(&[Total, Cost, Distance, Length, Route])
                && !phrase.head().has(Penalty)
            {
                self.phrase = Phrase { words: phrase.head(), last: Words::default(), ..phrase };
            }
            return length + 1;
        }
        let mut next = self.after(at).iter().filter(|it| !it.is_gap());
        let begins_list = length == 0
            && next.next().is_some_and(Token::is_number)
            && !next.next().is_some_and(Token::is_word);
        let own = self.phrase.label();
        if begins_list && own == Some(Label::Aside) {
            let rest = self.tokens[at..].iter();
            self.phrase = Phrase::default();
            return rest.take_while(|it| it.is_number() || it.is_gap()).count();
        }
        if begins_list
            && self.phrase.head().has(Moves)
            && !self.phrase.words.has_any(&[Cost, Distance, Length])
            && self.phrase.is_closed
        {
            self.said.statements.unread_list.get_or_insert(self.phrase.text);
        }
        let is_summed = self.tokens.get(at + length + 1).is_some_and(|it| it.is_mark("+"));
        let label = match unit.label() {
            None => own,
            Some(Label::Steps) if self.phrase.last.has(Cost) && !is_summed => own,
            // "Length: 7 cells", or "the least time is 20 seconds".
            _ if unit.has(Squares) || unit.has(Time) && self.phrase.words.has(Time) => {
                self.phrase.head().and(unit).label()
            }
            _ if unit.has(Walls) && own == Some(Label::Knocked) => own,
            label => label,
        };
        let is_named = self.phrase.is_closed || at > 0 && self.tokens[at - 1].words().has(Is);
        let is_in_sentence = self.after(at).first().is_some_and(Token::is_word) && length == 0;
        let unnamed = match self.phrase.text {
            "" if !is_in_sentence => Label::Bare,
            "" if self.after(at).iter().any(|it| it.is_mark(":=")) => Label::Bare,
            _ if is_named && !self.phrase.text.is_empty() => Label::Unknown,
            _ => Label::Loose,
        };
        // "Path found in 0.2" gives a time.
        let is_time = value == Value::Fraction && self.phrase.last.has(Remark);
        self.state(Some(if is_time { Label::Aside } else { label.unwrap_or(unnamed) }), value);
        length + 1
    }

    /// The words after a number that say what it counts, and how many they are. They do not if
    /// they label the next value, as "walls" does in "cost 8 walls 1".
    fn unit(&self, at: usize) -> (Words, usize) {
        let after = self.after(at);
        let is_noun = |it: &&Token<'_>| {
            let word = it.words();
            word.has_any(&[Gone, Is])
                || word.label().is_some() && !word.has_any(&[Route, Best, Prompt])
        };
        let nouns = &after[..after.iter().take_while(is_noun).count()];
        let length = nouns.iter().rposition(|it| !it.words().has(Is)).map_or(0, |at| at + 1);
        let is_plain = |it: &&Token<'_>| it.is_word() && !it.words().has(Remark);
        let unit = after[..length].iter().fold(Words::default(), |all, it| all.and(it.words()));
        let last = self.phrase.last;
        let has_label = last.has_any(&NOUNS) || last.has_any(&[Penalty, Input]);
        let labels_next = match &after[after.iter().take_while(is_plain).count()..] {
            [colon, next, ..] if colon.is_mark(":=") && next.is_number() => {
                has_label || self.phrase.is_closed || self.phrase.words.label().is_none()
            }
            [next, ..] if next.is_number() => has_label || unit.has(Input),
            [next, ..] => has_label && (next.is_mark(":=") || next.is_part_of_route()),
            [] => false,
        };
        if labels_next { (Words::default(), 0) } else { (unit, length) }
    }

    /// Whether the words before a number call it the penalty. In "cost with penalty: 2" they do not.
    fn is_penalty(&self, at: usize) -> bool {
        let is_last = !self.after(at).iter().any(|it| it.is_number() || it.is_mark(":)"));
        let names_cost =
            self.phrase.is_closed && is_last && self.phrase.label() != Some(Label::Asked);
        self.phrase.last.has(Penalty) && !names_cost
    }

    /// Whether a number, or the `#` before it, is a part of its label, as in "cost for maze 1: 8".
    pub(super) fn is_serial(&self, at: usize) -> bool {
        let mut before = self.tokens[..at].iter().rev().take(2).skip_while(|it| it.is_mark("#"));
        let is_number = self.tokens[at..].iter().take(2).any(Token::is_number);
        is_number && before.next().is_some_and(|it| it.words().has(Serial) || it.is_mark("≥"))
    }

    /// Whether a number is a part of a size such as "4 x 4", or of a sum such as "6 + 2".
    fn is_operand(&self, at: usize) -> bool {
        match (&self.tokens[..at], self.after(at)) {
            (_, [sign, next, ..]) if sign.is_mark("×*+") && next.is_number() => true,
            ([.., left, sign], _) if sign.is_mark("×*") => left.is_number() || left.is_word(),
            ([.., _, sign], after) => {
                sign.is_mark("+") && !after.first().is_some_and(Token::is_word)
            }
            _ => false,
        }
    }
}

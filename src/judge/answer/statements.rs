//! What an answer states: each value with the label that its words give it.

use super::labels::{Label, label_before_remark, label_of, label_of_walls, penalty_among, unit};
use super::tokens::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Whole(i128),
    /// `8.5` or `nan`.
    Fraction,
    /// `inf` or `None`.
    Nothing,
    /// A label is followed by no number, or by a list of them.
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub(super) label: Label,
    /// The words before the value.
    pub(super) name: String,
    pub(super) value: Value,
    /// Whether it has the form `name: value`, and is not about one move or one place.
    pub(super) is_firm: bool,
}

pub(super) fn find(lines: &[Vec<Token<'_>>], penalty: Option<i128>) -> Vec<Statement> {
    let (mut statements, mut words) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let below = lines.get(index + 1).map_or(&[][..], Vec::as_slice);
        let is_about_a_move = line.iter().any(|it| match it {
            Token::Moves(moves, _) => moves.len() == 1,
            _ => matches!(it, Token::Place(_)),
        });
        let walls = label_of_walls(line);
        let mut state = |label, words: &[&Token<'_>], value, is_stated: bool| {
            let label = if label == Label::Walls { walls } else { label };
            let is_firm = is_stated && !is_about_a_move;
            statements.push(Statement { label, name: name(words), value, is_firm });
        };
        let mut unit_at = None;
        for (at, token) in line.iter().enumerate() {
            let before = at.checked_sub(1).map(|at| &line[at]);
            let after = &line[at + 1..];
            let Some(value) = value_of(token) else {
                match token {
                    Token::Word(_) if unit_at == Some(at) => {}
                    Token::Word(_) => {
                        if before.is_none_or(|it| it.is_mark(":=")) {
                            words.clear();
                        }
                        words.push(token);
                    }
                    Token::Mark('(') if !words.is_empty() => words.push(token),
                    Token::Mark(',' | ';' | '.' | '!' | '|') => words.clear(),
                    _ => {}
                }
                let opens_list = token.is_any("is") && after.first().is_some_and(is_bracket);
                if (token.is_mark(":=") || opens_list)
                    && lacks_value(after, below)
                    && let Some(label) = label_of(&words)
                {
                    state(label, &words, Value::Other, true);
                }
                continue;
            };
            // The words are then for a later number, as in "cost 6 + 2 = 8".
            if is_operand(line, at) || is_in_label(before, after) {
                continue;
            }
            let is_stated =
                before.map_or(!words.is_empty(), |it| it.is_mark(":=") || it.is_any("is"));
            let is_last = || !after.iter().any(|it| matches!(it, Token::Number(_)));
            let is_echo = penalty.map(Value::Whole) == Some(value);
            let remarked = label_before_remark(&words).filter(|&label| {
                let may_be_penalty = is_echo && penalty_among(&words).is_some();
                is_stated && (!may_be_penalty || label != Label::Route && is_last())
            });
            // The same goes for "shortest path with penalty 2 is 8".
            if let (Some(at), None) = (penalty_among(&words), remarked) {
                if is_stated && is_echo {
                    state(Label::Penalty, &words, value, true);
                }
                words.truncate(if label_of(&words[..at]) == Some(Label::Walls) { 0 } else { at });
                continue;
            }
            let label = remarked.or_else(|| label_of(&words));
            let unit = unit(after, label.is_some());
            unit_at = unit.map(|_| at + 1);
            let is_summed = after.get(1).is_some_and(|it| it.is_mark("+"));
            let ends_clause = after.first().is_none_or(|it| it.is_mark(".,;!|)}"));
            let label = match (label, unit) {
                (Some(cost @ (Label::Cost | Label::FinalCost)), Some(Label::Steps))
                    if !is_summed =>
                {
                    cost
                }
                (_, Some(unit)) => unit,
                // "Path found in 3 s"
                _ if !ends_clause && before.is_some_and(|it| it.is_any("in")) => Label::Other,
                (Some(label), None) => label,
                _ if words.is_empty() => Label::Bare,
                _ => Label::Unknown,
            };
            state(label, &words, value, is_stated);
            words.clear();
        }
        // A line that ends in a colon labels a number on the next one.
        if !line.last().is_some_and(|it| it.is_mark(":")) {
            words.clear();
        }
    }
    statements
}

fn name(words: &[&Token<'_>]) -> String {
    let words =
        words.iter().filter_map(|it| if let Token::Word(word) = it { Some(*word) } else { None });
    words.collect::<Vec<_>>().join(" ").chars().take(60).collect()
}

fn value_of(token: &Token<'_>) -> Option<Value> {
    match token {
        Token::Number(number) => Some(Value::Whole(*number)),
        _ if token.is_any("none null nil inf infinity") || token.is_mark("∞") => {
            Some(Value::Nothing)
        }
        Token::Word(word) if word.parse::<f64>().is_ok() => Some(Value::Fraction),
        _ => None,
    }
}

fn is_bracket(token: &Token<'_>) -> bool {
    token.is_mark("([{")
}

/// Whether a label is followed by something other than one number, on its line or else below.
fn lacks_value(after: &[Token<'_>], below: &[Token<'_>]) -> bool {
    let rest = if after.is_empty() { below } else { after };
    let mut items = rest.iter().filter(|it| !it.is_mark("([{)]},-$") && !it.is_right_arrow());
    match (items.next(), items.next()) {
        (Some(Token::Number(_)), Some(Token::Number(_))) => true,
        (Some(first), _) if value_of(first).is_some() => rest[0].is_mark("["),
        (Some(first), _) if first.is_any("true yes found") => false,
        // The path of a file.
        (Some(Token::Mark('/')), _) => false,
        // "Best path: cost 8"
        (Some(Token::Word(_)), Some(Token::Number(_) | Token::Mark(':' | '=' | '?'))) => {
            after.is_empty()
        }
        _ => true,
    }
}

/// Whether a number belongs to a label, as in "cost for maze 1: 8" or "cost with a 2 step penalty".
fn is_in_label(before: Option<&Token<'_>>, after: &[Token<'_>]) -> bool {
    let Some(word @ Token::Word(_)) = before else { return false };
    let is_serial = matches!(after, [Token::Mark(':'), Token::Number(_), ..])
        && label_of(&[word]).is_none()
        && !word.is_any("is was of penalty p");
    let is_penalty = word.is_any("with a") && after.iter().take(2).any(|it| it.is_any("penalty"));
    is_serial || is_penalty || word.is_any("maze sheet test case")
}

/// Whether the number at `at` is a part of a size such as "4 x 4", or of a sum such as "6 + 2".
fn is_operand(line: &[Token<'_>], at: usize) -> bool {
    let is_times = |it: &Token<'_>| it.is_mark("×*") || it.is_any("x by");
    match (&line[..at], &line[at + 1..]) {
        (_, [sign, Token::Number(_), ..]) if is_times(sign) || sign.is_mark("+") => true,
        ([.., Token::Number(_) | Token::Word(_), sign], _) if is_times(sign) => true,
        ([.., sign], after) => sign.is_mark("+#") && unit(after, false).is_none(),
        _ => false,
    }
}

//! A line of somebody's output as words, numbers, places and moves.

use super::AnswerError;
use super::labels::{Meaning, Words};
use super::spelling::{self, Spelling, arrow};
use crate::maze::{Dir, Kind, Maze, Move, Pos};

const NUMERALS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Words that could be moves, and in a sentence are not.
const ORDINARY: [&str; 12] =
    ["we", "see", "sees", "seen", "new", "news", "sense", "use", "uses", "sun", "unseen", "dull"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Word(Words),
    /// The name of a file.
    File,
    /// None if it is no whole number.
    Number(Option<i128>),
    Place(Pos, Spelling),
    Moves(Vec<Move>, Spelling),
    /// Punctuation. Quotes are left out, and `->` is `>`.
    Mark(char),
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub(super) sort: Sort,
    pub(super) text: &'a str,
}

impl Token<'_> {
    /// The meanings of a word. Other tokens have none.
    pub(super) fn words(&self) -> Words {
        if let Sort::Word(words) = self.sort { words } else { Words::default() }
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.sort, Sort::Word(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.sort, Sort::Number(_))
    }

    pub(super) fn is_part_of_route(&self) -> bool {
        matches!(self.sort, Sort::Place(..) | Sort::Moves(..))
    }

    pub(super) fn is_mark(&self, marks: &str) -> bool {
        matches!(self.sort, Sort::Mark(mark) if marks.contains(mark))
    }

    /// Whether this may stand between the items of a list.
    pub(super) fn is_gap(&self) -> bool {
        self.is_mark(",;->|/*•!()[]{}")
    }
}

/// The most tokens of a line, and the most moves and places of an answer. It bounds the memory
/// that an answer takes, and leaves room for any route that visits no state twice.
pub(super) fn most_items(maze: &Maze) -> usize {
    1_000_000 + 4 * maze.state_count()
}

/// The tokens of a line. `above` is the place in which the line above ended, if it did.
pub(super) fn split<'a>(
    line: &'a str,
    above: Option<Pos>,
    maze: &Maze,
) -> Result<Vec<Token<'a>>, AnswerError> {
    let mut rest = without_numbering(line);
    let has_places = has_plain_places(rest, above);
    let (mut tokens, mut follows_text) = (Vec::<Token<'_>>::new(), false);
    let mut moves = 0;
    while let Some(first) = rest.chars().next() {
        let (sort, after) = if first.is_whitespace() || "\"'`_\u{feff}\u{fe0f}".contains(first) {
            (None, &rest[first.len_utf8()..])
        } else if let Some((place, after)) = spelling::plain_place(rest).filter(|_| has_places) {
            (Some(Sort::Place(place, Spelling::Places)), after)
        } else {
            let (sort, after) = next(rest, follows_text, tokens.last(), maze.kind());
            (Some(sort), after)
        };
        let text = &rest[..rest.len() - after.len()];
        // The name of a type, as in `Cell(0, 1)`, would part the places of a list.
        let is_type = |it: &Sort| matches!(it, Sort::Word(word) if word.has(Meaning::Squares) || *word == Words::default());
        let sort = sort.filter(|it| !(is_type(it) && begins_with_place(after)));
        moves += if let Some(Sort::Moves(list, _)) = &sort { list.len() } else { 0 };
        tokens.extend(sort.map(|sort| Token { sort, text }));
        if tokens.len().max(moves) > most_items(maze) {
            return Err(AnswerError::TooLong);
        }
        (rest, follows_text) = (after, text.ends_with(char::is_alphanumeric));
    }
    read_numerals(&mut tokens);
    demote_right_arrows(&mut tokens);
    Ok(tokens)
}

fn begins_with_place(text: &str) -> bool {
    spelling::bracketed_place(text).is_some()
        || text.strip_prefix(['(', '[', '{']).and_then(spelling::named_place).is_some()
}

/// Drops the `3.` or `3)` of a numbered list.
fn without_numbering(line: &str) -> &str {
    let line = line.trim();
    let item = spelling::digits(line).and_then(|(_, rest)| rest.strip_prefix(['.', ')']));
    item.filter(|item| item.starts_with([' ', '\t'])).unwrap_or(line)
}

/// `8,1` alone is two numbers and `1,200` is one, but in `0,0 0,1` each pair is a place.
fn has_plain_places(line: &str, above: Option<Pos>) -> bool {
    let parts = line.split([' ', '-', '>', ';', '→', '\'', '"']);
    let mut pairs = parts.filter_map(|part| Some((spelling::plain_place(part)?.0, part)));
    let is_beside = |a: Pos, b: Pos| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= 1;
    let is_two_numbers = |part| spelling::number(part).and_then(|it| it.1.strip_prefix(','));
    match (pairs.next(), pairs.next()) {
        (Some((first, _)), None) => above.is_some_and(|above| is_beside(above, first)),
        (Some((first, part)), Some((second, _))) => {
            is_beside(first, second) || is_two_numbers(part).is_some_and(|it| !it.is_empty())
        }
        (None, _) => false,
    }
}

/// The token that `text` begins with, and the rest.
fn next<'a>(
    text: &'a str,
    follows_text: bool,
    before: Option<&Token<'_>>,
    kind: Kind,
) -> (Sort, &'a str) {
    if let Some((place, rest)) = spelling::bracketed_place(text) {
        return (Sort::Place(place, Spelling::Places), rest);
    }
    if let Some((place, spelling, rest)) = spelling::named_place(text) {
        return (Sort::Place(place, spelling), rest);
    }
    if let Some((flap, rest)) = spelling::fold(text).filter(|_| kind == Kind::Sheet) {
        return (Sort::Moves(vec![Move::Fold(flap)], Spelling::Fold), rest);
    }
    if let Some((number, rest)) = spelling::number(text)
        && !(follows_text && text.starts_with('-'))
    {
        return (Sort::Number(number), rest);
    }
    for (written, mark) in [("->", '>'), ("=>", '>'), ("<-", '>'), (">=", '≥'), ("<=", '≥')] {
        if let Some(rest) = text.strip_prefix(written) {
            return (Sort::Mark(mark), rest);
        }
    }
    let mut symbols = text.chars();
    let first = symbols.next().unwrap_or_default();
    let rest = text.trim_start_matches(|it| arrow(it).is_some());
    let is_word = first == 'v' && rest.starts_with(char::is_alphanumeric);
    if rest.len() < text.len() && !is_word && !follows_text {
        let arrows = text[..text.len() - rest.len()].chars().filter_map(arrow);
        return (Sort::Moves(arrows.map(Move::Walk).collect(), Spelling::Arrows), rest);
    }
    if first.is_alphanumeric() {
        return word(text, before, kind);
    }
    match first {
        '∞' => (Sort::Word(Words::of(Meaning::Nothing)), symbols.as_str()),
        '→' => (Sort::Mark('>'), symbols.as_str()),
        '(' | '[' | '{' | ')' | ']' | '}' => (Sort::Mark(first), symbols.as_str()),
        _ => (Sort::Mark(first), text.trim_start_matches(first)),
    }
}

fn word<'a>(text: &'a str, before: Option<&Token<'_>>, kind: Kind) -> (Sort, &'a str) {
    // The `x` of `4x4` is a sign.
    if before.is_some_and(Token::is_number)
        && let Some(rest) = ["x", "X", "by"].iter().find_map(|sign| text.strip_prefix(sign))
        && spelling::digits(rest.trim_start()).is_some()
    {
        return (Sort::Mark('×'), rest);
    }
    let (word, rest) = text.split_at(word_length(text));
    let words = Words::look_up(word);
    let sort = if word == "s" && before.is_some_and(Token::is_number) {
        Sort::Word(Words::of(Meaning::Time))
    } else if let Some((moves, spelling)) = spelling::moves(word, kind)
        && !is_prose(word, before, rest)
    {
        Sort::Moves(moves, spelling)
    } else if word.eq_ignore_ascii_case("nan") {
        Sort::Number(None)
    } else if word.contains(['/', '\\', '.']) && words == Words::default() {
        return (Sort::File, rest.trim_start_matches(|it: char| !" \t\"',:".contains(it)));
    } else {
        Sort::Word(words)
    };
    (sort, rest.strip_prefix("(s)").unwrap_or(rest))
}

/// Whether a word that could be moves is none, as in "we see", "knock down" or "top left".
fn is_prose(word: &str, before: Option<&Token<'_>>, rest: &str) -> bool {
    let is_any = |word: &str, words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    let follows = |meanings| before.is_some_and(|it| it.words().has_any(meanings));
    if is_any(word, &ORDINARY) {
        // In capitals, it is a word only among others in capitals.
        let has_capitals = |text: &str| text.len() > 1 && !text.contains(char::is_lowercase);
        let is_alike = |text: &str| {
            text.starts_with(char::is_alphabetic) && (has_capitals(text) || !has_capitals(word))
        };
        let next = rest.strip_prefix(' ').map_or("", |it| &it[..word_length(it)]);
        let is_value =
            follows(&[Meaning::Is, Meaning::Moves]) || before.is_some_and(|it| it.is_mark(":="));
        return !is_value
            && (is_alike(next) || before.is_some_and(|it| it.is_word() && is_alike(it.text)));
    }
    let is_unit = Words::look_up(word).has(Meaning::Time) && before.is_some_and(Token::is_number);
    is_unit
        || is_any(word, &["down"]) && follows(&[Meaning::Knocked, Meaning::Walls])
        || before.is_some_and(|it| is_any(it.text, &["top", "bottom", "upper", "lower"]))
}

/// How many bytes the first word has. `can't`, `maze.txt` and `Dir::E` are one, and `minDist` two.
fn word_length(text: &str) -> usize {
    let mut follows_small = false;
    for (at, symbol) in text.char_indices() {
        let after = &text[at + symbol.len_utf8()..];
        let joins = match symbol {
            '.' | '/' | '\\' | '\'' => after.starts_with(char::is_alphanumeric),
            ':' => after.starts_with(':') || text[..at].ends_with(':'),
            'A'..='Z' => !(follows_small && after.starts_with(char::is_lowercase)),
            _ => symbol.is_alphanumeric(),
        };
        if !joins {
            return at;
        }
        follows_small = symbol.is_lowercase();
    }
    text.len()
}

/// Turns a word such as `two` into its number, where it counts something.
fn read_numerals(tokens: &mut [Token<'_>]) {
    for at in 0..tokens.len() {
        let is_value = at > 0 && tokens[at - 1].is_mark(":=");
        let has_unit = tokens
            .get(at + 1)
            .is_some_and(|it| it.words().has_any(&[Meaning::Walls, Meaning::Steps]));
        if (is_value || has_unit)
            && let Some(number) =
                NUMERALS.iter().position(|it| it.eq_ignore_ascii_case(tokens[at].text))
        {
            tokens[at].sort = Sort::Number(Some(number as i128));
        }
    }
}

/// `>` and `→` also end a prompt and part the items of a list. So they are moves only beside
/// other arrows, after a word such as "path", or with no words and no other route in their line.
fn demote_right_arrows(tokens: &mut [Token<'_>]) {
    let is_arrows = |it: &Token<'_>| matches!(it.sort, Sort::Moves(_, Spelling::Arrows));
    let is_right = |it: &Token<'_>| match &it.sort {
        Sort::Moves(moves, Spelling::Arrows) => moves.iter().all(|&by| by == Move::Walk(Dir::East)),
        _ => false,
    };
    let Some(last) = tokens.iter().rposition(is_right) else { return };
    let is_text = |it: &Token<'_>| it.is_word() || it.is_number();
    let is_named = tokens[..last].iter().any(|it| it.words().has(Meaning::Moves));
    let follows_word = last > 0 && tokens[last - 1].is_word();
    let is_amid_text = follows_word || tokens[last..].iter().any(is_text);
    let has_other_route = tokens.iter().any(|it| it.is_part_of_route() && !is_arrows(it));
    let has_other_arrows = tokens.iter().any(|it| is_arrows(it) && !is_right(it));
    if !has_other_arrows && (has_other_route || is_amid_text && !is_named) {
        tokens.iter_mut().filter(|it| is_right(it)).for_each(|it| it.sort = Sort::Mark('>'));
    }
}

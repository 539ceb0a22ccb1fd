//! A line of somebody's output as words, numbers, places and moves.

use crate::maze::{Dir, Edge, Flap, Kind, Move, Pos, parse_moves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Number(i128),
    Place(Pos),
    Moves(Vec<Move>, Spelling),
    /// Punctuation. Quotes are left out, and `->` is `-`.
    Mark(char),
}

/// How a route is written. One route keeps to one spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `ESS`, or `e`.
    Letters,
    /// `ess`, which may be an ordinary word such as `see`.
    LowerCase,
    /// `east`, or `right`.
    Words,
    Arrows,
    Places,
    /// A fold or an unfold, which goes with every spelling.
    Fold,
}

impl Token<'_> {
    /// Whether this is one of the space-separated `words`, in any case.
    pub(super) fn is_any(&self, words: &str) -> bool {
        matches!(self, Self::Word(word) if words.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
    }

    /// Whether this is `>` or `→`, which also end a prompt or part the items of a list.
    pub(super) fn is_right_arrow(&self) -> bool {
        matches!(self, Self::Moves(moves, Spelling::Arrows) if moves[..] == [Move::Walk(Dir::East)])
    }

    pub(super) fn is_mark(&self, marks: &str) -> bool {
        matches!(self, Self::Mark(mark) if marks.contains(*mark))
    }
}

/// The tokens of each line that has any.
pub(super) fn lines(text: &str, kind: Kind) -> Vec<Vec<Token<'_>>> {
    let lines =
        text.split(['\n', '\r']).map(|line| find_moves(&split(without_numbering(line)), kind));
    let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    // One line such as `8 1` is a cost and its walls, but several are a list of places.
    let pair = |line: &[Token<'_>]| match *line {
        [Token::Number(row), Token::Number(col)]
        | [Token::Number(row), Token::Mark(','), Token::Number(col)] => {
            Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?))
        }
        _ => None,
    };
    let mut pairs: Vec<_> = lines.iter_mut().filter_map(|line| Some((pair(line)?, line))).collect();
    // That line may also stand above such a list, which then begins with the second.
    if pairs.len() > 2 && pairs[1].0 == Pos::default() {
        pairs.remove(0);
    }
    if pairs.len() > 1 {
        pairs.into_iter().for_each(|(place, line)| *line = vec![Token::Place(place)]);
    }
    lines
}

/// Drops a leading `3.`, `3)`, `Step 3:` or `Case #3:`.
fn without_numbering(line: &str) -> &str {
    let line = line.trim_start();
    let titled = ["step", "move", "case", "test"].iter().find_map(|title| {
        let (head, rest) = line.split_at_checked(title.len())?;
        head.eq_ignore_ascii_case(title).then(|| rest.trim_start_matches([' ', '#']))
    });
    let marks: &[char] = if titled.is_some() { &['.', ')', ':'] } else { &['.', ')'] };
    leading_number(titled.unwrap_or(line))
        .and_then(|(_, rest)| rest.strip_prefix(marks)?.strip_prefix([' ', '\t']))
        .unwrap_or(line)
}

fn split(line: &str) -> Vec<Token<'_>> {
    // `8,1` alone is two numbers, but in `0,0 0,1` or `0,0->0,1` each pair is a place.
    let is_pair = |part: &&str| matches!(pair(part, &[',']), Some((_, "" | "," | ".")));
    let has_pairs = line.split([' ', '-', '>', ';', '→']).filter(is_pair).count() > 1;
    let (mut tokens, mut rest, mut follows_text) = (Vec::new(), line, false);
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        let is_negative = first == '-' && !follows_text && after.starts_with(is_digit);
        let place = bracketed_pair(rest).or_else(|| pair(rest, &[',']).filter(|_| has_pairs));
        if let Some((place, tail)) = place {
            tokens.push(Token::Place(place));
            after = tail;
        } else if first.is_alphanumeric() || is_negative {
            let word;
            (word, after) = rest.split_at(word_length(rest));
            tokens.push(number(word).map_or(Token::Word(word), Token::Number));
            after = after.strip_prefix("(s)").unwrap_or(after);
        } else if let Some(tail) = after.strip_prefix('=').filter(|_| first == '>') {
            tokens.push(Token::Mark('≥'));
            after = tail;
        } else if let Some(tail) = after.strip_prefix('>').filter(|_| "-=".contains(first)) {
            tokens.push(Token::Mark('-'));
            after = tail;
        } else if !first.is_whitespace() && !"\"'`_\u{feff}\u{fe0f}".contains(first) {
            tokens.push(Token::Mark(first));
        }
        follows_text = first.is_alphanumeric() || is_negative;
        rest = after;
    }
    tokens
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// How many bytes the first word or number has. `it's`, `maze1.txt`, `1,000` and `1e+09` are one.
fn word_length(text: &str) -> usize {
    let is_number = text.starts_with(|c| is_digit(c) || c == '-');
    let joins = |at: usize, symbol: char| {
        let (before, after) = (&text[..at], &text[at + symbol.len_utf8()..]);
        match symbol {
            '.' | '/' | '\\' | '\'' => after.starts_with(char::is_alphanumeric),
            ',' => is_number && after.bytes().take_while(u8::is_ascii_digit).count() == 3,
            '+' | '-' => is_number && before.ends_with('e') && after.starts_with(is_digit),
            _ => symbol.is_alphanumeric(),
        }
    };
    text.char_indices()
        .skip(1)
        .find(|&(at, symbol)| !joins(at, symbol))
        .map_or(text.len(), |it| it.0)
}

/// A whole number, also as `1,000`, `8.0` or `1e9`.
pub(super) fn number(word: &str) -> Option<i128> {
    if !word.starts_with(|c| is_digit(c) || c == '-') {
        return None;
    }
    let word = word.replace(',', "");
    let float = || word.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i128);
    word.parse().ok().or_else(float)
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(is_digit);
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn pair<'a>(text: &'a str, gaps: &[char]) -> Option<(Pos, &'a str)> {
    let (row, rest) = leading_number(text)?;
    let (col, rest) = leading_number(rest.trim_start_matches(gaps))?;
    Some((Pos::new(row, col), rest))
}

/// `(2, 3)`, `[2,3]` or `[2][3]`.
fn bracketed_pair(text: &str) -> Option<(Pos, &str)> {
    let inside = text.strip_prefix(['(', '[', '{', '<'])?.trim_start();
    let (place, rest) = pair(inside, &[',', ';', ' ']).or_else(|| {
        let (row, rest) = leading_number(inside)?;
        leading_number(rest.strip_prefix("][")?).map(|(col, rest)| (Pos::new(row, col), rest))
    })?;
    Some((place, rest.trim_start().strip_prefix([')', ']', '}', '>'])?))
}

/// Turns the words and arrows that could be moves into moves.
fn find_moves<'a>(tokens: &[Token<'a>], kind: Kind) -> Vec<Token<'a>> {
    let (mut found, mut at) = (Vec::<Token<'a>>::new(), 0);
    while let Some(token) = tokens.get(at) {
        if let Some((flap, length)) = fold(&tokens[at..]).filter(|_| kind == Kind::Sheet) {
            found.push(Token::Moves(vec![Move::Fold(flap)], Spelling::Fold));
            at += length;
            continue;
        }
        let is_knocked_down = token.is_any("down")
            && found.last().is_some_and(|it| it.is_any("knock knocks knocked knocking wall walls"));
        let moves = match token {
            Token::Word(word) if !is_knocked_down => spelt(word, kind),
            Token::Mark(mark) => arrow(*mark).map(|it| (vec![Move::Walk(it)], Spelling::Arrows)),
            _ => None,
        };
        found.push(moves.map_or_else(|| token.clone(), |(moves, how)| Token::Moves(moves, how)));
        at += 1;
    }
    found
}

/// `fold left 3`, `fold(R, 2)` or `L 3`, and how many tokens that is.
fn fold(tokens: &[Token<'_>]) -> Option<(Flap, usize)> {
    let is_named = tokens.first()?.is_any("fold");
    let mut parts = (1..).zip(tokens).skip(is_named.into());
    let mut next =
        || parts.find(|(_, it)| !is_named || !(it.is_mark("-:(,") || it.is_any("the by")));
    let edge = match next()?.1 {
        word if word.is_any(if is_named { "l left" } else { "l foldleft" }) => Edge::Left,
        word if word.is_any(if is_named { "r right" } else { "r foldright" }) => Edge::Right,
        _ => return None,
    };
    let (length, &Token::Number(columns)) = next()? else { return None };
    let has_unit = tokens.get(length).is_some_and(|it| it.is_any("column columns col cols"));
    Some((Flap { edge, columns: columns.try_into().ok()? }, length + usize::from(has_unit)))
}

pub(super) fn arrow(symbol: char) -> Option<Dir> {
    ["↑⬆^", "→➡>", "↓⬇v", "←⬅<"].iter().position(|it| it.contains(symbol)).map(|it| Dir::ALL[it])
}

fn spelt(word: &str, kind: Kind) -> Option<(Vec<Move>, Spelling)> {
    const ON_SCREEN: [&str; 4] = ["up", "right", "down", "left"];
    let walks = |dir: &dyn Fn(char) -> Option<Dir>| -> Option<Vec<Move>> {
        word.chars().filter(|&c| c != '/').map(|letter| dir(letter).map(Move::Walk)).collect()
    };
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    if let Some(dir) = Dir::ALL.into_iter().find(|&it| is(it.name()) || is(ON_SCREEN[it as usize]))
    {
        return Some((vec![Move::Walk(dir)], Spelling::Words));
    }
    if let Some(moves) = walks(&arrow) {
        return Some((moves, Spelling::Arrows));
    }
    let moves = match kind {
        Kind::Sheet if is("unfold") => vec![Move::Unfold],
        Kind::Sheet => parse_moves(word).ok()?,
        Kind::Grid | Kind::Walls => walks(&Dir::from_letter).or_else(|| {
            walks(&|letter| "URDL".find(letter.to_ascii_uppercase()).map(|it| Dir::ALL[it]))
        })?,
    };
    let spelling = match moves[..] {
        [Move::Fold(_) | Move::Unfold] => Spelling::Fold,
        [_, _, ..]
            if !word[1..].contains(char::is_uppercase) && word.contains(char::is_lowercase) =>
        {
            Spelling::LowerCase
        }
        _ => Spelling::Letters,
    };
    Some((moves, spelling))
}

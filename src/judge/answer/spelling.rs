//! The ways to write a move, a place or a number.
//!
//! A function that reads the beginning of a text returns what it found, and the rest.

use crate::maze::{Dir, Edge, Flap, Kind, Move, Pos, parse_moves};

/// How a route is written. One route keeps to one spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `ESS`, or `e`.
    Letters,
    /// `east`, or `right`.
    Words,
    Arrows,
    Places,
    /// Places as `x` and `y`, of which either may be the row.
    Xy,
    /// A fold or an unfold, which goes with every spelling.
    Fold,
}

pub(super) fn arrow(symbol: char) -> Option<Dir> {
    ["↑⬆^", "→➡>", "↓⬇v", "←⬅<"].iter().position(|it| it.contains(symbol)).map(|it| Dir::ALL[it])
}

/// The moves that a whole word stands for.
pub(super) fn moves(word: &str, kind: Kind) -> Option<(Vec<Move>, Spelling)> {
    const ON_SCREEN: [&str; 4] = ["up", "right", "down", "left"];
    // `Direction.EAST` or `Dir::E`
    let word = match word.rsplit_once(['.', ':']) {
        Some((name, member)) if name.len() > 2 && name.starts_with(char::is_uppercase) => member,
        _ => word,
    };
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    if let Some(dir) = Dir::ALL.into_iter().find(|&it| is(it.name()) || is(ON_SCREEN[it as usize]))
    {
        return Some((vec![Move::Walk(dir)], Spelling::Words));
    }
    let walks = |dir: fn(char) -> Option<Dir>| -> Option<Vec<Move>> {
        word.chars().filter(|&it| it != '/').map(|letter| dir(letter).map(Move::Walk)).collect()
    };
    let on_screen = |letter: char| "URDL".find(letter.to_ascii_uppercase()).map(|it| Dir::ALL[it]);
    let moves = match kind {
        Kind::Sheet if is("unfold") => vec![Move::Unfold],
        Kind::Sheet => parse_moves(word).ok()?,
        Kind::Grid | Kind::Walls => walks(Dir::from_letter).or_else(|| walks(on_screen))?,
    };
    let is_fold = matches!(moves[..], [Move::Fold(_) | Move::Unfold]);
    Some((moves, if is_fold { Spelling::Fold } else { Spelling::Letters }))
}

/// Whether a word that is no route comes so close to one that it must be meant as one.
pub(super) fn is_mistyped_route(word: &str) -> bool {
    let is_mostly = |letters: &str| {
        let known = word.chars().filter(|&it| letters.contains(it) || it.is_ascii_digit()).count();
        word.starts_with(|it| letters.contains(it))
            && (word.len() >= 2 && known == word.len()
                || word.len() >= 5 && 4 * known >= 3 * word.len())
    };
    is_mostly("NESW") || is_mostly("UDLR")
}

/// `fold left 3`, `fold(R, 2)` or `L 3`.
pub(super) fn fold(text: &str) -> Option<(Flap, &str)> {
    let named = after_any(text, &["fold"]).map(|rest| skip(rest, " -_:(,'\""));
    let rest = named.map_or(text, |rest| after_any(rest, &["the "]).unwrap_or(rest));
    let words = if named.is_some() { 0 } else { 1 };
    let (edge, rest) = match after_any(rest, &["left", "l"][words..]) {
        Some(rest) => (Edge::Left, rest),
        None => (Edge::Right, after_any(rest, &["right", "r"][words..])?),
    };
    let rest = skip(rest, if named.is_some() { " -_:(,'\"" } else { " " });
    let (columns, rest) = digits(after_any(rest, &["by "]).unwrap_or(rest))?;
    let rest = after_any(rest, &[" columns", " column", " cols", " col"]).unwrap_or(rest);
    let flap = Flap { edge, columns: columns.try_into().ok()? };
    (!rest.starts_with(char::is_alphanumeric)).then_some((flap, rest))
}

/// `(2, 3)`, `[2,3]` or `[2][3]`.
pub(super) fn bracketed_place(text: &str) -> Option<(Pos, &str)> {
    let (row, rest) = digits(text.strip_prefix(['(', '[', '{', '<'])?.trim_start())?;
    let (col, rest) = digits(rest.strip_prefix("][").unwrap_or(skip(rest, ",; ")))?;
    Some((Pos::new(row, col), rest.trim_start().strip_prefix([')', ']', '}', '>'])?))
}

/// `2,3`.
pub(super) fn plain_place(text: &str) -> Option<(Pos, &str)> {
    let (row, rest) = digits(text)?;
    let (col, rest) = digits(rest.strip_prefix(',')?)?;
    let goes_on = rest.strip_prefix([',', '.']).and_then(digits).is_some();
    (!goes_on).then_some((Pos::new(row, col), rest))
}

/// `row=2, col=3` or `"y": 2, "x": 3`, in either order.
pub(super) fn named_place(text: &str) -> Option<(Pos, Spelling, &str)> {
    const NAMES: [(&[&str], &[&str], Spelling); 2] = [
        (&["row", "r"], &["column", "col", "c"], Spelling::Places),
        (&["y"], &["x"], Spelling::Xy),
    ];
    let field = |text, names| digits(skip(after_any(skip(text, ",; '\""), names)?, ":= '\""));
    for (row_names, col_names, spelling) in NAMES {
        if let Some((row, rest)) = field(text, row_names) {
            return field(rest, col_names).map(|(col, rest)| (Pos::new(row, col), spelling, rest));
        }
        if let Some((col, rest)) = field(text, col_names) {
            return field(rest, row_names).map(|(row, rest)| (Pos::new(row, col), spelling, rest));
        }
    }
    None
}

/// A number such as `-1`, `1,000`, `8.0` or `1e+09`. It is none if it is no whole number.
pub(super) fn number(text: &str) -> Option<(Option<i128>, &str)> {
    fn after_digits(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        (rest.len() < text.len()).then_some(rest)
    }
    let mut rest = after_digits(text.strip_prefix('-').unwrap_or(text))?;
    while let Some(after) = rest.strip_prefix(',').and_then(after_digits)
        && rest.len() - after.len() == ",000".len()
    {
        rest = after;
    }
    while let Some(after) = rest.strip_prefix('.').and_then(after_digits) {
        rest = after;
    }
    // In `1E3S2E`, the capital is a move.
    let has_point = text[..text.len() - rest.len()].contains('.');
    let exponent = rest.strip_prefix(|it| it == 'e' || it == 'E' && has_point);
    rest = exponent.and_then(|it| after_digits(skip(it, "+-"))).unwrap_or(rest);
    let written = text[..text.len() - rest.len()].replace(',', "");
    let float = || written.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i128);
    Some((written.parse().ok().or_else(float), rest))
}

pub(super) fn digits(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn skip<'a>(text: &'a str, symbols: &str) -> &'a str {
    text.trim_start_matches(|it| symbols.contains(it))
}

/// What follows the first of `words` that `text` begins with, in either case.
fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (head, rest) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(rest)
    })
}

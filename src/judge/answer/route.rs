//! Which part of an answer is its route.
//!
//! Prose is full of things that could be moves: "see", "from S to E", "down". So each stretch of
//! moves is rated by what stands around it. Of those that are left, one that leads to the end is
//! the route. If none does, there must be just one.

use super::AnswerError;
use super::tokens::{Spelling, Token};
use crate::maze::{Dir, Kind, Knocking, Maze, Move, Penalty, Pos};

const LABELS: &str = "path route moves directions solution way steps";
const FILLERS: &str = "then and go move walk step fold knock break";

/// The moves of an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GivenRoute {
    pub(crate) moves: Vec<Move>,
    /// Why a list of places gives no more moves than these.
    pub(crate) gap: Option<Gap>,
}

/// Why a list of places is no walk from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Gap {
    #[error("the route runs from the end to the start")]
    Backwards,
    #[error("the route begins at {first}, but the start is {start}")]
    Elsewhere { first: Pos, start: Pos },
    #[error("move {number} jumps from {from} to {to}")]
    Jump { number: usize, from: Pos, to: Pos },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Move(Move),
    Place(Pos),
}

/// How sure it is that a stretch is meant as a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rating {
    Prose,
    /// One move in a sentence, which may be one of a route's many sentences.
    Part,
    /// A route only if it leads to the end.
    Possible,
    Likely,
    /// It follows a word such as "path".
    Labelled,
}

/// Moves or places in one spelling, with nothing but punctuation between them.
struct Stretch {
    items: Vec<Item>,
    spelling: Spelling,
    rating: Rating,
    /// Whether it opens a list, as in `[(0,0), (0,1)]`.
    is_bracketed: bool,
}

pub(super) fn find(
    lines: &[Vec<Token<'_>>],
    maze: &Maze,
) -> Result<Option<GivenRoute>, AnswerError> {
    let mut in_order = stretches(lines);
    for stretch in &mut in_order {
        // Just the two ends may be a heading, as in "(0,0) -> (3,3): 8".
        if are_the_ends(&stretch.items, maze)
            && !stretch.is_bracketed
            && stretch.rating == Rating::Likely
        {
            stretch.rating = Rating::Possible;
        }
    }
    in_order.retain(|it| it.rating > Rating::Prose);
    let mut stretches: Vec<_> = in_order.iter().collect();
    stretches.sort_by_key(|it| std::cmp::Reverse(it.rating));
    let finishes = |route: &GivenRoute| {
        let replay = maze.replay(&route.moves, Knocking::On(Penalty::ZERO));
        route.gap.is_none() && replay.problem.is_none() && maze.is_finished(replay.last)
    };
    let whole = stretches.iter().filter(|it| it.rating > Rating::Part);
    let finished: Vec<_> = whole
        .map(|it| (it.rating, follow(&it.items, maze)))
        .filter(|(_, it)| finishes(it))
        .collect();
    if let Some((rating, route)) = finished.first() {
        let has_rival = finished.iter().any(|other| other.0 == *rating && other.1 != *route);
        return if has_rival { Err(AnswerError::TwoRoutes) } else { Ok(Some(route.clone())) };
    }
    for spelling in [Spelling::Letters, Spelling::Words, Spelling::Places] {
        let parts =
            in_order.iter().filter(|it| it.spelling == spelling || it.spelling == Spelling::Fold);
        let parts = parts.filter(|it| !are_the_ends(&it.items, maze));
        let items: Vec<_> = parts.flat_map(|it| &it.items).copied().collect();
        let route = follow(&items, maze);
        if !route.moves.is_empty() && finishes(&route) {
            return Ok(Some(route));
        }
    }
    let likely: Vec<_> = stretches.iter().filter(|it| it.rating >= Rating::Likely).collect();
    let Some(first) = likely.first() else {
        // Many sentences with a move each are a route, and it must not pass unread.
        let parts = stretches.iter().filter(|it| it.spelling == Spelling::Words).count();
        return if parts > 1 { Err(AnswerError::TwoRoutes) } else { Ok(None) };
    };
    let has_folds = first.items.iter().any(|it| matches!(it, Item::Move(_)));
    let stands_still = first.items.windows(2).any(|pair| pair[0] == pair[1]);
    if maze.kind() == Kind::Sheet && stands_still && !has_folds {
        return Err(AnswerError::PlacesWithoutFolds);
    }
    if likely.iter().any(|it| it.spelling == first.spelling && it.items != first.items) {
        return Err(AnswerError::TwoRoutes);
    }
    match unknown_move(lines) {
        Some(word) => Err(AnswerError::no_move(word)),
        None => Ok(Some(follow(&first.items, maze))),
    }
}

fn are_the_ends(items: &[Item], maze: &Maze) -> bool {
    matches!(*items, [Item::Place(from), Item::Place(to)] if from == maze.start() && is_end(maze, to))
}

/// Whether a line is a list with no words, which in an answer with no route may be meant as one.
pub(super) fn has_unread_list(lines: &[Vec<Token<'_>>], maze: &Maze) -> bool {
    let is_list = |line: &Vec<Token<'_>>| {
        let items: Vec<_> = line.iter().filter(|it| !is_gap(it) && !it.is_right_arrow()).collect();
        let is_empty = line.windows(2).any(|pair| pair[0].is_mark("[") && pair[1].is_mark("]"));
        items.iter().all(|it| matches!(it, Token::Number(_) | Token::Place(_)))
            && (is_empty
                || items.len() > 2
                || matches!(items[..], [Token::Place(_), Token::Place(_)]))
    };
    !maze.is_finished(maze.start_state()) && lines.iter().any(is_list)
}

/// Makes two numbers of a place that is no part of a route, and says whether there was one.
pub(super) fn split_lone_place(lines: &mut [Vec<Token<'_>>], maze: &Maze) -> bool {
    let is_place = |it: &&Token<'_>| matches!(it, Token::Place(_));
    let Some(at) = lines.iter().position(|line| line.iter().any(|it| is_place(&it))) else {
        return false;
    };
    let [ref before @ .., Token::Place(pair)] = lines[at][..] else { return false };
    let next = lines[at + 1..].iter().flatten().find(is_place);
    let is_lone =
        before.iter().all(|it| it.is_mark(":=,") || it.is_any("result answer output cost walls"))
            && next.is_none_or(|it| *it == Token::Place(maze.start()))
            && !(is_end(maze, pair) && follow(&[Item::Place(pair)], maze).gap.is_none());
    if is_lone {
        lines[at] = [pair.row, pair.col].map(|it| Token::Number(it as i128)).into();
    }
    is_lone
}

/// A word that seems meant as a move or a route, and is none.
pub(super) fn unknown_move<'a>(lines: &[Vec<Token<'a>>]) -> Option<&'a str> {
    let mostly = |word: &str, letters: &str| {
        let known = word.chars().filter(|&c| letters.contains(c) || c.is_ascii_digit()).count();
        word.len() >= 4 && word.starts_with(char::is_uppercase) && 4 * known >= 3 * word.len()
    };
    lines.iter().find_map(|line| {
        line.iter().enumerate().find_map(|(at, token)| {
            let &Token::Word(word) = token else { return None };
            let is_short =
                word.len() <= 4 && !word.contains(char::is_lowercase) || token.is_any("fold");
            let mut before = line[..at].iter().rev().filter(|it| !is_gap(it));
            let (before, second) = (before.next(), before.next());
            let after = line[at + 1..].iter().find(|it| !it.is_mark(",-"));
            let is_move = |it: Option<&Token<'_>>| matches!(it, Some(Token::Moves(..)));
            let is_labelled = before.is_some_and(|it| it.is_mark(":="))
                && second.is_some_and(|it| it.is_any("path route directions moves"))
                && !token.is_any("none null empty found yes true no not")
                && !word.contains(['/', '.', '\\'])
                && !after.is_some_and(|it| it.is_mark(":=?") || matches!(it, Token::Number(_)));
            let is_among_moves =
                is_short && !token.is_any("fold") && (is_move(before) || is_move(after))
                    || token.is_any("fold") && !is_move(after);
            (is_labelled || is_among_moves || mostly(word, "NESW") || mostly(word, "UDLR"))
                .then_some(word)
        })
    })
}

fn is_gap(token: &Token<'_>) -> bool {
    token.is_mark(",;-|/*!()[]{}")
}

fn stretches(lines: &[Vec<Token<'_>>]) -> Vec<Stretch> {
    let mut all: Vec<Stretch> = Vec::new();
    let (mut is_open, mut label_above) = (false, false);
    for line in lines {
        let was_open = std::mem::take(&mut is_open);
        let mut at = 0;
        while at < line.len() {
            let Some((mut stretch, length)) = take_stretch(&line[at..]) else {
                at += 1;
                continue;
            };
            let (before, after) = (&line[..at], &line[at + length..]);
            let begins_line = before.iter().all(|it| is_gap(it) || it.is_any(FILLERS));
            let is_labelled = ends_with_label(before) || begins_line && label_above;
            stretch.rating = rate(&stretch, is_labelled, before, after);
            stretch.is_bracketed = before.last().is_some_and(|it| it.is_mark("[({"));
            is_open = stretch.rating >= Rating::Likely && after.iter().all(is_gap);
            let may_continue = was_open && begins_line && stretch.rating > Rating::Prose;
            if let Some(last) = all.last_mut().filter(|_| may_continue)
                && last.goes_with(stretch.spelling)
            {
                last.items.append(&mut stretch.items);
                is_open = after.iter().all(is_gap);
            } else {
                all.push(stretch);
            }
            at += length;
        }
        label_above = ends_with_label(line);
    }
    all
}

impl Stretch {
    /// Whether more moves in `spelling` could continue this. A leading fold takes on that spelling.
    fn goes_with(&mut self, spelling: Spelling) -> bool {
        if self.spelling == Spelling::Fold {
            self.spelling = spelling;
        }
        spelling == self.spelling || spelling == Spelling::Fold
    }
}

/// The stretch that `tokens` begin with, and its length in tokens.
fn take_stretch(tokens: &[Token<'_>]) -> Option<(Stretch, usize)> {
    let mut stretch = Stretch {
        items: Vec::new(),
        spelling: Spelling::Fold,
        rating: Rating::Prose,
        is_bracketed: false,
    };
    let mut length = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token {
            _ if token.is_right_arrow() && length > 0 && stretch.spelling != Spelling::Arrows => {
                continue;
            }
            Token::Moves(moves, spelling) if stretch.goes_with(*spelling) => {
                stretch.items.extend(moves.iter().copied().map(Item::Move));
            }
            Token::Place(place) if stretch.goes_with(Spelling::Places) => {
                stretch.items.push(Item::Place(*place));
            }
            // A route may mark where it knocks, as in "E, S (wall), S".
            _ if length > 0
                && (is_gap(token) || token.is_any(FILLERS) || token.is_any("wall knocked")) =>
            {
                continue;
            }
            _ => break,
        }
        length = at + 1;
    }
    (length > 0).then_some((stretch, length))
}

fn ends_with_label(tokens: &[Token<'_>]) -> bool {
    let is_link =
        |it: &&Token<'_>| is_gap(it) || it.is_mark(":=") || it.is_any("is was taken found");
    tokens.iter().rev().find(|it| !is_link(it)).is_some_and(|it| it.is_any(LABELS))
}

fn rate(stretch: &Stretch, is_labelled: bool, before: &[Token<'_>], after: &[Token<'_>]) -> Rating {
    let is_text = |it: &Token<'_>| matches!(it, Token::Word(_) | Token::Mark('#' | '+'));
    let after_verb = before.last().is_some_and(|it| it.is_any(FILLERS));
    let in_sentence = before.last().is_some_and(is_text) || after.first().is_some_and(is_text);
    let is_alone = before.iter().chain(after).all(|it| is_gap(it) || it.is_mark("."));
    let is_single = stretch.items.len() == 1;
    let clause =
        || before.iter().rev().take_while(|it| matches!(it, Token::Word(_) | Token::Mark(_)));
    let lists_walls = clause().any(|it| it.is_any("wall walls knocked broken between visited"));
    let is_prompt = stretch.spelling == Spelling::Arrows
        && stretch.items.iter().all(|&it| it == Item::Move(Move::Walk(Dir::East)));
    match stretch.spelling {
        Spelling::LowerCase if is_labelled && after.first().is_some_and(is_text) => {
            Rating::Possible
        }
        Spelling::Arrows if is_prompt && after.iter().any(|it| !is_gap(it) && !it.is_mark(".")) => {
            Rating::Prose
        }
        _ if is_labelled => Rating::Labelled,
        Spelling::Places if lists_walls => Rating::Prose,
        Spelling::Places if is_single && !is_alone => Rating::Part,
        Spelling::Arrows if is_prompt => Rating::Possible,
        Spelling::LowerCase if in_sentence => Rating::Prose,
        _ if is_alone || !is_single => Rating::Likely,
        Spelling::Words | Spelling::Fold if in_sentence && !lists_walls => Rating::Part,
        _ if after_verb => Rating::Part,
        _ if in_sentence => Rating::Prose,
        _ => Rating::Possible,
    }
}

fn is_end(maze: &Maze, place: Pos) -> bool {
    maze.ends().iter().any(|end| end.pos == place)
}

/// The moves that `items` stand for. A list of places may leave out the start, or count from 1.
fn follow(items: &[Item], maze: &Maze) -> GivenRoute {
    let mut places = items.iter().filter_map(|item| match item {
        Item::Place(place) => Some(*place),
        Item::Move(_) => None,
    });
    let start = maze.start();
    let first = places.next().unwrap_or(start);
    let last = places.next_back().unwrap_or(first);
    let less_one = |pos: Pos| Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1));
    let is_backwards = first != start && is_end(maze, first) && last == start;
    let counts_from_one = less_one(first) == start && !is_backwards;
    let (mut route, mut from) = (GivenRoute::default(), start);
    if is_backwards {
        return GivenRoute { gap: Some(Gap::Backwards), ..route };
    }
    for &item in items {
        let to = match item {
            Item::Move(by) => {
                route.moves.push(by);
                continue;
            }
            Item::Place(place) if counts_from_one => less_one(place),
            Item::Place(place) => place,
        };
        let leads_there = |dir: &Dir| {
            let (down, right) = dir.offset();
            Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right)) == to
        };
        match Dir::ALL.into_iter().find(leads_there) {
            Some(dir) => route.moves.push(Move::Walk(dir)),
            None if to == from => {}
            None => {
                let jump = Gap::Jump { number: route.moves.len() + 1, from, to };
                route.gap = Some(if to == first { Gap::Elsewhere { first, start } } else { jump });
                break;
            }
        }
        from = to;
    }
    route
}

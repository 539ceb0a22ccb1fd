//! The stretches of moves and places in an answer, each rated by what stands around it.

use super::labels::Meaning::*;
use super::labels::{Phrase, Words};
use super::places::Item;
use super::spelling::Spelling;
use super::tokens::{Sort, Token};
use crate::maze::{Dir, Move, Pos};

/// How sure it is that a stretch is meant as a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rating {
    /// A single move or place that more likely is something else, as in "from S to E".
    Possible,
    /// A single one in a sentence, of which a route may have many.
    Part,
    Sure,
    /// It follows a word such as "path" in its line.
    Named,
}

/// Moves or places in one spelling, with nothing but punctuation between them.
pub(super) struct Stretch {
    pub(super) items: Vec<Item>,
    pub(super) spelling: Spelling,
    pub(super) rating: Rating,
    /// Whether it begins with a pair that stands alone, which may be a cost and its walls.
    pub(super) begins_with_pair: bool,
}

#[derive(Default)]
pub(super) struct Stretches<'a> {
    pub(super) all: Vec<Stretch>,
    /// How many moves and places there are in all.
    pub(super) items: usize,
    /// The rating of the surest stretch, and the words before it.
    pub(super) name: Option<(Rating, &'a str)>,
    /// A word that looks much like a route, and is none.
    pub(super) mistyped: Option<&'a str>,
    /// A letter among the moves that is no move.
    pub(super) stray: Option<&'a str>,
    /// Whether the last stretch ended this line, and whether it ended the line above.
    is_open: bool,
    was_open: bool,
}

/// What stands around a stretch in its line.
pub(super) struct Setting<'a, 'b> {
    pub(super) before: &'b [Token<'a>],
    pub(super) phrase: Phrase<'a>,
    /// The meanings of all words of the line, and of a heading above it.
    pub(super) words: Words,
}

impl<'a> Stretches<'a> {
    pub(super) fn begin_line(&mut self) {
        self.was_open = std::mem::take(&mut self.is_open);
    }

    /// The place in which the line that was read last has ended.
    pub(super) fn open_place(&self) -> Option<Pos> {
        self.all.last().filter(|_| self.is_open)?.items.last()?.place()
    }

    /// Reads the stretch that `tokens` begin with. Returns how many of them it has, and its rating
    /// unless it is surely no route.
    pub(super) fn read(
        &mut self,
        tokens: &[Token<'a>],
        setting: &Setting<'a, '_>,
    ) -> (usize, Option<Rating>) {
        let (mut stretch, length) = take_stretch(tokens);
        let (Setting { before, phrase, .. }, after) = (setting, &tokens[length..]);
        let Some(rating) = rate(&stretch, setting, after) else { return (length, None) };
        let is_filler = |it: &Token<'_>| it.is_gap() || it.words().has(Filler) || it.is_mark(":.");
        let begins_line = before.iter().rev().all(|it| is_filler(it) || it.is_number());
        let is_remark = |it: &Token<'_>| is_filler(it) || it.words().has_any(&[Walls, Knocked]);
        self.is_open = after.iter().all(is_remark);
        self.items += stretch.items.len();
        stretch.rating = if begins_line { rating.min(Rating::Sure) } else { rating };
        stretch.begins_with_pair = stretch.items.len() == 1
            && after.is_empty()
            && rating == Rating::Sure
            && (before.is_empty() || phrase.is_closed)
            && !phrase.words.has(Squares);
        if rating >= Rating::Sure {
            let name = (stretch.rating, if begins_line { "" } else { phrase.text });
            self.name = self.name.filter(|it| it.0 >= name.0).or(Some(name));
            let next = after.iter().find(|it| !it.is_gap()).filter(|it| it.is_word());
            let is_letter = |text: &&str| matches!(text.as_bytes(), [b'B'..=b'Z']);
            self.stray = self.stray.or(next.map(|it| it.text).filter(is_letter));
        }
        let goes_on = self.was_open && begins_line && rating >= Rating::Sure;
        if let Some(last) = self.all.last_mut().filter(|it| goes_on && it.rating >= Rating::Sure)
            && last.goes_with(stretch.spelling)
        {
            last.items.append(&mut stretch.items);
        } else {
            self.all.push(stretch);
        }
        (length, Some(rating))
    }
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
fn take_stretch(tokens: &[Token<'_>]) -> (Stretch, usize) {
    let mut stretch = Stretch {
        items: Vec::new(),
        spelling: Spelling::Fold,
        rating: Rating::Possible,
        begins_with_pair: false,
    };
    let mut length = 0;
    for (at, token) in tokens.iter().enumerate() {
        match &token.sort {
            Sort::Moves(moves, spelling) if stretch.goes_with(*spelling) => {
                stretch.items.extend(moves.iter().copied().map(Item::Move));
            }
            Sort::Place(place, spelling) if stretch.goes_with(*spelling) => {
                stretch.items.push(Item::Place(*place));
            }
            // A route may mark where it knocks, as in "E, S (wall), S".
            _ if token.is_gap() || token.words().has_any(&[Filler, Walls, Knocked]) => continue,
            _ => break,
        }
        length = at + 1;
    }
    (stretch, length)
}

/// None for a list of something else, such as the knocked walls or the visited squares.
fn rate(stretch: &Stretch, setting: &Setting<'_, '_>, after: &[Token<'_>]) -> Option<Rating> {
    let Setting { before, phrase, words } = setting;
    let head = phrase.head();
    let previous = before.iter().rev().find(|it| !it.is_gap());
    let next = after.iter().find(|it| !it.is_gap() && !it.is_mark("."));
    let follows_verb = previous.is_some_and(|it| it.words().has(Filler));
    let has_places = matches!(stretch.spelling, Spelling::Places | Spelling::Xy);
    let is_named = head.has_any(&[Route, Steps])
        && !follows_verb
        && (phrase.is_closed || phrase.last.has_any(&[Route, Steps]));
    let is_single = stretch.items.len() == 1;
    let lists = |meanings| {
        head.has_any(meanings)
            && !head.has_any(&[Prompt, Penalty, Cost])
            && (has_places || is_single && phrase.is_closed)
    };
    if (lists(&[Search]) || is_single && lists(&[Input, Ends])) && !head.has(Route) {
        return None;
    }
    let is_in_line_of_walls =
        words.has_any(&[Walls, Knocked]) && !words.has_any(&[Route, Cost, Steps]);
    let is_of_walls = lists(&[Walls, Knocked]) || has_places && is_in_line_of_walls;
    if !is_single {
        // The two ends in "(0,0) -> (3,3): 8" are a part of a label, as is "(N/E/S/W):".
        let is_legend = stretch.items.len() == 4
            && Dir::ALL.iter().all(|&dir| stretch.items.contains(&Item::Move(Move::Walk(dir))));
        let is_in_label = next.is_some_and(|it| it.is_mark(":="))
            && (is_legend || has_places && stretch.items.len() == 2);
        let rating = if is_named { Rating::Named } else { Rating::Sure };
        return (!is_of_walls && !is_in_label).then_some(rating);
    }
    let in_sentence = before.last().is_some_and(Token::is_word) && !follows_verb
        || after.first().is_some_and(Token::is_word);
    let is_alone = next.is_none() && !previous.is_some_and(Token::is_part_of_route);
    // In "Path: E Cost: 1" the route has ended, and in "Path: east to (0,1)" it has not.
    let has_ended = next.is_none_or(|it| it.is_number() || it.words().label().is_some());
    Some(if is_of_walls {
        Rating::Possible
    } else if is_named && previous.is_some() && has_ended {
        Rating::Named
    } else if has_places && !phrase.is_closed && head.has_any(&[Route, Cost, Distance, Length]) {
        Rating::Possible
    } else if is_alone && !in_sentence {
        Rating::Sure
    } else if stretch.spelling == Spelling::Letters && in_sentence && !follows_verb {
        Rating::Possible
    } else {
        Rating::Part
    })
}

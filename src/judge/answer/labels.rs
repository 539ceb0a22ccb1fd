//! What the words beside a number call it.

use super::tokens::Token;

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// "Total cost" or "best cost", beside which a plain "cost" may be a part of it.
    FinalCost,
    Cost,
    Total,
    /// The cost, unless another number is called that or the total.
    Length,
    /// "Shortest path": a length, or else the moves.
    Route,
    Steps,
    /// Walls that are said to be knocked, beside which plain "walls" may be the maze's.
    Knocked,
    Walls,
    /// No word stands before it.
    Bare,
    /// Its words are unknown, as in `Kosten: 8`.
    Unknown,
    /// It follows the question for the penalty, as either its echo or the cost.
    Penalty,
    /// A time, a size, a part of the cost and so on.
    Other,
}

const COST: &str = "cost costs costing price weight totalcost mincost pathcost bestcost";
const LENGTH: &str = "length len distance dist pathlength mindist";
const WALLS: &str = "wall walls numwalls wallcount";
const KNOCKED: &str = "knock knocks knocked knocking knockdowns broken broke break breaks breaking \
                       wallsknocked wallsknockeddown wallsbroken";
const OTHER: &str = "time elapsed runtime ms sec secs second seconds milliseconds memory visited \
                     explored expanded nodes states cells squares iterations queue fold folds \
                     unfolds row rows col cols columns size width height line lines seed";

/// Of several nouns before a number the first counts, as in "walls on the shortest path".
const NOUNS: [(Label, &str); 6] = [
    (Label::Cost, COST),
    (Label::Length, LENGTH),
    (Label::Steps, "step steps move moves numsteps"),
    (Label::Walls, WALLS),
    (Label::Walls, KNOCKED),
    (Label::Other, OTHER),
];
/// These count only where there is no noun.
const ADJECTIVES: [(Label, &str); 2] = [
    (Label::Total, "total final answer ans result returns score output"),
    (
        Label::Route,
        "shortest cheapest best optimal min minimum minimal fewest path route directions solution",
    ),
];

fn look_up(table: &[(Label, &str)], word: &Token<'_>) -> Option<Label> {
    table.iter().find(|(_, words)| word.is_any(words)).map(|&(label, _)| label)
}

fn has(words: &[&Token<'_>], any: &str) -> bool {
    words.iter().any(|word| word.is_any(any))
}

/// What the words before a number call it.
pub(super) fn label_of(words: &[&Token<'_>]) -> Option<Label> {
    let first_in = |table| words.iter().find_map(|word| look_up(table, word));
    let ends_in_cost = words.iter().rev().take(2).any(|word| word.is_any("cost costs"));
    let noun = if ends_in_cost { Some(Label::Cost) } else { first_in(&NOUNS) };
    match (noun, first_in(&ADJECTIVES)) {
        _ if is_part_of_cost(words) => Some(Label::Other),
        (Some(Label::Cost), Some(_)) if !has(words, "path route") => Some(Label::FinalCost),
        (Some(Label::Length), Some(Label::Total)) => Some(Label::Total),
        // "The minimum time", where each move takes a unit of it.
        (Some(Label::Other), Some(Label::Route))
            if has(words, "time") && !words[0].is_any("time path route solution") =>
        {
            Some(Label::Length)
        }
        (Some(Label::Other), Some(Label::Total)) if has(words, "time") => Some(Label::Unknown),
        (noun, adjective) => noun.or(adjective),
    }
}

/// "Wall cost", "cost of a wall" or "length without the penalty".
fn is_part_of_cost(words: &[&Token<'_>]) -> bool {
    let is_part = |word: &Token<'_>| word.is_any("wall walls knock knocking step steps penalty");
    let mut words: Vec<_> = words.iter().filter(|it| !it.is_any("a the each one down")).collect();
    words.retain(|it| !it.is_any("of for from to"));
    words.windows(2).any(|pair| {
        is_part(pair[0]) && pair[1].is_any("cost costs")
            || pair[0].is_any("cost") && (is_part(pair[1]) || pair[1].is_any("per"))
            || pair[0].is_any("without excluding before") && is_part(pair[1])
    })
}

/// What a label such as "total with walls" calls its number, if its last words only say what that
/// includes.
pub(super) fn label_before_remark(words: &[&Token<'_>]) -> Option<Label> {
    let begins = |it: &&Token<'_>| it.is_any("with including incl plus after") || it.is_mark("(");
    let (head, remark) = words.split_at(words.iter().position(begins)?);
    let is_remark =
        (has(remark, WALLS) || has(remark, KNOCKED) || has(remark, "penalty penalties"))
            && !has(remark, COST)
            && !has(remark, LENGTH)
            && !has(remark, "without excluding before");
    // "Path with walls broken: 1"
    label_of(head).filter(|&label| is_remark && !(label == Label::Route && has(remark, KNOCKED)))
}

/// Where "penalty" stands among the words, unless a later one names the number instead.
pub(super) fn penalty_among(words: &[&Token<'_>]) -> Option<usize> {
    let at = words.iter().rposition(|word| word.is_any("penalty penalties p"))?;
    let after = &words[at + 1..];
    (!has(after, COST) && !has(after, LENGTH) && !has(after, "path route answer result steps"))
        .then_some(at)
}

/// What the word after a number calls it, unless that word labels the next number instead, as
/// "walls" does in "cost 8 walls 1".
pub(super) fn unit(after: &[Token<'_>], is_labelled: bool) -> Option<Label> {
    let mut rest = after.iter().skip_while(|it| {
        it.is_mark(":=") || matches!(it, Token::Word(_)) && !it.is_any("and with in at for using")
    });
    let labels_next = is_labelled && matches!(rest.next(), Some(Token::Number(_)));
    let labels_next =
        labels_next || matches!(after, [_, Token::Mark(':' | '='), Token::Number(_), ..]);
    let labels_route =
        is_labelled && matches!(after, [word, Token::Mark(':' | '='), ..] if word.is_any("moves"));
    look_up(&NOUNS, after.first()?).filter(|_| !labels_next && !labels_route)
}

/// Whose walls a line counts: the route's, or as in "the maze has 9 walls", the maze's.
pub(super) fn label_of_walls(line: &[Token<'_>]) -> Label {
    let has = |words| line.iter().any(|it| it.is_any(words));
    let is_result = has(COST) || has(LENGTH) || has("path route steps moves solved through");
    if has(KNOCKED) {
        Label::Knocked
    } else if !is_result && has("maze grid size rows loaded read parsed") {
        Label::Other
    } else {
        Label::Walls
    }
}

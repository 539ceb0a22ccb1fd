//! Which numbers of an answer are its cost and its walls, told by the words beside them.

use super::AnswerError;
use super::tokens::Token;
use crate::maze::Knocking;

/// The cost that stands for "there is no route".
pub(crate) const NO_ROUTE: i128 = -1;

const MOST_PROMPTS: usize = 4;

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    /// "Total cost" or "best cost", beside which a plain "cost" may be that of one move.
    FinalCost,
    Cost,
    /// The cost, unless another number is called that.
    Total,
    /// The cost, unless another number is called that or the total.
    Length,
    Steps,
    Walls,
    /// No word stands before it.
    Bare,
    /// It ends a line such as `Kosten: 8`, whose words are unknown.
    Unknown,
    /// A time, a size, the penalty and so on.
    Other,
}

/// Of several nouns before a number the first counts, as in "walls on the shortest path".
const NOUNS: [(Label, &str); 5] = [
    (Label::Cost, "cost costs costing price weight totalcost mincost pathcost bestcost"),
    (Label::Length, "length len distance dist pathlength"),
    (Label::Steps, "step steps move moves numsteps"),
    (
        Label::Walls,
        "wall walls knock knocks knocked knockdowns broken broke breaks wallsknocked \
         wallsknockeddown wallsbroken numwalls wallcount",
    ),
    (
        Label::Other,
        "time elapsed runtime ms sec secs second seconds milliseconds memory visited explored \
         expanded nodes states cells squares iterations queue fold folds unfolds row rows col cols \
         columns size width height line lines seed",
    ),
];
/// These count only where there is no noun.
const ADJECTIVES: [(Label, &str); 2] = [
    (Label::Total, "total final answer ans result returns score output"),
    (
        Label::Length,
        "shortest cheapest best optimal min minimum minimal fewest path route solution",
    ),
];

fn look_up(table: &[(Label, &str)], word: &Token<'_>) -> Option<Label> {
    table.iter().find(|(_, words)| word.is_any(words)).map(|&(label, _)| label)
}

/// What the words before a number call it.
fn label_of(words: &[&Token<'_>]) -> Option<Label> {
    let first_in = |table| words.iter().find_map(|word| look_up(table, word));
    let is_part_of_cost = words.windows(2).any(|pair| {
        pair[0].is_any("wall walls knock step penalty") && pair[1].is_any("cost")
            || pair[0].is_any("cost") && pair[1].is_any("per")
    });
    let ends_in_cost = words.iter().rev().take(2).any(|word| word.is_any("cost costs"));
    let noun = if ends_in_cost { Some(Label::Cost) } else { first_in(&NOUNS) };
    let is_time = words.iter().any(|word| word.is_any("time"));
    match (noun, first_in(&ADJECTIVES)) {
        _ if is_part_of_cost => Some(Label::Other),
        (Some(Label::Cost), Some(_)) if !words.iter().any(|word| word.is_any("path route")) => {
            Some(Label::FinalCost)
        }
        (Some(Label::Length), Some(Label::Total)) => Some(Label::Total),
        // "The minimum time", where each move takes a unit of it.
        (Some(Label::Other), Some(Label::Length))
            if is_time && !words[0].is_any("time path route solution") =>
        {
            Some(Label::Length)
        }
        (noun, adjective) => noun.or(adjective),
    }
}

/// Drops the questions at the start of a line. With piped input no line break follows them, so
/// the answer stands where a terminal would have shown what was typed.
pub(super) fn drop_prompts(line: &mut Vec<Token<'_>>, knocking: Knocking) {
    let mut prompts = 0;
    while let Some(length) = prompt_length(line, prompts > 0).filter(|_| prompts < MOST_PROMPTS) {
        line.drain(..length);
        prompts += 1;
    }
    // One prompt and then the penalty is a terminal's echo, and not the cost.
    if let (1, Some(penalty), Some(&Token::Number(number))) =
        (prompts, knocking.penalty(), line.first())
        && number == penalty.get().into()
    {
        line.splice(..0, [Token::Word("penalty"), Token::Mark(':')]);
    }
}

/// How many tokens the prompt at the start of `line` has, if one is there.
fn prompt_length(line: &[Token<'_>], follows_prompt: bool) -> Option<usize> {
    const VERBS: &str = "enter please input type give choose provide";
    const INPUTS: &str = "file filename name penalty";
    let end = line.iter().position(|it| it.is_mark(":=?") || it.is_right_arrow());
    let Some(end) = end else {
        // With no punctuation, as in "Enter the file Enter the penalty 8".
        let words = line.iter().take_while(|it| matches!(it, Token::Word(_))).count();
        let last = (0..words).find(|&at| {
            line[at].is_any(INPUTS) && !line.get(at + 1).is_some_and(|it| it.is_any(INPUTS))
        })?;
        return line[0].is_any(VERBS).then_some(last + 1);
    };
    let has = |words| line[..end].iter().any(|token| token.is_any(words));
    let is_words = line[..end].iter().all(|it| matches!(it, Token::Word(_) | Token::Mark(_)));
    let names_input = (has(INPUTS) || end == 1 && has("maze p"))
        && !has("cost total length distance shortest best steps");
    let names_wall_cost = follows_prompt && has("wall") && has("cost") && !has("total");
    (line[end].is_mark("?") || has(VERBS) || is_words && (names_input || names_wall_cost))
        .then_some(end + 1)
}

/// Every number of the text with its label.
fn labelled(lines: &[Vec<Token<'_>>]) -> Vec<(Label, i128)> {
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for line in lines {
        let mut unit_at = None;
        for (at, token) in line.iter().enumerate() {
            let before = at.checked_sub(1).map(|at| &line[at]);
            let after = &line[at + 1..];
            match token {
                Token::Word(_) if unit_at == Some(at) => {}
                Token::Word(_) => {
                    if before.is_none_or(|it| it.is_mark(":=")) {
                        words.clear();
                    }
                    words.push(token);
                }
                Token::Mark(',' | ';' | '.' | '!' | '|') => words.clear(),
                // The words are then for a later number, as in "cost 6 + 2 = 8".
                Token::Number(_) if is_operand(line, at) => {}
                Token::Number(number) => {
                    // The same goes for "shortest path with penalty 2 is 8".
                    let penalty = words.iter().rposition(|word| word.is_any("penalty p"));
                    if let Some(penalty) = penalty.filter(|&at| names_penalty(&words, at, before)) {
                        words.truncate(penalty);
                        if before.is_some_and(|it| it.is_mark(":")) && words.is_empty() {
                            numbers.push((Label::Unknown, *number));
                        }
                        continue;
                    }
                    let label = label_of(&words);
                    let unit = unit(after, label.is_some());
                    unit_at = unit.map(|_| at + 1);
                    let is_summed = after.get(1).is_some_and(|it| it.is_mark("+"));
                    let is_stated = before.is_some_and(|it| it.is_mark(":=") || it.is_any("is"));
                    let label = match (label, unit) {
                        (Some(cost @ (Label::Cost | Label::FinalCost)), Some(Label::Steps))
                            if !is_summed =>
                        {
                            cost
                        }
                        (_, Some(label)) | (Some(label), None) => label,
                        _ if words.is_empty() => Label::Bare,
                        _ if is_stated && after.iter().all(|it| it.is_mark(".")) => Label::Unknown,
                        _ => Label::Other,
                    };
                    numbers.push((label, *number));
                    words.clear();
                }
                _ => {}
            }
        }
        // A line that ends in a colon labels a number on the next one.
        if !line.last().is_some_and(|it| it.is_mark(":")) {
            words.clear();
        }
    }
    numbers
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

/// Whether "penalty", at `at` among the words before a number, is about that number. It is in
/// "with a penalty of 2", and is not in "cost with the penalty: 8".
fn names_penalty(words: &[&Token<'_>], at: usize, before: Option<&Token<'_>>) -> bool {
    let is_last = words[at + 1..].iter().all(|word| word.is_any("of is was per wall paid"));
    let follows_result = words[..at].iter().any(|word| word.is_any("cost length distance"));
    is_last && !(follows_result && before.is_some_and(|it| it.is_mark(":") || it.is_any("is")))
}

/// What the word after a number calls it, unless that word labels the next number instead, as
/// "walls" does in "cost 8 walls 1".
fn unit(after: &[Token<'_>], is_labelled: bool) -> Option<Label> {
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

fn says_no_route(line: &[Token<'_>]) -> bool {
    let denies = |(at, word): (usize, &Token<'_>)| {
        let goal = "route path way solution exit reachable solvable possible found reach reached";
        word.is_any("no not cannot can't")
            && line[at + 1..].iter().take(2).any(|it| it.is_any(goal))
    };
    let is_error = line.iter().any(|it| it.is_any("file error exception"));
    let is_nothing = |word: &Token<'_>| word.is_any("none null nil inf infinity");
    let nothing = line.iter().position(is_nothing).is_some_and(|at| {
        at == 0
            || line[..at]
                .iter()
                .any(|it| it.is_any("cost length distance steps answer result path route"))
    });
    nothing
        || line.iter().any(|it| it.is_any("impossible unreachable unsolvable"))
        || !is_error && line.iter().enumerate().any(denies)
}

/// The cost and the walls that an answer claims. `moves` is the length of its route, if it has one.
pub(super) fn find(
    lines: &[Vec<Token<'_>>],
    moves: Option<usize>,
    knocking: Knocking,
) -> Result<(Option<i128>, Option<i128>), AnswerError> {
    let numbers = labelled(lines);
    let moves = moves.map(|moves| moves as i128);
    let all = |wanted| {
        let labelled = numbers.iter().filter(|&&(label, _)| label == wanted);
        let mut all: Vec<_> = labelled.map(|&(_, number)| number).collect();
        all.dedup();
        // Beside the cost, a program may well print how many moves its route has.
        if wanted != Label::Walls && all.iter().any(|&number| Some(number) > moves) {
            all.retain(|&number| Some(number) != moves);
        }
        all
    };
    let only = |label, what| match all(label)[..] {
        [first, second, ..] => Err(AnswerError::TwoNumbers { what, first, second }),
        ref one => Ok(one.first().copied()),
    };
    let walls = only(Label::Walls, "the number of walls")?;
    for label in [Label::FinalCost, Label::Cost, Label::Total, Label::Length] {
        if let Some(cost) = only(label, "the cost")? {
            return Ok((Some(cost), walls));
        }
    }
    if moves.is_none() && lines.iter().any(|line| says_no_route(line)) {
        return Ok((Some(NO_ROUTE), None));
    }
    // Two numbers with no words are the cost and the walls, of which the cost is the larger.
    if let (&[first, second], None, Knocking::On(_)) = (&all(Label::Bare)[..], walls, knocking) {
        let is_reversed = (0..second).contains(&first);
        let (cost, walls) = if is_reversed { (second, first) } else { (first, second) };
        return Ok((Some(cost), Some(walls)));
    }
    let steps = only(Label::Steps, "the number of steps")?;
    let bare = only(Label::Bare, "the cost");
    let cost = match (steps, knocking.penalty()) {
        (Some(steps), None) => Some(steps),
        _ if bare != Ok(None) => bare?,
        (Some(_), Some(_)) if steps == moves => None,
        (Some(steps), Some(penalty)) if moves.is_none() && steps >= 0 => {
            Some(steps.saturating_add(walls.unwrap_or(0).saturating_mul(penalty.get().into())))
        }
        (Some(steps), _) => Some(steps),
        (None, _) if moves.is_none() => only(Label::Unknown, "the cost")?,
        (None, _) => None,
    };
    Ok((cost, walls))
}

//! Which of the numbers that an answer states are its cost, its walls and its other claims.

use super::labels::Label;
use super::statements::{Statement, Statements, Value};
use super::{Answer, AnswerError, Count, GivenRoute, NO_ROUTE};
use crate::maze::{Knocking, Maze};
use crate::search::Verdict;

const COSTS: [Label; 4] = [Label::Total, Label::Cost, Label::Distance, Label::Length];

/// What is known for sure about a maze and an answer's route.
struct Facts {
    penalty: Option<i128>,
    /// The number of moves, if there is a route.
    moves: Option<i128>,
    has_terrain: bool,
    /// The route's cost and walls, if it gets to the end.
    finished: Option<(i128, i128)>,
    /// Whether the start is the end, where "none" and nothing are right routes.
    needs_no_move: bool,
}

/// The answer that has `route` and the claims of `said`.
pub(super) fn weigh(
    said: &Statements<'_>,
    route: Option<GivenRoute>,
    maze: &Maze,
    knocking: Knocking,
) -> Result<Answer, AnswerError> {
    let verdict = route.as_ref().map(|it| Verdict::new(maze, &it.moves, knocking, None));
    let finished = verdict.filter(Verdict::is_finished);
    let facts = Facts {
        penalty: knocking.penalty().map(|it| it.get().into()),
        moves: route.as_ref().map(|it| it.moves.len() as i128),
        has_terrain: maze.has_terrain(),
        finished: finished.map(|it| (it.cost().into(), it.route.walls() as i128)),
        needs_no_move: maze.is_finished(maze.start_state()),
    };
    if let Some(label) = said.unread_list {
        return Err(AnswerError::not_after("route", label));
    }
    let mut answer = Answer { route, ..Answer::default() };
    read_named(said, &facts, &mut answer)?;
    let mut unexplained = said.numbers(Label::Unknown);
    match answer.cost {
        Some(_) => unexplained.extend(said.numbers(Label::Bare)),
        None => read_unnamed(said, &facts, &mut answer)?,
    }
    if denies_route(said, &facts, &answer) {
        if answer.cost.is_some_and(|it| it != NO_ROUTE) || answer.route.is_some() {
            return Err(AnswerError::RouteOrNone);
        }
        answer.cost = Some(NO_ROUTE);
    }
    if answer.cost.is_none() {
        answer.cost = guess_cost(said, &facts, &answer)?;
    }
    // Some solvers call their cost the steps, which is then no second claim.
    if COSTS.iter().all(|&label| said.numbers(label).is_empty()) {
        answer.counts.retain(|&(what, number)| what != Count::Steps || Some(number) != answer.cost);
    }
    if !answer.claims_no_route() {
        refuse_unread(said, &facts, &answer)?;
        // A route that does not get to the end fails whatever is said about it.
        if answer.route.is_none() || facts.finished.is_some() {
            refuse_unexplained(&unexplained, &facts, &answer, maze)?;
        }
    }
    Ok(answer)
}

/// Takes the numbers whose labels are in the table.
fn read_named(
    said: &Statements<'_>,
    facts: &Facts,
    answer: &mut Answer,
) -> Result<(), AnswerError> {
    answer.walls = match said.only(Label::Knocked, "the number of walls")? {
        None => said.only(Label::Walls, "the number of walls")?,
        knocked => knocked,
    };
    for label in COSTS {
        let Some(number) = said.only(label, "the cost")? else { continue };
        let cost = *answer.cost.get_or_insert(number);
        match label {
            _ if number == cost => {}
            Label::Distance | Label::Length => answer.counts.push((Count::Length, number)),
            // Beside a total, a plain cost may be that of the steps alone.
            _ if facts.has_terrain && number < cost => answer.counts.push((Count::Length, number)),
            _ if facts.moves.is_none_or(|it| it == number) && number < cost => {
                answer.counts.push((Count::Steps, number));
            }
            _ => {
                return Err(AnswerError::TwoNumbers {
                    what: "the cost",
                    first: cost,
                    second: number,
                });
            }
        }
    }
    for (label, count) in [
        (Label::Steps, Count::Steps),
        (Label::Squares, Count::Length),
        (Label::Folds, Count::Folds),
    ] {
        answer.counts.extend(said.numbers(label).into_iter().map(|number| (count, number)));
    }
    Ok(())
}

/// Takes the cost and the walls from numbers that have no words, or only a prompt's.
fn read_unnamed(
    said: &Statements<'_>,
    facts: &Facts,
    answer: &mut Answer,
) -> Result<(), AnswerError> {
    let (mut numbers, bare) = (said.numbers(Label::Asked), said.numbers(Label::Bare));
    let walls = answer.walls.or(facts.finished.map(|it| it.1));
    let wall_cost = walls.zip(facts.penalty).map(|(walls, penalty)| walls.saturating_mul(penalty));
    let is_cost = |number| facts.finished.is_some_and(|it| it.0 == number);
    let is_denied =
        said.denies_route || said.find(&COSTS, |it| it.value == Value::Nothing).is_some();
    if answer.route.is_some() || !answer.counts.is_empty() {
        numbers.retain(|&it| is_cost(it) || Some(it) != facts.penalty && Some(it) != wall_cost);
    }
    // Beside "no route", a number behind a prompt can only be a piece of advice or an echo.
    numbers.retain(|&it| !is_denied || it == NO_ROUTE || facts.needs_no_move);
    numbers.extend(bare);
    // The penalty may be echoed first. If that number were the cost, no wall would be knocked.
    if let [first, second, ..] = numbers[..]
        && Some(first) == facts.penalty
        && (second != 0 || facts.needs_no_move)
    {
        numbers.remove(0);
    }
    if let Some(at) = numbers.iter().rposition(|&it| Some(it) == facts.moves)
        && (numbers.len() > 2 || numbers.iter().any(|&it| it > numbers[at]) && walls != facts.moves)
    {
        numbers.remove(at);
    }
    match numbers[..] {
        [] => {}
        [cost] => answer.cost = Some(cost),
        [cost, again] if cost == again && facts.penalty.is_none() => answer.cost = Some(cost),
        [first, second] if facts.penalty.is_some() && answer.walls.is_none() => {
            let is_reversed = (0..second).contains(&first);
            let (cost, walls) = if is_reversed { (second, first) } else { (first, second) };
            (answer.cost, answer.walls) = (Some(cost), Some(walls));
        }
        [first, second] => return Err(AnswerError::TwoNumbers { what: "the cost", first, second }),
        _ => return Err(AnswerError::UnreadList),
    }
    Ok(())
}

fn denies_route(said: &Statements<'_>, facts: &Facts, answer: &Answer) -> bool {
    let is_nothing = |it: &Statement<'_>| it.value == Value::Nothing;
    if facts.needs_no_move {
        let has_no_cost = said.find(&COSTS, |it| is_nothing(it) && !it.names_route).is_some();
        return has_no_cost || said.denies_route && answer.cost.is_none();
    }
    // Python prints a stray `None` after many a whole answer.
    let is_whole = answer.route.is_some() && answer.cost.is_some();
    said.denies_route
        || said.find(&COSTS, is_nothing).is_some()
        || said.find(&[Label::Steps], is_nothing).is_some()
        || said.find(&[Label::Bare], is_nothing).is_some() && !is_whole
        || said.find(&[Label::Asked], is_nothing).is_some() && answer.is_empty()
}

/// Where nothing is called the cost, it may be the steps or a number with unknown words.
fn guess_cost(
    said: &Statements<'_>,
    facts: &Facts,
    answer: &Answer,
) -> Result<Option<i128>, AnswerError> {
    let steps = said.only(Label::Steps, "the number of steps")?;
    let unknown = [said.numbers(Label::Unknown), said.numbers(Label::Loose)].concat();
    let wall_cost = answer.walls.unwrap_or(0).saturating_mul(facts.penalty.unwrap_or(0));
    match (facts.finished, steps) {
        (Some((cost, _)), _) if unknown.contains(&cost) || steps == Some(cost) => Ok(Some(cost)),
        (Some(_), _) => match unknown.first() {
            Some(&number) => Err(AnswerError::Unsure { what: "the cost", number }),
            None => Ok(None),
        },
        (None, _) if answer.route.is_some() => Ok(None),
        (None, Some(NO_ROUTE)) => Ok(Some(NO_ROUTE)),
        (None, Some(steps)) => Ok(Some(steps.saturating_add(wall_cost))),
        (None, None) => said.only(Label::Unknown, "the cost"),
    }
}

/// Fails if a label promises a route or a number, and something else follows it.
fn refuse_unread(said: &Statements<'_>, facts: &Facts, answer: &Answer) -> Result<(), AnswerError> {
    let is_unread = |it: &Statement<'_>| matches!(it.value, Value::Text | Value::Empty);
    let labels = [Label::Total, Label::Distance, Label::Steps, Label::Squares];
    if answer.route.is_none()
        && !facts.needs_no_move
        && let Some(label) = said.find(&labels, |it| it.names_route && is_unread(it))
    {
        return Err(AnswerError::not_after("route", label));
    }
    if answer.route.is_none() && !facts.needs_no_move && said.has_empty_list {
        return Err(AnswerError::UnreadList);
    }
    let is_fraction = |it: &Statement<'_>| it.value == Value::Fraction;
    let is_no_number = |it: &Statement<'_>| is_unread(it) && !it.names_route;
    let counts = [Label::Steps, Label::Knocked, Label::Walls];
    let mut unread = said.find(&COSTS, is_fraction).or(said.find(&counts, is_fraction));
    if answer.cost.is_none() {
        unread = unread.or(said.find(&[Label::Cost, Label::Length], is_no_number));
        unread = unread.or(said.find(&[Label::Bare, Label::Asked, Label::Unknown], is_fraction));
    }
    if answer.walls.is_none() {
        unread = unread.or(said.find(&counts[1..], |it| it.value == Value::Text));
    }
    match unread {
        Some("") => Err(AnswerError::Fraction),
        Some(label) => Err(AnswerError::not_after("whole number", label)),
        None => Ok(()),
    }
}

/// A number whose label is unknown may be a wrong claim, unless it is true of something.
fn refuse_unexplained(
    numbers: &[i128],
    facts: &Facts,
    answer: &Answer,
    maze: &Maze,
) -> Result<(), AnswerError> {
    let walls = facts.finished.map(|it| it.1).or(answer.walls);
    let sides = [maze.rows(), maze.cols()].map(|it| Some(it as i128));
    let known = [answer.cost, walls, facts.moves, facts.penalty, sides[0], sides[1]];
    match numbers.iter().find(|&&it| !known.contains(&Some(it))) {
        Some(_) if numbers.len() > 2 && answer.route.is_none() => Err(AnswerError::UnreadList),
        Some(&number) => Err(AnswerError::Unsure { what: "a claim", number }),
        None => Ok(()),
    }
}

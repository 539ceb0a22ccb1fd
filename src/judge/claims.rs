//! Whether the numbers that an answer claims are true.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use super::answer::{Answer, Count, NO_ROUTE, claimed};
use crate::maze::{Knocking, Maze, Move, Route, State};
use crate::words::count;

/// A sentence for each claim that is not true of the answer's `own` route or, if it has none, of
/// any best route.
pub(super) fn wrong_claims(
    answer: &Answer,
    own: Option<&Route>,
    best: Option<&Route>,
    maze: &Maze,
    knocking: Knocking,
) -> Vec<String> {
    let Some(route) = own.or(best) else {
        let wrong = answer.cost.filter(|&cost| cost != NO_ROUTE);
        return wrong.iter().map(|it| format!("you claim {it}; this maze has no route")).collect();
    };
    let name = if own.is_some() { "this route" } else { "a best route" };
    let (cost, steps, walls) = (route.cost(knocking), route.steps(), route.walls());
    let mut wrong = Vec::new();
    wrong.extend(answer.cost.filter(|&claim| claim != cost.into()).map(|claim| match claim {
        NO_ROUTE => format!("you claim that there is no route; {name} costs {cost}"),
        _ if claim == steps as i128 => {
            format!("you claim {claim}; {name} costs {cost}, of which {claim} is for its steps")
        }
        _ => format!("you claim {claim}; {name} costs {cost}"),
    }));
    let fits = |walls: usize| {
        let steps = cost - knocking.cost(0, walls);
        answer.walls.is_none_or(|claim| claim == walls as i128)
            && answer.counts.iter().all(|&claim| is_true(claim, steps.into(), own))
    };
    // Best routes may differ in their walls, and so in their steps.
    if fits(walls) || own.is_none() && wall_counts(maze, knocking).into_iter().flatten().any(fits) {
        return wrong;
    }
    if let Some(claim) = answer.walls.filter(|&claim| claim != walls as i128) {
        wrong.push(format!("you claim {}; {name} knocks {walls}", claimed(claim, "wall")));
    }
    for &(what, claim) in answer.counts.iter().filter(|&&it| !is_true(it, steps as i128, own)) {
        let truth = match what {
            Count::Steps | Count::Length => count(steps, "step"),
            Count::Folds => count(route.folds(), "fold"),
        };
        wrong.push(format!("you claim {}; {name} has {truth}", what.describe(claim)));
    }
    wrong
}

fn is_true((what, claim): (Count, i128), steps: i128, own: Option<&Route>) -> bool {
    match (what, own) {
        (Count::Steps, _) => claim == steps,
        (Count::Length, _) => claim == steps || claim == steps + 1,
        // An unfold may be counted as a fold.
        (Count::Folds, Some(route)) => {
            let turns = route.moves().iter().filter(|by| !matches!(by, Move::Walk(_))).count();
            claim == route.folds() as i128 || claim == turns as i128
        }
        (Count::Folds, None) => (0..=steps).contains(&claim),
    }
}

/// Numbers of walls, as ranges in rising order.
type Counts = Vec<RangeInclusive<usize>>;

/// Every number of walls that some best route knocks.
///
/// This is Dijkstra's algorithm, in which each state carries the counts of its cheapest routes.
fn wall_counts(maze: &Maze, knocking: Knocking) -> Counts {
    let mut settled = HashSet::new();
    let mut by_cost = BTreeMap::from([(0, HashMap::from([(maze.start_state(), vec![0..=0])]))]);
    let mut at_the_end = Counts::new();
    while at_the_end.is_empty()
        && let Some((cost, states)) = by_cost.pop_first()
    {
        for (state, counts) in states {
            if !settled.insert(state) {
                continue;
            }
            if maze.is_finished(state) {
                merge(&mut at_the_end, &counts, 0);
            }
            for step in maze.successors(state, knocking).filter(|it| !settled.contains(&it.to)) {
                let walls = usize::from(step.knocks);
                let later: &mut HashMap<State, Counts> =
                    by_cost.entry(cost + step.cost).or_default();
                merge(later.entry(step.to).or_default(), &counts, walls);
            }
        }
    }
    at_the_end
}

/// Adds `more` to `counts`, each raised by `walls`.
fn merge(counts: &mut Counts, more: &Counts, walls: usize) {
    counts.extend(more.iter().map(|it| it.start() + walls..=it.end() + walls));
    counts.sort_unstable_by_key(|it| *it.start());
    counts.dedup_by(|next, kept| {
        let touches = *next.start() <= kept.end() + 1;
        if touches {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        touches
    });
}

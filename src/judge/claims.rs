//! Whether the numbers that an answer claims are true.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use super::answer::{Answer, Count, NO_ROUTE, claimed};
use crate::maze::{Knocking, Maze, Move, Route, State, Step};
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
            let remark = match route.travel() {
                travel if travel == steps as u64 => format!("of which {claim} is for its steps"),
                _ => "since some of its steps cost more than 1".to_owned(),
            };
            format!("you claim {claim}; {name} costs {cost}, {remark}")
        }
        _ => format!("you claim {claim}; {name} costs {cost}"),
    }));
    // Best routes may differ in their walls, and so in their travel. On terrain, two with the same
    // travel may also differ in their steps.
    let step_counts = LazyCell::new(|| match own {
        None => counts_of_best_routes(maze, knocking, |_| 1),
        Some(_) => vec![steps..=steps],
    });
    let holds = |claim: (Count, i128), walls: usize| {
        let travel = i128::from(cost - knocking.cost(0, walls));
        if !maze.has_terrain() {
            return is_true(claim, travel, own);
        }
        claim == (Count::Length, travel)
            || is_true(claim, steps as i128, own)
            || step_counts.iter().cloned().flatten().any(|steps| is_true(claim, steps as i128, own))
    };
    let fits = |walls: usize| {
        answer.walls.is_none_or(|claim| claim == walls as i128)
            && answer.counts.iter().all(|&claim| holds(claim, walls))
    };
    let wall_counts = || counts_of_best_routes(maze, knocking, |step| step.knocks.into());
    if fits(walls) || own.is_none() && wall_counts().into_iter().flatten().any(fits) {
        return wrong;
    }
    if let Some(claim) = answer.walls.filter(|&claim| claim != walls as i128) {
        wrong.push(format!("you claim {}; {name} knocks {walls}", claimed(claim, "wall")));
    }
    for &(what, claim) in answer.counts.iter().filter(|&&it| !holds(it, walls)) {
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

/// Numbers of walls or of steps, as ranges in rising order.
type Counts = Vec<RangeInclusive<usize>>;

/// Every sum that `counted` comes to over the moves of some best route.
///
/// This is Dijkstra's algorithm, in which each state carries the counts of its cheapest routes.
fn counts_of_best_routes(maze: &Maze, knocking: Knocking, counted: fn(Step) -> usize) -> Counts {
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
                let later: &mut HashMap<State, Counts> =
                    by_cost.entry(cost + step.cost).or_default();
                merge(later.entry(step.to).or_default(), &counts, counted(step));
            }
        }
    }
    at_the_end
}

/// Adds `more` to `counts`, each raised by `rise`.
fn merge(counts: &mut Counts, more: &Counts, rise: usize) {
    counts.extend(more.iter().map(|it| it.start() + rise..=it.end() + rise));
    counts.sort_unstable_by_key(|it| *it.start());
    counts.dedup_by(|next, kept| {
        let touches = *next.start() <= kept.end() + 1;
        if touches {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        touches
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Grade;
    use crate::progress::Unwatched;

    #[test]
    fn on_terrain_the_steps_are_not_the_travel() {
        // The 2 steps over the dear cell cost as much as the 4 steps round it.
        let mut maze = crate::read(b"S.E\n...").unwrap().into_maze();
        maze.set_costs(vec![1, 3, 1, 1, 1, 1]);
        for (text, is_right) in [
            ("Cost: 4, steps: 2", true),
            ("Cost: 4, steps: 4", true),
            ("Cost: 4, steps: 3", false),
            ("Cost: 2", false),
            ("cost 4 = travel 4 in 2 steps\nroute: EE", true),
            ("Cost: 4, steps: 4\nroute: EE", false),
        ] {
            let answer = Answer::read(text, &maze, Knocking::Off, None).unwrap();
            let grade = Grade::new(&maze, Knocking::Off, answer, &Unwatched).unwrap();
            assert_eq!(grade.passed(), is_right, "{text}");
        }
    }
}

//! The first move of a route after which no best route remains.

use crate::maze::{Cell, Knocking, Maze, Move, Route, Step};
use crate::progress::{Monitor, Part};
use crate::search::{SearchError, best_route_from};
use crate::words::cell_name;

/// Where a legal route goes astray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Which move it is, counted from 1.
    pub(crate) number: usize,
    pub(crate) step: Step,
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// How much more than a best route the cheapest one with this move costs, if any has it.
    pub(crate) extra_cost: Option<u64>,
    /// The rest of a best route, in place of this move. It is empty if the walker was on an end.
    pub(crate) instead: Vec<Move>,
}

impl Mistake {
    /// "move 3, E from (1,1) to (1,2), costs 4 more than the best; go S instead".
    pub(crate) fn describe(&self, maze: &Maze) -> String {
        let (number, by) = (self.number, self.step.by);
        let (from, to) = (cell_name(self.from, maze), cell_name(self.to, maze));
        let places = match by {
            Move::Walk(_) if self.step.knocks => format!("from {from} through a wall to {to}"),
            Move::Walk(_) => format!("from {from} to {to}"),
            Move::Fold(_) | Move::Unfold => format!("at {from}"),
        };
        let harm = match self.extra_cost {
            Some(extra) => format!("adds {extra} to the cost"),
            None => "leaves no way to the end".to_owned(),
        };
        let advice = match self.instead.first() {
            Some(Move::Walk(dir)) => format!("go {}", dir.letter()),
            Some(Move::Fold(flap)) => format!("fold {flap}"),
            Some(Move::Unfold) => "unfold".to_owned(),
            None => "stop on the end".to_owned(),
        };
        format!("move {number}, {by} {places}, {harm}; {advice} instead")
    }
}

/// The first mistake of a legal `route`, given a `best` one. There is none if `route` is a best
/// route, or the beginning of one.
///
/// The cost of the first n moves plus the least cost from there on never falls as n grows. So a
/// binary search finds where it first rises, with one search of the maze for each probe.
pub(crate) fn first_mistake(
    maze: &Maze,
    route: &Route,
    best: &Route,
    knocking: Knocking,
    monitor: &impl Monitor,
) -> Result<Option<Mistake>, SearchError> {
    // A longer route comes to some state twice, so its first mistake lies before that.
    let steps: Vec<Step> = maze.steps_along(route).take(maze.state_count()).collect();
    let state_after = |moves: usize| steps[..moves].last().map_or(maze.start_state(), |it| it.to);
    let most_probes = (steps.len().max(1).ilog2() + 2) as f32;
    // The first `good` moves and then `instead` are a best route. The first `bad` moves begin none.
    let (mut good, mut instead) = (0, best.moves().to_vec());
    let (mut bad, mut extra_cost) = (steps.len() + 1, None);
    for probes in 0_u8.. {
        let shared = route.moves()[good..].iter().zip(&instead).take_while(|(a, b)| a == b).count();
        good += shared;
        instead.drain(..shared);
        if bad == good + 1 {
            break;
        }
        // In a maze with few loops, the first move that leaves the best route is usually the one.
        let moves = if probes == 0 { good + 1 } else { good.midpoint(bad) };
        let from = f32::from(probes) / most_probes;
        let part = Part { whole: monitor, from, to: from + 1.0 / most_probes };
        let rest = best_route_from(maze, state_after(moves), knocking, &part)?;
        let spent: u64 =
            steps[..moves].iter().map(|it| knocking.cost(it.travel, it.knocks.into())).sum();
        let extra = rest.as_ref().map(|rest| spent + rest.cost(knocking) - best.cost(knocking));
        match rest {
            Some(rest) if extra == Some(0) => (good, instead) = (moves, rest.moves().to_vec()),
            _ => (bad, extra_cost) = (moves, extra),
        }
    }
    Ok(steps.get(good).map(|&step| Mistake {
        number: good + 1,
        step,
        from: maze.cell_under(state_after(good)),
        to: maze.cell_under(step.to),
        extra_cost,
        instead,
    }))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell as Counter;

    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Dir, Kind, Size};
    use crate::progress::{Cancelled, Unwatched};
    use crate::testing::{any_ground, any_knocking, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_is_the_move_that_a_search_after_every_move_finds(
            maze in any_ground(5),
            knocking in any_knocking(),
            turns in prop::collection::vec(any::<prop::sample::Index>(), 0..12),
        ) {
            let Some(best) = crate::solve(&maze, knocking) else { return Ok(()) };
            let rest = |state| {
                best_route_from(&maze, state, knocking, &Unwatched).unwrap().unwrap().cost(knocking)
            };
            // A walk that mostly keeps to some best route, though not to the one that is given.
            let (mut state, mut spent, mut moves, mut expected) = (maze.start_state(), 0, Vec::new(), None);
            for turn in turns {
                let price = |step: &Step| step.cost;
                let mut steps: Vec<_> = maze.successors(state, knocking).collect();
                if turn.index(6) > 0 && rest(state) > 0 {
                    steps.retain(|step| price(step) + rest(step.to) == rest(state));
                }
                let Some(step) = steps.get(turn.index(1000) % steps.len().max(1)) else { break };
                (state, spent) = (step.to, spent + price(step));
                moves.push(step.by);
                let extra = spent + rest(state) - best.cost(knocking);
                expected = expected.or((extra > 0).then_some((moves.len(), Some(extra))));
            }
            let route = maze.replay(&moves, knocking).route;
            let mistake = first_mistake(&maze, &route, &best, knocking, &Unwatched).unwrap();
            prop_assert_eq!(mistake.as_ref().map(|it| (it.number, it.extra_cost)), expected);
            if let Some(Mistake { number, instead, .. }) = mistake {
                let mended = [&moves[..number - 1], &instead].concat();
                prop_assert!(crate::Verdict::new(&maze, &mended, knocking, Some(&best)).is_optimal());
            }
        }
    }

    /// Counts reports, and cancels once there were `most`.
    struct Reports {
        seen: Counter<usize>,
        most: usize,
    }

    impl Monitor for Reports {
        type Stop = Cancelled;

        fn report(&self, _: f32) -> Result<(), Cancelled> {
            self.seen.set(self.seen.get() + 1);
            if self.seen.get() > self.most { Err(Cancelled) } else { Ok(()) }
        }
    }

    #[test]
    fn a_long_route_takes_few_searches_and_can_be_cancelled_between_them() {
        let maze = Maze::blank(Kind::Walls, Size::new(2, 1000)).unwrap();
        let best = crate::solve(&maze, Knocking::Off).unwrap();
        // It leaves the best route by a way that is as good, and goes wrong much later.
        let mut moves = vec![Move::Walk(Dir::East); 700];
        moves.insert(350, Move::Walk(Dir::South));
        moves.extend([Move::Walk(Dir::North)].iter().chain(&[Move::Walk(Dir::East); 299]));
        let find = |most| {
            let monitor = Reports { seen: Counter::new(0), most };
            first_mistake(
                &maze,
                &maze.replay(&moves, Knocking::Off).route,
                &best,
                Knocking::Off,
                &monitor,
            )
        };
        // A search of this size reports once.
        assert_eq!(find(12).unwrap().map(|it| it.number), Some(702));
        assert_eq!(find(3).err(), Some(Cancelled.into()));
    }
}

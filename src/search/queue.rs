//! The textbook priority queue, read back from a recording.

use std::collections::HashSet;

use super::{Price, Trace};
use crate::maze::{Knocking, Maze, Move, Penalty, State, Step};

/// On open ground at a high penalty, nearly every state taken has no wall to offer.
const MOST_SOURCES: usize = 1 << 16;

/// A state in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub(crate) state: State,
    pub(crate) price: Price,
    /// Whether the best way to it so far ends by going through a wall.
    pub(crate) behind_wall: bool,
}

/// The front of the queue, cheapest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queue {
    pub(crate) waiting: Vec<Waiting>,
    /// Whether no other state waits behind these.
    pub(crate) is_whole: bool,
}

impl Trace {
    /// About the `wanted` cheapest states that wait once `taken` states have been taken.
    pub(crate) fn queue(&self, maze: &Maze, taken: usize, wanted: usize) -> Queue {
        let recording = &self.recording;
        let Some(latest) = taken.checked_sub(1).map(|rank| recording.price(rank)) else {
            let start = Waiting {
                state: recording.state(0),
                price: recording.price(0),
                behind_wall: false,
            };
            return Queue { waiting: vec![start], is_whole: true };
        };
        // As in the search, one cursor offers steps and the other knocks, each in rising order.
        let first_source =
            |knocks| recording.count_while(|price| self.after(price, knocks) < latest);
        let mut stepping = first_source(false)..taken;
        let mut knocking = match recording.knocking {
            Knocking::Off => taken..taken,
            Knocking::On(_) => first_source(true)..taken,
        };
        let (mut waiting, mut listed) = (Vec::new(), HashSet::new());
        for _ in 0..MOST_SOURCES {
            let offer = |rank: Option<usize>, knocks| {
                rank.map(|rank| (self.after(recording.price(rank), knocks), rank, knocks))
            };
            let offers =
                [offer(stepping.clone().next(), false), offer(knocking.clone().next(), true)];
            let Some((price, source, behind_wall)) = offers.into_iter().flatten().min() else {
                return Queue { waiting, is_whole: true };
            };
            if waiting.len() >= wanted {
                break;
            }
            if behind_wall { &mut knocking } else { &mut stepping }.start += 1;
            for step in maze.steps_from(recording.state(source), recording.knocking) {
                if step.knocks == behind_wall
                    && !self.is_taken(step.to, taken)
                    && listed.insert(step.to)
                {
                    waiting.push(Waiting { state: step.to, price, behind_wall });
                }
            }
        }
        Queue { waiting, is_whole: false }
    }

    /// The moves from the state of `rank` that put a state in the queue, or lower its price there.
    pub(crate) fn reached_from(&self, maze: &Maze, rank: usize) -> Vec<Step> {
        let recording = &self.recording;
        let from = recording.state(rank);
        if maze.is_finished(from) {
            return Vec::new();
        }
        let improves = |step: &Step| {
            let price = self.after(recording.price(rank), step.knocks);
            !self.is_taken(step.to, rank) && self.offers(maze, step.to, rank).all(|old| price < old)
        };
        maze.steps_from(from, recording.knocking).filter(improves).collect()
    }

    /// The prices at which the first `taken` states lead to `state`.
    fn offers(&self, maze: &Maze, state: State, taken: usize) -> impl Iterator<Item = Price> {
        // Walls aside, every move can be made backwards.
        maze.steps_from(state, Knocking::On(Penalty::ZERO)).filter_map(move |back| {
            let rank = self.rank(back.to).filter(|&rank| rank < taken)?;
            let by = match back.by {
                Move::Walk(dir) => Move::Walk(dir.opposite()),
                Move::Fold(_) => Move::Unfold,
                Move::Unfold => Move::Fold(state.fold.flap()?),
            };
            let step = maze.apply(back.to, by, self.recording.knocking).ok()?;
            Some(self.after(self.recording.price(rank), step.knocks))
        })
    }

    fn is_taken(&self, state: State, taken: usize) -> bool {
        self.rank(state).is_some_and(|rank| rank < taken)
    }

    fn after(&self, price: Price, knocks: bool) -> Price {
        let walls = usize::from(knocks);
        Price {
            cost: price.cost + self.recording.knocking.cost(1, walls),
            walls: price.walls + walls,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::progress::Unwatched;
    use crate::testing::{any_knocking, any_maze, naive, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn single_steps_follow_a_textbook_queue(maze in any_maze(6), knocking in any_knocking()) {
            let Ok(trace) = Trace::record(&maze, knocking, &Unwatched);
            let mut textbook = BTreeMap::from([(maze.start_state(), (0, 0))]);
            let mut done = HashSet::new();
            for rank in 0..trace.len() {
                let queue = trace.queue(&maze, rank, usize::MAX);
                let listed = queue.waiting.iter().map(|w| (w.state, (w.price.cost, w.price.walls)));
                prop_assert_eq!(&listed.collect::<BTreeMap<_, _>>(), &textbook);
                prop_assert!(queue.is_whole && queue.waiting.is_sorted_by_key(|w| w.price));

                let state = trace.state(rank);
                prop_assert_eq!(queue.waiting[0].state, state);
                let (cost, walls) = textbook.remove(&state).unwrap();
                prop_assert!(textbook.values().all(|&other| (cost, walls) <= other));
                done.insert(state);

                let mut reached = Vec::new();
                for (by, to, knocks) in naive::moves(&maze, state, knocking) {
                    let price = (cost + knocking.cost(1, knocks.into()), walls + usize::from(knocks));
                    let improves = !done.contains(&to) && textbook.get(&to).is_none_or(|&old| price < old);
                    if improves && !maze.is_finished(state) {
                        textbook.insert(to, price);
                        reached.push(Step { by, to, knocks });
                    }
                }
                prop_assert_eq!(trace.reached_from(&maze, rank), reached);
            }
        }
    }
}

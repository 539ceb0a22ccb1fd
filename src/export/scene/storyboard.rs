//! Which moments an animation shows, and for how long. Times are in hundredths of a second.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::maze::Move;

// These five add up to the longest that a film can last: 15 seconds.
const SEARCH_TIME: usize = 420;
const PAUSE: u16 = 70;
const WALK_TIME: usize = 420;
const TURNS_TIME: usize = 390;
const FINAL_PAUSE: u16 = 200;

/// The most frames that are spread evenly over the search, and over the route.
const MOST_FRAMES: usize = 60;
const SLOWEST_FRAME: usize = 30;
const TURN_FRAME: usize = 4;
const MOST_TURN_FRAMES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Moment {
    /// These rings are the frontier. A long search takes several in one frame.
    Search(RangeInclusive<usize>),
    /// So many moves have been made.
    Route(usize),
    /// So many moves have been made, and a `share` of the fold or unfold that comes next.
    Turn { made: usize, share: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shot {
    pub(super) moment: Moment,
    pub(super) centiseconds: u16,
}

pub(super) fn storyboard(last_ring: usize, moves: Option<&[Move]>) -> Vec<Shot> {
    let mut shots = search(last_ring);
    if let Some(moves) = moves {
        hold(&mut shots, PAUSE);
        shots.extend(route(moves));
    }
    hold(&mut shots, FINAL_PAUSE);
    shots
}

fn hold(shots: &mut [Shot], pause: u16) {
    if let Some(last) = shots.last_mut() {
        last.centiseconds += pause;
    }
}

fn search(last_ring: usize) -> Vec<Shot> {
    let stops = spread(last_ring);
    let centiseconds = pace(SEARCH_TIME, stops.len());
    let firsts = [0].into_iter().chain(stops.iter().map(|ring| ring + 1));
    let shot = |(first, &last)| Shot { moment: Moment::Search(first..=last), centiseconds };
    firsts.zip(&stops).map(shot).collect()
}

fn route(moves: &[Move]) -> Vec<Shot> {
    let is_turn = |&index: &usize| !matches!(moves[index], Move::Walk(_));
    let mut turns: BTreeSet<_> = (0..moves.len()).filter(is_turn).collect();
    let frames = (TURNS_TIME / TURN_FRAME / turns.len().max(1)).min(MOST_TURN_FRAMES);
    // With no time for a frame on each side of upright, the paper just jumps.
    if frames < 2 {
        turns.clear();
    }
    let mut stops = spread(moves.len());
    stops.extend(turns.iter().flat_map(|&made| [made, made + 1]));
    let centiseconds = pace(WALK_TIME, stops.len());

    let mut shots = Vec::new();
    for made in stops {
        shots.push(Shot { moment: Moment::Route(made), centiseconds });
        if turns.contains(&made) {
            shots.extend((1..=frames).map(|frame| Shot {
                moment: Moment::Turn { made, share: frame as f32 / (frames + 1) as f32 },
                centiseconds: TURN_FRAME as u16,
            }));
        }
    }
    shots
}

/// Evenly spaced numbers from 0 to `last`, and all of them if they are few.
fn spread(last: usize) -> BTreeSet<usize> {
    (0..MOST_FRAMES).map(|frame| frame * last / (MOST_FRAMES - 1)).collect()
}

fn pace(time: usize, frames: usize) -> u16 {
    (time / frames).min(SLOWEST_FRAME) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::parse_moves;

    #[test]
    fn any_film_ends_on_its_last_move_within_15_seconds() {
        for repeats in [0, 1, 2, 3, 7, 24, 25, 48, 49, 60, 5000] {
            for pattern in ["E", "R1U", "EER1EEUEE"] {
                let moves = parse_moves(&pattern.repeat(repeats)).unwrap();
                let shots = storyboard(moves.len(), Some(&moves));
                let total: u16 = shots.iter().map(|shot| shot.centiseconds).sum();
                assert!(total <= 1500, "{pattern} × {repeats} takes {total}");
                // Browsers slow anything quicker down to a tenth of a second.
                assert!(shots.iter().all(|shot| shot.centiseconds >= 2));
                assert_eq!(shots.last().unwrap().moment, Moment::Route(moves.len()));
            }
        }
    }

    #[test]
    fn every_ring_is_the_frontier_exactly_once() {
        for last_ring in [0, 1, 59, 60, 1234] {
            let rings = search(last_ring).into_iter().flat_map(|shot| match shot.moment {
                Moment::Search(rings) => rings,
                other => panic!("{other:?} in the search"),
            });
            assert!(rings.eq(0..=last_ring));
        }
    }
}

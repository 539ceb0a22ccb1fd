//! Which moments an animation shows, and for how long. Times are in hundredths of a second.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::maze::Move;

// These five add up to the longest that an animation can last: 15 seconds.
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
pub(super) enum Content {
    /// The states of these steps are new. A long search takes several in one frame.
    Search(RangeInclusive<usize>),
    /// So many moves have been made.
    Route(usize),
    /// So many moves have been made, and a `share` of the fold or unfold that comes next.
    Turn { made: usize, share: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TimedFrame {
    pub(super) content: Content,
    pub(super) centiseconds: u16,
}

pub(super) fn schedule(last_step: usize, moves: Option<&[Move]>) -> Vec<TimedFrame> {
    let mut timed = search(last_step);
    if let Some(moves) = moves {
        hold(&mut timed, PAUSE);
        timed.extend(route(moves));
    }
    hold(&mut timed, FINAL_PAUSE);
    timed
}

fn hold(timed: &mut [TimedFrame], pause: u16) {
    if let Some(last) = timed.last_mut() {
        last.centiseconds += pause;
    }
}

fn search(last_step: usize) -> Vec<TimedFrame> {
    let stops = spread(last_step);
    let centiseconds = pace(SEARCH_TIME, stops.len());
    let firsts = [0].into_iter().chain(stops.iter().map(|step| step + 1));
    let frame =
        |(first, &last)| TimedFrame { content: Content::Search(first..=last), centiseconds };
    firsts.zip(&stops).map(frame).collect()
}

fn route(moves: &[Move]) -> Vec<TimedFrame> {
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

    let mut timed = Vec::new();
    for made in stops {
        timed.push(TimedFrame { content: Content::Route(made), centiseconds });
        if turns.contains(&made) {
            timed.extend((1..=frames).map(|frame| TimedFrame {
                content: Content::Turn { made, share: frame as f32 / (frames + 1) as f32 },
                centiseconds: TURN_FRAME as u16,
            }));
        }
    }
    timed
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
    fn any_animation_ends_on_its_last_move_within_15_seconds() {
        for repeats in [0, 1, 2, 3, 7, 24, 25, 48, 49, 60, 5000] {
            for pattern in ["E", "R1U", "EER1EEUEE"] {
                let moves = parse_moves(&pattern.repeat(repeats)).unwrap();
                let timed = schedule(moves.len(), Some(&moves));
                let total: u16 = timed.iter().map(|frame| frame.centiseconds).sum();
                assert!(total <= 1500, "{pattern} × {repeats} takes {total}");
                // Browsers slow anything quicker down to a tenth of a second.
                assert!(timed.iter().all(|frame| frame.centiseconds >= 2));
                assert_eq!(timed.last().unwrap().content, Content::Route(moves.len()));
            }
        }
    }

    #[test]
    fn every_step_is_new_exactly_once() {
        for last_step in [0, 1, 59, 60, 1234] {
            let steps = search(last_step).into_iter().flat_map(|frame| match frame.content {
                Content::Search(steps) => steps,
                other => panic!("{other:?} in the search"),
            });
            assert!(steps.eq(0..=last_step));
        }
    }
}

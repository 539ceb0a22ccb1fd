//! Which moments an animation shows, and for how long. Times are in hundredths of a second.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::maze::{Fold, Move};

const MOST_TIME: usize = 1500;
const PAUSE: usize = 70;
const FINAL_PAUSE: usize = 200;
/// The most time for the steps of the search, and again for the moves of the route.
const STEPS_TIME: usize = 420;
const ROUTE_TURNS_TIME: usize = 390;
/// The most time for the folds that appear in the search, and for following the parents.
const REVEALS_TIME: usize = 180;

/// The most frames that are spread evenly over the search, and over the route.
const MOST_FRAMES: usize = 60;
const SLOWEST_FRAME: usize = 30;
const TURN_FRAME: usize = 4;
const MOST_TURN_FRAMES: usize = 16;
/// A Table that turned more quickly during the search would flicker.
const FEWEST_SEARCH_TURN_FRAMES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    /// These steps are made. A long search takes several steps in one frame.
    Search { steps: RangeInclusive<usize>, fold: Fold },
    /// So many moves have been made.
    Route(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TimedFrame {
    pub(super) content: Content,
    /// The fold that the Table is on its way to, and how much of that way is done.
    pub(super) turn: Option<(Fold, f32)>,
    /// How far new folds have turned, or the parents have been followed, if that is under way.
    pub(super) reveal: Option<f32>,
    pub(super) centiseconds: usize,
}

/// The frames of a search, whose Table lies in one of `folds` at each step, and then of a route.
/// At the steps in `reveals`, something takes a moment to appear.
pub(super) fn schedule(
    folds: &[Fold],
    reveals: &[usize],
    moves: Option<&[Move]>,
) -> Vec<TimedFrame> {
    let route = moves.map(route).unwrap_or_default();
    let route_time: usize = route.iter().map(|frame| frame.centiseconds).sum();
    let time = MOST_TIME - PAUSE - FINAL_PAUSE - REVEALS_TIME - route_time;
    let mut frames = with_reveals(search(folds, time), reveals);
    if !route.is_empty() {
        hold(&mut frames, PAUSE);
    }
    frames.extend(route);
    hold(&mut frames, FINAL_PAUSE);
    frames
}

/// Leads up to each frame that holds one of the `steps` with frames in which its news appear.
fn with_reveals(frames: Vec<TimedFrame>, steps: &[usize]) -> Vec<TimedFrame> {
    let has_news = |frame: &TimedFrame| match &frame.content {
        Content::Search { steps: own, .. } => {
            frame.turn.is_none() && steps.iter().any(|step| own.contains(step))
        }
        Content::Route(_) => false,
    };
    let count = frames.iter().filter(|frame| has_news(frame)).count();
    let each = (REVEALS_TIME / TURN_FRAME / count.max(1)).min(MOST_TURN_FRAMES);
    let mut all = Vec::new();
    for frame in frames {
        for nth in (1..=each).filter(|_| has_news(&frame)) {
            let reveal = Some(nth as f32 / (each + 1) as f32);
            all.push(TimedFrame { reveal, centiseconds: TURN_FRAME, ..frame.clone() });
        }
        all.push(frame);
    }
    all
}

fn hold(frames: &mut [TimedFrame], pause: usize) {
    if let Some(last) = frames.last_mut() {
        last.centiseconds += pause;
    }
}

/// Up to a third of the `time` goes to the turns of the Table.
fn search(folds: &[Fold], time: usize) -> Vec<TimedFrame> {
    let turn_frames = time / 3 / TURN_FRAME;
    let stays = stays(folds, turn_frames / FEWEST_SEARCH_TURN_FRAMES);
    let turns = count_turns(&stays);
    let frames_a_turn = (turn_frames / turns.max(1)).min(MOST_TURN_FRAMES);
    let mut lasts = spread(folds.len() - 1);
    lasts.extend(stays.iter().filter_map(|stay| stay.steps.start.checked_sub(1)));
    let steps_time = STEPS_TIME.min(time - turns * frames_a_turn * TURN_FRAME);
    let centiseconds = pace(steps_time, lasts.len());

    let (mut frames, mut shown, mut fold) = (Vec::new(), 0..=0, folds[0]);
    let firsts = [0].into_iter().chain(lasts.iter().map(|last| last + 1));
    for (first, &last) in firsts.zip(&lasts) {
        let entered = stays.iter().find(|stay| stay.steps.start == first);
        for to in turns_between(fold, entered.map_or(fold, |stay| stay.fold)) {
            // A turning Table shows the flat states, which an unfold leads to and a fold comes from.
            if to == Fold::Flat {
                shown = first..=last;
            }
            frames.extend(turning(
                Content::Search { steps: shown.clone(), fold },
                to,
                frames_a_turn,
            ));
            fold = to;
        }
        shown = first..=last;
        let content = Content::Search { steps: shown.clone(), fold };
        frames.push(TimedFrame { content, turn: None, reveal: None, centiseconds });
    }
    frames
}

/// Steps of the search during which the Table keeps its fold.
struct Stay {
    steps: Range<usize>,
    fold: Fold,
}

/// The stays to show. If all would take too many turns, the first, the last and the longest.
fn stays(folds: &[Fold], most_turns: usize) -> Vec<Stay> {
    let mut stays: Vec<Stay> = Vec::new();
    for run in folds.chunk_by(|a, b| a == b) {
        let start = stays.last().map_or(0, |stay| stay.steps.end);
        stays.push(Stay { steps: start..start + run.len(), fold: run[0] });
    }
    if count_turns(&stays) > most_turns {
        let is_outer = |stay: &Stay| stay.steps.start == 0 || stay.steps.end == folds.len();
        stays.sort_by_key(|stay| Reverse((is_outer(stay), stay.steps.len())));
        stays.truncate(most_turns / 2 + 1);
        stays.sort_by_key(|stay| stay.steps.start);
    }
    stays
}

fn count_turns(stays: &[Stay]) -> usize {
    stays.windows(2).flat_map(|pair| turns_between(pair[0].fold, pair[1].fold)).count()
}

/// The folds that the paper takes on the way `from` one `to` another, which leads through flat.
fn turns_between(from: Fold, to: Fold) -> impl Iterator<Item = Fold> {
    let (unfold, fold) = (from.flap().map(|_| Fold::Flat), to.flap().map(Fold::Over));
    unfold.into_iter().chain(fold).filter(move |_| from != to)
}

fn route(moves: &[Move]) -> Vec<TimedFrame> {
    let fold_after = |by: &Move| match *by {
        Move::Walk(_) => None,
        Move::Fold(flap) => Some(Fold::Over(flap)),
        Move::Unfold => Some(Fold::Flat),
    };
    let turns: Vec<_> =
        (0..moves.len()).filter(|&made| fold_after(&moves[made]).is_some()).collect();
    let frames_a_turn = (ROUTE_TURNS_TIME / TURN_FRAME / turns.len().max(1)).min(MOST_TURN_FRAMES);
    // A turn needs a frame before the flap stands upright, and one after. With less, it is a jump.
    let shows_turns = frames_a_turn >= 2;
    let mut stops = spread(moves.len());
    if shows_turns {
        stops.extend(turns.iter().flat_map(|&made| [made, made + 1]));
    }
    let centiseconds = pace(STEPS_TIME, stops.len());

    let mut frames = Vec::new();
    for made in stops {
        frames.push(TimedFrame {
            content: Content::Route(made),
            turn: None,
            reveal: None,
            centiseconds,
        });
        if let Some(to) = moves.get(made).and_then(fold_after).filter(|_| shows_turns) {
            frames.extend(turning(Content::Route(made), to, frames_a_turn));
        }
    }
    frames
}

fn turning(content: Content, to: Fold, frames: usize) -> impl Iterator<Item = TimedFrame> {
    (1..=frames).map(move |frame| TimedFrame {
        content: content.clone(),
        turn: Some((to, frame as f32 / (frames + 1) as f32)),
        reveal: None,
        centiseconds: TURN_FRAME,
    })
}

/// Evenly spaced numbers from 0 to `last`, and all of them if they are few.
fn spread(last: usize) -> BTreeSet<usize> {
    (0..MOST_FRAMES).map(|frame| frame * last / (MOST_FRAMES - 1)).collect()
}

fn pace(time: usize, frames: usize) -> usize {
    (time / frames).min(SLOWEST_FRAME)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::parse_moves;

    /// The fold at the start and after each move, as in a search without knocking.
    fn folds_along(moves: &[Move]) -> Vec<Fold> {
        let mut folds = vec![Fold::Flat];
        for by in moves {
            folds.push(match *by {
                Move::Walk(_) => folds[folds.len() - 1],
                Move::Fold(flap) => Fold::Over(flap),
                Move::Unfold => Fold::Flat,
            });
        }
        folds
    }

    fn routes() -> impl Iterator<Item = Vec<Move>> {
        [0, 1, 2, 3, 7, 24, 25, 48, 49, 60, 5000].into_iter().flat_map(|repeats| {
            ["E", "R1U", "EER1EEUEE", "R1EEEEUL2EEEEEU"]
                .map(|pattern| parse_moves(&(pattern.repeat(repeats) + "L3")).unwrap())
        })
    }

    #[test]
    fn any_animation_ends_on_its_last_move_within_15_seconds() {
        for moves in routes() {
            let folds = folds_along(&moves);
            let reveals = [0, 1, 2, folds.len() - 1];
            let with_route = schedule(&folds, &reveals, Some(&moves));
            assert_eq!(with_route.last().unwrap().content, Content::Route(moves.len()));
            for frames in [with_route, schedule(&folds, &reveals, None)] {
                assert!(frames.iter().map(|frame| frame.centiseconds).sum::<usize>() <= 1500);
                // Browsers slow anything quicker down to a tenth of a second.
                assert!(frames.iter().all(|frame| frame.centiseconds >= 2));
            }
        }
    }

    #[test]
    fn every_step_is_new_once_and_the_table_never_jumps() {
        for folds in routes().map(|moves| folds_along(&moves)) {
            let frames = search(&folds, STEPS_TIME);
            let (mut next_step, mut lying) = (0, Fold::Flat);
            let is_one_turn = |a: &TimedFrame, b: &TimedFrame| {
                a.turn.is_some() && b.turn.is_some() && a.content == b.content
            };
            for run in frames.chunk_by(is_one_turn) {
                let Content::Search { steps, fold } = &run[0].content else { panic!("a move") };
                assert_eq!(*fold, lying);
                if let Some((to, _)) = run[0].turn {
                    assert!(run.len() >= 5 && (to == Fold::Flat) != (lying == Fold::Flat));
                    lying = to;
                } else {
                    assert_eq!(*steps.start(), next_step);
                    next_step = steps.end() + 1;
                    // A few turns are all shown, each at its own step.
                    let is_exact = folds.chunk_by(|a, b| a == b).count() <= 8;
                    assert!(!is_exact || folds[steps.clone()].iter().all(|at| at == fold));
                }
            }
            assert_eq!((next_step, Some(&lying)), (folds.len(), folds.last()));
        }
    }
}

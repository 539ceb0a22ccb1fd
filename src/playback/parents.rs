//! The search's last step: following the parents back from the end to the start.

use std::ops::Range;

use super::Trail;
use crate::maze::{Fold, State};

/// The letters that pair the two sides of a fold or an unfold.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// The part of a route that the parents have given so far: the stops from `first` to its end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parents<'a> {
    pub(crate) trail: &'a Trail,
    pub(crate) first: usize,
}

/// A part of the way back that lies in one fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub(crate) fold: Fold,
    /// The letters at its two ends, from the one that is nearer to `E`.
    pub(crate) letters: [char; 2],
    /// The stops at those ends.
    pub(crate) stops: [usize; 2],
}

impl<'a> Parents<'a> {
    /// When a `share` of the way back is done.
    pub(crate) fn followed(trail: &'a Trail, share: f32) -> Self {
        let moves = (f64::from(share.clamp(0.0, 1.0)) * trail.len() as f64) as usize;
        Self { trail, first: trail.len() - moves }
    }

    pub(crate) fn stops(self) -> Range<usize> {
        self.first..self.trail.len() + 1
    }

    /// The legs that have been begun, from the end backwards.
    pub(crate) fn legs(self) -> impl Iterator<Item = Leg> {
        let mut last = ('E', self.trail.len());
        let creases = self.trail.creases_in(0..usize::MAX).rev();
        let lettered = LETTERS.iter().cycle().map(|&letter| char::from(letter)).zip(creases);
        let legs = lettered.chain([('S', 0)]).map(move |(letter, stop)| {
            let fold = self.trail.state(stop).fold;
            let leg = Leg { fold, letters: [last.0, letter], stops: [last.1, stop] };
            last = (letter, stop.saturating_sub(1));
            leg
        });
        legs.take_while(move |leg| leg.stops[0] >= self.first)
    }

    /// The states on both sides of each fold and unfold that has been passed. The two have the same
    /// letter, which leads the eye from one fold's maze to the next.
    pub(crate) fn crossings(self) -> impl Iterator<Item = (State, char)> {
        let ends = self.legs().flat_map(|leg| leg.stops.into_iter().zip(leg.letters));
        ends.filter(move |&(stop, letter)| stop >= self.first && letter.is_lowercase())
            .map(move |(stop, letter)| (self.trail.state(stop), letter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Knocking;

    #[test]
    fn the_way_back_through_example3_has_four_legs_and_three_pairs_of_letters() {
        let maze = crate::read(include_bytes!("../../mazes/example3")).unwrap().into_maze();
        let trail = Trail::new(&maze, crate::solve(&maze, Knocking::Off).unwrap());
        let legs = |share| {
            let words = |leg: Leg| format!("{} {:?} {:?}", leg.fold, leg.letters, leg.stops);
            Vec::from_iter(Parents::followed(&trail, share).legs().map(words))
        };
        let whole = [
            "L1 ['E', 'a'] [20, 17]",
            "flat ['a', 'b'] [16, 15]",
            "R3 ['b', 'c'] [14, 5]",
            "flat ['c', 'S'] [4, 0]",
        ];
        assert_eq!(legs(1.0), whole);
        assert_eq!(legs(0.25), whole[..2]);

        let crossings = Vec::from_iter(Parents::followed(&trail, 1.0).crossings());
        assert_eq!(String::from_iter(crossings.iter().map(|it| it.1)), "aabbcc");
        assert!(crossings.chunks(2).all(|pair| pair[0].0.pos == pair[1].0.pos));
    }
}

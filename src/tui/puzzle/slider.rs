//! Where the slider's keys lead.

use crate::maze::{Knocking, Penalty};
use crate::search::{PenaltyRange, Sweep};

const LEAST_TOP: u64 = 20;

/// A move of the slider from wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SliderMove {
    Down,
    Up,
    PreviousRange,
    NextRange,
    Toggle,
}

impl SliderMove {
    /// The penalty whose range decides where the slider goes, if one does.
    ///
    /// `latest` is the penalty from before knocking was turned off.
    pub(super) fn needs(self, from: Knocking, latest: Option<Penalty>) -> Option<Penalty> {
        match (from, self) {
            (Knocking::On(penalty), Self::PreviousRange | Self::NextRange) => Some(penalty),
            (Knocking::Off, Self::Down | Self::PreviousRange) => Some(Penalty::MAX),
            (Knocking::Off, Self::Toggle) if latest.is_none() => Some(Penalty::MAX),
            _ => None,
        }
    }

    /// Where the slider goes. `range` is the one that [`Self::needs`] asked for, and is missing if
    /// the maze has no route.
    pub(super) fn apply(
        self,
        from: Knocking,
        latest: Option<Penalty>,
        range: Option<&PenaltyRange>,
    ) -> Knocking {
        let below = range.map_or(Penalty::ZERO, |range| range.first().offset(-1));
        match (from, self, latest, range) {
            (Knocking::Off, Self::Up | Self::NextRange, ..) => Knocking::Off,
            (Knocking::Off, Self::Toggle, Some(latest), _) => Knocking::On(latest),
            // The first press from "off" should change the answer. Usually that means going just below
            // the last tick, but if every route knocks a wall, any penalty is a change.
            (Knocking::Off, .., Some(last)) if last.route().walls() > 0 => {
                Knocking::On(last.first())
            }
            (Knocking::Off, ..) | (_, Self::PreviousRange, ..) => Knocking::On(below),
            (Knocking::On(penalty), Self::Down, ..) => Knocking::On(penalty.offset(-1)),
            (Knocking::On(penalty), Self::Up, ..) => Knocking::On(penalty.offset(1)),
            (_, Self::NextRange, _, Some(range)) if range.last() < Penalty::MAX => {
                Knocking::On(range.last().offset(1))
            }
            (_, Self::NextRange | Self::Toggle, ..) => Knocking::Off,
        }
    }
}

/// The end of the slider's scale: 1, 2 or 5 times a power of ten, past the last change of route.
pub(super) fn top(sweep: Option<&Sweep>) -> Penalty {
    let last_change =
        sweep.and_then(|sweep| sweep.ranges.last()).map_or(0, |last| last.first().get());
    let round = (1..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let mut past = round.filter(|&top| top >= LEAST_TOP && top > last_change.into());
    past.next().map_or(Penalty::MAX, Penalty::saturating)
}

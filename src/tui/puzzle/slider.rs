//! Where the slider's keys lead.

use crate::maze::{Knocking, Penalty};
use crate::search::Sweep;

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
    /// Where the slider goes, unless that takes a sweep and there is none yet.
    ///
    /// `latest` is the penalty from before knocking was turned off.
    pub(super) fn apply(
        self,
        from: Knocking,
        latest: Option<Penalty>,
        sweep: Option<&Sweep>,
    ) -> Option<Knocking> {
        let Knocking::On(penalty) = from else {
            return match (self, latest) {
                (Self::Up | Self::NextRange, _) => Some(Knocking::Off),
                (Self::Toggle, Some(latest)) => Some(Knocking::On(latest)),
                _ => sweep.map(dearest_knock).map(Knocking::On),
            };
        };
        Some(match self {
            Self::Down => Knocking::On(penalty.offset(-1)),
            Self::Up => Knocking::On(penalty.offset(1)),
            Self::Toggle => Knocking::Off,
            Self::PreviousRange => Knocking::On(
                sweep?.range_at(penalty).map_or(Penalty::ZERO, |range| range.first().offset(-1)),
            ),
            Self::NextRange => match sweep?.range_at(penalty) {
                Some(range) if range.last() < Penalty::MAX => Knocking::On(range.last().offset(1)),
                _ => Knocking::Off,
            },
        })
    }
}

/// The penalty nearest to off at which the answer differs from that with knocking off.
fn dearest_knock(sweep: &Sweep) -> Penalty {
    match sweep.ranges.last() {
        Some(last) if last.route().walls() > 0 => last.first(),
        Some(last) => last.first().offset(-1),
        None => Penalty::ZERO,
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

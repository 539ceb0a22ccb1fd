//! The places of the slider for the weight of A*'s heuristic.

use crate::search::Weight;

/// In thousandths. They lie closest around 1, where a small change does the most.
const STOPS: [u32; 11] = [0, 250, 500, 750, 1000, 1250, 1500, 2000, 3000, 5000, 10_000];

fn stops() -> impl DoubleEndedIterator<Item = Weight> {
    STOPS.into_iter().map(Weight::from_thousandths)
}

/// The next stop above or below `weight`. Beyond the last one, the weight stays.
pub(crate) fn next_stop(weight: Weight, upwards: bool) -> Weight {
    let next =
        if upwards { stops().find(|&it| it > weight) } else { stops().rfind(|&it| it < weight) };
    next.unwrap_or(weight)
}

/// How far along the track a weight lies, from 0 to 1.
pub(crate) fn share_of(weight: Weight) -> f64 {
    stops().skip(1).filter(|&stop| stop <= weight).count() as f64 / (STOPS.len() - 1) as f64
}

/// The stop that is nearest to a share of the track.
pub(crate) fn stop_at(share: f64) -> Weight {
    Weight::from_thousandths(STOPS[(share * (STOPS.len() - 1) as f64).round() as usize])
}

//! A flap in the air: which part of the paper lies still, and which side of the flap shows.

use std::f32::consts::PI;
use std::ops::Range;

use crate::maze::{Flap, Fold};

/// A flap on its way between flat and folded over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub(crate) flap: Flap,
    /// From 0 for flat to 1 for folded over.
    pub(crate) share: f32,
}

impl Turn {
    /// The flap when a `share` of the way `from` one fold `to` another is done. One of them is flat.
    pub(crate) fn between(from: Fold, to: Fold, share: f32) -> Option<Self> {
        match (from, to) {
            (_, Fold::Over(flap)) => Some(Self { flap, share }),
            (Fold::Over(flap), Fold::Flat) => Some(Self { flap, share: 1.0 - share }),
            (Fold::Flat, Fold::Flat) => None,
        }
    }

    /// The angle between the flap and the place where it lay, in radians.
    pub(crate) fn angle(self) -> f32 {
        PI * self.share
    }

    /// The columns of the flat sheet that stay on the table.
    pub(crate) fn still_columns(self, width: usize) -> Range<usize> {
        Fold::Over(self.flap).span(width)
    }

    /// What the flap shows, as some columns of the paper in a fold. Until the flap stands upright
    /// the eye sees its front, and from then on its back.
    pub(crate) fn showing(self, width: usize) -> (Fold, Range<usize>) {
        if self.share < 0.5 {
            (Fold::Flat, self.flap.lifted(width))
        } else {
            (Fold::Over(self.flap), self.flap.covered(width))
        }
    }
}

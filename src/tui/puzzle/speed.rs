//! How fast a timeline plays.

use std::fmt;

use serde::Deserialize;

/// A factor on the usual pace, at which a search or a route takes a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Speed(f64);

impl Speed {
    const SLOWEST: f64 = 1.0 / 64.0;
    const FASTEST: f64 = 16.0;

    pub(crate) fn factor(self) -> f64 {
        self.0
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self((self.0 * factor).clamp(Self::SLOWEST, Self::FASTEST))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl TryFrom<f64> for Speed {
    type Error = &'static str;

    fn try_from(speed: f64) -> Result<Self, Self::Error> {
        let is_in_range = (Self::SLOWEST..=Self::FASTEST).contains(&speed);
        is_in_range.then_some(Self(speed)).ok_or("the speed is a number from 0.015625 to 16")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.recip() {
            slowdown if slowdown > 1.0 && slowdown.fract() == 0.0 => write!(f, "1/{slowdown}×"),
            _ => write!(f, "{}×", (self.0 * 100.0).round() / 100.0),
        }
    }
}

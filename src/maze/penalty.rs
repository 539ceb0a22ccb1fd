//! The price of going through a wall.

use std::fmt;
use std::str::FromStr;

/// What one knocked wall costs on top of its step: a whole number from 0 to 1,000,000,000.
///
/// ```
/// use mazetui::Penalty;
///
/// assert_eq!(Penalty::new(15).map(Penalty::get), Ok(15));
/// assert!("-1".parse::<Penalty>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Penalty(u32);

impl Penalty {
    /// Walls are free.
    pub const ZERO: Self = Self(0);
    /// Dearer than any route is long, so without terrain as few walls fall as possible.
    pub const MAX: Self = Self(1_000_000_000);

    /// Makes a penalty.
    ///
    /// # Errors
    ///
    /// If `value` is above [`Penalty::MAX`].
    pub const fn new(value: u32) -> Result<Self, PenaltyError> {
        if value <= Self::MAX.0 { Ok(Self(value)) } else { Err(PenaltyError) }
    }

    /// The penalty as a number.
    pub const fn get(self) -> u32 {
        self.0
    }

    pub(crate) const fn saturating(value: u64) -> Self {
        if value < Self::MAX.0 as u64 { Self(value as u32) } else { Self::MAX }
    }

    pub(crate) fn offset(self, change: i64) -> Self {
        Self::saturating(u64::from(self.0).saturating_add_signed(change))
    }
}

impl FromStr for Penalty {
    type Err = PenaltyError;

    fn from_str(text: &str) -> Result<Self, PenaltyError> {
        Self::new(text.trim().parse().map_err(|_| PenaltyError)?)
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number or a text is no penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a penalty is a whole number from 0 to 1000000000")]
#[non_exhaustive]
pub struct PenaltyError;

/// Whether walls can be knocked down, and at what price.
///
/// ```
/// use mazetui::{Knocking, Penalty};
///
/// assert_eq!("off".parse(), Ok(Knocking::Off));
/// assert_eq!("0".parse(), Ok(Knocking::On(Penalty::ZERO)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Knocking {
    /// Walls hold.
    Off,
    /// A step may go through a wall, and then costs this much more.
    On(Penalty),
}

impl Knocking {
    pub(crate) const fn penalty(self) -> Option<Penalty> {
        match self {
            Self::Off => None,
            Self::On(penalty) => Some(penalty),
        }
    }

    /// The travel plus the penalty for each wall.
    pub(crate) fn cost(self, travel: u64, walls: usize) -> u64 {
        travel + u64::from(self.penalty().map_or(0, Penalty::get)) * walls as u64
    }
}

impl FromStr for Knocking {
    type Err = PenaltyError;

    fn from_str(text: &str) -> Result<Self, PenaltyError> {
        if text.trim().eq_ignore_ascii_case("off") {
            Ok(Self::Off)
        } else {
            text.parse().map(Self::On)
        }
    }
}

impl fmt::Display for Knocking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Off => f.pad("off"),
            Self::On(penalty) => penalty.fmt(f),
        }
    }
}

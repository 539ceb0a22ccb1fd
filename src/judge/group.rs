//! The groups into which the cases are sorted, so that a wrong search can be told from a solver
//! that only an extreme input breaks.

use std::fmt;

use crate::maze::{Kind, Knocking};

/// Above this, a penalty is huge: no route through a maze of the usual size is as long.
pub(super) const MOST_ORDINARY_PENALTY: u32 = 1000;

/// The groups, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Group {
    Basic,
    Search,
    NoRoute,
    Listing,
    BadLines,
    Sizes,
    ZeroPenalty,
    HugePenalty,
    Speed,
}

impl Group {
    /// The groups of a puzzle, each with its share of the cases. Without the two that are tried
    /// only when they are asked for, the shares add up to the usual number of cases.
    pub(crate) fn shares(kind: Kind) -> &'static [(Self, usize)] {
        match kind {
            Kind::Sheet => &[
                (Self::Basic, 30),
                (Self::Search, 115),
                (Self::NoRoute, 30),
                (Self::Sizes, 25),
                (Self::Speed, 0),
            ],
            Kind::Walls | Kind::Grid => &[
                (Self::Basic, 30),
                (Self::Search, 85),
                (Self::Listing, 20),
                (Self::BadLines, 20),
                (Self::Sizes, 20),
                (Self::ZeroPenalty, 10),
                (Self::HugePenalty, 35),
                (Self::Speed, 0),
            ],
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Search => "search",
            Self::NoRoute => "no-route",
            Self::Listing => "listing",
            Self::BadLines => "bad-lines",
            Self::Sizes => "sizes",
            Self::ZeroPenalty => "zero-penalty",
            Self::HugePenalty => "huge-penalty",
            Self::Speed => "speed",
        }
    }

    /// What the group holds, for somebody whose solver fails it.
    pub(crate) fn describe(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Basic, _) => "ordinary mazes",
            (Self::Search, _) => "ordinary mazes whose best route is hard to find",
            (Self::NoRoute, _) => "sheets that have no route",
            (Self::Listing, _) => "squares that are listed twice, out of order, or with no walls",
            (Self::BadLines, _) => "wall lists with lines that must be skipped",
            (Self::Sizes, Kind::Sheet) => "sheets from 2 columns wide to 50 by 50",
            (Self::Sizes, _) => "a single row, column or square, and long or large mazes",
            (Self::ZeroPenalty, _) => "a penalty of 0",
            (Self::HugePenalty, _) => "penalties up to 1,000,000,000",
            (Self::Speed, _) => "ever larger mazes, timed",
        }
    }

    /// The group in which a wall maze with this penalty belongs, if the penalty is an extreme one.
    pub(super) fn of_penalty(knocking: Knocking) -> Option<Self> {
        match knocking.penalty()?.get() {
            0 => Some(Self::ZeroPenalty),
            1..=MOST_ORDINARY_PENALTY => None,
            _ => Some(Self::HugePenalty),
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

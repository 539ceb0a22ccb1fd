//! The numbers of a heuristic search: h, its weight, and f = g + weight × h.
//!
//! They are kept as whole thousandths, so that ties are exact and every machine breaks them alike.

use std::fmt;

/// The number 1, in thousandths.
pub(super) const ONE: u32 = 1000;
const MILLION: u64 = 1_000_000;

/// What the heuristic is multiplied by: a number from 0 to 1000, with up to three decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Weight(u32);

impl Weight {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self(ONE);
    const MAX: Self = Self(1000 * ONE);

    /// The nearest weight to so many thousandths.
    pub(crate) const fn from_thousandths(thousandths: u32) -> Self {
        if thousandths < Self::MAX.0 { Self(thousandths) } else { Self::MAX }
    }

    pub(crate) const fn thousandths(self) -> u32 {
        self.0
    }

    /// Reads `2`, `1.5` or `.25`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let is_number = text.contains(|c: char| c.is_ascii_digit());
        let decimals = decimals.trim_end_matches('0');
        let thousandths = format!("0{whole}{decimals:0<3}").parse().ok()?;
        (is_number && decimals.len() <= 3 && thousandths <= Self::MAX.0)
            .then(|| Self::from_thousandths(thousandths))
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(f64::from(self.0) / f64::from(ONE)).to_string())
    }
}

/// What a search guesses of the cost from a state to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    /// h, in thousandths.
    pub(super) thousandths: u64,
    pub(super) weight: Weight,
}

impl Estimate {
    /// The estimate of a search without a heuristic.
    pub(crate) const NONE: Self = Self { thousandths: 0, weight: Weight::ONE };

    /// The heuristic, before it is weighted.
    #[inline]
    pub(crate) fn h(self) -> Decimal {
        Self { weight: Weight::ONE, ..self }.f(0)
    }

    /// [`Estimate::f`] as one number.
    #[inline]
    pub(super) fn f_in_millionths(self, g: u64) -> u128 {
        u128::from(g) * u128::from(MILLION)
            + u128::from(self.thousandths * u64::from(self.weight.0))
    }

    /// g + weight × h.
    #[inline]
    pub(crate) fn f(self, g: u64) -> Decimal {
        let millionths = self.thousandths * u64::from(self.weight.0);
        // A log may claim any cost.
        let whole = g.saturating_add(millionths / MILLION);
        Decimal { whole, millionths: (millionths % MILLION) as u32 }
    }
}

/// A value of h or f. It displays with up to two decimals, such as `7`, `7.5` or `7.07`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal {
    pub(crate) whole: u64,
    pub(crate) millionths: u32,
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.millionths + 5_000) / 10_000;
        let whole = self.whole.saturating_add((hundredths / 100).into());
        let text = format!("{whole}.{:02}", hundredths % 100);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_read_exactly_or_not_at_all() {
        for (text, shown) in
            [("0", "0"), (".25", "0.25"), ("2.", "2"), ("1.0010", "1.001"), ("1000", "1000")]
        {
            assert_eq!(Weight::parse(text).unwrap().to_string(), shown);
        }
        for text in ["", ".", "-1", "1.-5", "1.0001", "1000.001", "1,5", "1.5.2", "inf", "1e3"] {
            assert_eq!(Weight::parse(text), None, "{text}");
        }
    }

    #[test]
    fn h_and_f_are_shown_with_up_to_two_decimals() {
        let estimate = Estimate { thousandths: 1414, weight: Weight(1500) };
        assert_eq!(format!("{} {}", estimate.h(), estimate.f(10)), "1.41 12.12");
        assert_eq!(Estimate { thousandths: 9996, weight: Weight::ONE }.f(90).to_string(), "100");
        assert_eq!(Estimate::NONE.h().to_string(), "0");
    }
}

//! The value of a `--penalty` that may be a list, such as `0,5,15`.

use std::str::FromStr;

use crate::maze::{Knocking, PenaltyError};

/// One or more penalties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Penalties(Vec<Knocking>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum PenaltiesError {
    #[error(transparent)]
    Penalty(#[from] PenaltyError),
    #[error(
        "this could be one number or a list: write a penalty without commas, such as 1000, \
         or give --penalty once for each"
    )]
    Thousands,
}

impl Penalties {
    /// The penalties of every `--penalty`, in the order given.
    pub(super) fn flatten(lists: &[Self]) -> Vec<Knocking> {
        lists.iter().flat_map(|list| list.0.iter().copied()).collect()
    }
}

impl FromStr for Penalties {
    type Err = PenaltiesError;

    fn from_str(text: &str) -> Result<Self, PenaltiesError> {
        let items: Vec<_> = text.split(',').collect();
        let penalties = items.iter().map(|item| item.parse()).collect::<Result<_, _>>()?;
        let is_digits = |item: &str| item.bytes().all(|byte| byte.is_ascii_digit());
        let is_group = |item: &&str| item.len() == 3 && is_digits(item);
        let (first, rest) = (items[0], &items[1..]);
        let could_lead = first.len() <= 3 && is_digits(first) && !first.starts_with('0');
        let is_one_number = could_lead && !rest.is_empty() && rest.iter().all(is_group);
        if is_one_number || rest.iter().any(|item| is_group(item) && item.starts_with('0')) {
            return Err(PenaltiesError::Thousands);
        }
        Ok(Self(penalties))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_penalties_unless_they_could_part_thousands() {
        for (text, length) in [
            ("007", 1),
            ("0,5,15", 3),
            ("0,100", 2),
            ("1,10,100", 3),
            ("off,100", 2),
            ("5, 100", 2),
        ] {
            assert_eq!(text.parse().map(|list: Penalties| list.0.len()), Ok(length), "{text}");
        }
        for text in ["1,000", "2,500", "1,000,000", "0,5,1,000"] {
            assert_eq!(text.parse::<Penalties>(), Err(PenaltiesError::Thousands), "{text}");
        }
        for text in ["", "1,", "1,,2", "1,-2"] {
            assert_eq!(text.parse::<Penalties>(), Err(PenaltyError.into()), "{text}");
        }
    }
}

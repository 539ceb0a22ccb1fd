//! The value of an `--algorithm`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::search::Algorithm;

const ALL: &str = "all";

/// What one name stands for.
pub(super) type Algorithms = Vec<Algorithm>;

/// Reads one algorithm, and lists the names in the help and the completions.
pub(super) fn one_algorithm() -> impl TypedValueParser<Value = Algorithm> {
    PossibleValuesParser::new(names()).try_map(|name| name.parse::<Algorithm>())
}

/// Reads one algorithm, or `all`.
pub(super) fn one_or_all_algorithms() -> impl TypedValueParser<Value = Algorithms> {
    PossibleValuesParser::new(names().chain([ALL.into()])).try_map(|name| {
        if name.eq_ignore_ascii_case(ALL) {
            Ok(Algorithm::ALL.to_vec())
        } else {
            name.parse().map(|one| vec![one])
        }
    })
}

fn names() -> impl Iterator<Item = PossibleValue> {
    Algorithm::ALL
        .iter()
        .map(|algorithm| PossibleValue::new(algorithm.name()).alias(algorithm.title()))
}

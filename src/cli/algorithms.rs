//! The value of an `--algorithm`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::search::Algorithm;

const ALL: &str = "all";

/// What one name stands for.
pub(super) type Algorithms = Vec<Algorithm>;

/// Reads one algorithm with its parameters, and lists the names in the help and the completions.
pub(super) fn one_algorithm() -> impl TypedValueParser<Value = Algorithm> {
    Listed { offers_all: false }.try_map(|text| text.parse::<Algorithm>())
}

/// Reads one algorithm, or `all`.
pub(super) fn one_or_all_algorithms() -> impl TypedValueParser<Value = Algorithms> {
    Listed { offers_all: true }.try_map(|text| {
        if text.eq_ignore_ascii_case(ALL) {
            Ok(Algorithm::ALL.to_vec())
        } else {
            text.parse().map(|one| vec![one])
        }
    })
}

/// Takes one of the listed names, or any text with parameters, which no list could hold.
#[derive(Clone)]
struct Listed {
    offers_all: bool,
}

impl Listed {
    fn names(&self) -> impl Iterator<Item = PossibleValue> + use<> {
        let name = |it: &Algorithm| PossibleValue::new(it.name()).alias(it.title());
        Algorithm::ALL.iter().map(name).chain(self.offers_all.then(|| ALL.into()))
    }
}

impl TypedValueParser for Listed {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        match value.to_str() {
            Some(text) if text.contains(':') => Ok(text.to_owned()),
            _ => PossibleValuesParser::new(self.names()).parse_ref(command, arg, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names()))
    }
}

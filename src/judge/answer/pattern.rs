//! A regular expression that says where an answer has its parts.

use std::str::FromStr;

use regex_lite::{Regex, RegexBuilder};

/// A regular expression with one or more of the groups `cost`, `walls` and `route`.
#[derive(Clone, Debug)]
pub(crate) struct Pattern(Regex);

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum PatternError {
    #[error(transparent)]
    Syntax(#[from] regex_lite::Error),
    #[error("name a group cost, walls or route, as in 'took (?<cost>\\d+)'")]
    NoGroup,
    #[error("the group `{0}` is none of cost, walls and route")]
    UnknownGroup(String),
}

impl Pattern {
    /// What the group `name` holds in each match that it takes part in.
    pub(super) fn captures<'a>(&self, name: &str, text: &'a str) -> Vec<&'a str> {
        self.0.captures_iter(text).filter_map(|found| Some(found.name(name)?.as_str())).collect()
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let regex = RegexBuilder::new(text).multi_line(true).crlf(true).build()?;
        let names: Vec<_> = regex.capture_names().flatten().collect();
        match names.iter().find(|name| !["cost", "walls", "route"].contains(name)) {
            Some(&name) => Err(PatternError::UnknownGroup(name.to_owned())),
            None if names.is_empty() => Err(PatternError::NoGroup),
            None => Ok(Self(regex)),
        }
    }
}

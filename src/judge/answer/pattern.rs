//! A regular expression that says where an answer has its parts.

use std::str::FromStr;

use regex::{Captures, Regex, RegexBuilder};

use super::labels::Label;
use super::scan::Said;
use super::statements::Value;

/// So many matches may each depend on all the rest of the text.
const FAR_MATCHES: usize = 16;
/// How many bytes beyond its end a later match can depend on, at least.
const LOOK_AHEAD: usize = 64;

/// A regular expression with one or more of the groups `cost`, `walls` and `route`.
#[derive(Clone, Debug)]
pub(crate) struct Pattern(Regex);

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum PatternError {
    #[error(transparent)]
    Syntax(#[from] regex::Error),
    #[error("name a group cost, walls or route, as in 'took (?<cost>\\d+)'")]
    NoGroup,
    #[error("the group `{0}` is none of cost, walls and route")]
    UnknownGroup(String),
}

/// What the groups of a pattern hold.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub(super) cost: Option<&'a str>,
    pub(super) walls: Option<&'a str>,
    pub(super) route: Option<String>,
}

impl Pattern {
    /// The last cost and walls of all matches, and their routes joined.
    pub(super) fn parts<'a>(&self, text: &'a str) -> Parts<'a> {
        let (mut parts, mut from) = (Parts::default(), 0);
        for index in 0.. {
            let window = if index < FAR_MATCHES { text.len() } else { 2 * LOOK_AHEAD };
            let Some(found) = self.find(text, from, window) else { break };
            let group = |name| found.name(name).map(|it| it.as_str());
            parts.cost = group("cost").or(parts.cost);
            parts.walls = group("walls").or(parts.walls);
            if let Some(piece) = group("route") {
                parts.route.get_or_insert_default().extend([piece, " "]);
            }
            let whole = found.get_match();
            if whole.end() == text.len() {
                break;
            }
            from = text.ceil_char_boundary(whole.end() + usize::from(whole.is_empty()));
        }
        parts
    }

    /// The next match. To be sure of one, a search may read to the end of the text, which for many
    /// matches takes quadratic time. So it gets a window, which doubles until it holds a match.
    fn find<'a>(&self, text: &'a str, from: usize, mut window: usize) -> Option<Captures<'a>> {
        loop {
            let end = text.ceil_char_boundary(from + window);
            let found = self.0.captures_at(&text[..end], from);
            let is_inside = |it: &Captures<'_>| it.get_match().end() + LOOK_AHEAD <= end;
            if end == text.len() || found.as_ref().is_some_and(is_inside) {
                return found;
            }
            window *= 2;
        }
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

/// A pattern that picks out the parts which an answer seems to have, by their own labels.
pub(super) fn suggest(said: &Said<'_>) -> String {
    let name = |labels: &[Label]| {
        let mut statements = labels.iter().flat_map(|&label| said.statements.with(label));
        let has_number = |value| matches!(value, Value::Whole(_) | Value::Fraction);
        let is_listed = |name| said.statements.unread_list == Some(name);
        statements
            .find(|it| has_number(it.value) && it.name.len() < 80 && !is_listed(it.name))
            .map(|it| it.name)
    };
    let lead = |name: &str| match name {
        "" => "^".to_owned(),
        name => format!(r"{}\W*?", regex::escape(name)),
    };
    let named = [Label::Total, Label::Cost, Label::Distance, Label::Length];
    let cost = name(&named).or(name(&[Label::Unknown, Label::Bare, Label::Loose, Label::Asked]));
    let walls = name(&[Label::Knocked, Label::Walls]).filter(|name| !name.is_empty());
    let route =
        said.stretches.name.map(|it| it.1).filter(|name| name.len() < 80).map(|name| match name {
            "" => r"^(?<route>[A-Z][A-Z0-9 ,]*)$".to_owned(),
            name => format!(r"{}\W*?[ :=](?<route>.*)", regex::escape(name)),
        });
    let parts = [
        cost.map(|name| format!(r"{}(?<cost>-?\d+)", lead(name))),
        walls.map(|name| format!(r"{}(?<walls>\d+)", lead(name))),
        route,
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        r"cost: (?<cost>-?\d+)|path: (?<route>.*)".to_owned()
    } else {
        parts.join("|")
    }
}

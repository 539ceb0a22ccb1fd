//! From keys to actions.

mod action;
mod bindings;
mod key;
#[cfg(test)]
mod manual;

use std::collections::BTreeMap;

pub(crate) use action::Action;
use bindings::{BINDINGS, default_keys};
pub(crate) use bindings::{Binding, Context};
pub(crate) use key::Key;

use super::look::Charset;

/// The keys of each action.
#[derive(Clone, Debug)]
pub(crate) struct Keymap {
    keys: BTreeMap<Action, Vec<Key>>,
}

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action| default_keys(action).split(' ').flat_map(str::parse).collect();
        let actions = BINDINGS.iter().flat_map(|binding| binding.actions);
        Self { keys: actions.map(|&action| (action, keys(action))).collect() }
    }
}

impl Keymap {
    /// Replaces the keys of some actions. They lose any default meaning that would clash.
    ///
    /// An error comes with the action whose keys are at fault.
    pub(crate) fn with(overrides: BTreeMap<Action, Vec<Key>>) -> Result<Self, (Action, String)> {
        let mut keymap = Self::default();
        for (&action, given) in &overrides {
            for (&other, keys) in keymap.keys.iter_mut().filter(|(other, _)| clash(action, **other))
            {
                let twice = overrides
                    .get(&other)
                    .and_then(|keys| keys.iter().find(|key| given.contains(key)));
                if let Some(key) = twice {
                    return Err((action, format!("\"{key}\" is given to two actions of one mode")));
                }
                keys.retain(|key| !given.contains(key));
            }
        }
        keymap.keys.extend(overrides.clone());
        for needed in [Action::Confirm, Action::Close] {
            if keymap.keys(needed).iter().all(|key| key.is_text()) {
                let takes_its_key = |(_, keys): &(&Action, &Vec<Key>)| {
                    Self::default().keys(needed).iter().any(|key| keys.contains(key))
                };
                let culprit =
                    overrides.iter().find(takes_its_key).map_or(needed, |(&action, _)| action);
                let message =
                    "confirm and close each need a key that is no character, for text fields";
                return Err((culprit, message.to_owned()));
            }
        }
        Ok(keymap)
    }

    pub(crate) fn action(&self, key: Key, contexts: &[Context]) -> Option<Action> {
        let mut actions = bindings(contexts).flat_map(|binding| binding.actions).copied();
        actions.find(|&action| self.keys(action).contains(&key))
    }

    /// The `nth` key of each action, written as one: "←→", "home/end". Empty if there is none.
    pub(crate) fn label(&self, actions: &[Action], nth: usize, charset: Charset) -> String {
        let keys = actions.iter().filter_map(|&action| self.keys(action).get(nth));
        let names: Vec<_> = keys.map(|key| key.label(charset)).collect();
        let is_sign = |name: &String| name.parse::<char>().is_ok_and(|c| !c.is_alphanumeric());
        match names.join("/") {
            arrows if arrows == "left/right/up/down" => "arrows".to_owned(),
            _ if names.iter().all(is_sign) => names.concat(),
            shifted if shifted.starts_with("shift-") => shifted.replace("/shift-", ""),
            names => names,
        }
    }

    pub(crate) fn keys(&self, action: Action) -> &[Key] {
        self.keys.get(&action).map_or(&[], Vec::as_slice)
    }
}

/// Whether two different actions can be asked for at the same time.
fn clash(a: Action, b: Action) -> bool {
    let contexts =
        |action| BINDINGS.iter().filter(move |b| b.actions.contains(&action)).map(|b| b.context);
    a != b && contexts(a).any(|first| contexts(b).any(|second| first.meets(second)))
}

/// The bindings of some contexts, in order.
pub(crate) fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| BINDINGS.iter().filter(move |b| b.context == context))
}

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
    /// Replaces the keys of some actions. A key that is given here loses its default meanings.
    pub(crate) fn with(overrides: BTreeMap<Action, Vec<Key>>) -> Self {
        let mut keymap = Self::default();
        for keys in keymap.keys.values_mut() {
            keys.retain(|key| !overrides.values().any(|taken| taken.contains(key)));
        }
        keymap.keys.extend(overrides);
        keymap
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

    fn keys(&self, action: Action) -> &[Key] {
        self.keys.get(&action).map_or(&[], Vec::as_slice)
    }
}

/// The bindings of some contexts, in order.
pub(crate) fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| BINDINGS.iter().filter(move |b| b.context == context))
}

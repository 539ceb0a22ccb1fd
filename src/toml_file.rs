//! Reading the user's TOML files, with errors that name the line.

use std::ops::Range;

use serde::de::DeserializeOwned;

/// A mistake in a config file, a theme or a lesson.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(pub(crate) String);

/// A TOML text, and what to call it.
#[derive(Clone, Copy)]
pub(crate) struct TomlFile<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

impl TomlFile<'_> {
    pub(crate) fn parse<T: DeserializeOwned>(self) -> Result<T, SettingsError> {
        toml::from_str(self.text)
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message()))
    }

    pub(crate) fn error(self, span: Range<usize>, message: &str) -> SettingsError {
        let before = &self.text.as_bytes()[..span.start.min(self.text.len())];
        let line = 1 + memchr::memchr_iter(b'\n', before).count();
        SettingsError(format!("{}, line {line}: {}", self.name, message.trim()))
    }
}

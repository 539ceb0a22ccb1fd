//! The optional config file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use serde::Deserialize;
use toml::Spanned;

use super::desk::{Motion, Speed};
use super::keys::{Action, Key, Keymap};
use super::look::Theme;
use super::toml_file::{SettingsError, TomlFile};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ConfigFile {
    theme: Option<Spanned<String>>,
    #[serde(default)]
    speed: Speed,
    #[serde(default, alias = "reduced_motion")]
    reduced_motion: bool,
    mouse: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<Action, Spanned<KeyNames>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Several(Vec<String>),
}

/// The user's lasting choices.
#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    /// With none, the terminal's background decides.
    pub(super) theme: Option<Theme>,
    pub(super) speed: Speed,
    pub(super) motion: Motion,
    pub(super) mouse: Mouse,
    pub(super) keymap: Keymap,
}

/// Who gets the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mouse {
    #[default]
    Program,
    /// So that it can select text.
    Terminal,
}

impl Config {
    /// Reads the config file, if there is one. `theme` overrides the file's theme.
    pub(crate) fn load(theme: Option<&str>) -> Result<Self, SettingsError> {
        let mut config = match Self::path() {
            Some(path) => Self::read(&path)?,
            None => Self::default(),
        };
        if let Some(name) = theme {
            config.theme = choose_theme(name, Path::new(""))?;
        }
        Ok(config)
    }

    fn path() -> Option<PathBuf> {
        Some(etcetera::choose_base_strategy().ok()?.config_dir().join("mazetui/config.toml"))
    }

    fn read(path: &Path) -> Result<Self, SettingsError> {
        let name = path.display().to_string();
        match fs::read_to_string(path) {
            Ok(text) => {
                Self::parse(TomlFile { name: &name, text: &text }, path.parent().unwrap_or(path))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(SettingsError(format!("{name}: {error}"))),
        }
    }

    pub(super) fn parse(source: TomlFile<'_>, folder: &Path) -> Result<Self, SettingsError> {
        let file: ConfigFile = source.parse()?;
        let theme = match &file.theme {
            Some(name) => choose_theme(name.get_ref(), folder)
                .map_err(|error| source.error(name.span(), &error.0))?,
            None => None,
        };
        let mut overrides = BTreeMap::new();
        for (&action, names) in &file.keys {
            let keys: Result<Vec<Key>, String> = match names.get_ref() {
                KeyNames::One(name) => name.parse().map(|key| vec![key]),
                KeyNames::Several(names) => names.iter().map(|name| name.parse()).collect(),
            };
            overrides.insert(action, keys.map_err(|error| source.error(names.span(), &error))?);
        }
        Ok(Self {
            theme,
            speed: file.speed,
            motion: if file.reduced_motion { Motion::Reduced } else { Motion::Full },
            mouse: if file.mouse == Some(false) { Mouse::Terminal } else { Mouse::Program },
            keymap: Keymap::with(overrides).map_err(|(action, error)| {
                source.error(file.keys.get(&action).map(Spanned::span).unwrap_or_default(), &error)
            })?,
        })
    }
}

fn choose_theme(name: &str, folder: &Path) -> Result<Option<Theme>, SettingsError> {
    if name == "auto" { Ok(None) } else { Theme::find(name, folder).map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keys::Context;

    fn parse(text: &str) -> Result<Config, SettingsError> {
        Config::parse(TomlFile { name: "config.toml", text }, Path::new(""))
    }

    #[test]
    fn the_manuals_example_sets_everything() {
        let manual = include_str!("../../docs/configuration.md");
        let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        let config = parse(example).unwrap();
        assert_eq!(config.theme, Some(Theme::find("light", Path::new("")).unwrap()));
        assert_eq!(config.speed.to_string(), "2×");
        assert_eq!((config.motion, config.mouse), (Motion::Reduced, Mouse::Terminal));
        let action = |key: &str| config.keymap.action(key.parse().unwrap(), &[Context::Timeline]);
        assert_eq!(action("enter"), Some(Action::PlayPause));
        assert_eq!(
            config.keymap.action("enter".parse().unwrap(), &[Context::Typing]),
            Some(Action::Confirm)
        );
    }

    #[test]
    fn a_key_that_is_given_away_loses_its_old_meaning() {
        let keymap = parse("[keys]\nquit = 'i'").unwrap().keymap;
        let contexts = [Context::Timeline, Context::Anywhere];
        assert_eq!(keymap.action("i".parse().unwrap(), &contexts), Some(Action::Quit));
        assert_eq!(keymap.action("q".parse().unwrap(), &contexts), None);
    }

    #[test]
    fn a_mistake_names_its_line() {
        for text in [
            "\nsped = 1",
            "\nspeed = 0",
            "\nspeed = nan",
            "\nmouse = 'no'",
            "\ntheme = 'drak'",
            "\ntheme = dark",
            "[keys]\nqiut = 'x'",
            "[keys]\nquit = 'hyper-x'",
            "[keys]\nquit = 1",
            "[keys]\nconfirm = 'y'",
            "[keys]\nquit = 'esc'",
            "[keys]\nexport = 'x'\nquit = 'x'",
        ] {
            let error = parse(text).unwrap_err().to_string();
            assert!(error.starts_with("config.toml, line 2: "), "{error}");
        }
    }
}

//! The optional config file.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::keys::{Action, Key, Keymap};
use super::look::Theme;
use super::puzzle::Speed;
use super::workspace::Motion;
use crate::storage::Storage;
use crate::toml_file::{SettingsError, TomlFile};

const FILE_NAME: &str = "config.toml";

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
pub struct Config {
    /// If the user has chosen no theme, the terminal's background decides.
    pub(super) theme: Option<Theme>,
    pub(super) speed: Speed,
    pub(super) motion: Motion,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only a terminal has its own use for it")
    )]
    pub(super) mouse: Mouse,
    pub(super) keymap: Keymap,
    /// One message for each setting that can have no effect.
    pub(super) warnings: Vec<String>,
}

/// Who gets the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mouse {
    #[default]
    Program,
    /// The terminal keeps the mouse, so that the user can select text.
    Terminal,
}

impl Config {
    /// Reads the config file in `folder`, if there is one. `theme` overrides the file's theme.
    pub fn load(
        storage: &dyn Storage,
        folder: Option<&Path>,
        theme: Option<&str>,
    ) -> Result<Self, SettingsError> {
        let mut config = match folder {
            Some(folder) => Self::read(storage, folder)?,
            None => Self::default(),
        };
        if let Some(name) = theme {
            config.theme = choose_theme(storage, name, Path::new(""))?;
        }
        Ok(config)
    }

    fn read(storage: &dyn Storage, folder: &Path) -> Result<Self, SettingsError> {
        let path = folder.join(FILE_NAME);
        let name = path.display().to_string();
        match storage.open(&path).and_then(io::read_to_string) {
            Ok(text) => Self::parse(storage, TomlFile { name: &name, text: &text }, folder),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(SettingsError(format!("{name}: {error}"))),
        }
    }

    fn parse(
        storage: &dyn Storage,
        source: TomlFile<'_>,
        folder: &Path,
    ) -> Result<Self, SettingsError> {
        let file: ConfigFile = source.parse()?;
        let theme = match &file.theme {
            Some(name) => choose_theme(storage, name.get_ref(), folder)
                .map_err(|error| source.error(name.span(), &error.0))?,
            None => None,
        };
        let (mut overrides, mut warnings) = (BTreeMap::new(), Vec::new());
        for (&action, names) in &file.keys {
            let keys: Result<Vec<Key>, String> = match names.get_ref() {
                KeyNames::One(name) => name.parse().map(|key| vec![key]),
                KeyNames::Several(names) => names.iter().map(|name| name.parse()).collect(),
            };
            let keys = keys.map_err(|error| source.error(names.span(), &error))?;
            let (keys, unusable): (Vec<_>, Vec<_>) =
                keys.into_iter().partition(|key| key.can_be_sent());
            for key in &unusable {
                let message = format!("terminals cannot send \"{key}\"; choose another key");
                warnings
                    .push(TomlFile { name: FILE_NAME, ..source }.error(names.span(), &message).0);
            }
            if unusable.is_empty() || !keys.is_empty() {
                overrides.insert(action, keys);
            }
        }
        Ok(Self {
            theme,
            warnings,
            speed: file.speed,
            motion: if file.reduced_motion { Motion::Reduced } else { Motion::Full },
            mouse: if file.mouse == Some(false) { Mouse::Terminal } else { Mouse::Program },
            keymap: Keymap::with(overrides).map_err(|(action, error)| {
                source.error(file.keys.get(&action).map(Spanned::span).unwrap_or_default(), &error)
            })?,
        })
    }
}

fn choose_theme(
    storage: &dyn Storage,
    name: &str,
    folder: &Path,
) -> Result<Option<Theme>, SettingsError> {
    if name == "auto" { Ok(None) } else { Theme::find(storage, name, folder).map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Disk;
    use crate::tui::keys::Context;
    use crate::tui::look::{Rgb, Role};

    fn parse(text: &str) -> Result<Config, SettingsError> {
        Config::parse(&Disk, TomlFile { name: "config.toml", text }, Path::new(""))
    }

    /// What `key` does in a mode, if the keys that all modes share get the first choice.
    fn action(keymap: &Keymap, key: &str, mode: Context) -> Option<Action> {
        use Context::*;
        keymap.action(key.parse().unwrap(), &[Anywhere, Maze, Viewing, Slider, mode])
    }

    #[test]
    fn the_manuals_example_sets_everything() {
        let manual = include_str!("../../docs/configuration.md");
        let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        let config = parse(example).unwrap();
        assert_eq!(config.theme, Some(Theme::find(&Disk, "light", Path::new("")).unwrap()));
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
    fn a_config_and_a_theme_stored_by_version_0_1_open() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/stored");
        let config = Config::read(&Disk, &folder).unwrap();
        assert_eq!(config.theme.unwrap().rgb(Role::Cursor), Rgb([0xd3, 0x43, 0x80]));
        assert_eq!((config.motion, config.mouse), (Motion::Reduced, Mouse::Terminal));
        for context in [Context::Timeline, Context::Playing, Context::Editing] {
            for key in ["a", "v", "m"] {
                assert_eq!(action(&config.keymap, key, context), Some(Action::Right), "{key}");
            }
        }
    }

    /// It gives one key to several actions, which is allowed only while they share no mode.
    #[test]
    fn a_config_that_repeats_the_default_keys_of_version_0_1_opens() {
        let text = include_str!("../../tests/cases/stored/default-keys.toml");
        assert_eq!(parse(text).unwrap().warnings, [""; 0]);
    }

    #[test]
    fn the_users_key_wins_over_every_default() {
        for key in ('!'..='~').filter(|&key| key != '\'') {
            let keymap =
                parse(&format!("[keys]\nundo = '{key}'\ninspect = '{key}'")).unwrap().keymap;
            let key = key.to_string();
            assert_eq!(action(&keymap, &key, Context::Editing), Some(Action::Undo));
            assert_eq!(action(&keymap, &key, Context::Timeline), Some(Action::Inspect));
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_key_that_no_terminal_can_send_is_a_warning() {
        for key in ["ctrl-i", "ctrl-m", "ctrl-[", "ctrl-1", "alt-[", "shift-enter", "ctrl-tab"] {
            let warnings = parse(&format!("[keys]\nhint = ['{key}', 'ctrl-j']")).unwrap().warnings;
            let start = format!("config.toml, line 2: terminals cannot send \"{key}\"");
            assert!(matches!(&warnings[..], [only] if only.starts_with(&start)), "{warnings:?}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn an_action_with_only_such_keys_keeps_its_own() {
        let keymap = parse("[keys]\nconfirm = 'ctrl-m'").unwrap().keymap;
        assert_eq!(action(&keymap, "enter", Context::Typing), Some(Action::Confirm));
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

//! Colours by role, and the files that give them.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::Rgb;
use crate::storage::Storage;
use crate::toml_file::{SettingsError, TomlFile};

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/themes/", $name, ".toml"))
    };
}

/// The name and the text of each theme.
const BUILT_IN: [(&str, &str); 6] = [
    ("default", asset!("default")),
    ("dark", asset!("dark")),
    ("light", asset!("light")),
    ("colour-blind", asset!("colour-blind")),
    ("dark-paper", asset!("dark-paper")),
    ("mono", asset!("mono")),
];

/// What a colour is for. The first six stand on the terminal's background, the rest on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Muted,
    Border,
    Accent,
    Good,
    Warning,
    Error,
    Front,
    FrontWall,
    Back,
    BackWall,
    Shade,
    Near,
    Far,
    Frontier,
    Route,
    Ghost,
    /// Sets `Start` and `End` at once.
    Ends,
    Start,
    End,
    Walker,
    Knock,
    Cursor,
}

const ROLES: usize = Role::Cursor as usize + 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    version: Option<Spanned<u32>>,
    base: Option<Spanned<String>>,
    mono: Option<bool>,
    #[serde(default, alias = "colors")]
    colours: BTreeMap<Role, Rgb>,
}

/// A colour for each [`Role`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    colours: [Rgb; ROLES],
    pub(super) mono: bool,
}

impl Theme {
    /// A built-in theme, or else the file of that name, which may be relative to `folder`.
    pub(crate) fn find(
        storage: &dyn Storage,
        name: &str,
        folder: &Path,
    ) -> Result<Self, SettingsError> {
        if let Some(theme) = Self::built_in(name) {
            return Ok(theme);
        }
        let text =
            storage.open(&folder.join(name)).and_then(io::read_to_string).map_err(|error| {
                let names = Self::names();
                SettingsError(format!(
                    "{name} is no built-in theme ({names}), and as a file: {error}"
                ))
            })?;
        Self::parse(TomlFile { name, text: &text }, Some("default"))
    }

    /// The theme that suits a terminal with this background.
    pub(crate) fn for_background(background: Option<Rgb>) -> Self {
        let name = match background {
            Some(colour) if colour.is_light() => "light",
            Some(_) => "dark",
            None => "default",
        };
        Self::built_in(name).unwrap_or(Self::BLANK)
    }

    pub(crate) fn rgb(&self, role: Role) -> Rgb {
        self.colours[role as usize]
    }

    const BLANK: Self = Self { colours: [Rgb::BLACK; ROLES], mono: false };

    fn names() -> String {
        BUILT_IN.map(|(name, _)| name).join(", ")
    }

    fn built_in(name: &str) -> Option<Self> {
        let name = name.replace("color-", "colour-");
        let &(name, text) = BUILT_IN.iter().find(|theme| theme.0 == name)?;
        Self::parse(TomlFile { name, text }, None).ok()
    }

    /// `usual_base` serves if the file names none.
    fn parse(source: TomlFile<'_>, usual_base: Option<&str>) -> Result<Self, SettingsError> {
        let file: ThemeFile = source.parse()?;
        let is_version_1 = match file.version.map(|version| (version.span(), version.into_inner()))
        {
            None | Some((_, 1)) => true,
            Some((_, 2)) => false,
            Some((span, _)) => return Err(source.error(span, "the version is 1 or 2")),
        };
        let base = match file.base.as_ref().map(|base| base.get_ref().as_str()).or(usual_base) {
            // In version 1 these two had dark paper, and such a file's own colours were chosen for it.
            Some("default" | "dark") if is_version_1 => Self::built_in("dark-paper"),
            Some(name) => Self::built_in(name),
            None => Some(Self::BLANK),
        };
        let mut theme = base.ok_or_else(|| {
            let span = file.base.map(|base| base.span()).unwrap_or_default();
            source.error(span, &format!("the base is one of {}", Self::names()))
        })?;
        if let Some(&colour) = file.colours.get(&Role::Ends) {
            theme.colours[Role::Start as usize] = colour;
            theme.colours[Role::End as usize] = colour;
        }
        theme.mono = file.mono.unwrap_or(theme.mono);
        for (role, colour) in file.colours {
            theme.colours[role as usize] = colour;
        }
        Ok(theme)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Rgb, b: Rgb) -> f32 {
        let luminance = |Rgb(channels): Rgb| {
            let [red, green, blue] = channels.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_can_be_read_on_the_backgrounds_that_a_theme_is_for() {
        let (dark, light) = (Rgb([20, 20, 24]), Rgb::WHITE);
        let both = [dark, light];
        for (name, backgrounds) in [
            ("default", &both[..]),
            ("colour-blind", &both),
            ("dark", &[dark]),
            ("light", &[light]),
        ] {
            let theme = Theme::built_in(name).unwrap();
            for role in [Role::Muted, Role::Accent, Role::Good, Role::Warning, Role::Error] {
                for &background in backgrounds {
                    assert!(contrast(theme.rgb(role), background) >= 3.0, "{name} {role:?}");
                }
            }
        }
        assert!(Theme::built_in("mono").unwrap().mono);
    }

    #[test]
    fn a_theme_changes_only_what_it_names() {
        let text = "version = 2\nbase = 'light'\n[colours]\nknock = '#010203'";
        let theme = Theme::parse(TomlFile { name: "mine", text }, Some("default")).unwrap();
        assert_eq!(theme.rgb(Role::Knock), Rgb([1, 2, 3]));
        assert_eq!(
            theme.rgb(Role::Route),
            Theme::for_background(Some(Rgb::WHITE)).rgb(Role::Route)
        );
    }

    #[test]
    fn a_file_of_version_1_keeps_its_dark_paper() {
        for text in ["[colours]\nends = '#010203'", "base = 'dark'\n[colours]\nends = '#010203'"] {
            let theme = Theme::parse(TomlFile { name: "mine", text }, Some("default")).unwrap();
            assert_eq!(
                [Role::Front, Role::BackWall].map(|role| theme.rgb(role)),
                [0x38322a, 0x5f86bd].map(Rgb::hex)
            );
            assert_eq!([Role::Start, Role::End].map(|role| theme.rgb(role)), [Rgb([1, 2, 3]); 2]);
        }
    }

    #[test]
    fn a_stored_file_of_version_1_opens_with_all_of_its_own_colours() {
        let text = include_str!("../../../tests/cases/stored/theme.toml");
        let source = TomlFile { name: "stored", text };
        let theme = Theme::parse(source, Some("default")).unwrap();
        let own = source.parse::<ThemeFile>().unwrap().colours;
        assert_eq!(own.len(), 20);
        for (&role, &colour) in &own {
            assert_eq!(theme.rgb(role), colour, "{role:?}");
        }
        assert_eq!([Role::Start, Role::End].map(|role| theme.rgb(role)), [own[&Role::Ends]; 2]);
    }

    #[test]
    fn the_floor_is_pale_and_the_walls_are_dark_on_any_background() {
        for background in [None, Some(Rgb::BLACK), Some(Rgb::WHITE)] {
            let theme = Theme::for_background(background);
            for (floor, wall) in [(Role::Front, Role::FrontWall), (Role::Back, Role::BackWall)] {
                assert!(
                    theme.rgb(floor).is_light()
                        && contrast(theme.rgb(floor), theme.rgb(wall)) > 6.0
                );
            }
        }
    }

    #[test]
    fn a_mistake_names_its_line() {
        for text in [
            "[colours]\nknock = 'red'",
            "[colours]\nknok = '#000000'",
            "\nbase = 'x'",
            "\nversion = 3",
        ] {
            let error = Theme::parse(TomlFile { name: "mine", text }, Some("default")).unwrap_err();
            assert!(error.to_string().starts_with("mine, line 2: "), "{error}");
        }
    }
}

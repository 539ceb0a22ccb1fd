//! Colours by role, and the files that give them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::Rgb;
use crate::tui::toml_file::{SettingsError, TomlFile};

const BUILT_IN: [(&str, &str); 5] = [
    ("default", include_str!("../../../assets/themes/default.toml")),
    ("dark", include_str!("../../../assets/themes/dark.toml")),
    ("light", include_str!("../../../assets/themes/light.toml")),
    ("colour-blind", include_str!("../../../assets/themes/colour-blind.toml")),
    ("mono", include_str!("../../../assets/themes/mono.toml")),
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
    Ends,
    Walker,
    Knock,
    Cursor,
}

const ROLES: usize = Role::Cursor as usize + 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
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
    pub(crate) fn find(name: &str, folder: &Path) -> Result<Self, SettingsError> {
        if let Some(theme) = Self::built_in(name) {
            return Ok(theme);
        }
        let text = fs::read_to_string(folder.join(name)).map_err(|error| {
            let names = Self::names();
            SettingsError(format!("{name} is no built-in theme ({names}), and as a file: {error}"))
        })?;
        Self::parse(TomlFile { name, text: &text })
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
        Self::parse(TomlFile { name, text }).ok()
    }

    fn parse(source: TomlFile<'_>) -> Result<Self, SettingsError> {
        let file: ThemeFile = source.parse()?;
        let mut theme = match file.base {
            Some(base) => Self::built_in(base.get_ref()).ok_or_else(|| {
                source.error(base.span(), &format!("the base is one of {}", Self::names()))
            })?,
            None if file.colours.len() == ROLES => Self::BLANK,
            None => Self::for_background(None),
        };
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
        let text = "base = 'light'\n[colours]\nknock = '#010203'";
        let theme = Theme::parse(TomlFile { name: "mine", text }).unwrap();
        assert_eq!(theme.rgb(Role::Knock), Rgb([1, 2, 3]));
        assert_eq!(
            theme.rgb(Role::Route),
            Theme::for_background(Some(Rgb::WHITE)).rgb(Role::Route)
        );
    }

    #[test]
    fn a_mistake_names_its_line() {
        for text in ["[colours]\nknock = 'red'", "[colours]\nknok = '#000000'", "\nbase = 'x'"] {
            let error = Theme::parse(TomlFile { name: "mine", text }).unwrap_err();
            assert!(error.to_string().starts_with("mine, line 2: "), "{error}");
        }
    }
}

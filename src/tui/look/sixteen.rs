//! Paper on a terminal with sixteen colours, where no theme's shades can be kept apart.

use ratatui::style::Color;

use super::{Rgb, Role};

/// The state that is taken next. The two yellows would be too alike.
pub(super) const NEXT: Rgb = Rgb::hex(0x50b0f0);

/// The terminal decides what these look like. The values only have to lead back to the names.
const COLOURS: [(Color, Rgb); 12] = [
    (Color::Black, Rgb::BLACK),
    (Color::DarkGray, Rgb::hex(0x666666)),
    (Color::Gray, Rgb::hex(0xdddddd)),
    (Color::White, Rgb::WHITE),
    (Color::Red, Rgb::hex(0xe00020)),
    (Color::Green, Rgb::hex(0x008030)),
    (Color::LightGreen, Rgb::hex(0x50e070)),
    (Color::Yellow, Rgb::hex(0xb0e040)),
    (Color::LightYellow, Rgb::hex(0xffff00)),
    (Color::Blue, Rgb::hex(0x1030b0)),
    (Color::Magenta, Rgb::hex(0xb020c0)),
    (Color::Cyan, NEXT),
];

/// The colour of a role on the paper. Text keeps the theme's.
pub(super) fn on_paper(role: Role) -> Option<Rgb> {
    let name = match role {
        Role::Muted | Role::Border | Role::Accent | Role::Good | Role::Warning | Role::Error => {
            return None;
        }
        // Some terminals' cyan is too dark for a floor, so the Back's tint is in its walls.
        Role::Front | Role::Back => Color::White,
        Role::FrontWall => Color::DarkGray,
        Role::BackWall | Role::Cursor => Color::Blue,
        Role::Shade | Role::Walker => Color::Black,
        Role::Near => Color::LightGreen,
        Role::Frontier => Color::LightYellow,
        Role::Far | Role::Ends | Role::Start | Role::End => Color::Green,
        Role::Route => Color::Magenta,
        Role::Ghost => Color::Cyan,
        Role::Knock => Color::Red,
    };
    COLOURS.iter().find(|colour| colour.0 == name).map(|colour| colour.1)
}

/// For a glyph whose own colour is too like the paper's to be told from it.
pub(super) fn faint_on(paper: Color) -> Color {
    if paper == Color::DarkGray { Color::Black } else { Color::DarkGray }
}

pub(super) fn nearest(Rgb(wanted): Rgb) -> Color {
    let distance = |Rgb(channels): Rgb| -> u32 {
        channels.iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    COLOURS.iter().min_by_key(|colour| distance(colour.1)).map_or(Color::Reset, |colour| colour.0)
}

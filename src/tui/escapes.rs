//! The escape sequences that turn one frame into the next.
//!
//! crossterm's own are not used. It sends the sixteen basic colours in the form for 256, which a
//! terminal with only sixteen does not know, and it sends colour codes even for a frame with none.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const RESET: &[u8] = b"\x1b[0m";
const MODIFIER_CODES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
/// The first code of the colours for the text, and of those for its background.
const INK: u8 = 30;
const BACKGROUND: u8 = 40;

/// Writes the characters in which `next` differs from `shown`. The style is plain before and after.
pub fn write_changes(out: &mut impl Write, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let plain = Cell::EMPTY;
    let (mut previous, mut cursor) = (&plain, None);
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        // Old terminals can turn a modifier off only by turning everything off.
        if !cell.modifier.contains(previous.modifier) {
            out.write_all(RESET)?;
            previous = &plain;
        }
        for (modifier, code) in MODIFIER_CODES {
            if (cell.modifier - previous.modifier).contains(modifier) {
                write!(out, "\x1b[{code}m")?;
            }
        }
        if cell.fg != previous.fg {
            write_colour(out, INK, cell.fg)?;
        }
        if cell.bg != previous.bg {
            write_colour(out, BACKGROUND, cell.bg)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        (previous, cursor) = (cell, Some((x + 1, y)));
    }
    out.write_all(RESET)
}

fn write_colour(out: &mut impl Write, first_code: u8, colour: Color) -> io::Result<()> {
    let extended = first_code + 8;
    let offset = match colour {
        Color::Rgb(red, green, blue) => {
            return write!(out, "\x1b[{extended};2;{red};{green};{blue}m");
        }
        Color::Indexed(index) => return write!(out, "\x1b[{extended};5;{index}m"),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, "\x1b[{}m", first_code + offset)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::layout::Rect;

    use super::*;
    use crate::testing::seeded;

    const AREA: Rect = Rect::new(0, 0, 4, 2);
    /// Each colour, and what a terminal should make of it.
    const COLOURS: [(Color, vt100::Color); 7] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Black, vt100::Color::Idx(0)),
        (Color::Gray, vt100::Color::Idx(7)),
        (Color::DarkGray, vt100::Color::Idx(8)),
        (Color::White, vt100::Color::Idx(15)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let (bold, reversed) = (Modifier::BOLD, Modifier::REVERSED);
        let modifier = select(vec![Modifier::empty(), bold, reversed, bold | reversed]);
        let cell = (select(&["a", "▀"][..]), select(&COLOURS[..]), select(&COLOURS[..]), modifier);
        let cell = cell.prop_map(|(symbol, (fg, _), (bg, _), modifier)| {
            let mut cell = Cell::new(symbol);
            (cell.fg, cell.bg, cell.modifier) = (fg, bg, modifier);
            cell
        });
        prop::collection::vec(cell, AREA.area() as usize)
            .prop_map(|content| Buffer { area: AREA, content })
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_terminal_ends_up_showing_the_last_frame(first in any_frame(), last in any_frame()) {
            let mut bytes = Vec::new();
            write_changes(&mut bytes, &Buffer::empty(AREA), &first).unwrap();
            write_changes(&mut bytes, &first, &last).unwrap();
            let (rows, cols) = (AREA.height.try_into().unwrap(), AREA.width.try_into().unwrap());
            let mut terminal = vt100::Parser::new(rows, cols, 0);
            terminal.process(&bytes);
            for at in AREA.positions() {
                let (seen, wanted) = (terminal.screen().cell(at.y, at.x).unwrap(), &last[at]);
                prop_assert_eq!(seen.contents(), wanted.symbol());
                prop_assert!(COLOURS.contains(&(wanted.fg, seen.fgcolor())));
                prop_assert!(COLOURS.contains(&(wanted.bg, seen.bgcolor())));
                prop_assert_eq!(seen.bold(), wanted.modifier.contains(Modifier::BOLD));
                prop_assert_eq!(seen.inverse(), wanted.modifier.contains(Modifier::REVERSED));
            }
        }
    }
}

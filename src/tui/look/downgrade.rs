//! Fitting a finished frame to a terminal with fewer colours or glyphs.

use ratatui::buffer::Buffer;
use ratatui::style::Color;
use termprofile::anstyle::RgbColor;

use super::{Charset, Depth, Rgb, sixteen};

pub(super) fn downgrade(buffer: &mut Buffer, depth: Depth, charset: Charset) {
    if depth != Depth::True {
        // Neighbours mostly share their colours, and the search for the nearest one is not free.
        let (mut from, mut to) = (([Color::Reset; 2], false), [Color::Reset; 2]);
        for cell in &mut buffer.content {
            let wanted = ([cell.fg, cell.bg], matches!(cell.symbol(), "▀" | "▄"));
            if wanted != from {
                from = wanted;
                to = nearest_pair(wanted.0, depth, wanted.1);
            }
            [cell.fg, cell.bg] = to;
        }
    }
    let replace = match charset {
        Charset::Unicode => return,
        Charset::NoBraille => for_the_console,
        Charset::Ascii => |glyph| Some(ascii(glyph)),
    };
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(glyph) = cell.symbol().chars().next().and_then(replace) {
            cell.set_char(glyph);
        }
    }
}

/// What stands for a glyph that the font of the Linux console lacks.
fn for_the_console(glyph: char) -> Option<char> {
    match glyph {
        '∼' => Some('~'),
        '≋' => Some('≡'),
        _ => shade_for_braille(glyph, [' ', '░', '▒', '▓']),
    }
}

/// One of `shades`, from empty to full, for a Braille pattern with that many dots.
fn shade_for_braille(glyph: char, shades: [char; 4]) -> Option<char> {
    let dots = u8::try_from(u32::from(glyph).checked_sub(0x2800)?).ok()?.count_ones();
    Some(match dots {
        0 => shades[0],
        1..=2 => shades[1],
        3..=5 => shades[2],
        _ => shades[3],
    })
}

/// The ink and the background of a character, which is either two pixels or a glyph.
fn nearest_pair(colours: [Color; 2], depth: Depth, is_half_block: bool) -> [Color; 2] {
    // At the paper's edge, one pixel may be bare.
    let is_on_paper = is_half_block || colours[1] != Color::Reset;
    let [fg, bg] = colours.map(|colour| nearest(colour, depth, is_on_paper));
    let vanishes = depth == Depth::Basic && is_on_paper && !is_half_block && fg == bg;
    [if vanishes { sixteen::faint_on(bg) } else { fg }, bg]
}

fn nearest(colour: Color, depth: Depth, is_on_paper: bool) -> Color {
    match (Rgb::of(colour), depth) {
        (None, _) | (_, Depth::True) => colour,
        (_, Depth::Mono) => Color::Reset,
        (Some(rgb), Depth::Indexed) if chroma(rgb) >= if rgb.is_light() { 20 } else { 45 } => {
            in_cube(rgb)
        }
        (Some(Rgb([red, green, blue])), Depth::Indexed) => {
            Color::Indexed(termprofile::rgb_to_ansi256(RgbColor(red, green, blue)))
        }
        (Some(rgb), Depth::Basic) if is_on_paper => sixteen::nearest(rgb),
        (Some(rgb), Depth::Basic) => by_hue(rgb),
    }
}

fn chroma(Rgb([red, green, blue]): Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The nearest of the 256 to a dark colour or a pale tint is often a grey, which would lose its meaning.
fn in_cube(Rgb(channels): Rgb) -> Color {
    let level = |channel: u8| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 };
    Color::Indexed(16 + channels.iter().fold(0, |index, &channel| 6 * index + level(channel)))
}

/// Text must be readable on any background, so only its hue is kept.
fn by_hue(Rgb(channels): Rgb) -> Color {
    let (least, most) = channels.iter().fold((255, 0), |(lo, hi), &c| (c.min(lo), c.max(hi)));
    if most - least < 40 {
        return Color::DarkGray;
    }
    match channels.map(|channel| u32::from(channel - least) * 5 > u32::from(most - least) * 3) {
        [true, true, _] => Color::Yellow,
        [true, false, true] => Color::Magenta,
        [true, false, false] => Color::Red,
        [false, true, _] if channels[1] == most => Color::Green,
        [false, true, _] => Color::Cyan,
        [false, false, _] => Color::LightBlue,
    }
}

fn ascii(glyph: char) -> char {
    match glyph {
        '─' | '╴' | '╶' | '–' => '-',
        '│' | '╵' | '╷' | '▏' | '▕' => '|',
        '┄' | '┅' => '~',
        '┇' => '!',
        '═' => '=',
        '║' => 'H',
        '»' => '@',
        '░' => '=',
        '━' | '┃' | '┏' | '┓' | '┗' | '┛' | '┣' | '┫' | '┳' | '┻' | '╋' | '•' => {
            '*'
        }
        '╸' | '╹' | '╺' | '╻' => '*',
        '█' | '▒' => '#',
        '▓' => '&',
        '▀' => '"',
        '▄' => '_',
        '●' | '◆' => 'o',
        '○' => ',',
        '∙' | '≈' => '~',
        '∼' => ',',
        '≋' => '%',
        '·' | '…' => '.',
        '×' => 'x',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' => '+',
        '★' => '*',
        '≤' => '<',
        '²' => '2',
        '\u{2500}'..='\u{257f}' => '+',
        _ => shade_for_braille(glyph, [' ', '\'', '+', '#']).unwrap_or('?'),
    }
}

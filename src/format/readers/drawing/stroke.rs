//! What each character of line art draws.

use crate::maze::Dir;

const N: u8 = Dir::North.bit();
const E: u8 = Dir::East.bit();
const S: u8 = Dir::South.bit();
const W: u8 = Dir::West.bit();

/// The [`Dir::bit`]s of the sides that the lines of `c` reach.
#[inline]
fn arms(c: char) -> u8 {
    const ASCII: [u8; 128] = {
        let (mut table, mut byte) = ([0; 128], 0_u8);
        while byte < 128 {
            table[byte as usize] = arms_of_any(byte as char);
            byte += 1;
        }
        table
    };
    ASCII.get(c as usize).copied().unwrap_or_else(|| arms_of_any(c))
}

const fn arms_of_any(c: char) -> u8 {
    match c {
        '-' | '─' | '━' | '═' | '—' | '–' => E | W,
        '|' | '│' | '┃' | '║' => N | S,
        '+' | 'o' | 'O' | '┼'..='╋' | '╪'..='╬' => N | E | S | W,
        '┌'..='┏' | '╒'..='╔' | '╭' => E | S,
        '┐'..='┓' | '╕'..='╗' | '╮' => S | W,
        '└'..='┗' | '╘'..='╚' | '╰' => N | E,
        '┘'..='┛' | '╛'..='╝' | '╯' => N | W,
        '├'..='┣' | '╞'..='╠' => N | E | S,
        '┤'..='┫' | '╡'..='╣' => N | S | W,
        '┬'..='┳' | '╤'..='╦' => E | S | W,
        '┴'..='┻' | '╧'..='╩' => N | E | W,
        '╴' | '╸' => W,
        '╵' | '╹' => N,
        '╶' | '╺' => E,
        '╷' | '╻' => S,
        _ => 0,
    }
}

pub(super) fn reaches(c: char, side: Dir) -> bool {
    arms(c) & side.bit() != 0
}

pub(super) fn is_line(c: char) -> bool {
    arms(c) != 0 && !c.is_ascii_alphabetic()
}

pub(super) fn is_horizontal(c: char) -> bool {
    arms(c) == E | W
}

pub(super) fn is_vertical(c: char) -> bool {
    arms(c) == N | S
}

/// Whether `c` can stand only where walls meet or end.
pub(super) fn is_post(c: char) -> bool {
    arms(c) != 0 && !is_horizontal(c) && !is_vertical(c)
}

pub(super) fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

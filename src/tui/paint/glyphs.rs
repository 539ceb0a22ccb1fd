//! The glyphs that carry meaning. The legend shows the same ones.

pub(crate) const WALKER: char = '@';
pub(crate) const KNOCK: char = 'X';
pub(crate) const MISTAKE: char = '!';
/// A penalty at which the best route changes.
pub(crate) const TICK: char = '┼';
pub(crate) const FINISH: char = '▲';
/// In the order of `Dir::ALL`.
pub(crate) const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
pub(crate) const FOLD: char = '◆';
pub(crate) const CREASE_LINE: char = '▏';
pub(crate) const NEVER_SHOWS: char = '/';
pub(crate) const WAITING: char = '●';
pub(crate) const NEXT: char = '▶';
pub(crate) const JUST_TAKEN: char = '»';
pub(crate) const DONE: char = ':';
pub(crate) const FLOOR: char = '·';
/// Terrain, from the cheapest grade to the dearest.
pub(crate) const GROUND: [char; 3] = ['∼', '≈', '≋'];
pub(crate) const FRONT_WALL: char = '█';
pub(crate) const BACK_WALL: char = '▓';
pub(crate) const HIDDEN_WALL: char = '░';
pub(crate) const STIPPLE: char = '░';
pub(crate) const UPPER_HALF: char = '▀';
pub(crate) const LOWER_HALF: char = '▄';

/// Box-drawing glyphs, by the set of `Dir::bit`s in which lines leave the character.
pub(crate) type Joints = [char; 16];

pub(crate) const THIN: Joints =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
pub(crate) const HEAVY: Joints =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
pub(crate) const DASHED: Joints =
    [' ', '┇', '┅', '┗', '┇', '┇', '┏', '┣', '┅', '┛', '┅', '┻', '┓', '┫', '┳', '╋'];
pub(crate) const DOUBLE: Joints =
    [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

/// The Braille character whose dots are those for which `is_set(row, col)`.
pub(crate) fn braille(is_set: impl Fn(usize, usize) -> bool) -> char {
    const DOTS: [(usize, usize); 8] =
        [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)];
    let bits =
        DOTS.iter().rev().fold(0, |bits, &(row, col)| bits << 1 | u32::from(is_set(row, col)));
    char::from_u32(0x2800 + bits).filter(|_| bits != 0).unwrap_or(' ')
}

//! A wall maze as a list, in every way that the assignment allows.

use super::walls::any_square;
use crate::generate::Random;
use crate::judge::case::{Line, list_walls};
use crate::judge::group::Group;
use crate::maze::{Dir, Maze, Pos, Size};

/// Lists each wall from one of its sides or both, with some of the border. In the group
/// `listing`, a list also has repeated squares, squares with no letters, or no order.
pub(super) fn list(maze: &Maze, group: Group, random: &mut Random) -> Vec<Line> {
    let size = maze.size();
    let mut sides = vec![Vec::new(); size.area()];
    let (from_both, has_border) = (random.pick(&[0, 0, 1, 1, 4]).unwrap_or(0), random.chance(1, 3));
    for line in list_walls(maze, &[Dir::East, Dir::South]) {
        let Line::Square(pos, walled) = line else { continue };
        for side in walled {
            let beyond = size.neighbour(pos, side).unwrap_or(pos);
            let mut listers = [(pos, side), (beyond, side.opposite())];
            random.shuffle(&mut listers);
            for &(pos, side) in &listers[..if random.chance(from_both, 4) { 2 } else { 1 }] {
                sides[size.index(pos)].push(side);
            }
        }
    }
    let mut is_untidy = || group == Group::Listing && random.chance(2, 3);
    let (has_repeats, has_bare, has_no_order) = (is_untidy(), is_untidy(), is_untidy());
    let mut lines = Vec::new();
    for (pos, mut sides) in size.positions().zip(sides) {
        let is_border =
            |&side: &Dir| size.neighbour(pos, side).is_none() && maze.has_line(pos, side);
        sides.extend(
            Dir::ALL.into_iter().filter(is_border).filter(|_| has_border && random.chance(2, 3)),
        );
        random.shuffle(&mut sides);
        let mut parts = vec![sides.clone()];
        if has_repeats && random.chance(1, 2) {
            // The second line has the other sides, and may name one again.
            let (cut, again) = (random.below(sides.len() + 1), random.below(2));
            parts = vec![sides[..cut].to_vec(), sides[cut.saturating_sub(again)..].to_vec()];
        }
        parts.retain(|part| has_bare || !part.is_empty());
        lines.extend(parts.into_iter().map(|part| Line::Square(pos, part)));
    }
    if has_no_order {
        random.shuffle(&mut lines);
    }
    if group == Group::BadLines {
        for _ in 0..random.between(1, 4) {
            lines.insert(random.below(lines.len() + 1), bad_line(size, random));
        }
    }
    lines
}

fn bad_line(size: Size, random: &mut Random) -> Line {
    let Pos { row, col } = any_square(size, random);
    let side = Dir::ALL[random.below(4)];
    let letter = side.letter();
    Line::IllFormed(match random.below(9) {
        0 => return Line::Square(Pos::new(size.rows + random.below(2), col), vec![side]),
        1 => return Line::Square(Pos::new(row, size.cols + random.below(2)), vec![side]),
        2 => format!("-1 {col} {letter}"),
        3 => format!("{row} -1 {letter}"),
        4 => format!("{row} {col} X"),
        5 => format!("{row} {col} {letter}X"),
        6 => format!("{row} {letter}"),
        7 => format!("{}", row + 2),
        _ => format!("one two {letter}"),
    })
}

//! Wall mazes, listed in every way that the assignment allows.

use super::rounding::{Ties, misleads};
use super::{BREEDING_STATES, Turn, breed};
use crate::generate::{Algorithm, Design, Random, Recipe};
use crate::judge::case::{Case, Line, list_walls};
use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Move, Penalty, Pos, Route, Size};
use crate::progress::Progress;

/// The sizes of the last cases, from the very last one backwards. They outgrow a fixed array of
/// 100, and Python's limit on recursion.
const LARGEST: [Size; 4] =
    [Size::new(47, 61), Size::new(33, 21), Size::new(3, 130), Size::new(110, 2)];

const CORRIDOR_TRIES: usize = 40;

pub(super) fn make(
    size: Size,
    knocking: Option<Knocking>,
    bad_lines: bool,
    random: &mut Random,
) -> Option<Case> {
    let is_roomy = size.rows.min(size.cols) >= 3 && size.rows.max(size.cols) >= 5;
    let (mut maze, penalty) = match random.below(10) {
        // At this penalty the largest maze has its longest route.
        _ if size == LARGEST[0] => {
            (carve(size, Algorithm::Backtracker, 0, random)?, Some(Penalty::MAX))
        }
        1 | 6 if size.rows.min(size.cols) >= 4 => {
            // So large that a 32-bit float loses several steps beside it.
            let penalty = Penalty::saturating(random.between(3, 10) as u64 * 100_000_000);
            (close_call(size, penalty, random)?, Some(penalty))
        }
        0 | 1 => {
            (carve(size, Algorithm::Backtracker, random.pick(&[0, 0, 10, 25])?, random)?, None)
        }
        2 => (carve(size, Algorithm::Kruskal, random.pick(&[0, 10])?, random)?, None),
        // No shortcut saves as many steps as the maze has squares.
        3..6 if is_roomy => {
            (blocked_corridor(size, random)?, Some(Penalty::saturating(size.area() as u64)))
        }
        _ => (scatter(size, random.pick(&[20, 35, 50, 50, 65, 65, 80, 100])?, random)?, None),
    };
    let knocking = knocking
        .unwrap_or_else(|| Knocking::On(penalty.unwrap_or_else(|| any_penalty(&maze, random))));
    if penalty.is_none() && random.chance(1, 2) {
        let most_walls = random.pick(&[0, 2])?;
        breed(&mut maze, knocking, random, change, |_, route| {
            let backwards = route.moves().iter().filter(|&&by| is_backwards(by)).count();
            (route.walls().min(most_walls), backwards)
        });
    }
    let mut lines = list(&maze, random);
    if bad_lines {
        for _ in 0..random.between(1, 4) {
            lines.insert(random.below(lines.len() + 1), bad_line(size, random));
        }
    }
    Case::walls(size, lines, knocking)
}

pub(super) fn size(turn: Turn, random: &mut Random) -> Size {
    let (least, most) = match turn.percent {
        // The first answer shows whether the solver's output can be read, so it should be a usual one.
        _ if turn.index == 0 => return Size::new(2, 3),
        0..5 => (1, 3),
        5..18 => (1, 4),
        18..40 => (3, 6),
        40..88 => (4, 9),
        _ => match LARGEST.get(turn.left) {
            Some(&size) => return size,
            None => (7, 20),
        },
    };
    Size::new(random.between(least, most), random.between(least, most))
}

fn is_backwards(by: Move) -> bool {
    matches!(by, Move::Walk(Dir::North | Dir::West))
}

fn carve(size: Size, algorithm: Algorithm, loops: u8, random: &mut Random) -> Option<Maze> {
    let (design, seed) = (Design::Walls { algorithm, loops }, random.below(1 << 30) as u64);
    Recipe { design, size, seed }.make(&Progress::default()).ok()
}

fn scatter(size: Size, percent: usize, random: &mut Random) -> Option<Maze> {
    let mut maze = Maze::blank(Kind::Walls, size).ok()?;
    for (pos, side) in size.positions().flat_map(|pos| [(pos, Dir::East), (pos, Dir::South)]) {
        maze.set_wall(pos, side, random.chance(percent, 100));
    }
    Some(maze)
}

/// A maze with a wall across every way, so that routes differ by a step or two on top of the
/// penalty. Of many such, it is the first in which that difference must not be rounded away.
fn close_call(size: Size, penalty: Penalty, random: &mut Random) -> Option<Maze> {
    let ties = random.pick(&[Ties::ByPlace, Ties::ByArrival])?;
    for _ in 0..BREEDING_STATES / size.area() / 4 {
        let mut maze = scatter(size, random.between(15, 45), random)?;
        let diagonal = random.below(size.rows + size.cols - 2);
        for pos in size.positions().filter(|pos| pos.row + pos.col == diagonal) {
            maze.set_wall(pos, Dir::East, true);
            maze.set_wall(pos, Dir::South, true);
        }
        if misleads(&maze, penalty, ties) {
            return Some(maze);
        }
    }
    scatter(size, 50, random)
}

/// One winding corridor through solid walls, with a wall or two across it. Any shortcut knocks
/// more walls, so the best route may have to knock northwards or westwards, as it seldom does.
fn blocked_corridor(size: Size, random: &mut Random) -> Option<Maze> {
    let walks = (0..CORRIDOR_TRIES).filter_map(|_| walk_without_touching(size, random));
    let corridor = walks.max_by_key(Vec::len).unwrap_or_default();
    let mut maze = scatter(size, 100, random)?;
    corridor.iter().for_each(|&(pos, dir)| maze.set_wall(pos, dir, false));
    let backwards: Vec<_> =
        corridor.iter().copied().filter(|it| is_backwards(Move::Walk(it.1))).collect();
    let blocks = [random.pick(&backwards), random.pick(&corridor).filter(|_| random.chance(1, 3))];
    blocks.into_iter().flatten().for_each(|(pos, dir)| maze.set_wall(pos, dir, true));
    Some(maze)
}

/// A random walk from the start to the end that never comes beside itself, unless it gets stuck.
fn walk_without_touching(size: Size, random: &mut Random) -> Option<Vec<(Pos, Dir)>> {
    let (mut walk, mut pos) = (Vec::new(), Pos::default());
    let mut is_barred = vec![false; size.area()];
    is_barred[0] = true;
    while pos != size.last() {
        let beside = Dir::ALL.into_iter().filter_map(|dir| Some((dir, size.neighbour(pos, dir)?)));
        let ways: Vec<_> = beside
            .filter(|&(_, to)| !std::mem::replace(&mut is_barred[size.index(to)], true))
            .collect();
        let (dir, to) = random.pick(&ways)?;
        walk.push((pos, dir));
        pos = to;
    }
    Some(walk)
}

/// A small or a huge penalty, or one next to where the best route changes.
fn any_penalty(maze: &Maze, random: &mut Random) -> Penalty {
    let small = |random: &mut Random| Penalty::saturating(random.between(1, 9) as u64);
    match random.below(12) {
        0 => Penalty::ZERO,
        1 | 2 => Penalty::MAX,
        3 => Penalty::saturating(
            10_u64.pow(random.between(1, 8) as u32) * random.between(1, 9) as u64,
        ),
        4..8 => {
            let changes: Vec<_> = crate::sweep(maze).iter().skip(1).map(|it| it.first()).collect();
            random
                .pick(&changes)
                .unwrap_or_else(|| small(random))
                .offset(1 - random.below(3) as i64)
        }
        _ => small(random),
    }
}

/// Builds a wall across the route, or builds or removes any wall.
pub(in crate::judge) fn change(maze: &mut Maze, route: Option<&Route>, random: &mut Random) {
    let steps: Vec<_> = route.into_iter().flat_map(|route| maze.steps_along(route)).collect();
    match random.pick(&steps).map(|step| (maze.cell_under(step.to).pos, step.by)) {
        Some((pos, Move::Walk(dir))) if random.chance(1, 2) => {
            maze.set_wall(pos, dir.opposite(), true)
        }
        _ => {
            let (pos, side) = (any_square(maze.size(), random), Dir::ALL[random.below(4)]);
            maze.set_wall(pos, side, !maze.is_walled(Cell::front(pos), side));
        }
    }
}

fn any_square(size: Size, random: &mut Random) -> Pos {
    Pos::new(random.below(size.rows), random.below(size.cols))
}

/// Lists each wall from one of its sides or both, with some of the border. Some lists also have
/// repeated squares, squares with no letters, or no order.
fn list(maze: &Maze, random: &mut Random) -> Vec<Line> {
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
    let (has_repeats, has_bare) = (random.chance(1, 2), random.chance(1, 2));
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
    if random.chance(2, 3) {
        random.shuffle(&mut lines);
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

//! Wall mazes, and the penalties that suit them.

use super::flaws::{Flaw, misleads};
use super::{BREEDING_STATES, Turn, between, breed};
use crate::generate::{Algorithm, Design, Random, Recipe};
use crate::judge::group::{Group, MOST_ORDINARY_PENALTY};
use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Move, Penalty, Pos, Route, Size};
use crate::progress::Progress;

/// These outgrow a fixed array of 100, and Python's limit on recursion.
const LARGEST: [Size; 4] =
    [Size::new(47, 61), Size::new(33, 21), Size::new(3, 130), Size::new(110, 2)];

/// With so many rows and columns together, a heuristic that is a twentieth too high can be wrong
/// by a whole step.
const FAR: usize = 40;
const CORRIDOR_TRIES: usize = 40;

pub(super) fn size(group: Group, turn: Turn, random: &mut Random) -> Size {
    let (rows, cols) = match (group, turn.percent()) {
        // The first answer shows whether the solver's output can be read, so it should be a usual one.
        (Group::Basic, _) if turn.index == 0 => return Size::new(3, 4),
        (Group::Sizes, _) => match turn.among_last(&LARGEST) {
            Some(size) => return size,
            None if turn.index == 0 => return Size::new(1, 1),
            None if turn.percent() >= 60 => ((2, 40), (2, 40)),
            None if turn.index.is_multiple_of(2) => ((1, 1), (2, turn.index + 2)),
            None => ((2, turn.index + 2), (1, 1)),
        },
        (Group::Search, 0..15) => ((3, 5), (3, 5)),
        (Group::Search, 15..65) => ((4, 9), (4, 9)),
        (Group::Search, 65..76) => ((10, 19), (10, 19)),
        (Group::Search, _) => match turn.index % 4 {
            0 => ((4, 5), (50, 70)),
            1 => ((50, 70), (4, 5)),
            _ => ((20, 30), (20, 30)),
        },
        (_, 0..20) => ((2, 4), (2, 4)),
        (Group::Basic, 70..) => ((8, 16), (8, 16)),
        _ => ((4, 9), (4, 9)),
    };
    between(rows, cols, random)
}

pub(super) fn make(
    group: Group,
    size: Size,
    given: Option<Knocking>,
    random: &mut Random,
) -> Option<(Maze, Knocking)> {
    let or_given =
        |penalty: usize| given.unwrap_or(Knocking::On(Penalty::saturating(penalty as u64)));
    let (least, most) = (size.rows.min(size.cols), size.rows.max(size.cols));
    match group {
        Group::Speed => {
            Some((wide_frontier(size, random)?, or_given(MOST_ORDINARY_PENALTY as usize)))
        }
        // At this penalty the largest maze has its longest route.
        Group::Sizes if size == LARGEST[0] => {
            let maze = carve(size, Algorithm::Backtracker, 0, random)?;
            Some((maze, or_given(MOST_ORDINARY_PENALTY as usize)))
        }
        Group::Search if size.rows + size.cols >= FAR && (least < 10 || random.chance(3, 4)) => {
            let knocking = or_given(random.pick(&[1, 1, 1, 2])?);
            Some((overestimated(size, knocking, random)?, knocking))
        }
        // No shortcut saves as many steps as the maze has squares.
        Group::Search if least >= 3 && (5..10).contains(&most) && random.chance(1, 2) => {
            Some((blocked_corridor(size, random)?, or_given(size.area())))
        }
        // This is so large that a 32-bit float loses several steps beside it.
        Group::HugePenalty if least >= 4 && random.chance(1, 2) => {
            let knocking = or_given(random.between(3, 10) * 100_000_000);
            Some((close_call(size, knocking, random)?, knocking))
        }
        _ => {
            let mut maze = any_maze(size, random)?;
            let knocking = or_given(any_penalty(group, &maze, random));
            if group == Group::Search || group != Group::Basic && random.chance(1, 3) {
                let most_walls = random.pick(&[0, 2, 5])?;
                breed(&mut maze, knocking, random, change, |_, route| {
                    let backwards = route.moves().iter().filter(|&&by| is_backwards(by)).count();
                    (route.walls().min(most_walls), backwards)
                });
            }
            Some((maze, knocking))
        }
    }
}

fn any_maze(size: Size, random: &mut Random) -> Option<Maze> {
    match random.below(6) {
        0 => carve(size, Algorithm::Backtracker, random.pick(&[0, 0, 10, 25])?, random),
        1 => carve(size, Algorithm::Kruskal, random.pick(&[0, 10, 30])?, random),
        _ => scatter(size, random.pick(&[20, 35, 50, 50, 65, 65, 80, 100])?, random),
    }
}

fn any_penalty(group: Group, maze: &Maze, random: &mut Random) -> usize {
    match group {
        Group::ZeroPenalty => 0,
        Group::HugePenalty if random.chance(1, 2) => Penalty::MAX.get() as usize,
        Group::HugePenalty => 10_usize.pow(random.between(4, 8) as u32) * random.between(1, 9),
        // A penalty next to one at which the best route changes.
        Group::Search if random.chance(1, 2) => {
            let changes: Vec<_> = crate::sweep(maze).iter().skip(1).map(|it| it.first()).collect();
            let change =
                random.pick(&changes).map_or(2, Penalty::get).min(MOST_ORDINARY_PENALTY - 1);
            (change as usize + random.below(3)).max(2) - 1
        }
        _ if random.chance(1, 4) => random.between(10, 100),
        _ => random.between(1, 9),
    }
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

/// The first of many mazes that misleads a search with this flaw, or else the last of them.
fn misleading(
    flaw: Flaw,
    knocking: Knocking,
    mut make: impl FnMut() -> Option<Maze>,
) -> Option<Maze> {
    let mut maze = make()?;
    for _ in 0..BREEDING_STATES / maze.state_count() / 2 {
        if misleads(&maze, knocking, flaw) {
            break;
        }
        maze = make()?;
    }
    Some(maze)
}

/// A maze in which A* must not overestimate. Where there is room, it has many routes of nearly one
/// cost.
fn overestimated(size: Size, knocking: Knocking, random: &mut Random) -> Option<Maze> {
    let has_lanes = size.rows.min(size.cols) < 10 || random.chance(1, 3);
    misleading(Flaw::Overestimates, knocking, || {
        if has_lanes {
            two_lanes(size, random)
        } else {
            scatter(size, random.between(20, 40), random)
        }
    })
}

/// Two open lanes along the border. The better one has a wall at its beginning, and the other has
/// two at its end. A search that is too eager to get near the end never comes back to the first.
fn two_lanes(size: Size, random: &mut Random) -> Option<Maze> {
    let mut maze = scatter(size, random.between(85, 100), random)?;
    let east = |row| (0..size.cols - 1).map(move |col| (Pos::new(row, col), Dir::East));
    let south = |col| (0..size.rows - 1).map(move |row| (Pos::new(row, col), Dir::South));
    let mut lanes: [Vec<_>; 2] = [
        east(0).chain(south(size.cols - 1)).collect(),
        south(0).chain(east(size.rows - 1)).collect(),
    ];
    random.shuffle(&mut lanes);
    let [better, worse] = lanes;
    for (index, &(pos, dir)) in better.iter().enumerate() {
        maze.set_wall(pos, dir, index == 0);
    }
    for (index, &(pos, dir)) in worse.iter().rev().enumerate() {
        maze.set_wall(pos, dir, index < 2);
    }
    Some(maze)
}

/// A maze with a wall across every way, so that routes differ by a step or two on top of the
/// penalty. That difference must not be rounded away.
fn close_call(size: Size, knocking: Knocking, random: &mut Random) -> Option<Maze> {
    let flaw = Flaw::Rounds { is_fair: random.chance(1, 2) };
    misleading(flaw, knocking, || {
        let mut maze = scatter(size, random.between(15, 45), random)?;
        let diagonal = random.below(size.rows + size.cols - 2);
        for pos in size.positions().filter(|pos| pos.row + pos.col == diagonal) {
            maze.set_wall(pos, Dir::East, true);
            maze.set_wall(pos, Dir::South, true);
        }
        Some(maze)
    })
}

/// A maze that makes a search take nearly every square, with a tenth of them in its queue at once.
///
/// The walls shut in many small rooms and the end. At a high penalty, those wait in the queue
/// until all the rest is done. So a solver that looks through its whole queue at each step shows
/// as quadratic. Routes are short, so that one that copies them does not.
fn wide_frontier(size: Size, random: &mut Random) -> Option<Maze> {
    let mut maze = scatter(size, 45, random)?;
    for col in 0..size.cols {
        maze.set_wall(Pos::new(0, col), Dir::East, false);
    }
    maze.set_wall(size.last(), Dir::North, true);
    maze.set_wall(size.last(), Dir::West, true);
    Some(maze)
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

pub(super) fn any_square(size: Size, random: &mut Random) -> Pos {
    Pos::new(random.below(size.rows), random.below(size.cols))
}

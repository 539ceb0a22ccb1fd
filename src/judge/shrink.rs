//! Making a case smaller for as long as a solver still fails on it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::case::{Case, Line, list_walls};
use super::cases::{self, change_sheet, change_walls, set_marks};
use super::group::Group;
use super::plan::Plan;
use crate::generate::Random;
use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Penalty, Pos, Side, Size};

/// How many random cases each of the two last resorts tries.
const RANDOM_TRIES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Rows,
    Cols,
}

/// A way to make a case smaller.
#[derive(Clone, Debug)]
enum Edit {
    /// Takes out rows or columns. The second range is for the back of a sheet.
    Cut(Axis, Range<usize>, Range<usize>),
    /// Takes out some of a wall list's lines, or of a sheet's walls.
    Clear(Range<usize>),
    /// Takes a letter out of a line.
    Unlist { line: usize, letter: usize },
}

/// Edits `case` until `fails` holds for no smaller one. `fails` may end the work with an error.
///
/// The penalty drops only to one that `plan` allows, and the case gains no extreme feature.
pub(super) fn shrink<E>(
    mut case: Case,
    plan: &Plan,
    group: Group,
    mut fails: impl FnMut(&Case) -> Result<bool, E>,
) -> Result<(), E> {
    let (first, hasher, mut tried) = (case.clone(), RandomState::new(), HashSet::new());
    let mut fails = |case: &Case| {
        let is_new = tried.insert(hasher.hash_one((case.to_string(), case.knocking)));
        Ok(is_new && !case.is_more_extreme_than(&first) && fails(case)?)
    };
    let random = &mut Random::new(plan.seed);
    loop {
        while try_edits(&mut case, &mut fails)?
            || try_at_random(&mut case, |case| fresh(case, plan, group, random), &mut fails)?
            || try_at_random(&mut case, |case| cut_and_change(case, plan, random), &mut fails)?
        {
        }
        // The penalty comes last: one that is just high enough for this maze would block most cuts.
        if !lower_penalty(&mut case, plan, &mut fails)? || !try_edits(&mut case, &mut fails)? {
            return Ok(());
        }
    }
}

fn try_edits<E>(
    case: &mut Case,
    fails: &mut impl FnMut(&Case) -> Result<bool, E>,
) -> Result<bool, E> {
    Ok(try_each(case, cuts, fails)? | try_each(case, clearings, fails)?)
}

/// Lowers the penalty to one that fails where the next lower one passes, and says whether it fell.
///
/// It bisects only once. A bug in rounding fails on scattered penalties, so that there is nearly
/// always a slightly lower one.
fn lower_penalty<E>(
    case: &mut Case,
    plan: &Plan,
    fails: &mut impl FnMut(&Case) -> Result<bool, E>,
) -> Result<bool, E> {
    let Some(now) = case.knocking.penalty().map(Penalty::get) else { return Ok(false) };
    let knocking = |penalty: u32| Knocking::On(Penalty::saturating(penalty.into()));
    let mut rungs: Vec<_> =
        plan.penalties.iter().filter_map(|it| Some(it.penalty()?.get())).collect();
    if plan.penalties.is_empty() {
        rungs.extend((0..10).chain((4..u32::BITS).map(|shift| 1 << shift)));
    }
    rungs.sort_unstable();
    // `high` fails, and the penalty below `low` passes.
    let (mut low, mut high) = (0, now);
    while low < high {
        let rung = rungs.iter().copied().find(|rung| (low..high).contains(rung));
        let middle = plan.penalties.is_empty().then(|| low.midpoint(high));
        let Some(penalty) = rung.or(middle) else { break };
        if fails(&case.clone().with_knocking(knocking(penalty)))? {
            high = penalty;
        } else {
            low = penalty + 1;
        }
    }
    case.knocking = knocking(high);
    Ok(high < now)
}

/// The most squares, on one side, of a maze that is quick to follow by hand.
fn small_area(kind: Kind) -> usize {
    if kind == Kind::Sheet { 24 } else { 16 }
}

/// Tries each of the `edits` once, keeps those that fail, and says whether there were any.
fn try_each<E>(
    case: &mut Case,
    edits: impl Fn(&Case) -> Vec<Edit>,
    fails: &mut impl FnMut(&Case) -> Result<bool, E>,
) -> Result<bool, E> {
    let (mut list, mut at, mut has_shrunk) = (edits(case), 0, false);
    while let Some(edit) = list.get(at) {
        match apply(case, edit) {
            Some(smaller) if fails(&smaller)? => {
                (list, has_shrunk) = (edits(&smaller), true);
                *case = smaller;
            }
            _ => at += 1,
        }
    }
    Ok(has_shrunk)
}

/// A case that no edit makes smaller may yet be far from the smallest. If it is not small, this
/// tries what `smaller` comes up with, and says whether one of those failed.
fn try_at_random<E>(
    case: &mut Case,
    mut smaller: impl FnMut(&Case) -> Option<Case>,
    fails: &mut impl FnMut(&Case) -> Result<bool, E>,
) -> Result<bool, E> {
    if case.maze.size().area() <= small_area(case.maze.kind()) {
        return Ok(false);
    }
    for _ in 0..RANDOM_TRIES {
        if let Some(smaller) = smaller(case)
            && fails(&smaller)?
        {
            *case = smaller;
            return Ok(true);
        }
    }
    Ok(false)
}

/// A new case that is as large as a small one can be, since the first cases were smaller still.
fn fresh(case: &Case, plan: &Plan, group: Group, random: &mut Random) -> Option<Case> {
    let (kind, area) = (case.maze.kind(), small_area(case.maze.kind()));
    let rows = if kind == Kind::Sheet {
        random.pick(&[2, 3, 3, 4, 4, 6, 8])?
    } else {
        random.between(3, 5)
    };
    let knocking = random.pick(&plan.penalties_of(group));
    let fresh = cases::of_size(kind, group, Size::new(rows, area / rows), knocking, random)?;
    Some(if random.chance(1, 2) { fresh.with_knocking(case.knocking) } else { fresh })
}

/// A cut with a few random changes, which may bring back what the cut took from the failure.
fn cut_and_change(case: &Case, plan: &Plan, random: &mut Random) -> Option<Case> {
    let cuts = cuts(case);
    let mut smaller = apply(case, &cuts[random.below(cuts.len())])?;
    if case.maze.kind() == Kind::Walls && random.chance(1, 2) {
        let any = Knocking::On(Penalty::saturating(random.below(8) as u64));
        smaller.knocking = random.pick(&plan.penalties).unwrap_or(any);
    }
    for _ in 0..random.between(1, 3) {
        let route = crate::solve(&smaller.maze, smaller.knocking);
        if case.maze.kind() == Kind::Sheet {
            change_sheet(&mut smaller.maze, route.as_ref(), random);
        } else {
            change_walls(&mut smaller.maze, route.as_ref(), random);
            smaller.lines = list_walls(&smaller.maze, &Dir::ALL);
        }
    }
    Some(smaller)
}

/// The halves of `0..length`, then its quarters, and so on down to each number alone.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&it| {
        (it > 1).then(|| it.div_ceil(2))
    });
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |at| at..length.min(at + size)))
}

fn cuts(case: &Case) -> Vec<Edit> {
    let Size { rows, cols } = case.maze.size();
    let mut cuts: Vec<_> = chunks(rows).map(|it| Edit::Cut(Axis::Rows, it.clone(), it)).collect();
    let behind = |it: &Range<usize>| cols - it.end..cols - it.start;
    cuts.extend(chunks(cols).map(|it| Edit::Cut(Axis::Cols, it.clone(), behind(&it))));
    if case.maze.kind() == Kind::Sheet {
        // A flap shows the back in another place than behind the front that it covers. So a column
        // of the front may have to go with another of the back: an outer one, or the unseen middle.
        for front in 0..cols {
            let backs = [front, 0, cols / 2, cols - 1];
            cuts.extend(backs.map(|back| Edit::Cut(Axis::Cols, front..front + 1, back..back + 1)));
        }
    }
    cuts.sort_by_key(|cut| match cut {
        Edit::Cut(_, range, _) => std::cmp::Reverse(range.len()),
        _ => std::cmp::Reverse(0),
    });
    cuts
}

fn clearings(case: &Case) -> Vec<Edit> {
    let letters = case.lines.iter().enumerate().flat_map(|(line, it)| {
        let letters = if let Line::Square(_, sides) = it { sides.len() } else { 0 };
        (0..letters).map(move |letter| Edit::Unlist { line, letter })
    });
    let items = case.lines.len() + solid_cells(&case.maze).len();
    chunks(items).map(Edit::Clear).chain(letters).collect()
}

fn solid_cells(maze: &Maze) -> Vec<Cell> {
    let cells = maze
        .kind()
        .sides()
        .iter()
        .flat_map(|&side| maze.size().positions().map(move |pos| Cell { side, pos }));
    cells.filter(|&cell| maze.is_solid(cell)).collect()
}

/// The case after an edit, unless that is no longer within the problem's limits.
fn apply(case: &Case, edit: &Edit) -> Option<Case> {
    let (size, mut lines) = (case.maze.size(), case.lines.clone());
    let is_sheet = case.maze.kind() == Kind::Sheet;
    match edit.clone() {
        Edit::Cut(axis, front, back) if is_sheet => {
            return Some(Case {
                maze: cut_sheet(&case.maze, axis, [front, back])?,
                ..case.clone()
            });
        }
        Edit::Clear(range) if is_sheet => {
            let mut cleared = case.clone();
            solid_cells(&case.maze)[range]
                .iter()
                .for_each(|&cell| cleared.maze.set_solid(cell, false));
            return Some(cleared);
        }
        Edit::Cut(axis, range, _) => {
            lines.retain_mut(|line| match line {
                Line::Square(pos, _) => axis.shift(pos, &range),
                Line::IllFormed(_) => true,
            });
            return Case::walls(axis.less(size, range.len()), lines, case.knocking);
        }
        Edit::Clear(range) => drop(lines.drain(range)),
        Edit::Unlist { line, letter } => {
            if let Line::Square(_, sides) = &mut lines[line] {
                sides.remove(letter);
            }
        }
    }
    Case::walls(size, lines, case.knocking)
}

/// A start or an end that is cut away moves to the next cell.
fn cut_sheet(sheet: &Maze, axis: Axis, ranges: [Range<usize>; 2]) -> Option<Maze> {
    let size = axis.less(sheet.size(), ranges[Side::Front as usize].len());
    let mut smaller = Maze::blank(Kind::Sheet, size).ok().filter(|_| size.cols >= 2)?;
    for mut cell in solid_cells(sheet) {
        if axis.shift(&mut cell.pos, &ranges[cell.side as usize]) {
            smaller.set_solid(cell, true);
        }
    }
    let [start, end] = [Cell::front(sheet.start()), sheet.ends()[0]].map(|mut cell| {
        axis.shift(&mut cell.pos, &ranges[cell.side as usize]);
        Cell { pos: size.clamp(cell.pos), ..cell }
    });
    set_marks(&mut smaller, start.pos, end);
    (start != end).then_some(smaller)
}

impl Axis {
    fn less(self, Size { rows, cols }: Size, cut: usize) -> Size {
        match self {
            Self::Rows => Size::new(rows - cut, cols),
            Self::Cols => Size::new(rows, cols - cut),
        }
    }

    /// Moves `pos` to where it lies once `cut` is gone, and says whether it was outside of that.
    fn shift(self, pos: &mut Pos, cut: &Range<usize>) -> bool {
        let index = if self == Self::Rows { &mut pos.row } else { &mut pos.col };
        let survives = !cut.contains(index);
        *index -= (*index).clamp(cut.start, cut.end) - cut.start;
        survives
    }
}

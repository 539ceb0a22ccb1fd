//! A contestant's solver for sheets, with one bug or none. It shares no code with mazetui.

use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    BackNotMirrored,
    FoldsOntoTheWalker,
    UnfoldsOnTheFlap,
    UnfoldingIsFree,
    FoldsAgainWithoutUnfolding,
    WidestFlapMissing,
    VisitedIgnoresTheEdge,
    FoldsOnlyOnce,
    NoWalkingOnTheFrontWhileFolded,
    EndCountsUnderTheFlap,
    ZeroForNoRoute,
    CrashesWithNoFlap,
    FoldsAtMostTenColumns,
}

pub(super) const BUGS: [Bug; 13] = [
    Bug::BackNotMirrored,
    Bug::FoldsOntoTheWalker,
    Bug::UnfoldsOnTheFlap,
    Bug::UnfoldingIsFree,
    Bug::FoldsAgainWithoutUnfolding,
    Bug::WidestFlapMissing,
    Bug::VisitedIgnoresTheEdge,
    Bug::FoldsOnlyOnce,
    Bug::NoWalkingOnTheFrontWhileFolded,
    Bug::EndCountsUnderTheFlap,
    Bug::ZeroForNoRoute,
    Bug::CrashesWithNoFlap,
    Bug::FoldsAtMostTenColumns,
];

/// The cost alone, or none for a crash. A fold is its columns: negative on the left, 0 for flat.
pub(super) fn solve(text: &str, bug: Option<Bug>) -> Option<String> {
    let has = |it| bug == Some(it);
    let lines: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    let (front, back) = lines.split_at(lines.len() / 2);
    let (rows, cols) = (front.len() as i32, front[0].len() as i32);
    let widest =
        (cols - 1) / 2 - i32::from(has(Bug::WidestFlapMissing) && cols % 2 == 1 && cols > 3);
    let widest = if has(Bug::FoldsAtMostTenColumns) { widest.min(10) } else { widest };
    if widest == 0 && has(Bug::CrashesWithNoFlap) {
        return None;
    }
    // How far a column is from the edge that the fold lifts.
    let depth = |fold: i32, col: i32| if fold < 0 { col } else { cols - 1 - col };
    let on_front = |fold: i32, col| depth(fold, col) >= 2 * fold.abs();
    let shown = |fold: i32, row: i32, col: i32| match () {
        () if !(0..rows).contains(&row)
            || !(0..cols).contains(&col)
            || depth(fold, col) < fold.abs() =>
        {
            b'#'
        }
        () if on_front(fold, col) => front[row as usize][col as usize],
        () if has(Bug::EndCountsUnderTheFlap) && front[row as usize][col as usize] == b'E' => b'E',
        () => {
            let lifted = if fold < 0 { -2 * fold - 1 - col } else { 2 * (cols - fold) - 1 - col };
            back[row as usize]
                [(if has(Bug::BackNotMirrored) { lifted } else { cols - 1 - lifted }) as usize]
        }
    };
    let start = front.concat().iter().position(|&it| it == b'S')? as i32;
    let mut queue = VecDeque::from([(0, 0, start / cols, start % cols, false)]);
    let mut seen = vec![false; (4 * cols * rows * cols) as usize];
    while let Some((steps, fold, row, col, has_folded)) = queue.pop_front() {
        let crease = cols + if has(Bug::VisitedIgnoresTheEdge) { i32::abs(fold) } else { fold };
        let index = 2 * ((crease * rows + row) * cols + col) + i32::from(has_folded);
        if std::mem::replace(&mut seen[index as usize], true) {
            continue;
        }
        if shown(fold, row, col) == b'E' {
            return Some(format!("{steps}\n"));
        }
        for (to_row, to_col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
            let is_barred = has(Bug::NoWalkingOnTheFrontWhileFolded)
                && fold != 0
                && on_front(fold, col)
                && on_front(fold, to_col);
            if shown(fold, to_row, to_col) != b'#' && !is_barred {
                queue.push_back((steps + 1, fold, to_row, to_col, has_folded));
            }
        }
        if fold != 0
            && (on_front(fold, col) || has(Bug::UnfoldsOnTheFlap) && shown(0, row, col) != b'#')
        {
            if has(Bug::UnfoldingIsFree) {
                queue.push_front((steps, 0, row, col, has_folded));
            } else {
                queue.push_back((steps + 1, 0, row, col, has_folded));
            }
        }
        if !has_folded && (fold == 0 || has(Bug::FoldsAgainWithoutUnfolding) && on_front(fold, col))
        {
            let is_clear = |&to: &i32| {
                on_front(to, col) || has(Bug::FoldsOntoTheWalker) && shown(to, row, col) != b'#'
            };
            for to in (-widest..=widest).filter(|&to| to != 0).filter(is_clear) {
                queue.push_back((steps + 1, to, row, col, has(Bug::FoldsOnlyOnce)));
            }
        }
    }
    Some(if has(Bug::ZeroForNoRoute) { "0\n" } else { "-1\n" }.to_owned())
}

//! A student's solver for wall mazes, with one bug or none. It shares no code with mazetui.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use crate::judge::Group;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    WallOnOneSideOnly,
    RepeatedSquareOverwrites,
    BareSquareCrashes,
    RowsAndColumnsSwapped,
    CostIn32Bits,
    InfinityIsABillion,
    PenaltyReplacesTheStep,
    PenaltyZeroMeansOff,
    NoCheaperWayOnceQueued,
    StopsWhenTheEndIsQueued,
    NeverGoesNorth,
    NeverKnocksNorthwards,
    NeverKnocksWestwards,
    RoutePrintedBackwards,
    BorderWallWrapsAround,
    PrioritiesIn32BitFloats,
    PrioritiesIn32BitFloatsFirstComeFirstServed,
    HeuristicTimesElevenTenths,
    HeuristicTimesSixFifths,
    EuclideanHeuristicTimesSixFifths,
    KnocksAtMostTwoWalls,
    NoRouteOnceAWallFalls,
}

/// Each bug, and the group that must find it. One of the search may show in `basic` already.
pub(super) const BUGS: [(Bug, Group); 22] = [
    (Bug::WallOnOneSideOnly, Group::Basic),
    (Bug::RepeatedSquareOverwrites, Group::Listing),
    (Bug::BareSquareCrashes, Group::Listing),
    (Bug::RowsAndColumnsSwapped, Group::Basic),
    (Bug::CostIn32Bits, Group::HugePenalty),
    (Bug::InfinityIsABillion, Group::HugePenalty),
    (Bug::PenaltyReplacesTheStep, Group::Basic),
    (Bug::PenaltyZeroMeansOff, Group::ZeroPenalty),
    (Bug::NoCheaperWayOnceQueued, Group::Search),
    (Bug::StopsWhenTheEndIsQueued, Group::Search),
    (Bug::NeverGoesNorth, Group::Search),
    (Bug::NeverKnocksNorthwards, Group::Search),
    (Bug::NeverKnocksWestwards, Group::Search),
    (Bug::RoutePrintedBackwards, Group::Basic),
    (Bug::BorderWallWrapsAround, Group::Search),
    (Bug::PrioritiesIn32BitFloats, Group::HugePenalty),
    (Bug::PrioritiesIn32BitFloatsFirstComeFirstServed, Group::HugePenalty),
    (Bug::HeuristicTimesElevenTenths, Group::Search),
    (Bug::HeuristicTimesSixFifths, Group::Search),
    (Bug::EuclideanHeuristicTimesSixFifths, Group::Search),
    (Bug::KnocksAtMostTwoWalls, Group::Search),
    (Bug::NoRouteOnceAWallFalls, Group::Basic),
];

const WAYS: [(char, i64, i64, char); 4] =
    [('N', -1, 0, 'S'), ('E', 0, 1, 'W'), ('S', 1, 0, 'N'), ('W', 0, -1, 'E')];

/// What the solver prints, or none for a crash. It skips no ill-formed line.
pub(super) fn solve(text: &str, penalty: i64, bug: Option<Bug>) -> Option<String> {
    let has = |it| bug == Some(it);
    let mut lines = text.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let pair = |fields: &[&str]| {
        Some((fields.first()?.parse::<i64>().ok()?, fields.get(1)?.parse::<i64>().ok()?))
    };
    let (rows, cols) = pair(&lines.next()?)?;
    let (rows, cols) = if has(Bug::RowsAndColumnsSwapped) { (cols, rows) } else { (rows, cols) };
    let mut listed = BTreeMap::<_, String>::new();
    for fields in lines {
        let letters = fields.get(2).copied().or((!has(Bug::BareSquareCrashes)).then_some(""))?;
        let (row, col) = pair(&fields)?;
        let sides = listed.entry((row, col)).or_default();
        if has(Bug::RepeatedSquareOverwrites) {
            sides.clear();
        }
        *sides += letters;
        if has(Bug::BorderWallWrapsAround) && col == cols - 1 && letters.contains('E') {
            *listed.entry((row + 1, 0)).or_default() += "E";
        }
    }
    let lists = |square, side| listed.get(&square).is_some_and(|sides| sides.contains(side));

    let end = (rows - 1, cols - 1);
    let mut best = BTreeMap::from([((0, 0), (0, 0, String::new()))]);
    let mut queue = BinaryHeap::from([Reverse((0, 0, (0, 0)))]);
    let is_fair = has(Bug::PrioritiesIn32BitFloatsFirstComeFirstServed);
    let priority = |cost: i64, (row, col): (i64, i64)| {
        let (down, right) = (end.0 - row, end.1 - col);
        match bug {
            _ if is_fair || has(Bug::PrioritiesIn32BitFloats) => cost as f32 as i64,
            Some(Bug::HeuristicTimesElevenTenths) => 10 * cost + 11 * (down + right),
            Some(Bug::HeuristicTimesSixFifths) => 5 * cost + 6 * (down + right),
            Some(Bug::EuclideanHeuristicTimesSixFifths) => {
                1000 * cost + (1200.0 * (down as f64).hypot(right as f64)) as i64
            }
            _ => cost,
        }
    };
    let (mut turn, mut settled) = (0, BTreeSet::new());
    while let Some(Reverse((_, _, here))) = queue.pop() {
        if here == end || has(Bug::StopsWhenTheEndIsQueued) && best.contains_key(&end) {
            break;
        }
        if !settled.insert(here) {
            continue;
        }
        let (cost, walls, route) = best[&here].clone();
        for (way, down, right, back) in WAYS {
            let next = (here.0 + down, here.1 + right);
            let wall = lists(here, way) || lists(next, back) && !has(Bug::WallOnOneSideOnly);
            let is_barred = has(Bug::NeverGoesNorth) && way == 'N'
                || wall
                    && (has(Bug::PenaltyZeroMeansOff) && penalty == 0
                        || has(Bug::NeverKnocksNorthwards) && way == 'N'
                        || has(Bug::KnocksAtMostTwoWalls) && walls == 2
                        || has(Bug::NeverKnocksWestwards) && way == 'W');
            let cost = cost
                + if wall { penalty + i64::from(!has(Bug::PenaltyReplacesTheStep)) } else { 1 };
            let is_better = match best.get(&next) {
                Some(old) => cost < old.0 && !has(Bug::NoCheaperWayOnceQueued),
                None => cost < 1_000_000_000 || !has(Bug::InfinityIsABillion),
            };
            if (0..rows).contains(&next.0) && (0..cols).contains(&next.1) && !is_barred && is_better
            {
                best.insert(next, (cost, walls + u32::from(wall), format!("{route}{way}")));
                turn += u32::from(is_fair);
                queue.push(Reverse((priority(cost, next), turn, next)));
            }
        }
    }
    let Some((cost, walls, route)) = best.remove(&end) else { return Some("No path".to_owned()) };
    let cost = if has(Bug::CostIn32Bits) { i64::from(cost as i32) } else { cost };
    let route: String =
        if has(Bug::RoutePrintedBackwards) { route.chars().rev().collect() } else { route };
    let route = if has(Bug::NoRouteOnceAWallFalls) && walls > 0 { String::new() } else { route };
    Some(format!("File? Penalty? The cost is {cost}, with {walls} walls knocked down.\n{route}\n"))
}

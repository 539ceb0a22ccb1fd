//! Logs of A*, the further columns of a worksheet, and logs of only the first states.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::maze::State;
use crate::progress::Unwatched;
use crate::testing::{any_ground, any_knocking, naive, penalty, seeded};

/// Runs a naive A* whose ties fall as `salt` decides. Gives each line of its log, and with it a line
/// for a state that waited with a higher f, if there was one.
fn naive_astar(
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
    mut salt: u64,
) -> Vec<(String, Option<String>)> {
    let trace = Trace::record_with(algorithm, maze, knocking, &Unwatched).unwrap();
    let estimate = |state| trace.heuristic(state).unwrap();
    let place = |State { fold, pos }| format!("{fold} {pos}");
    let mut waiting = BTreeMap::from([(maze.start_state(), (0, "-".to_owned()))]);
    let (mut taken, mut lines) = (BTreeSet::new(), Vec::new());
    while let Some(least) = waiting.iter().map(|(&state, way)| estimate(state).f(way.0)).min() {
        let (ties, later): (Vec<State>, Vec<State>) =
            waiting.keys().partition(|&&state| estimate(state).f(waiting[&state].0) == least);
        salt = salt.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let state = ties[(salt >> 33) as usize % ties.len()];
        let (g, parent) = waiting.remove(&state).unwrap();
        let line = format!("{} {g} {} {least} {parent}\n", place(state), estimate(state).h());
        lines.push((line, later.first().map(|&state| place(state))));
        taken.insert(state);
        if maze.is_finished(state) {
            break;
        }
        for step in naive::moves(maze, state, knocking) {
            let cost = g + naive::cost(maze, step, knocking);
            if !taken.contains(&step.1) && waiting.get(&step.1).is_none_or(|old| cost < old.0) {
                waiting.insert(step.1, (cost, place(state)));
            }
        }
    }
    lines
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn astar_may_take_any_state_with_the_least_f_and_no_other(
        maze in any_ground(6),
        knocking in any_knocking(),
        salt in any::<u64>(),
        algorithm in prop::sample::select(&["astar", "astar:h=euclid", "astar:weight=2.5", "astar:h=zero"]),
    ) {
        let algorithm = algorithm.parse().unwrap();
        let check = |log: &str| check_log(None, algorithm, &maze, knocking, log.as_bytes(), &Unwatched).unwrap();
        let (lines, mut log) = (naive_astar(algorithm, &maze, knocking, salt), String::new());
        for (index, (line, too_soon)) in lines.iter().enumerate() {
            if let Some(too_soon) = too_soon.as_ref().filter(|_| index % 5 == 1) {
                let problem = check(&format!("{log}{too_soon}")).unwrap_err();
                prop_assert!(problem.line == index + 1 && problem.message.contains("the lower f"), "{:?}", problem);
            }
            log += line;
        }
        prop_assert_eq!(check(&log), Ok(lines.len()));
    }
}

fn check(algorithm: &str, first: usize, log: &str) -> Result<usize, String> {
    let maze = crate::read(b".S#E\n....").unwrap().into_maze();
    let algorithm = algorithm.parse().unwrap();
    let verdict = check_log(Some(first), algorithm, &maze, penalty(5), log.as_bytes(), &Unwatched);
    verdict.unwrap().map_err(|problem| format!("{}: {}", problem.line, problem.message))
}

#[test]
fn each_column_of_a_worksheet_is_judged() {
    for (algorithm, log, message) in [
        ("astar", "0 1 2", "1: (0,1) costs 0, not 2: 2 is its f, but the cost on a line is g"),
        ("astar", "0 1 0 3 3", "1: (0,1) has h = 2, not 3"),
        ("astar:weight=2", "0 1 0 2 2", "1: (0,1) has f = 0 + 2×2 = 4, not 2"),
        (
            "astar",
            "0 1 0 2",
            "1: \"0 1 0 2\" is no state: a line has the row, the column, and perhaps g,",
        ),
        (
            "astar",
            "0 1\n0 2",
            "2: (0,2) is taken at f = 6 + 1 = 7 while (0,0) waits at the lower f = 1 + 3 = 4",
        ),
        ("dijkstra", "0 1 0 (0,0)", "1: the parent of (0,1) is not (0,0): the start has none"),
        ("dijkstra", "0 1 0\n0 0 1 -", "2: (0,0) has a parent: its best way so far is from (0,1)"),
        ("dijkstra", "0 1\n0 0\n1 1 1 (0,0)", "3: the parent of (1,1) is not (0,0): no move leads"),
        (
            "dijkstra",
            "0 1\n1 1 1 (1,0)",
            "2: the parent of (1,1) is not (1,0): that state has not been taken",
        ),
        (
            "dijkstra",
            "0 1\n0 0",
            "3: the log stops after 2 of the first 9 states, while (1,1) waits at cost 1",
        ),
    ] {
        let problem = check(algorithm, 9, log).unwrap_err();
        assert!(problem.starts_with(message), "{problem}");
    }
}

#[test]
fn a_header_is_skipped_and_either_of_two_equal_parents_is_right() {
    for parent in ["(0,0)", "(1,1)"] {
        let log = format!("row col cost parent\n0 1 0 None\n0 0 1 0 1\n1 1 1 0 1\n1 0 2 {parent}");
        assert_eq!(check("dijkstra", 4, &log), Ok(4));
    }
    let log = "Row\tCol\tg\th\tf\tParent\n0 1 0 2 2 –\n1 1 1 2.24 3.23 (0,1)";
    assert_eq!(check("astar:h=euclid", 2, log), Ok(2));
}

#[test]
fn a_dearer_parent_is_wrong() {
    let maze = crate::read(b"2 2\n0 0 S").unwrap().into_maze();
    let log = &b"0 0\n0 1\n1 1\n1 0 3 (0,0)"[..];
    let verdict = check_log(None, Algorithm::Dijkstra, &maze, penalty(5), log, &Unwatched).unwrap();
    assert!(verdict.unwrap_err().message.contains("not (0,0): the way from there costs 6"));
}

#[test]
fn only_the_first_states_are_read_and_a_shorter_search_is_enough() {
    assert_eq!(check("dijkstra", 2, "0 1\n1 1\nnonsense"), Ok(2));
    assert_eq!(check("astar", 99, "0 1\n1 1\n1 2\n1 3\n0 3"), Ok(5));
}

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::maze::State;
use crate::progress::Unwatched;
use crate::search::Origin;
use crate::testing::{any_ground, any_knocking, any_maze_with_ends, naive, penalty, seeded};

type Log = Vec<(State, u64)>;

/// Every state that can be reached with its naive cost, the ties in an order that `salt` decides.
fn right_log(maze: &Maze, knocking: Knocking, salt: u64) -> Log {
    let prices = naive::prices(maze, knocking).into_iter();
    let mut log: Vec<_> = (1_u64..).zip(prices.map(|(state, (cost, _))| (state, cost))).collect();
    log.sort_by_key(|&(index, (_, cost))| (cost, index.wrapping_mul(salt)));
    log.into_iter().map(|(_, visit)| visit).collect()
}

fn text(log: &Log, with_costs: bool) -> String {
    let line = |&(State { fold, pos }, cost): &(State, u64)| {
        format!(
            "{fold} {} {} {}\n",
            pos.row,
            pos.col,
            if with_costs { cost.to_string() } else { String::new() }
        )
    };
    log.iter().map(line).collect()
}

fn check(maze: &Maze, knocking: Knocking, text: &str) -> Result<usize, LogProblem> {
    check_log(None, Algorithm::Dijkstra, maze, knocking, text.as_bytes(), &Unwatched).unwrap()
}

fn read(text: &str) -> Maze {
    crate::read(text.as_bytes()).unwrap().into_maze()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_right_log_passes_with_its_ties_shuffled(
        maze in any_ground(7),
        knocking in any_knocking(),
        (salt, with_costs) in any::<(u64, bool)>(),
    ) {
        for algorithm in [Algorithm::Dijkstra, Algorithm::Bfs] {
            let (mut even, mut counted) = (maze.clone(), knocking);
            if algorithm == Algorithm::Bfs {
                maze.cells().filter(|&cell| maze.cost(cell) > 1).for_each(|cell| even.set_cost(cell, 1));
                counted = if knocking == Knocking::Off { knocking } else { penalty(0) };
            }
            let mut log = right_log(&even, counted, salt);
            let end = log.iter().position(|&(state, _)| maze.is_finished(state));
            for length in [Some(log.len()), end.map(|end| end + 1), end.filter(|&end| end > 0)].into_iter().flatten() {
                log.truncate(length);
                let text = text(&log, with_costs);
                let verdict = check_log(None, algorithm, &maze, knocking, text.as_bytes(), &Unwatched).unwrap();
                prop_assert_eq!(verdict, Ok(length));
            }
        }
    }

    #[test]
    fn a_log_with_another_penalty_or_the_cost_first_is_told_so(
        maze in any_maze_with_ends(7),
        (made_with, checked_with) in (any_knocking(), any_knocking()),
        (salt, is_cost_first) in any::<(u64, bool)>(),
    ) {
        let log = right_log(&maze, made_with, salt);
        let cost_last = text(&log, true);
        let line = |&(State { fold, pos }, cost): &(State, u64)| format!("({cost}, ({fold}, {}, {}))\n", pos.row, pos.col);
        let given = if is_cost_first { log.iter().map(line).collect() } else { cost_last.clone() };
        let Err(problem) = check(&maze, checked_with, &given) else {
            prop_assert!(!is_cost_first);
            return Ok(());
        };
        let (_, hint) = problem.message.split_once("; the log would be right ").unwrap();
        prop_assert_eq!(hint.contains("cost last"), is_cost_first);
        let hinted = hint.split_once("--penalty ").map_or(checked_with, |(_, it)| it.parse().unwrap());
        prop_assert_eq!(check(&maze, hinted, &cost_last), Ok(log.len()));
    }

    #[test]
    fn each_planted_fault_is_found_at_its_line(
        maze in any_ground(7),
        knocking in any_knocking(),
        (salt, at, other) in any::<(u64, Index, Index)>(),
    ) {
        let right = right_log(&maze, knocking, salt);
        let at = at.index(right.len());
        let taken = &right[..at];
        let offered = |state| {
            let maze = &maze;
            let offers = taken.iter().flat_map(|&(from, cost)| {
                let there = naive::moves(maze, from, knocking).into_iter().filter(move |it| it.1 == state);
                there.map(move |step| cost + naive::cost(maze, step, knocking))
            });
            offers.min()
        };
        let later = || right[at + 1..].iter().map(|&(state, _)| (state, offered(state)));
        let dearer = later().find_map(|(state, cost)| Some((state, cost.filter(|&cost| cost > right[at].1)?)));
        let unreached = later().find(|(_, cost)| cost.is_none()).map(|(state, _)| (state, right[at].1));
        let faults = [
            (Some((right[at].0, right[at].1 + 1)), ", not "),
            ((at > 0).then(|| *other.get(taken)), "taken twice"),
            (dearer, "waits at the cheaper cost"),
            (unreached, "cannot be reached yet"),
        ];
        for (fault, words) in faults {
            let Some(fault) = fault else { continue };
            let mut log = right.clone();
            log.insert(at, fault);
            let text = text(&log, true);
            let problem = check(&maze, knocking, &text).unwrap_err();
            prop_assert!(problem.line == at + 1 && problem.message.contains(words), "{:?}", problem);

            let (trace, same) = trace_of_log(Algorithm::Dijkstra, &maze, knocking, text.as_bytes(), &Unwatched).unwrap();
            let trace = trace.unwrap();
            prop_assert_eq!((problem.taken, Some(problem)), (at, same));
            let visits = (0..trace.len()).map(|rank| (trace.state(rank), trace.price(rank).cost));
            prop_assert_eq!(visits.collect::<Log>(), log);
            for rank in (0..trace.len()).filter(|&rank| trace.origin(rank) == Origin::Start) {
                let walked = naive::replay(&maze, trace.route_to(&maze, rank).moves(), knocking);
                prop_assert_eq!(walked, Some((trace.state(rank), trace.price(rank).walls)));
            }
            let queue = trace.queue(&maze, at, usize::MAX);
            prop_assert_eq!(queue.waiting[0].price.cost, right[at].1);
        }
    }
}

#[test]
fn a_line_may_be_written_in_many_ways() {
    let log = "\u{feff}Row,Col,Cost\r\n# BFS\n\n(0, 0, 0)\n[0,1]: 1.0\n// no cost\n 0\t2 ";
    assert_eq!(check(&read("S.E"), Knocking::Off, log), Ok(3));
    assert_eq!(
        check(&read("S..\n\nE.."), Knocking::Off, "('flat', 0, 0)\nFLAT 0 1\nr1 0 0\nR1 0 1 2"),
        Ok(4)
    );
    let wide: Vec<_> = log.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let verdict =
        check_log(None, Algorithm::Bfs, &read("S.E"), Knocking::Off, &wide[..], &Unwatched);
    assert_eq!(verdict.unwrap(), Ok(3));
}

#[test]
fn a_problem_says_why() {
    let (grid, sheet) = (read(".S#E\n...."), read("S..\n\nE.."));
    let off = Knocking::Off;
    for (maze, knocking, log, line, message) in [
        (&grid, off, "", 1, "the log names no state"),
        (
            &grid,
            off,
            "1 2",
            1,
            "(1,2) cannot be reached yet: a search takes the start first, (0,1); count from 0",
        ),
        (
            &grid,
            off,
            "1 0",
            1,
            "(1,0) cannot be reached yet: a search takes the start first, (0,1); the row comes before the column",
        ),
        (&grid, off, "0 1 1", 1, "(0,1) costs 0, not 1: it is the start"),
        (
            &grid,
            off,
            "0 1\n0 2",
            2,
            "(0,2) cannot be reached yet: a wall is in the way from (0,1), and knocking is off; the log would be right with --penalty 0",
        ),
        (&grid, off, "0 1\n\n1 1\n0 0\n1 1", 5, "(1,1) is taken twice, first on line 3"),
        (&grid, off, "0 1\n-1 1", 2, "(-1,1) is outside the maze, which goes from (0,0) to (1,3)"),
        (
            &grid,
            off,
            "0 1\n0 0\n",
            3,
            "the log stops short of the end, while (1,1) waits at cost 1",
        ),
        (
            &grid,
            off,
            "col row\n",
            1,
            "\"col row\" is no state: a line has the row, the column, and perhaps the cost and the parent",
        ),
        (
            &grid,
            off,
            "0 1 0 \x1b[2J",
            1,
            "\"0 1 0 \u{fffd}[2J\" is no state: a line has the row, the column, and perhaps the cost and the parent",
        ),
        (
            &grid,
            penalty(5),
            "0 1 0\n0 2 1",
            2,
            "(0,2) costs 6, not 1: its best way so far is through a wall from (0,1), which costs 0; the log would be right with --penalty 0",
        ),
        (
            &sheet,
            off,
            "0 0 0",
            1,
            "\"0 0 0\" is no state: a line has the fold (flat, L3 or R3), the row, the column, and perhaps the cost and the parent",
        ),
        (
            &sheet,
            off,
            "L2 0 0",
            1,
            "there is no fold L2: a flap of this sheet is 1 to 1 columns wide",
        ),
        (
            &sheet,
            off,
            "L1 0 0",
            1,
            "(0,0) is bare table in the fold L1: columns keep the numbers of the flat front",
        ),
    ] {
        let problem = check(maze, knocking, log).unwrap_err();
        assert_eq!((problem.line, &*problem.message), (line, message));
    }
}

#[test]
fn a_hint_is_given_only_if_the_whole_log_passes_with_it() {
    let hint = |log| {
        let message = check(&read("S#E\n..."), Knocking::Off, log).unwrap_err().message;
        message.split_once("; the log would be right ").map(|(_, hint)| hint.to_owned())
    };
    let cost_first = "cost,row,col\n0,0,0\n1,1,0\n2,1,1\n3,1,2\n4,0,2";
    assert_eq!(hint(cost_first).unwrap(), "with the cost last on each line, not first");
    assert_eq!(hint("0 0\n1 0\n1 1\n0 1\n1 2\n0 2").unwrap(), "with --penalty 1");
    assert_eq!(hint("0 0 0\n1 0 1\n0 1 2\n1 1 2\n0 2 3").unwrap(), "with --penalty 1");
    assert_eq!(hint("0 0 0\n1 0 1\n0 1 2\n1 1 2\n0 2 4"), None);
    // These have the column first, and no cost at all.
    assert_eq!(hint("0 0\n0 1\n1 1\n2 1\n2 0"), None);
}

#[test]
fn a_log_that_never_ends_is_judged_all_the_same() {
    let maze = read("S.E");
    let endless = || b"0 0 0\n".chain(io::repeat(b'7'));
    let verdict =
        check_log(None, Algorithm::Bfs, &maze, Knocking::Off, endless(), &Unwatched).unwrap();
    let (trace, problem) =
        trace_of_log(Algorithm::Bfs, &maze, Knocking::Off, endless(), &Unwatched).unwrap();
    assert_eq!((verdict.unwrap_err().line, problem.unwrap().line, trace.unwrap().len()), (2, 2, 1));
}

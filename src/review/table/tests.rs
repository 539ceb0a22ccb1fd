use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::maze::{Kind, TablePos};
use crate::progress::Unwatched;
use crate::testing::{any_ground, any_knocking, naive, penalty, seeded};

fn text(maze: &Maze, costs: &HashMap<State, u64>) -> String {
    let mut text = String::new();
    for fold in maze.folds() {
        if maze.kind() == Kind::Sheet {
            text += &format!("{fold}\n");
        }
        for pos in maze.size().positions().map(TablePos::of_front) {
            text += &costs.get(&State { fold, pos }).map_or(".".to_owned(), u64::to_string);
            text.push(if pos.col + 1 < maze.cols() { ' ' } else { '\n' });
        }
    }
    text
}

fn problem(algorithm: Algorithm, maze: &Maze, knocking: Knocking, text: &str) -> Option<String> {
    let verdict = check_table(algorithm, maze, knocking, text.as_bytes(), &Unwatched).unwrap();
    verdict.problem.map(|it| format!("{}: {}", it.line, it.message))
}

fn read(text: &str) -> Maze {
    crate::read(text.as_bytes()).unwrap().into_maze()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_least_costs_pass_and_a_cost_that_is_too_low_is_named(
        maze in any_ground(6),
        knocking in any_knocking(),
        wrong in any::<Index>(),
    ) {
        let mut right: Vec<_> =
            naive::prices(&maze, knocking).into_iter().map(|(state, (cost, _))| (state, cost)).collect();
        right.sort();
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let mut costs = HashMap::from_iter(right.iter().copied());
            prop_assert_eq!(problem(algorithm, &maze, knocking, &text(&maze, &costs)), None);
            let &(state, cost) = wrong.get(&right);
            costs.insert(state, cost.checked_sub(1).unwrap_or(1));
            let problem = problem(algorithm, &maze, knocking, &text(&maze, &costs)).unwrap();
            prop_assert!(problem.contains(&format!("{} costs {cost}, not", name(state, &maze))), "{}", problem);
        }
    }

    #[test]
    fn a_search_that_stops_at_the_end_passes_with_or_without_its_queue(
        maze in any_ground(6),
        knocking in any_knocking(),
    ) {
        for algorithm in [Algorithm::Dijkstra, Algorithm::Bfs, Algorithm::AStar] {
            let trace = Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
            let taken = (0..trace.len()).map(|rank| (trace.state(rank), trace.price(rank).cost));
            let mut costs = HashMap::from_iter(taken);
            prop_assert_eq!(problem(algorithm, &maze, knocking, &text(&maze, &costs)), None);
            let waiting = trace.queue(&maze, trace.len(), usize::MAX).waiting;
            costs.extend(waiting.iter().map(|node| (node.state, node.price.cost)));
            prop_assert_eq!(problem(algorithm, &maze, knocking, &text(&maze, &costs)), None);
        }
    }
}

#[test]
fn a_table_may_be_written_in_many_ways() {
    let maze = read("S.E.\n#...");
    for table in [
        "\u{feff}0 1 2 3\r\n\r\n# 2 3 4\r\n",
        "# my costs\n// by hand\n0\t1\t2\t\n\t\t\t\n",
        "0;1;2;;\n;2;;;\n;;;;\n",
        "[[0.0, 1.0, 2.0, inf],\n [None, 2, -1, ∞]]",
        "[\n  [0, 1, 2, 3],\n  [null, 2, 3, 4]\n]\n",
    ] {
        assert_eq!(problem(Algorithm::Bfs, &maze, Knocking::Off, table), None, "{table}");
    }
}

#[test]
fn a_problem_says_why() {
    let (grid, sheet) = (read("S#E\n..."), read("S..\n\nE.."));
    let off = Knocking::Off;
    for (maze, knocking, table, message) in [
        (&grid, off, "", "1: the grid stops after 0 rows, and the maze has 2"),
        (&grid, off, "0 4\n", "1: this row has 2 cells, and the maze has 3 columns"),
        (&grid, off, "S # 4\n", "1: \"S\" is no cost"),
        (&grid, off, "0 # 4\n1 2 3\n1 2 3", "3: this row is one too many"),
        (&grid, off, "0 1 4\n1 2 3", "1: (0,1) has a cost, but no way leads there"),
        (&grid, off, "0 # 5\n1 3 4", "2: (1,1) costs 2, not 3: its best way is from (1,0)"),
        (&grid, off, "0 # 4\n1 . 3", "2: (1,1) is left out, and costs 2"),
        (&grid, off, "0 # .\n1 2 3", "3: the table lacks the least cost of the end (0,2)"),
        (
            &grid,
            penalty(1),
            "0 1 2\n1 2 3",
            "1: (0,1) costs 2, not 1: its best way is through a wall",
        ),
        (&sheet, off, "0 1 2", "1: on a sheet, a line with its fold comes above each grid"),
        (&sheet, off, "flat\n0 1 2\n", "3: R1 (0,0) is left out, and costs 1"),
        (&sheet, off, "flat\n0 1 2\nflat", "3: the fold flat has a grid already"),
        (&sheet, off, "flat\n0 1 2\nR2", "3: there is no fold R2"),
        (&sheet, off, "flat\n0 1 2\nR1:\n1 2 3", "4: R1 (0,2) has a cost, but no way"),
    ] {
        let problem = problem(Algorithm::Dijkstra, maze, knocking, table).unwrap();
        assert!(problem.starts_with(message), "{problem}");
    }
}

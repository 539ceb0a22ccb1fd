//! Solvers with planted bugs, run inside the test.

mod sheets;
mod walls;

use std::time::Duration;

use super::trial::{Exit, Run, Solver};
use super::*;
use crate::generate::Random;
use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Pos, Side, Size};
use crate::testing::penalty;

const TIMEOUT: Duration = Duration::from_secs(10);

/// A function that gives the solver's output, or none for a crash.
struct InProcess<F>(F);

impl<F: FnMut(&Case) -> Option<String>> Solver for InProcess<F> {
    fn run(&mut self, case: &Case, _: Duration) -> Result<Run, Abort> {
        let printed = self.0(case);
        let exit = Exit::Code(printed.is_none().into());
        Ok(Run {
            exit,
            stdout: printed.unwrap_or_default(),
            stderr: String::new(),
            time: Duration::ZERO,
        })
    }
}

fn wall_judge(bug: Option<walls::Bug>) -> Judge<impl Solver> {
    let solve = move |case: &Case| {
        walls::solve(&case.to_string(), case.knocking.penalty()?.get().into(), bug)
    };
    Judge::new(InProcess(solve), None, TIMEOUT)
}

fn sheet_judge(bug: Option<sheets::Bug>) -> Judge<impl Solver> {
    Judge::new(InProcess(move |case: &Case| sheets::solve(&case.to_string(), bug)), None, TIMEOUT)
}

fn plan(kind: Kind, seed: u64) -> Plan {
    Plan {
        kind,
        count: Plan::DEFAULT_COUNT as usize,
        seed,
        bad_lines: false,
        penalties: Vec::new(),
    }
}

fn smallest_failure(judge: &mut Judge<impl Solver>, plan: &Plan) -> Option<Trial> {
    let failure = judge.find_failure(plan, |_| {}).unwrap()?;
    Some(judge.shrink(plan, failure, |_| {}).unwrap().trial)
}

#[test]
fn right_solvers_pass() {
    let reason = |trial: Trial| format!("{}{}", trial.case, trial.reason());
    assert_eq!(smallest_failure(&mut wall_judge(None), &plan(Kind::Walls, 1)).map(reason), None);
    assert_eq!(smallest_failure(&mut sheet_judge(None), &plan(Kind::Sheet, 1)).map(reason), None);
}

/// In small mazes, a cost is often the penalty too, and a route looks like something else.
#[test]
fn a_right_answer_passes_in_each_style_and_a_wrong_cost_in_none() {
    let plan = Plan { penalties: [0, 1, 2, 3, 4].map(penalty).into(), ..plan(Kind::Walls, 1) };
    let cases: Vec<_> = plan.cases().take(50).collect();
    for style in [
        "<cost>\n<walls>\n<route>",
        "File: Penalty: <penalty>\n<cost>\n<route>",
        "Enter penalty (>= 0): <cost> <walls>",
        "(<cost>, <walls>)\n<route>",
        "Penalty: <penalty>\nKosten: <cost>\nWeg: <route>.",
        "Total with penalty: <cost>\nPath: <route>",
        "Steps: <steps>\nWall penalty: <penalty>\nTotal cost: <cost>\nWalls: <walls>",
    ] {
        for (case, error) in cases.iter().flat_map(|case| [(case, 0), (case, 7)]) {
            let best = crate::solve(&case.maze, case.knocking).unwrap();
            let text = style
                .replace("<cost>", &(best.cost(case.knocking) + error).to_string())
                .replace("<walls>", &best.walls().to_string())
                .replace("<steps>", &best.steps().to_string())
                .replace("<penalty>", &case.knocking.to_string())
                .replace("<route>", &best.to_string());
            let mut judge = Judge::new(InProcess(|_: &Case| Some(text.clone())), None, TIMEOUT);
            let trial = judge.try_case(case.clone()).unwrap();
            assert_eq!(trial.passed(), error == 0, "{case}{text}\n{}", trial.reason());
        }
    }
}

#[test]
fn every_bug_in_a_wall_solver_is_found_and_shrunk_until_nothing_can_go() {
    for (seed, bug) in (0..).zip(walls::BUGS) {
        let judge = &mut wall_judge(Some(bug));
        let Some(Trial { case, .. }) = smallest_failure(judge, &plan(Kind::Walls, seed)) else {
            panic!("{bug:?}")
        };
        // This bug needs room for a detour behind a wall.
        let most = if bug == walls::Bug::PrioritiesIn32BitFloats { 25 } else { 16 };
        assert!(case.maze.size().area() <= most, "{bug:?}\n{case}");
        let without = |line| {
            let lines = [&case.lines[..line], &case.lines[line + 1..]].concat();
            Case::walls(case.maze.size(), lines, case.knocking).unwrap()
        };
        let cheaper = case.knocking.penalty().unwrap().get().checked_sub(1);
        let cheaper = cheaper.map(|it| case.clone().with_knocking(penalty(it)));
        for smaller in (0..case.lines.len()).map(without).chain(cheaper) {
            let trial = judge.try_case(smaller).unwrap();
            assert!(trial.grade().is_some_and(Grade::has_right_route_and_cost), "{bug:?}\n{case}");
        }
    }
}

#[test]
fn every_bug_in_a_sheet_solver_is_found_and_shrunk() {
    for (seed, bug) in (0..).zip(sheets::BUGS) {
        let found = smallest_failure(&mut sheet_judge(Some(bug)), &plan(Kind::Sheet, seed));
        let Some(Trial { case, .. }) = found else { panic!("{bug:?}") };
        assert!(case.maze.size().area() <= 24, "{bug:?}\n{case}");
    }
}

#[test]
fn a_large_penalty_is_lowered_in_few_runs() {
    let lowest = |fails: fn(u32) -> bool| {
        let case = Case::walls(Size::new(1, 1), Vec::new(), penalty(999_999_999)).unwrap();
        let (mut runs, mut lowest) = (0, u32::MAX);
        let tried = |case: &Case| {
            let now = case.knocking.penalty().unwrap().get();
            runs += 1;
            lowest = if fails(now) { now } else { lowest };
            Ok::<_, ()>(fails(now))
        };
        shrink::shrink(case, &plan(Kind::Walls, 1), tried).unwrap();
        assert!(runs < 70 && fails(lowest) && !fails(lowest - 1), "{runs} runs to {lowest}");
        lowest
    };
    assert_eq!(lowest(|penalty| penalty >= 715_827_882), 715_827_882);
    lowest(|penalty| penalty > 1 << 24 && penalty % 2 == 1);
}

/// A maze of 2 to 6 rows and columns with a third of its walls, aimed at nothing.
fn unaimed(kind: Kind, random: &mut Random) -> Case {
    let size = Size::new(random.between(2, 6), random.between(2, 6));
    let mut maze = Maze::blank(kind, size).unwrap();
    for pos in size.positions() {
        for (side, dir) in [(Side::Front, Dir::East), (Side::Back, Dir::South)] {
            match kind {
                Kind::Sheet => maze.set_solid(Cell { side, pos }, random.chance(1, 3)),
                _ => maze.set_wall(pos, dir, random.chance(1, 3)),
            }
        }
    }
    if kind == Kind::Walls {
        let lines = case::list_walls(&maze, &Dir::ALL);
        return Case::walls(size, lines, penalty(random.below(10) as u32)).unwrap();
    }
    let side = random.pick(&[Side::Front, Side::Back]).unwrap();
    let [start, end] = [0, size.rows - 1].map(|row| Pos::new(row, random.below(size.cols)));
    cases::set_marks(&mut maze, start, Cell { side, pos: end });
    Case::sheet(maze)
}

#[test]
fn some_of_those_bugs_show_on_fewer_than_one_random_maze_in_a_hundred() {
    fn failures(mut judge: Judge<impl Solver>, kind: Kind) -> usize {
        let random = &mut Random::new(1);
        (0..1000).filter(|_| !judge.try_case(unaimed(kind, random)).unwrap().passed()).count()
    }
    let on_walls = [walls::Bug::NeverKnocksNorthwards, walls::Bug::NeverKnocksWestwards];
    let on_walls = on_walls.map(|bug| failures(wall_judge(Some(bug)), Kind::Walls));
    let on_sheets = [sheets::Bug::FoldsOnlyOnce, sheets::Bug::FoldsAgainWithoutUnfolding];
    let on_sheets = on_sheets.map(|bug| failures(sheet_judge(Some(bug)), Kind::Sheet));
    assert!(on_walls.iter().chain(&on_sheets).all(|&it| it < 10), "{on_walls:?} {on_sheets:?}");
}

#[test]
fn every_bug_shows_on_at_least_three_mazes_of_a_run() {
    fn failures(mut judge: Judge<impl Solver>, cases: &[Case]) -> usize {
        let fails = |case: &&Case| !judge.try_case((*case).clone()).unwrap().passed();
        cases.iter().filter(fails).take(3).count()
    }
    let cases: Vec<_> = plan(Kind::Walls, 7).cases().collect();
    let on_walls = walls::BUGS.map(|bug| failures(wall_judge(Some(bug)), &cases));
    let cases: Vec<_> = plan(Kind::Sheet, 7).cases().collect();
    let on_sheets = sheets::BUGS.map(|bug| failures(sheet_judge(Some(bug)), &cases));
    assert!(on_walls.iter().chain(&on_sheets).all(|&it| it == 3), "{on_walls:?} {on_sheets:?}");
}

#[test]
fn mazetui_reads_each_case_as_the_maze_that_is_judged() {
    for (kind, bad_lines) in [(Kind::Walls, false), (Kind::Walls, true), (Kind::Sheet, false)] {
        let plan = Plan { count: 120, bad_lines, ..plan(kind, 5) };
        assert_eq!(plan.cases().count(), 120);
        for case in plan.cases() {
            let reading = crate::read(case.to_string().as_bytes())
                .unwrap_or_else(|it| panic!("{it}\n{case}"));
            assert_eq!(reading.maze(), &case.maze, "{case}");
            let skips = reading.warnings().iter().any(|it| it.message().contains("skipped"));
            assert_eq!(skips, bad_lines, "{case}");
            let Size { rows, cols } = case.maze.size();
            assert!(kind == Kind::Walls || rows <= 50 && (2..=50).contains(&cols));
        }
    }
}

#[test]
fn a_solver_that_skips_no_bad_line_fails_on_one_such_line() {
    let plan = Plan { bad_lines: true, ..plan(Kind::Walls, 1) };
    let case = smallest_failure(&mut wall_judge(None), &plan).unwrap().case;
    assert_eq!(case.lines.len(), 1, "{case}");
}

#[test]
fn given_penalties_are_the_only_ones_tried() {
    let plan = Plan { penalties: vec![penalty(40), penalty(7)], ..plan(Kind::Walls, 1) };
    let failure =
        smallest_failure(&mut wall_judge(Some(walls::Bug::PenaltyReplacesTheStep)), &plan);
    assert_eq!(failure.unwrap().case.knocking, penalty(7));
    assert!(
        smallest_failure(&mut wall_judge(Some(walls::Bug::PenaltyZeroMeansOff)), &plan).is_none()
    );
}

#[test]
fn a_given_wall_list_keeps_its_lines_and_loses_its_comments() {
    let given = |text: &str, bad_lines| {
        Case::given(crate::read(text.as_bytes()).unwrap().into_maze(), text, bad_lines)
            .map(|it| it.to_string())
    };
    let text = "// week 5\r\n2 2\r\n1 1 wn\r\n0 0\r\n9 9 N\r\n";
    assert_eq!(given(text, false).unwrap(), "2 2\n1 1 WN\n0 0\n");
    assert_eq!(given(text, true).unwrap(), "2 2\n1 1 WN\n0 0\n9 9 N\n");
    assert_eq!(given("2,2\n1,1,W\n", false).unwrap(), "2 2\n1 0 E\n");
    assert!(given("S.E", false).is_err());
}

#[test]
fn walls_without_a_route_may_be_those_of_any_best_route() {
    // At a penalty of 2, going through the wall costs as much as going round it.
    let maze = crate::read(b"S#E\n...").unwrap().into_maze();
    let passes = |walls, knocking: Knocking| {
        let answer = Answer { route: None, cost: Some(4), walls: Some(walls) };
        Grade::new(&maze, knocking, answer, &crate::progress::Unwatched).unwrap().passed()
    };
    assert_eq!([0, 1, 2].map(|walls| passes(walls, penalty(2))), [true, true, false]);
    assert_eq!([0, 1].map(|walls| passes(walls, penalty(3))), [true, false]);
}

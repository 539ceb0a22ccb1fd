//! Solvers with planted bugs, run inside the test.

mod sheets;
mod speed;
mod walls;

use std::time::Duration;

use super::run::{Limits, Solver};
use super::*;
use crate::format::{Format, ReadOptions};
use crate::maze::{Kind, Knocking, Size};
use crate::testing::penalty;

const RULES: Rules =
    Rules { pattern: None, timeout: Duration::from_secs(10), required: Vec::new() };

/// A function that gives the solver's output, or none for a crash.
struct InProcess<F>(F);

impl<F: FnMut(&Case) -> Option<String>> Solver for InProcess<F> {
    fn run(&mut self, case: &Case, _: Limits) -> Result<Run, Abort> {
        let printed = self.0(case);
        let exit = Exit::Code(printed.is_none().into());
        Ok(Run {
            exit,
            stdout: printed.unwrap_or_default(),
            stderr: String::new(),
            time: Duration::ZERO,
            cpu_time: Duration::ZERO,
        })
    }
}

fn wall_judge(bug: Option<walls::Bug>) -> Judge<impl Solver> {
    let solve = move |case: &Case| {
        walls::solve(&case.to_string(), case.knocking.penalty()?.get().into(), bug)
    };
    Judge::new(InProcess(solve), RULES)
}

fn sheet_judge(bug: Option<sheets::Bug>) -> Judge<impl Solver> {
    Judge::new(InProcess(move |case: &Case| sheets::solve(&case.to_string(), bug)), RULES)
}

fn is_usual(group: Group) -> bool {
    !matches!(group, Group::BadLines | Group::Speed)
}

fn plan(kind: Kind, seed: u64) -> Plan {
    Plan::new(kind, seed, Vec::new(), None, is_usual)
}

fn all_cases(plan: &Plan) -> impl Iterator<Item = Case> {
    plan.groups.iter().flat_map(|&(group, _)| plan.cases(group))
}

fn first_failure(judge: &mut Judge<impl Solver>, plan: &Plan) -> Option<Finding> {
    let mut findings = plan.groups.iter().map(|it| judge.try_group(plan, it.0, |_| {}).unwrap());
    findings.find(|it| it.failure.is_some())
}

fn smallest_failure(judge: &mut Judge<impl Solver>, plan: &Plan) -> Option<Trial> {
    let mut finding = first_failure(judge, plan)?;
    judge.shrink(plan, &mut finding, Duration::MAX, |_| {}).unwrap();
    finding.failure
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
    let plan = Plan::new(Kind::Walls, 1, [0, 1, 2, 3, 4].map(penalty).into(), None, is_usual);
    let cases: Vec<_> = all_cases(&plan).step_by(3).collect();
    for style in [
        "<cost>\n<walls>\n<route>",
        "File: Penalty: <penalty>\n<cost>\n<route>",
        "Enter penalty (>= 0): <cost> <walls>",
        "(<cost>, <walls>)\n<route>",
        "Penalty: <penalty>\nKosten: <cost>\nWeg: <route>.",
        "Total with penalty: <cost>\nPath: <route>",
        "Shortest path (<penalty> penalty): <route>\n[<walls> walls] [<steps> steps]\n<cost>",
        "Enter file: Enter penalty: Distance is <cost>, with <walls> walls knocked down\n<route>",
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
            let mut judge = Judge::new(InProcess(|_: &Case| Some(text.clone())), RULES);
            let trial = judge.try_case(case.clone()).unwrap();
            assert_eq!(trial.passed(), error == 0, "{case}{text}\n{}", trial.reason());
        }
    }
}

#[test]
fn every_bug_in_a_wall_solver_is_found_by_its_group_and_shrunk_until_nothing_can_go() {
    use walls::Bug::*;
    for (seed, (bug, group)) in (0..).zip(walls::BUGS) {
        let (judge, plan) = (&mut wall_judge(Some(bug)), &plan(Kind::Walls, seed));
        let mut finding = first_failure(judge, plan).unwrap_or_else(|| panic!("{bug:?}"));
        let is_early = (finding.group, group) == (Group::Basic, Group::Search);
        assert!(finding.group == group || is_early, "{bug:?} fails {}", finding.group);
        let most = match bug {
            // These need a long way, and in a test that takes too long to shrink.
            HeuristicTimesElevenTenths
            | HeuristicTimesSixFifths
            | EuclideanHeuristicTimesSixFifths => continue,
            // These need room for a detour behind a wall.
            PrioritiesIn32BitFloats | PrioritiesIn32BitFloatsFirstComeFirstServed => 25,
            _ => 16,
        };
        judge.shrink(plan, &mut finding, Duration::MAX, |_| {}).unwrap();
        let failure = finding.failure.unwrap();
        let case = &failure.case;
        assert!(case.maze.size().area() <= most, "{bug:?}\n{case}");
        let without = |line| {
            let lines = [&case.lines[..line], &case.lines[line + 1..]].concat();
            Case::walls(case.maze.size(), lines, case.knocking).unwrap()
        };
        let cheaper = case.knocking.penalty().unwrap().get().checked_sub(1).filter(|&it| it > 0);
        let cheaper = cheaper.map(|it| case.clone().with_knocking(penalty(it)));
        for smaller in (0..case.lines.len()).map(without).chain(cheaper) {
            assert!(!judge.try_case(smaller).unwrap().fails_like(&failure), "{bug:?}\n{case}");
        }
    }
}

#[test]
fn a_bug_that_needs_an_extreme_input_fails_no_other_group() {
    let plan =
        Plan::new(Kind::Walls, 3, Vec::new(), None, |it| is_usual(it) && it != Group::Search);
    let cases: Vec<_> =
        plan.groups.iter().map(|it| (it.0, Vec::from_iter(plan.cases(it.0)))).collect();
    for (bug, group) in
        walls::BUGS.into_iter().filter(|it| !matches!(it.1, Group::Basic | Group::Search))
    {
        let judge = &mut wall_judge(Some(bug));
        let mut fails = |case: &Case| !judge.try_case(case.clone()).unwrap().passed();
        let failed = cases.iter().filter(|it| it.1.iter().any(&mut fails));
        assert_eq!(failed.map(|it| it.0).collect::<Vec<_>>(), [group], "{bug:?}");
    }
}

#[test]
fn a_solver_fails_if_it_leaves_out_a_route_at_first_or_a_required_part() {
    let answer = |case: &Case, has_route: bool| {
        let best = crate::solve(&case.maze, case.knocking)?;
        let route = if has_route { best.to_string() } else { String::new() };
        Some(format!("Cost: {}\n{route}", best.cost(case.knocking)))
    };
    let plan = Plan::new(Kind::Walls, 1, Vec::new(), None, |it| it == Group::Basic);
    let reason = |has_route: fn(&Case) -> bool, required: &[AnswerPart]| {
        let solver = InProcess(|case: &Case| answer(case, has_route(case)));
        let judge = &mut Judge::new(solver, Rules { required: required.to_vec(), ..RULES });
        smallest_failure(judge, &plan).map_or("passed".to_owned(), |it| it.reason())
    };
    assert_eq!(reason(|_| false, &[]), "passed");
    assert_eq!(reason(|_| true, &[AnswerPart::Cost, AnswerPart::Route]), "passed");
    assert!(reason(|case| case.maze.rows() > 7, &[]).contains("other answers do"));
    assert!(reason(|_| false, &[AnswerPart::Route]).contains("the route, which is required"));
    assert!(reason(|_| true, &[AnswerPart::Walls]).contains("walls, which is required"));
}

#[test]
fn a_count_is_shared_out_and_a_group_keeps_its_cases_without_one() {
    for kind in [Kind::Walls, Kind::Sheet] {
        assert_eq!(plan(kind, 1).count(), 200);
        for count in [1, 2, 7, 333] {
            let plan = Plan::new(kind, 1, Vec::new(), Some(count), is_usual);
            assert_eq!((plan.count(), plan.groups[0].0), (count, Group::Basic));
        }
    }
    let alone = Plan::new(Kind::Walls, 1, Vec::new(), None, |it| it == Group::Listing);
    assert!(all_cases(&alone).eq(plan(Kind::Walls, 1).cases(Group::Listing)));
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
        shrink::shrink(case, &plan(Kind::Walls, 1), Group::HugePenalty, tried).unwrap();
        assert!(runs < 70 && fails(lowest) && !fails(lowest - 1), "{runs} runs to {lowest}");
        lowest
    };
    assert_eq!(lowest(|penalty| penalty >= 715_827_882), 715_827_882);
    lowest(|penalty| penalty > 1 << 24 && penalty % 2 == 1);
}

#[test]
fn every_bug_shows_on_at_least_three_mazes_of_a_run() {
    fn failures(mut judge: Judge<impl Solver>, cases: &[Case]) -> usize {
        let fails = |case: &&Case| !judge.try_case((*case).clone()).unwrap().passed();
        cases.iter().filter(fails).take(3).count()
    }
    let cases: Vec<_> = all_cases(&plan(Kind::Walls, 7)).collect();
    let on_walls = walls::BUGS.map(|(bug, _)| failures(wall_judge(Some(bug)), &cases));
    let cases: Vec<_> = all_cases(&plan(Kind::Sheet, 7)).collect();
    let on_sheets = sheets::BUGS.map(|bug| failures(sheet_judge(Some(bug)), &cases));
    assert!(on_walls.iter().chain(&on_sheets).all(|&it| it == 3), "{on_walls:?} {on_sheets:?}");
}

#[test]
fn mazetui_reads_each_case_as_the_maze_that_is_judged() {
    for kind in [Kind::Walls, Kind::Sheet] {
        let plan = Plan::new(kind, 5, Vec::new(), Some(120), |it| it != Group::Speed);
        let cases = plan.groups.iter().flat_map(|it| plan.cases(it.0).map(|case| (it.0, case)));
        let cases: Vec<_> = cases.collect();
        assert_eq!(cases.len(), 120);
        for (group, case) in cases {
            let format = (kind == Kind::Walls).then_some(Format::WallList);
            let reading = crate::format::read_with(
                case.to_string().as_bytes(),
                ReadOptions { format, ..ReadOptions::default() },
                &crate::progress::Progress::default(),
            )
            .unwrap_or_else(|it| panic!("{it}\n{case}"));
            assert_eq!(reading.maze(), &case.maze, "{case}");
            let skips = reading.warnings().iter().any(|it| it.message().contains("skipped"));
            assert_eq!(skips, group == Group::BadLines, "{case}");
            let Size { rows, cols } = case.maze.size();
            assert!(kind == Kind::Walls || rows <= 50 && (2..=50).contains(&cols));
        }
    }
}

#[test]
fn a_solver_that_skips_no_bad_line_fails_on_one_such_line() {
    let plan = Plan::new(Kind::Walls, 1, Vec::new(), None, |it| it == Group::BadLines);
    let case = smallest_failure(&mut wall_judge(None), &plan).unwrap().case;
    assert_eq!(case.lines.len(), 1, "{case}");
}

#[test]
fn given_penalties_are_the_only_ones_tried() {
    let plan = Plan::new(Kind::Walls, 1, vec![penalty(40), penalty(7)], None, is_usual);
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
        let answer = Answer { route: None, cost: Some(4), walls: Some(walls), counts: Vec::new() };
        Grade::new(&maze, knocking, answer, &crate::progress::Unwatched).unwrap().passed()
    };
    assert_eq!([0, 1, 2].map(|walls| passes(walls, penalty(2))), [true, true, false]);
    assert_eq!([0, 1].map(|walls| passes(walls, penalty(3))), [true, false]);
}

#[test]
fn a_number_of_walls_between_those_of_two_best_routes_may_be_wrong() {
    // With free walls, the way over the top knocks two, and that along the bottom none.
    let maze = crate::read(b"2 2\n0 1 WS").unwrap().into_maze();
    let passes = |text: String| {
        let answer = Answer::read(&text, &maze, penalty(0), None).unwrap();
        Grade::new(&maze, penalty(0), answer, &crate::progress::Unwatched).unwrap().passed()
    };
    let verdicts = [0, 1, 2, 3].map(|walls| passes(format!("Cost: 2, walls: {walls}")));
    assert_eq!(verdicts, [true, false, true, false]);
}

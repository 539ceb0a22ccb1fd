//! The group `speed`, on solvers whose times are made up.

use super::*;

/// A right solver, and its CPU time by the squares of a maze and the number of the run.
struct Timed<F>(F, usize);

impl<F: Fn(f64, usize) -> f64> Solver for Timed<F> {
    fn run(&mut self, case: &Case, limits: Limits) -> Result<Run, Abort> {
        assert!(limits.is_timed);
        self.1 += 1;
        let cpu_time = Duration::from_secs_f64(self.0(case.maze.size().area() as f64, self.1));
        // The machine is so busy that the solver gets an eighth of a core.
        let time = 8 * cpu_time;
        let exit =
            if time > limits.timeout { Exit::TimedOut(limits.timeout) } else { Exit::Code(0) };
        let cost = crate::solve(&case.maze, case.knocking).unwrap().cost(case.knocking);
        Ok(Run { exit, stdout: format!("Cost: {cost}"), stderr: String::new(), time, cpu_time })
    }
}

fn measure(kind: Kind, seconds: impl Fn(f64, usize) -> f64) -> (Option<String>, Growth) {
    let plan = Plan::new(kind, 1, Vec::new(), None, |it| it == Group::Speed);
    let finding =
        Judge::new(Timed(seconds, 0), RULES).try_group(&plan, Group::Speed, |_| {}).unwrap();
    (finding.failure.map(|it| it.reason()), finding.growth.unwrap())
}

#[test]
fn a_quadratic_solver_fails_however_long_it_takes_to_start_and_to_read() {
    let (reason, _) = measure(Kind::Walls, |squares, _| 5e-8 * squares * squares);
    assert!(reason.unwrap().starts_with("too slow: 4 times the squares took 16.0 times as long"));
    let slow_reader = |squares: f64, _| 0.4 + 1e-5 * squares + 1e-9 * squares * squares;
    assert!(measure(Kind::Walls, slow_reader).0.unwrap().starts_with("too slow"));
    let warms_up = |squares: f64, _| 0.1 + (3e-4 * squares).min(1.0) + 4e-9 * squares * squares;
    assert!(measure(Kind::Walls, warms_up).0.is_some());
    assert!(measure(Kind::Sheet, |squares, _| 1e-6 * squares * squares).0.is_some());
}

#[test]
fn a_solver_with_a_heap_passes_even_if_some_runs_are_disturbed() {
    let disturbed = |squares: f64, run: usize| {
        (0.05 + 8e-7 * squares * squares.ln()) * if run.is_multiple_of(5) { 4.0 } else { 1.0 }
    };
    let (reason, growth) = measure(Kind::Walls, disturbed);
    assert_eq!((reason, growth.squares), (None, 250_000));
}

#[test]
fn a_solver_with_a_heap_that_copies_its_routes_passes() {
    assert_eq!(measure(Kind::Walls, |squares, _| 2e-9 * squares.powf(1.7)).0, None);
}

#[test]
fn a_slow_solver_that_grows_well_passes_after_a_few_seconds() {
    let (reason, growth) = measure(Kind::Walls, |squares, _| 5e-4 * squares);
    assert_eq!((reason, growth.squares), (None, 177 * 177));
}

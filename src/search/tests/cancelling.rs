use super::strewn;
use crate::maze::{Cell, Kind, Knocking, Maze, Pos, Size};
use crate::progress::Cancelled;
use crate::search::{Algorithm, SearchError, Sweep, Trace, best_route};
use crate::testing::{CancelAfter, penalty};

/// Cancels `work` early, midway and at its last report. Returns the most reports that followed.
fn reports_after_cancelling<T>(work: impl Fn(&CancelAfter) -> Result<T, SearchError>) -> usize {
    let whole = CancelAfter::new(usize::MAX);
    assert!(work(&whole).is_ok() && whole.reports() >= 3, "{} reports", whole.reports());
    let cancel = |passes| {
        let monitor = CancelAfter::new(passes);
        assert_eq!(work(&monitor).err(), Some(Cancelled.into()));
        monitor.reports() - passes - 1
    };
    [1, whole.reports() / 2, whole.reports() - 1].map(cancel).into_iter().max().unwrap()
}

#[test]
fn every_algorithm_stops_while_it_runs() {
    // A wall across the middle makes each search take tens of thousands of states.
    let mut maze = Maze::blank(Kind::Grid, Size::new(400, 200)).unwrap();
    (0..200).for_each(|col| maze.set_solid(Cell::front(Pos::new(200, col)), true));
    for &algorithm in Algorithm::ALL {
        let record = |monitor: &_| Trace::record_with(algorithm, &maze, Knocking::Off, monitor);
        assert_eq!(reports_after_cancelling(record), 0);
        let solve = |monitor: &_| algorithm.try_solve(&maze, Knocking::Off, monitor);
        assert_eq!(reports_after_cancelling(solve), 0);
    }
}

#[test]
fn the_search_of_a_sheet_stops_while_it_runs() {
    let sheet = strewn(Kind::Sheet, 60, 45);
    assert_eq!(reports_after_cancelling(|monitor| best_route(&sheet, penalty(9), monitor)), 0);
}

#[test]
fn each_thread_of_a_sweep_stops_at_its_next_report() {
    let (maze, threads) =
        (strewn(Kind::Grid, 140, 45), std::thread::available_parallelism().unwrap());
    assert!(reports_after_cancelling(|monitor| Sweep::new(&maze, monitor)) < threads.get());
}

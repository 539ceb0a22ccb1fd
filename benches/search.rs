//! The searches and the sweep, beside the `pathfinding` crate and plain searches on flat arrays.
//!
//! `cargo bench --bench search [-- WORD...]` prints the rows that hold one of the words, as the
//! tables of `docs/performance.md`.

pub mod support;

use std::fs;
use std::time::Duration;

use mazetui::{Algorithm, Knocking, Maze, Penalty, Route};
use support::files::{self, End};
use support::graphs::{Graph, Sheet, Walls};
use support::timing::{self, Side, millis, ratio};
use support::{Result, is_selected, peers};

/// A penalty, where `None` is knocking off, and the algorithms to measure there besides `solve`.
type Setting = (Option<u32>, &'static [Algorithm]);
/// A name, and a search that returns the least cost.
type Contender<'a> = (&'static str, Box<dyn Fn() -> Option<u64> + 'a>);

const MILLION: Option<u32> = Some(1_000_000);
const A_STAR: &[Algorithm] = &[Algorithm::AStar];
const BOTH: &[Algorithm] = &[Algorithm::AStar, Algorithm::Bidirectional];

fn main() -> Result<()> {
    if !support::is_benchmark_run() {
        return Ok(());
    }
    let kruskal = |rows, cols| Ok(fs::read_to_string(files::kruskal(rows, cols)?)?);
    let uniform = |rows, cols, letters| Ok(files::wall_list(rows, cols, |_, _| letters));
    let sheet = |length, percent, end| Ok(files::sheet(length, percent, end));
    let (walls, p15, off) = (Walls::parse, Some(15), None);

    timing::print_head(&[
        "Work",
        "`solve`",
        "`pathfinding`",
        "Ratio",
        "Fastest peer",
        "Time",
        "Ratio",
    ]);
    let rows = &mut Vec::new();
    let settings = [(Some(0), A_STAR), (p15, A_STAR), (MILLION, &[]), (off, BOTH)];
    compare("Kruskal 1000×1000", &settings, || kruskal(1000, 1000), walls, rows)?;
    let grid = || Ok(files::grid(1000, 20));
    compare("Grid 1000×1000, 20% walls", &[(p15, A_STAR)], grid, Walls::parse_grid, rows)?;
    compare(
        "Open grid 1000×1000",
        &[(p15, A_STAR), (off, BOTH)],
        || uniform(1000, 1000, ""),
        walls,
        rows,
    )?;
    compare("Walls only 1000×1000", &[(p15, &[])], || uniform(1000, 1000, "ES"), walls, rows)?;
    let winding = || Ok(files::serpentine(1000, 1000));
    compare("Winding corridor 1000×1000", &[(MILLION, &[]), (off, A_STAR)], winding, walls, rows)?;
    let straight = || uniform(1, 1_000_000, "");
    compare("Straight corridor 1×1,000,000", &[(p15, &[]), (off, &[])], straight, walls, rows)?;
    compare("Kruskal 3125×3200", &[(p15, &[])], || kruskal(3125, 3200), walls, rows)?;
    for length in [50, 160] {
        let name = format!("Sheet {length}×{length}, 30% walls, no route");
        compare(&name, &[(off, &[])], || sheet(length, 30, End::Hidden), Sheet::parse, rows)?;
    }
    let crossed = || sheet(160, 45, End::FarCorner);
    compare("Sheet 160×160, 45% walls", &[(Some(50), A_STAR)], crossed, Sheet::parse, rows)?;

    timing::print_head(&[
        "Work",
        "States",
        "mazetui",
        "`pathfinding`",
        "Ratio",
        "Ratio to the fastest peer",
    ]);
    rows.iter().for_each(|(name, figures)| timing::print_row(name, figures));

    timing::print_head(&["Sweep", "Ranges", "mazetui", "Searches", "`pathfinding`", "Ratio"]);
    sweep("Sweep of Kruskal 1000×1000", || kruskal(1000, 1000), walls)?;
    sweep("Sweep of the sheet 160×160, 45% walls", crossed, Sheet::parse)
}

/// Prints a row for `solve` at each setting, and adds those of the other algorithms to `rows`.
fn compare<G: Graph>(
    name: &str,
    settings: &[Setting],
    text: impl Fn() -> Result<String>,
    parse: fn(&str) -> Result<G>,
    rows: &mut Vec<(String, Vec<String>)>,
) -> Result<()> {
    if !is_selected(name) {
        return Ok(());
    }
    let (maze, graph) = &both_readings(&text()?, parse)?;
    for &(penalty, algorithms) in settings {
        let (name, knocking) = match penalty {
            Some(penalty) => {
                (format!("{name}, P = {penalty}"), Knocking::On(Penalty::new(penalty)?))
            }
            None => (format!("{name}, off"), Knocking::Off),
        };
        let cost = move |route: Option<&Route>| route.map(|route| route.cost(knocking));
        let mut ours: Vec<Contender> =
            vec![("solve", Box::new(move || cost(mazetui::solve(maze, knocking).as_ref())))];
        for &algorithm in algorithms {
            ours.push((
                algorithm.title(),
                Box::new(move || cost(algorithm.solve(maze, knocking).route())),
            ));
        }
        let peers = peers_of(graph, penalty.map(u64::from));
        let times = race(ours.iter().chain(&peers))?;
        let (our_times, peer_times) = times.split_at(ours.len());
        let named_times = peers.iter().map(|(name, _)| *name).zip(peer_times.iter().copied());
        let (fastest, least) =
            named_times.clone().min_by_key(|&(_, time)| time).ok_or("no peer")?;

        let (time, same) = (our_times[0], peer_times[0]);
        let figures = [
            millis(time),
            millis(same),
            ratio(same, time),
            fastest.into(),
            millis(least),
            ratio(least, time),
        ];
        timing::print_row(&name, &figures);
        for (&algorithm, &time) in algorithms.iter().zip(&our_times[1..]) {
            let twin =
                if algorithm == Algorithm::AStar { "`astar`" } else { "`bfs_bidirectional`" };
            let (_, same) = named_times.clone().find(|&(name, _)| name == twin).ok_or(twin)?;
            let states = algorithm.solve(maze, knocking).expanded().to_string();
            let figures =
                vec![states, millis(time), millis(same), ratio(same, time), ratio(least, time)];
            rows.push((format!("{}: {name}", algorithm.title()), figures));
        }
    }
    Ok(())
}

/// Every peer that can do the work. The first is `pathfinding`'s form of what `solve` does.
fn peers_of<G: Graph>(graph: &G, penalty: Option<u64>) -> Vec<Contender<'_>> {
    let mut peers: Vec<Contender> = match penalty {
        Some(penalty) => vec![
            ("`dijkstra`", Box::new(move || peers::pathfinding_dijkstra(graph, penalty))),
            (
                "flat Dijkstra",
                Box::new(move || peers::flat_best_first(graph, Some(penalty), |_| 0)),
            ),
        ],
        None => vec![
            ("`bfs`", Box::new(|| peers::pathfinding_bfs(graph))),
            ("flat BFS", Box::new(|| peers::flat_bfs(graph))),
        ],
    };
    if let Some(end) = graph.corner_end() {
        let estimate = move |node| graph.distance(node, end);
        peers.push((
            "`astar`",
            Box::new(move || peers::pathfinding_astar(graph, penalty, estimate)),
        ));
        peers.push(("flat A*", Box::new(move || peers::flat_best_first(graph, penalty, estimate))));
        if penalty.is_none() {
            peers.push((
                "`bfs_bidirectional`",
                Box::new(move || peers::pathfinding_bidirectional(graph, end)),
            ));
        }
    }
    peers
}

fn race<'a>(contenders: impl Iterator<Item = &'a Contender<'a>>) -> Result<Vec<Duration>> {
    let mut sides: Vec<_> = contenders.map(|(_, search)| || Ok(search())).collect();
    timing::race_all(&mut Vec::from_iter(sides.iter_mut().map(|side| side as Side<Option<u64>>)))
}

/// The peer is told where the ranges lie, and only has to confirm both ends of each.
fn sweep<G: Graph>(
    name: &str,
    text: impl Fn() -> Result<String>,
    parse: fn(&str) -> Result<G>,
) -> Result<()> {
    if !is_selected(name) {
        return Ok(());
    }
    let (maze, graph) = both_readings(&text()?, parse)?;
    let costs = || {
        let ranges = mazetui::sweep(&maze).into_iter();
        let bounds = ranges.flat_map(|range| {
            [range.first(), range.last()]
                .map(|bound| (bound.get(), Some(range.route().cost(Knocking::On(bound)))))
        });
        let mut costs = Vec::from_iter(bounds);
        costs.dedup();
        costs
    };
    let (known, ranges) = (costs(), mazetui::sweep(&maze).len());
    let confirm =
        |&(penalty, _): &(u32, _)| (penalty, peers::pathfinding_dijkstra(&graph, penalty.into()));
    let [ours, peer] =
        timing::race([&mut || Ok(costs()), &mut || Ok(known.iter().map(confirm).collect())])?;
    let figures = [
        ranges.to_string(),
        millis(ours),
        known.len().to_string(),
        millis(peer),
        ratio(peer, ours),
    ];
    timing::print_row(name, &figures);
    Ok(())
}

fn both_readings<G>(text: &str, parse: fn(&str) -> Result<G>) -> Result<(Maze, G)> {
    Ok((mazetui::read(text.as_bytes())?.into_maze(), parse(text)?))
}

//! The searches on terrain, beside the `pathfinding` crate and a `BinaryHeap` over flat arrays.
//!
//! `cargo bench --bench terrain [-- WORD...]` prints the rows that hold one of the words, as a table
//! of `docs/performance.md`.

pub mod support;

use mazetui::{Algorithm, Knocking, Maze, Penalty};
use support::graphs::Graph;
use support::ground::Ground;
use support::timing::{self, millis, ratio};
use support::{Result, is_selected, peers};

const LENGTH: u32 = 1000;

fn main() -> Result<()> {
    if !support::is_benchmark_run() {
        return Ok(());
    }
    timing::print_head(&["Work", "mazetui", "`pathfinding`", "Ratio", "Flat heap", "Ratio"]);
    dijkstra("`solve`, digits, knocking off", 9, 0, None)?;
    dijkstra("`solve`, digits, 20% walls, P = 15", 9, 20, Some(15))?;
    dijkstra("`solve`, digits, 20% walls, P = 1000000", 9, 20, Some(1_000_000))?;
    dijkstra("`solve`, costs up to 9,999, knocking off", 9_999, 0, None)?;
    astar(1)?;
    astar(2)
}

fn dijkstra(name: &str, highest: u32, wall_percent: u32, penalty: Option<u32>) -> Result<()> {
    if !is_selected(name) {
        return Ok(());
    }
    let ground = Ground::random(LENGTH, highest, wall_percent);
    let maze = read(&ground, highest)?;
    let knocking = penalty.map(Penalty::new).transpose()?.map_or(Knocking::Off, Knocking::On);
    // Where knocking is off there are no walls, so the peers' penalty is never paid.
    let penalty = penalty.unwrap_or(0).into();
    let times = timing::race([
        &mut || Ok(mazetui::solve(&maze, knocking).map(|route| route.cost(knocking))),
        &mut || Ok(peers::pathfinding_dijkstra(&ground, penalty)),
        &mut || Ok(peers::flat_best_first(&ground, Some(penalty), |_| 0)),
    ])?;
    print(name, times);
    Ok(())
}

fn astar(weight: u64) -> Result<()> {
    let name = format!("A*, digits, weight {weight}");
    if !is_selected(&name) {
        return Ok(());
    }
    let ground = Ground::random(LENGTH, 9, 0);
    let (maze, end) = (read(&ground, 9)?, ground.corner_end().ok_or("no end")?);
    let algorithm: Algorithm = format!("astar:weight={weight}").parse()?;
    let estimate = |node| weight * ground.distance(node, end);
    // With a weight the sides may find different routes, so each is only held to the bound.
    let best = peers::flat_best_first(&ground, Some(0), |_| 0).ok_or("no route")?;
    let bounded = |cost: Option<u64>| match cost {
        Some(cost) if (best..=weight * best).contains(&cost) => Ok(()),
        _ => Err(format!("{name}: {cost:?}, where the best is {best}").into()),
    };
    let times = timing::race([
        &mut || bounded(algorithm.solve(&maze, Knocking::Off).route().map(|route| route.travel())),
        &mut || bounded(peers::pathfinding_astar(&ground, Some(0), estimate)),
        &mut || bounded(peers::flat_best_first(&ground, Some(0), estimate)),
    ])?;
    print(&name, times);
    Ok(())
}

fn read(ground: &Ground, highest: u32) -> Result<Maze> {
    let text =
        if highest <= 9 { ground.digits() } else { format!("type terrain\n{}", ground.text(" ")) };
    Ok(mazetui::read(text.as_bytes())?.into_maze())
}

fn print(name: &str, [ours, peer, flat]: [std::time::Duration; 3]) {
    let figures = [millis(ours), millis(peer), ratio(peer, ours), millis(flat), ratio(flat, ours)];
    timing::print_row(name, &figures);
}

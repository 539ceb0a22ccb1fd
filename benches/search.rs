//! The search and its route, beside the `pathfinding` crate and a plain flat-array search.
//!
//! `cargo bench --bench search [-- WORD...]` prints the rows that hold one of the words. The flat
//! search has a `BinaryHeap` where there is a penalty, and a `VecDeque` where walls hold.

pub mod support;

use std::fs;

use mazetui::{Knocking, Maze, Penalty};
use support::files::{self, End};
use support::graphs::{Graph, Sheet, Walls};
use support::timing::{self, Side, millis, ratio};
use support::{Result, is_selected, peers};

const MILLION: u32 = 1_000_000;

fn main() -> Result<()> {
    if !support::is_benchmark_run() {
        return Ok(());
    }
    timing::print_head(&["Work", "mazetui", "`pathfinding`", "Ratio", "Flat array", "Ratio"]);
    let kruskal = |rows, cols| Ok(fs::read_to_string(files::kruskal(rows, cols)?)?);
    let uniform = |rows, cols, letters| Ok(files::wall_list(rows, cols, |_, _| letters));
    walls("Kruskal 1000×1000", &[Some(0), Some(15), Some(MILLION), None], || kruskal(1000, 1000))?;
    sheet(50)?;
    sheet(160)?;
    walls("Open grid 1000×1000", &[Some(15), None], || uniform(1000, 1000, ""))?;
    walls("Walls only 1000×1000", &[Some(15)], || uniform(1000, 1000, "ES"))?;
    walls("Winding corridor 1000×1000", &[Some(MILLION), None], || {
        Ok(files::serpentine(1000, 1000))
    })?;
    walls("Straight corridor 1×1,000,000", &[Some(15), None], || uniform(1, 1_000_000, ""))?;
    walls("Ten million squares, Kruskal 3125×3200", &[Some(15)], || kruskal(3125, 3200))
}

/// One row for each penalty of a wall maze, where `None` is knocking off.
fn walls(name: &str, penalties: &[Option<u32>], text: impl Fn() -> Result<String>) -> Result<()> {
    if !is_selected(name) {
        return Ok(());
    }
    let (maze, graph) = both_readings(&text()?, Walls::parse)?;
    for &penalty in penalties {
        let Some(penalty) = penalty else {
            unweighted(&format!("{name}, knocking off"), &maze, &graph)?;
            continue;
        };
        let knocking = Knocking::On(Penalty::new(penalty)?);
        row(
            &format!("{name}, P = {penalty}"),
            [
                &mut || Ok(cost(&maze, knocking)),
                &mut || Ok(peers::pathfinding_dijkstra(&graph, penalty.into())),
                &mut || Ok(peers::flat_dijkstra(&graph, penalty.into())),
            ],
        )?;
    }
    Ok(())
}

/// One row for visiting every state of a sheet.
fn sheet(length: usize) -> Result<()> {
    let name = format!("Every state of a {length}×{length} sheet, 30% walls");
    if !is_selected(&name) {
        return Ok(());
    }
    // To agree that there is no route proves little, so first they must agree on one.
    let (maze, graph) = both_readings(&files::sheet(length, 30, End::Reachable), Sheet::parse)?;
    let expected = Some(cost(&maze, Knocking::Off).ok_or("the sheet has no route")?);
    if [peers::pathfinding_bfs(&graph), peers::flat_bfs(&graph)] != [expected; 2] {
        return Err("the sides disagree on a sheet's route".into());
    }
    let (maze, graph) = both_readings(&files::sheet(length, 30, End::Hidden), Sheet::parse)?;
    unweighted(&name, &maze, &graph)
}

fn both_readings<G>(text: &str, parse: fn(&str) -> Result<G>) -> Result<(Maze, G)> {
    Ok((mazetui::read(text.as_bytes())?.into_maze(), parse(text)?))
}

fn cost(maze: &Maze, knocking: Knocking) -> Option<u64> {
    mazetui::solve(maze, knocking).map(|route| route.cost(knocking))
}

fn unweighted(name: &str, maze: &Maze, graph: &impl Graph) -> Result<()> {
    let ours = &mut || Ok(cost(maze, Knocking::Off));
    let pathfinding = &mut || Ok(peers::pathfinding_bfs(graph));
    row(name, [ours, pathfinding, &mut || Ok(peers::flat_bfs(graph))])
}

fn row(name: &str, sides: [Side<Option<u64>>; 3]) -> Result<()> {
    let [ours, pathfinding, flat] = timing::race(sides)?;
    let figures = [
        millis(ours),
        millis(pathfinding),
        ratio(pathfinding, ours),
        millis(flat),
        ratio(flat, ours),
    ];
    timing::print_row(name, &figures);
    Ok(())
}

//! What a worksheet tells the student, and what its key tells the teacher.
//!
//! The rules are those by which `trace --check` judges, so that whoever follows them is right.

use crate::export::hand_trace::HandTrace;
use crate::maze::{Kind, Knocking};
use crate::search::{Algorithm, Distance, Weight};
use crate::words::count;

/// "A hand trace of Dijkstra · wall maze 4×4 · penalty 5".
pub(super) fn summary(trace: &HandTrace) -> String {
    let maze = trace.maze;
    let summary =
        format!("A hand trace of {} · {} {}", title(trace), maze.kind().name(), maze.size());
    match trace.trace.knocking() {
        Knocking::Off => summary,
        Knocking::On(penalty) => format!("{summary} · penalty {penalty}"),
    }
}

pub(super) fn rules(trace: &HandTrace) -> Vec<String> {
    let mut rules = vec![task(trace), moves(trace)];
    if trace.maze.kind() == Kind::Sheet {
        rules.push(
            "A state is a fold, a row and a column, and each drawing shows the table in one fold. \
             Folding the flat sheet, or unfolding it, is a move that costs 1. It keeps your row and \
             column, and in the folded drawing that place must be on the paper and off the flap, \
             which has a dashed outline. No move leads from one folded drawing to another."
                .to_owned(),
        );
    }
    rules.extend(heuristic(trace));
    rules.push(order(trace));
    rules
}

pub(super) fn notes(trace: &HandTrace) -> Vec<String> {
    let mut command = "mazetui trace MAZE".to_owned();
    if trace.trace.knocking() != Knocking::Off {
        command += &format!(" --penalty {}", trace.trace.knocking());
    }
    if trace.algorithm != Algorithm::default() {
        command += &format!(" --algorithm {}", trace.algorithm);
    }
    if trace.is_cut() {
        command += &format!(" --first {}", trace.rows);
    }
    let route =
        if trace.len() == trace.trace.len() { ", and those of the route have a disc" } else { "" };
    let first_column = if trace.maze.kind() == Kind::Sheet { "fold" } else { "row" };
    vec![
        format!("Each cell that this trace takes shows its {}{route}.", cost_name(trace)),
        "This is one right trace. In a row with a *, another state ties with the one that is taken, \
         and would be just as right."
            .to_owned(),
        format!(
            "To mark a student's trace, type its columns from \"{first_column}\" to \"parent\" into \
             a file, a line for each state, and run:"
        ),
        format!("{command} --check FILE"),
    ]
}

/// "EESS: cost 4 = 4 steps".
pub(super) fn result(trace: &HandTrace) -> String {
    let summary = trace.outcome.summary(trace.trace.knocking()).unwrap_or_default();
    let states = count(trace.trace.len(), "state");
    match trace.outcome.route() {
        Some(route) => format!("The whole search takes {states}. Route {route}: {summary}"),
        None => format!("The whole search takes {states}. There is {summary}"),
    }
}

/// What the search counts for a state, as a column of a log is named.
pub(super) fn cost_name(trace: &HandTrace) -> &'static str {
    if trace.is_astar() {
        "g"
    } else if trace.trace.strategy().counts_moves {
        "moves"
    } else {
        "cost"
    }
}

/// Where every move costs 1, Dijkstra's algorithm is called BFS, as it is on the screen.
fn title(trace: &HandTrace) -> String {
    if trace.is_astar() { trace.algorithm.label() } else { trace.trace.words().title.to_owned() }
}

fn task(trace: &HandTrace) -> String {
    let end = if trace.maze.ends().len() > 1 { "an E" } else { "E" };
    let stop = if trace.is_cut() {
        format!("Stop after the first {}, or sooner if you take {end}", count(trace.rows, "state"))
    } else {
        format!("You may not need every row. Stop once you take {end}")
    };
    format!(
        "Search from S, and fill in a row of the table for each state that you take from the queue. \
         {stop}, or if nothing waits. A place is written (row,column)."
    )
}

fn moves(trace: &HandTrace) -> String {
    let (maze, knocking) = (trace.maze, trace.trace.knocking());
    let wall = if maze.kind() == Kind::Walls { "through a wall" } else { "onto a grey cell" };
    let mut text =
        "A move goes one cell north, east, south or west, and never out of the maze.".to_owned();
    if knocking == Knocking::Off {
        text += &format!(" It cannot go {wall}.");
    }
    if trace.trace.strategy().counts_moves {
        text += " BFS counts every move as 1";
        if knocking != Knocking::Off {
            text += &format!(", also one {wall}");
        }
        return text + if maze.has_terrain() { ", whatever a cell's number says." } else { "." };
    }
    text += if maze.has_terrain() {
        " It costs 1, but onto a cell with a number, such as +9, it costs that number instead."
    } else {
        " It costs 1."
    };
    if let Knocking::On(penalty) = knocking {
        let sum = format!("1 + {penalty} = {}", knocking.cost(1, 1)).replace(' ', "\u{a0}");
        text += &format!(" A move {wall} is allowed, and costs {sum}.");
    }
    text
}

fn heuristic(trace: &HandTrace) -> Option<String> {
    let guess = trace.trace.strategy().heuristic?;
    let end = if trace.maze.ends().len() > 1 { "the nearest E" } else { "E" };
    let h = match guess.distance {
        Distance::Zero => "0 everywhere".to_owned(),
        _ if trace.maze.kind() == Kind::Sheet => "printed at the bottom of its cell".to_owned(),
        Distance::Manhattan => {
            format!("the rows plus the columns from there to {end}, whatever is in the way")
        }
        Distance::Euclid => {
            format!("the length of the straight line to {end}, written with two decimals")
        }
    };
    let f = match guess.weight {
        Weight::ONE => "f = g + h".to_owned(),
        weight => format!("f = g + {weight} × h"),
    };
    let f = f.replace(' ', "\u{a0}");
    Some(format!("A state's g is the cost of the way to it, its h is {h}, and {f}."))
}

fn order(trace: &HandTrace) -> String {
    if trace.trace.words().frontier == "queue" {
        return "Take the state that has waited longest. Its neighbours that have not been seen join \
                the queue with it as their parent. Any order among them is right."
            .to_owned();
    }
    let key = if trace.is_astar() { "f" } else { "cost" };
    format!(
        "Take the waiting state with the least {key}. If several tie, any of them is right. Each \
         neighbour that is new, or that waits by a dearer way, gets the way through this state, which \
         becomes its parent. No state is taken twice."
    )
}

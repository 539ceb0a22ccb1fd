//! Sentences that teach: what the puzzle is, and which rule allows or forbids a move.

use std::ops::Range;

use super::Trail;
use crate::maze::{Edge, Flap, Fold, Kind, Knocking, Maze, Move, Route, Side, State};
use crate::search::Trace;
use crate::words::{cell_name, count};

/// The goal, and what a move costs.
pub(crate) fn goal(maze: &Maze, knocking: Knocking) -> String {
    let moves = match maze.kind() {
        Kind::Sheet => "A step, a fold and an unfold each cost 1",
        Kind::Grid | Kind::Walls => "A step costs 1",
    };
    let is_on_back = maze.ends().iter().all(|end| end.side == Side::Back);
    let more = match (knocking, maze.kind()) {
        (Knocking::On(penalty), _) => {
            format!("Knocking a wall down costs the penalty, {penalty}, on top.")
        }
        (_, Kind::Sheet) if is_on_back => {
            "E is on the Back of the sheet, so only folding an edge over can turn it up.".to_owned()
        }
        (_, Kind::Sheet) => {
            "Folding an edge over turns a part of the Back up, which can bridge walls.".to_owned()
        }
        _ => "Walls cannot be passed.".to_owned(),
    };
    format!("Find the cheapest way from S to E. {moves}. {more}")
}

/// What puts a state in its place in the queue: "cost 7", or "g + h = 7 + 9 = 16".
pub(crate) fn priority(trace: &Trace, state: State, cost: u64) -> String {
    let words = trace.words();
    match words.key_name.zip(trace.heuristic(state)) {
        Some((name, guess)) => format!("{name} = {}", (words.key_text)(cost, guess)),
        None => format!("cost {cost}"),
    }
}

/// The rule behind the move that leads to `stop`, or else what the walker may do there.
pub(crate) fn rule_at(trail: &Trail, stop: usize, maze: &Maze, knocking: Knocking) -> String {
    let (state, width) = (trail.state(stop), maze.cols());
    let is_on_flap = |stop| maze.cell_under(trail.state(stop)).side == Side::Back;
    match (trail.move_to(stop), state.fold) {
        _ if trail.knocks_at(stop) => {
            format!("That costs 1 for the step, and the penalty of {knocking} for the wall.")
        }
        (Some(Move::Fold(flap)), _) => {
            format!(
                "Allowed: the paper was flat, and the flap neither lifts nor covers {}. {}",
                state.pos,
                turned_up(flap, width)
            )
        }
        (Some(Move::Unfold), _) => {
            "Allowed, as the walker stands on the Front and not on the flap.".to_owned()
        }
        (_, Fold::Over(flap)) if is_on_flap(stop) && !is_on_flap(stop - 1) => {
            turned_up(flap, width)
        }
        (_, Fold::Over(_)) if is_on_flap(stop) => {
            "While the walker is on the flap, the paper cannot unfold.".to_owned()
        }
        (_, Fold::Over(_)) => {
            "On the Front the paper may unfold, and it must before another fold.".to_owned()
        }
        _ if maze.fold_count() > 1 => legal_folds(state, maze),
        _ => format!("The cost so far is {}.", trail.cost_at(stop, knocking)),
    }
}

/// "Back columns 0–2 lay behind the lifted 5–7, and now face up."
fn turned_up(flap: Flap, width: usize) -> String {
    let (noun, verb) = if flap.columns == 1 { ("column", "faces") } else { ("columns", "face") };
    let (back, front) = (span(flap.turned_up(width)), span(flap.lifted(width)));
    format!("Back {noun} {back} {verb} up, having lain behind the lifted {front}.")
}

fn legal_folds(state: State, maze: &Maze) -> String {
    let folds = |edge| {
        let is_legal = |flap: &Flap| maze.apply(state, Move::Fold(*flap), Knocking::Off).is_ok();
        // Once a flap reaches the walker, so does every wider one.
        let widest = (1..).map(|columns| Flap { edge, columns }).take_while(is_legal).last()?;
        let narrowest = Flap { edge, columns: 1 };
        Some(if widest == narrowest {
            widest.to_string()
        } else {
            format!("{narrowest}–{widest}")
        })
    };
    match [Edge::Left, Edge::Right].into_iter().filter_map(folds).collect::<Vec<_>>() {
        legal if legal.is_empty() => {
            "No fold is allowed here: each would lift or cover the walker.".to_owned()
        }
        legal => format!(
            "Folds allowed here: {}. Any other would lift or cover the walker.",
            legal.join(" and ")
        ),
    }
}

/// "5–7", or "5".
pub(crate) fn span(columns: Range<usize>) -> String {
    match columns.len() {
        1 => columns.start.to_string(),
        _ => format!("{}–{}", columns.start, columns.end - 1),
    }
}

/// How the best route changed when the penalty went `from` one setting `to` another, and why.
pub(crate) fn change_of_route(
    (from, old): (Knocking, Option<&Trail>),
    (to, new): (Knocking, Option<&Trail>),
    maze: &Maze,
) -> String {
    let in_full = |route: &Route| {
        format!("{} and {}", count(route.steps(), "step"), count(route.walls(), "wall"))
    };
    let routes = match (old.map(Trail::route), new.map(Trail::route)) {
        (Some(old), Some(new)) => format!("{} → {} and {}", in_full(old), new.steps(), new.walls()),
        (None, Some(new)) => format!("no route → {}", in_full(new)),
        (old, None) => format!("{} → no route", old.map(in_full).unwrap_or_default()),
    };
    let reason = match (old, new) {
        _ if to == Knocking::Off => " With knocking off, walls hold.".to_owned(),
        (Some(old), Some(new)) => match [old, new].map(|trail| trail.route().cost(to)) {
            [old, new] if old == new => {
                format!(" Now both cost {new}, and fewer walls win.")
            }
            [old, new] => {
                format!(" Now the new route costs {new} and the old one {old}.")
            }
        },
        _ => String::new(),
    };
    let only_wall = new.filter(|new| new.route().walls() == 1).and_then(|new| {
        let stop = new.knocks_in(0..usize::MAX).next()?;
        let cell = cell_name(maze.cell_under(new.state(stop)), maze);
        Some(format!(
            " It knocks {} {cell}.",
            if maze.kind() == Kind::Walls { "into" } else { "down" }
        ))
    });
    format!("Penalty {from} → {to}: {routes}.{reason}{}", only_wall.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{maze_of, naive, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_folds_that_are_called_allowed_are_the_widest_legal_ones(maze in maze_of(Kind::Sheet, 12)) {
            let words = legal_folds(maze.start_state(), &maze);
            let moves = naive::moves(&maze, maze.start_state(), Knocking::Off);
            for edge in [Edge::Left, Edge::Right] {
                let is_legal = |columns| moves.iter().any(|(by, ..)| *by == Move::Fold(Flap { edge, columns }));
                for columns in 2..7 {
                    let is_named = words.contains(&format!("–{}", Flap { edge, columns }));
                    prop_assert_eq!(is_named, is_legal(columns) && !is_legal(columns + 1), "{}", words);
                }
                prop_assert_eq!(words.contains(&Flap { edge, columns: 1 }.to_string()), is_legal(1));
            }
        }
    }
}

//! Sentences that teach: what the puzzle is, and which rule allows or forbids a move.

use std::ops::Range;

use super::narration::{self, capitalised};
use super::{Trail, Walk};
use crate::maze::{Edge, Flap, Fold, Kind, Knocking, Maze, Move, Penalty, Route, Side, State};
use crate::search::Trace;
use crate::words::count;

/// The rules of the folding maze, and how its search is shown.
pub(crate) const RULES_OF_FOLDING: [&str; 3] = [
    "The Front and the Back are one sheet of paper. Folding 2 columns over at its right edge turns \
     the Back's first 2 up, and at its left edge the last 2.",
    "You may fold the flat sheet unless the flap would lift or cover you, and unfold while you \
     stand on the Front.",
    "Each fold that the search reaches appears here, as a maze.",
];

/// What a move costs, as a sentence without its full stop.
pub(crate) fn prices(maze: &Maze, knocking: Knocking) -> String {
    match (knocking, maze.kind()) {
        (Knocking::On(penalty), _) if maze.has_terrain() => {
            format!("A step costs the price of its ground, and a wall costs {penalty} more")
        }
        (Knocking::Off, _) if maze.has_terrain() => {
            "A step onto plain floor costs 1, and one onto terrain costs more".to_owned()
        }
        (Knocking::On(penalty), _) => {
            format!("A move costs 1, and knocking a wall down costs {penalty} more")
        }
        (Knocking::Off, Kind::Sheet) => "A step, a fold and an unfold each cost 1".to_owned(),
        (Knocking::Off, _) => "A step costs 1, and walls cannot be passed".to_owned(),
    }
}

/// The goal, what a move costs, and what a state is.
pub(crate) fn goal(maze: &Maze, knocking: Knocking) -> String {
    let moves = prices(maze, knocking);
    let state = match maze.kind() {
        Kind::Sheet => "A state is a cell together with the way that the paper lies.",
        Kind::Grid | Kind::Walls => "A state is a cell. The search begins with S.",
    };
    format!("Find the cheapest way from S to E. {moves}. {state}")
}

/// "R3 means that the right 3 columns are folded over, so Back columns 0–2 face up."
pub(crate) fn name_of_fold(flap: Flap, width: usize) -> String {
    let (noun, verb) = columns_that_face(flap);
    let back = span(flap.turned_up(width));
    format!(
        "{flap} is the sheet with its {} folded over, so Back {noun} {back} {verb} up.",
        flap.describe()
    )
}

/// The caption of a moment of the route: the move and its rule, or at the end the whole cost.
pub(crate) fn on_route(Walk { trail, made }: Walk<'_>, maze: &Maze, knocking: Knocking) -> String {
    if made < trail.len() || !maze.is_finished(trail.state(made)) {
        let step = capitalised(&narration::move_on(trail, made, maze));
        return format!("{step}. {}", rule_at(trail, made, maze, knocking));
    }
    let (route, turns) = (trail.route(), trail.creases_in(0..usize::MAX).len());
    let folds = match (route.folds(), turns - route.folds()) {
        (0, _) => String::new(),
        (folds, 0) => format!(", which include {}", count(folds, "fold")),
        (folds, unfolds) => {
            format!(", which include {} and {}", count(folds, "fold"), count(unfolds, "unfold"))
        }
    };
    let walls = match route.walls() {
        0 => String::new(),
        walls => format!(", and {} at {knocking} each", count(walls, "wall")),
    };
    let ground = match route.travel() - route.steps() as u64 {
        0 => String::new(),
        extra => format!(", plus {extra} for costly ground"),
    };
    format!(
        "At the end, for a cost of {}: {}{folds}{ground}{walls}.",
        route.cost(knocking),
        count(route.steps(), "step")
    )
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
            format!("The flap neither lifts nor covers the walker. {}", turned_up(flap, width))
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
    let (noun, verb) = columns_that_face(flap);
    let (back, front) = (span(flap.turned_up(width)), span(flap.lifted(width)));
    format!("Back {noun} {back} lay behind the Front's {front}, and now {verb} up.")
}

fn columns_that_face(flap: Flap) -> (&'static str, &'static str) {
    if flap.columns == 1 { ("column", "faces") } else { ("columns", "face") }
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
    maze: &Maze,
    (from, old): (Knocking, Option<&Trail>),
    (to, new): (Knocking, Option<&Trail>),
) -> String {
    let setting = match (from, to) {
        (_, Knocking::Off) if maze.has_terrain() => "Walls hold now.".to_owned(),
        (_, Knocking::Off) => {
            "Walls hold now, so every move costs 1, and BFS is enough.".to_owned()
        }
        (Knocking::Off, Knocking::On(Penalty::ZERO)) => {
            "Walls can now be knocked down for free.".to_owned()
        }
        (Knocking::Off, Knocking::On(penalty)) if !maze.has_terrain() => {
            format!(
                "A wall now costs {penalty} extra. As moves differ in cost, Dijkstra replaces BFS."
            )
        }
        (_, Knocking::On(penalty)) => format!("A wall now costs {penalty} extra."),
    };
    let knocks = |route: &Route| match route.walls() {
        0 => "knocks no wall".to_owned(),
        walls => format!("knocks {}", count(walls, "wall")),
    };
    let routes = match (old.map(Trail::route), new.map(Trail::route)) {
        (_, None) => "There is no route without knocking.".to_owned(),
        (Some(old), Some(new)) if to != Knocking::Off && old.cost(to) == new.cost(to) => format!(
            "The new route {}, and the old one {}. Both cost {}, and fewer walls win a tie.",
            knocks(new),
            knocks(old),
            new.cost(to)
        ),
        (Some(old), Some(new)) if to != Knocking::Off => format!(
            "The new route {} and costs {}, while the old one costs {}.",
            knocks(new),
            new.cost(to),
            old.cost(to)
        ),
        (_, Some(new)) => format!("The new route {} and costs {}.", knocks(new), new.cost(to)),
    };
    format!("{setting} {routes}")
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

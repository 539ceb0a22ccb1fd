//! What the player has done, may do, or has asked to know.

use super::{Hint, Play};
use crate::maze::{Kind, Knocking};
use crate::playback::narration::{self, capitalised};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;

pub(super) fn caption(play: &Play, puzzle: &Puzzle) -> Notice {
    let (maze, knocking, route) = (puzzle.maze(), puzzle.knocking(), play.trail.route());
    if let (Some(flap), Some(outcome)) = (play.crease, play.preview(maze)) {
        return match outcome {
            Ok(_) => Notice::plain(format!("{flap}: fold the {} over?", flap.describe())),
            Err(illegal) => Notice::warning(format!("{flap}: {illegal}.")),
        };
    }
    if maze.is_finished(play.state()) {
        let cost = route.cost(knocking);
        let moves = narration::notation(route, 500);
        return Notice::good(match puzzle.solver.trail().map(|best| best.route().cost(knocking)) {
            Some(best) if best == cost => {
                format!("Solved at cost {cost}, the best there is! {moves}")
            }
            Some(best) => format!("Solved at cost {cost}; the best is {best}. {moves}"),
            None => format!("Solved at cost {cost}. {moves}"),
        });
    }
    match &play.hint {
        Some(Hint::Next(by)) => {
            Notice::good(format!("Hint: {} ({by}).", narration::plain_move(*by)))
        }
        Some(Hint::NoWayOn) => Notice::warning("Hint: no route leads from here to the end."),
        Some(Hint::Coming(_)) => Notice::plain("Looking for a hint…"),
        None if route.steps() > 0 => {
            Notice::plain(capitalised(&narration::move_on(&play.trail, route.steps(), maze)) + ".")
        }
        None if maze.kind() == Kind::Sheet => {
            Notice::plain("Walk the @ on the Table to E. Folding turns a part of the back up.")
        }
        None if knocking == Knocking::Off => Notice::plain("Walk the @ to E."),
        None => Notice::plain(format!(
            "Walk the @ to E. Walking into a wall knocks it down, for {knocking} more."
        )),
    }
}

//! What the player has done, may do, or has asked to know.

use super::{Hint, Play};
use crate::maze::{Kind, Knocking, Move};
use crate::playback::Walk;
use crate::playback::narration;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};

pub(super) fn caption(play: &Play, puzzle: &Puzzle) -> Notice {
    let (maze, knocking, made) = (puzzle.maze(), puzzle.knocking(), play.trail.len());
    if let Some(by) = play.crease.map(Move::Fold).or(play.dragged(maze)) {
        return match maze.apply(play.state(), by, knocking) {
            Ok(_) => Notice::plain(format!("{by}: {}?", narration::plain_move(by))),
            Err(illegal) => Notice::warning(format!("{by}: {illegal}.")),
        };
    }
    if let Some(best) = play.reviewed(puzzle) {
        return review(play, best, puzzle);
    }
    if play.has_won(maze) {
        return win(play, puzzle);
    }
    if matches!(puzzle.solver.solution(), Solution::NoRoute) {
        return Notice::warning(if maze.can_show_an_end() {
            "This maze has no route while walls hold. With knocking on, it has."
        } else {
            "This maze has no route: no fold turns its end face up."
        });
    }
    match &play.hint {
        Some(known) => hint(known),
        None if made > 0 => Notice::plain(format!(
            "Your last move: {}.",
            narration::move_on(&play.trail, made, maze)
        )),
        None if maze.kind() == Kind::Sheet => {
            Notice::plain("Walk the @ on the Table to E. Folding turns a part of the back up.")
        }
        None if knocking == Knocking::Off => Notice::plain("Walk the @ to E."),
        None => Notice::plain(format!(
            "Walk the @ to E. Walking into a wall knocks it down, for {knocking} more."
        )),
    }
}

fn hint(hint: &Hint) -> Notice {
    match *hint {
        Hint::NextMove(by) => Notice::good(format!("Hint: {} ({by}).", narration::plain_move(by))),
        Hint::NextFold(Some(flap)) => {
            Notice::good(format!("Hint: the next fold is of the {} ({flap}).", flap.describe()))
        }
        Hint::NextFold(None) => Notice::good("Hint: the rest of the way needs no new fold."),
        Hint::NoWayOn => Notice::warning("Hint: no route leads from here to the end."),
        Hint::OutOfMemory => Notice::warning("There is too little memory for a hint."),
        Hint::Coming(..) => Notice::plain("Looking for a hint…"),
    }
}

fn win(play: &Play, puzzle: &Puzzle) -> Notice {
    let knocking = puzzle.knocking();
    let cost = play.trail.route().cost(knocking);
    Notice::good(match puzzle.solver.trail().map(|best| best.route().cost(knocking)) {
        Some(best) if best < cost => {
            format!("✓ Solved. Your route costs {cost}, and the best route costs {best}.")
        }
        Some(_) if play.unaided_win == Some(knocking) => {
            format!("★ Solved with no hint! Your route costs {cost}, the best there is.")
        }
        Some(_) if play.unaided_win.is_none() && play.has_had_help => {
            format!(
                "✓ Solved. Your route costs {cost}, the best there is. For a ★, open the maze again and win with no help."
            )
        }
        Some(_) => format!("✓ Solved. Your route costs {cost}, the best there is."),
        None => format!("✓ Solved. Your route costs {cost}."),
    })
}

fn review(play: &Play, Walk { trail, made }: Walk<'_>, puzzle: &Puzzle) -> Notice {
    Notice::plain(match made {
        0 if trail.route() == play.trail.route() => "The best route is the same as yours.".into(),
        0 => format!(
            "This is the best route, of {}. The other line is yours.",
            narration::tally(trail.route(), puzzle.maze())
        ),
        _ => format!(
            "The best route, move {made} of {}: {}.",
            trail.len(),
            narration::move_on(trail, made, puzzle.maze())
        ),
    })
}

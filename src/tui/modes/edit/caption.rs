//! The verdict on the maze that is being drawn.

use super::{Edit, Pen};
use crate::playback::narration;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};

pub(super) fn caption(edit: &Edit, puzzle: &Puzzle) -> Notice {
    let maze = puzzle.maze();
    let pen = match edit.pen {
        Some(Pen::Draw) => " · drawing as you move",
        Some(Pen::Erase) => " · clearing as you move",
        None => "",
    };
    match puzzle.solver.solution() {
        Solution::Found(trail) => {
            Notice::good(format!("best route: {}{pen}", narration::tally(trail.route(), maze)))
        }
        Solution::NoRoute if !maze.can_show_an_end() => {
            Notice::warning(format!("no route: no fold turns the middle of the back up{pen}"))
        }
        Solution::NoRoute => Notice::warning(format!("no route{pen}")),
        Solution::Pending => Notice::plain(format!("best route: …{pen}")),
    }
}

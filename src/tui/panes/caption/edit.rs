//! The verdict on the maze that is being drawn.

use crate::tui::desk::{Answer, Edit, Notice, Pen, Solver};
use crate::tui::panes::narration;

pub(super) fn caption(edit: &Edit, solver: &Solver) -> Notice {
    let maze = solver.maze();
    let pen = match edit.pen {
        Some(Pen::Draw) => " · drawing as you move",
        Some(Pen::Erase) => " · clearing as you move",
        None => "",
    };
    match solver.answer() {
        Answer::Found(trail) => {
            Notice::good(format!("best route: {}{pen}", narration::tally(trail.route(), maze)))
        }
        Answer::NoRoute if !maze.can_show_an_end() => {
            Notice::warning(format!("no route: no fold turns the middle of the back up{pen}"))
        }
        Answer::NoRoute => Notice::warning(format!("no route{pen}")),
        Answer::Pending => Notice::plain(format!("best route: …{pen}")),
    }
}

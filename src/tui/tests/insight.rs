use super::*;
use crate::maze::{Fold, Kind, Size};

#[test]
fn the_gallery_shows_every_fold_and_puts_one_on_the_table() {
    let mut user = User::opens("example3");
    user.press("f").sees("▶ flat").sees("L1 · unreached").sees("R1 · unreached");
    user.press("right").misses("R1 · unreached").press("down down").sees("▶ L2").sees("Table · L2");
    let tile = user.place(Slot::Gallery(Fold::nth(6, 8)), 0, 0);
    user.drag(tile, tile).sees("Table · R3");
    user.press("end").sees("▶ L1").press("esc").sees("Front");
}

#[test]
fn a_wide_sheets_gallery_scrolls() {
    let mut user = User::watches(Maze::blank(Kind::Sheet, Size::new(20, 40)).unwrap());
    user.press("f").sees(" of 39").misses("R19").press("up").sees("▶ R19").misses("flat");
}

#[test]
fn the_cursor_tells_cost_and_folds_and_marks_the_mirror() {
    let mut user = User::opens("example3");
    user.press("i down").sees("Front (3,0): not reached by this step");
    user.press("end").sees("Front (3,0): cost 1; reached in flat at 1, R1 R2 R3 at 2");
    assert!(user.pane(BACK).lines().nth(3).unwrap().ends_with("()"));
    user.press("tab").sees("Back (3,7)").press("esc").sees("At the end");
}

#[test]
fn pointing_inspects_and_leaves_the_arrows_to_the_timeline() {
    let mut user = User::opens("example3");
    let cell = user.press("end").place(BACK, 5, 0);
    user.mouse(MouseEventKind::Moved, cell)
        .sees("Back (5,0): cost 6; reached in R3 at 6")
        .sees("Route to the cursor");
    user.press("left").sees("Move 19/20").misses("Back (5,0)");
}

#[test]
fn single_states_are_told_and_the_queue_lists_who_waits() {
    let mut user = User::opens("knock4x4");
    user.press(".").sees("Dijkstra took (0,0) at cost 0").sees("Queue · 2 states");
    user.press("i down").sees("(1,0): waits in the queue at cost 3").press("esc");
    user.press(". ,").sees("took (0,0)").press(",").sees("Queue · 1 state,");
    user.press("end ,").sees("Dijkstra takes E at cost 8");
}

#[test]
fn a_resting_mouse_does_not_hide_what_the_slider_does() {
    let mut user = User::opens("example3");
    let cell = user.press("end").place(FRONT, 3, 4);
    user.mouse(MouseEventKind::Moved, cell).sees("not reached").sees("west onto flap");
    assert!(user.press("-").sees("A wall now costs 15 extra").pane(FRONT).contains('X'));
}

#[test]
fn the_queue_has_its_rows_at_any_size() {
    for (width, height) in [(80, 24), (90, 28), (100, 30), (110, 32), (120, 36)] {
        let mut user = User::opens("knock4x4").sized(width, height);
        user.press("+ + + . . .").sees("Queue · 4 states").sees("3 (1,0)");
    }
}

#[test]
fn a_cell_that_waits_in_several_folds_shows_the_first_of_them() {
    let mut user = User::opens("origami").sized(120, 36);
    user.press("m a a").press(&". ".repeat(3));
    let search = user.scene().search.unwrap();
    let next = *search.next().unwrap();
    let pos = search.maze.cell_under(next.state).pos;
    let at = user.place(FRONT, pos.row, pos.col);
    assert_eq!(user.headless.frame()[at].bg, user.headless.look.next_in_queue().into());
}

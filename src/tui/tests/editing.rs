use super::*;
use crate::maze::{Kind, Size};
use crate::tui::modes::ModeKind;

fn artist(kind: Kind, rows: usize, cols: usize) -> User {
    let blank = Maze::blank(kind, Size::new(rows, cols)).unwrap();
    User::with(Start::Blank(blank), Opening { mode: ModeKind::Edit, ..Opening::default() })
}

#[test]
fn draw_save_and_reopen() {
    let mut user = artist(Kind::Sheet, 2, 3);
    user.sees("best: 3 steps, 0 folds").press("right d down d").sees("no route");
    user.press("tab left e").sees("best: 3 steps, 1 fold").sees("untitled*");
    user.press("ctrl-s").types("mine").press("enter").sees("Saved mine").misses("mine*");
    assert_eq!(user.file("mine"), "S#.\n.#.\n\n...\nE..\n");
    User::opens_text(&user.file("mine")).press("end").sees("cost 3");
}

#[test]
fn a_drag_is_one_stroke() {
    let mut user = artist(Kind::Walls, 3, 4);
    let (top, bottom) = (user.place(FRONT, 1, 2), user.place(FRONT, 5, 2));
    user.drag(top, bottom).sees("no route").press("u").sees("best: 5 steps").misses("untitled*");
    user.press("U ctrl-s enter");
    assert_eq!(
        crate::read(user.file("untitled.txt").as_bytes()).unwrap().maze(),
        user.workspace().maze()
    );
}

#[test]
fn the_size_changes_within_the_limits() {
    let mut user = artist(Kind::Sheet, 2, 3);
    user.press("R").types("600x600").press("enter").sees("the sheet is too big");
    user.press("esc R").types("4x5").press("enter").sees("folding maze 4×5").press("u").sees("2×3");
}

#[test]
fn saving_keeps_the_comments() {
    let mut user = User::opens_text("// mine\nS.\n.E\n");
    user.press("3 right space ctrl-s").sees("Saved maze");
    assert_eq!(user.file("maze"), "// mine\nS#\n.E\n");
}

#[cfg(unix)]
#[test]
fn a_failed_save_keeps_the_file_and_the_edits() {
    use std::os::unix::fs::PermissionsExt;

    use crate::tui::app::Effect;

    let mut user = User::opens_text("S.\n.E\n");
    fs::set_permissions(user.path("maze"), fs::Permissions::from_mode(0o444)).unwrap();
    user.press("3 right space q enter").sees("the file is read-only").sees("maze*");
    user.types("no/where").press("enter").sees("its folder does not exist");
    assert_eq!(user.file("maze"), "S.\n.E\n");
    assert!(user.headless.request.take().is_none());
    user.press("ctrl-u").types("copy").press("enter");
    assert_eq!(user.file("copy"), "S#\n.E\n");
    assert!(matches!(user.headless.request.take(), Some(Effect::Quit)));
}

#[test]
fn a_save_that_would_lose_something_asks_for_a_name() {
    let mut user = User::opens_text("2 2\n0 0 S\nbad line\n");
    user.press("3 right space ctrl-s").sees("would drop").press("enter");
    assert_eq!(user.file("maze"), "2 2\n0 0 S\nbad line\n");
    assert!(user.path("maze.txt").exists());

    let mut user = User::opens_text("S.\n.E\n");
    fs::write(user.path("maze"), "S..E\n").unwrap();
    user.press("3 right space ctrl-s")
        .sees("has changed on disk")
        .types("maze")
        .press("enter")
        .sees("maze exists");
    assert_eq!(user.file("maze"), "S..E\n");
    assert_eq!(user.press("enter").file("maze"), "S#\n.E\n");
}

#[test]
fn unsaved_edits_are_asked_about() {
    for keys in ["q", "ctrl-c", "r", "o enter", "g enter"] {
        let mut user = User::opens_text("S.\n.E\n");
        user.press("3 right space").press(keys).sees("Unsaved edits").press("esc");
        assert!(
            user.workspace().puzzle.document.is_edited() && user.headless.request.take().is_none()
        );
    }
}

#[test]
fn rescued_edits_are_mentioned_once_and_open_from_the_picker() {
    let mut user = User::opens_text("S.\n.E\n");
    assert_eq!(user.headless.app.rescue_edits(), None);
    user.press("3 right space").headless.app.rescue_edits().unwrap();
    let edited = user.workspace().maze().clone();

    user.headless = Headless::new(Start::Picker, paused(), user.folder.path());
    user.headless.update(crate::tui::Event::Shown);
    user.headless.finish_jobs();
    user.sees("ended with edits unsaved").press("enter");
    assert_eq!(user.workspace().maze(), &edited);
    user.headless.update(crate::tui::Event::Shown);
    user.misses("ended with edits unsaved").press("ctrl-s").sees("Save as");
}

#[test]
fn a_wall_list_does_not_silently_become_line_art() {
    let mut user = User::opens_text("2 2\n0 0 S\n");
    user.press("3 right right s ctrl-s").sees("cannot hold moved ends").press("enter");
    assert_eq!(user.file("maze"), "2 2\n0 0 S\n");
    assert_eq!(
        crate::read(user.file("maze.txt").as_bytes()).unwrap().maze(),
        user.workspace().maze()
    );
}

#[test]
fn walls_are_rescued_even_if_the_end_is_on_the_start() {
    let mut maze = Maze::blank(Kind::Grid, Size::new(1, 4)).unwrap();
    maze.set_ends(vec![crate::maze::Cell::front(maze.start())]);
    let mut user = User::watches(maze);
    user.press("3 right space").headless.app.rescue_edits();
    assert_eq!(user.file(".state/recovered/untitled.recovered-1"), "S#.E\n");
}

#[test]
fn a_large_maze_is_edited_zoomed_in_and_its_map_keeps_out_of_the_way() {
    let mut user = artist(Kind::Grid, 30, 60);
    let map = |user: &User| user.page().minimap.unwrap();
    let corner = map(&user).whole.area.as_position();
    user.drag(corner, corner).misses("untitled*").press(&"right ".repeat(59));
    assert!(user.pane(FRONT).contains("[]") && !map(&user).outer.contains(corner));
    assert!(user.press("0").view(FRONT).is_whole());
}

#[test]
fn saving_runs_on_a_worker_and_later_edits_stay_unsaved() {
    let mut user = User::opens_text("S..\n..E\n");
    user.press("3 right space").headless.press_only("ctrl-s right space").unwrap();
    assert_eq!(user.file("maze"), "S..\n..E\n");
    user.headless.finish_jobs();
    assert_eq!(user.sees("maze*").misses("Saved").file("maze"), "S#.\n..E\n");
}

#[test]
fn a_second_save_and_quitting_wait_for_the_first() {
    let mut user = User::opens_text("S..\n..E\n");
    user.press("3 right space").headless.press_only("ctrl-s").unwrap();
    user.sees("Saving maze…").headless.press_only("right space ctrl-s q").unwrap();
    assert!(user.misses("Unsaved edits").headless.request.take().is_none());
    user.headless.finish_jobs();
    assert_eq!(user.file("maze"), "S##\n..E\n");
    assert!(user.headless.request.take().is_some());
}

#[test]
fn a_save_that_hangs_can_be_left_behind() {
    let mut user = User::opens_text("S.\n.E\n");
    user.press("3 right space").headless.press_only("ctrl-s q q").unwrap();
    user.sees("Unsaved edits").headless.press_only("d").unwrap();
    assert!(user.headless.request.take().is_some());
}

#[cfg(unix)]
#[test]
fn a_device_is_no_place_to_save() {
    let mut user = artist(Kind::Grid, 2, 2);
    user.press("right space ctrl-s").types("/dev/null").press("enter");
    user.sees("it is a pipe or a device").press("esc").sees("untitled*");
}

#[test]
fn saved_goes_with_any_later_edit() {
    let mut user = User::opens_text("S...\n...E\n");
    user.press("3 ctrl-s").sees("Saved").press("R").types("3x4").press("enter").misses("Saved");
    let (from, to) = (user.place(FRONT, 0, 1), user.place(FRONT, 0, 2));
    user.mouse(MouseEventKind::Down(MouseButton::Left), from).press("ctrl-s").sees("Saved");
    user.mouse(MouseEventKind::Drag(MouseButton::Left), to).misses("Saved").sees("maze*");
}

#[test]
fn a_resize_says_that_it_moved_the_end() {
    let mut user = User::opens_text("S.#.\n...E\n");
    user.press("3 R").types("1x3").press("enter").sees("moved E to (0,2) and cleared 1 wall");
}

#[test]
fn only_an_unedited_maze_keeps_the_comment_with_its_seed() {
    let text = "// mine\n// mazetui generate fold --size 2x2 --seed 1\nS.\n.E\n";
    let mut user = User::opens_text(text);
    assert_eq!(user.press("3 right space u ctrl-s").sees("Saved").file("maze"), text);
    assert_eq!(user.press("space ctrl-s").file("maze"), "// mine\nS#\n.E\n");
    assert_eq!(user.press("ctrl-s").file("maze"), "// mine\nS#\n.E\n");
}

#[test]
fn ctrl_h_is_backspace() {
    artist(Kind::Grid, 2, 2)
        .press("right space")
        .sees("untitled*")
        .press("ctrl-h")
        .misses("untitled*");
}

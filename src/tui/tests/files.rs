use ratatui::style::Modifier;

use super::*;

#[test]
fn the_picker_filters_previews_and_opens() {
    let mut user = User::with(Start::Picker, paused());
    user.sees("footbridge").press("/").types("KNOCK4").misses("footbridge").sees("wall maze 4×4");
    user.misses("cost").misses("━").press("enter end").sees("cost 8");
}

#[test]
fn a_huge_file_is_not_read_for_a_preview() {
    let mut user = User::opens("example0");
    fs::File::create(user.path("huge")).unwrap().set_len(33 << 20).unwrap();
    user.press("o /").types("huge").sees("too large for a preview");
}

#[cfg(unix)]
#[test]
fn an_export_does_not_write_to_the_terminal() {
    let mut user = User::opens("example0");
    std::os::unix::fs::symlink("/dev/stdout", user.path("out.svg")).unwrap();
    user.press("x").types("out.svg").press("enter enter").sees("a pipe or a device");
}

#[test]
fn the_picker_enters_folders() {
    let mut user = User::opens("example0");
    fs::create_dir(user.path("qq")).unwrap();
    fs::write(user.path("qq/inner"), "S..E").unwrap();
    user.press("o /").types("qq").press("enter").sees("In qq").press("enter end").sees("cost 3");
}

#[test]
fn reloading_keeps_the_penalty_and_a_bad_file_keeps_the_maze() {
    let mut user = User::opens_text("S#E\n");
    user.press("p").types("7").press("enter").sees("cost 9");
    fs::write(user.path("maze"), "S##E\n").unwrap();
    user.press("r end").sees("cost 17");
    fs::write(user.path("maze"), "S#x\n.E\n..\n").unwrap();
    user.press("r").sees("Cannot open").sees("S#x").press("esc").sees("cost 17");
}

#[test]
fn generating_opens_the_maze_or_says_what_to_change() {
    let mut user = User::opens("example0");
    user.press("g tab").types("4x2").press("enter").sees("at least 3 columns");
    user.press("right tab").types("5x6").press("tab tab").types("9").press("enter");
    user.sees("kruskal-5x6-9").sees("wall maze 5×6");
    user.press("g right right right right").sees("grid maze with terrain").sees("Walls in %");
    user.press("enter").sees("terrain-5x6-");
}

#[test]
fn the_present_maze_and_penalty_are_exported() {
    let mut user = User::opens("knock4x4");
    user.press("+ x").types("out.svg").press("enter").sees("Exported out.svg");
    assert!(user.file("out.svg").contains("cost 9"));
    user.press("x").types("out.doc").press("enter").sees("Cannot export").sees("pdf");
}

/// ratatui drops control characters by itself, so only their replacements show that they were escaped.
#[test]
fn control_characters_show_as_replacement_characters() {
    let mut user = User::opens_text("2 2\n0 0 S\n\x1b]0;x\n");
    user.sees("\u{fffd}]0").press("!").sees("Warnings").sees("\u{fffd}]0");
    if cfg!(unix) {
        fs::write(user.path("a\x1b[2Jb"), "S\x1b.E\n...\u{202e}\n").unwrap();
        user.press("esc o /").types("2Jb").sees("a\u{fffd}[2Jb");
        user.press("enter").sees("the grid has").sees("`\u{fffd}` ×1").press("esc");
        fs::write(user.path("a\x1b[2Jb"), "").unwrap();
        user.press("enter").sees("Cannot open").sees("a\u{fffd}[2Jb");
    }
}

#[test]
fn a_recovery_file_stored_by_version_0_1_opens() {
    let stored = include_str!("../../../tests/cases/stored/untitled.recovered-1");
    let mut user = User::opens("example0");
    fs::create_dir_all(user.path(".state/recovered")).unwrap();
    fs::write(user.path(".state/recovered/untitled.recovered-1"), stored).unwrap();
    user.press("o").sees("untitled.recovered-1").press("enter").sees("Front");
    assert_eq!(user.press("ctrl-s enter").file("untitled.txt"), stored);
}

#[test]
fn wide_characters_leave_the_cursor_of_a_field_in_sight() {
    let mut user = User::opens("example0");
    user.press("S").types(&"迷".repeat(40)).types("Z迷").press("left left");
    let frame = user.headless.frame();
    let mut cursors =
        frame.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert!(cursors.any(|cell| cell.symbol() == "Z"));
}

#[test]
fn a_click_chooses_and_another_opens() {
    let mut user = User::with(Start::Picker, paused());
    let row = user.sees("↓ this folder").text().lines().position(|line| line.contains("flip-side"));
    let at = Position::new(5, row.unwrap() as u16);
    user.drag(at, at).sees("▶   flip-side").drag(at, at).sees("Walk the @");
}

#[test]
fn quitting_waits_for_an_export() {
    let mut user = User::opens("knock4x4");
    user.press("x").types("out.svg").headless.press_only("enter q").unwrap();
    assert!(user.sees("Quitting after the export").headless.request.take().is_none());
    user.headless.finish_jobs();
    assert!(user.path("out.svg").exists() && user.headless.request.take().is_some());
}

#[test]
fn only_typing_replaces_a_suggestion() {
    let mut user = User::opens("example0");
    user.press("S ctrl-a").types("my-").press("ctrl-e ctrl-alt-q ctrl-h").sees("my-example0.tx ");
    user.press("esc S ctrl-h").sees("example0.tx ").press("esc S").types("x").sees("File  x ");
}

#[test]
fn a_huge_paste_is_cut_short_with_a_message() {
    let mut user = User::opens("example0");
    user.press("S").send(Event::Paste("a".repeat(150_000))).sees("at most 4096 characters");
}

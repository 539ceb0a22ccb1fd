//! The dialog that asks which way a file is to be read.

use super::*;
use crate::tui::app::Effect;

const GRID: &str = "BBBBB\nBo.*B\nBBBBB\n";

#[test]
fn enter_opens_the_likeliest_reading_and_saving_asks_for_a_new_name() {
    let mut user = User::opens_text(GRID).in_mono();
    user.sees("How should maze be read?").sees("`B` ×12").sees("████");
    user.sees("--wall-char B --start-char o --end-char").press("enter end");
    assert_eq!(user.workspace().maze().size().to_string(), "3×5");
    user.sees("cost 2").press("r end").sees("cost 2");
    user.press("3 right space ctrl-s").sees("Save as");
    assert_eq!(user.file("maze"), GRID);
}

#[test]
fn the_preview_follows_the_choice() {
    let mut user = User::opens_text("S.E\n...\n\nS#\n..\n.E\n");
    user.sees("2 mazes").sees("2×3 grid maze, as with --nth 1");
    user.press("down").sees("3×2 grid maze, as with --nth 2");
    user.press("enter end").sees("cost 3");
}

#[test]
fn without_an_answer_the_question_is_told() {
    let mut user = User::opens_text(GRID);
    let request = user.press("esc").headless.request.take();
    assert!(matches!(request, Some(Effect::Fail(told)) if told.contains("--wall-char B")));
}

//! The dialog that asks what a grid's characters mean.

use super::*;
use crate::tui::app::Effect;

const GRID: &str = "BBBBB\nBo.*B\nBBBBB\n";

#[test]
fn the_preview_follows_the_answers_and_the_maze_opens() {
    let mut user = User::opens_text(GRID).in_mono();
    user.sees("What do the characters mean?").sees("B ×12").sees("████");
    user.press("tab").types("o").press("tab").types("**").sees("one character each");
    user.press("enter").sees("What do the").press("backspace").sees("████").press("enter end");
    user.sees("grid maze 3×5").sees("cost 2").press("r end").sees("cost 2");
    user.press("3 right space ctrl-s").sees("Save as");
    assert_eq!(user.file("maze"), GRID);
}

#[test]
fn without_an_answer_the_error_is_told() {
    let mut user = User::opens_text(GRID);
    assert!(matches!(user.press("esc").headless.request.take(), Some(Effect::Fail(_))));
}

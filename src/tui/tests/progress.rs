//! The picker, the way from puzzle to puzzle, and what is remembered of it.

use super::playing::player;
use super::*;

const FILE: &str = ".state/progress.json";

impl User {
    /// Quits, and starts at the picker with the same files.
    pub(super) fn comes_back(&mut self) -> &mut Self {
        self.headless = Headless::new(Start::Picker, paused(), self.folder.path());
        self.headless.finish_jobs();
        self
    }

    fn picker_line(&self, name: &str) -> String {
        let list = self.text_in(Rect::new(1, 2, 33, 20));
        let line = list.lines().find(|line| line.contains(name)).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn the_first_puzzles_lead_from_one_to_the_next_and_are_marked() {
    let mut user = User::with(Start::Picker, paused());
    user.sees("▶   1. The queue").press("/").types("first-f").press("esc").sees("First puzzles");
    user.sees("enter play").press("enter").sees("first-fold").sees("cost 0");
    user.solves().sees("enter next puzzle").press("enter").sees("footbridge");
    user.press("N").solves().press("enter").sees("left-and-right");
    user.press("f enter f").solves().comes_back();
    let lines = ["first-fold", "footbridge", "left-and-right", "flip-side"];
    assert_eq!(
        lines.map(|name| user.picker_line(name)),
        [
            "★ first-fold 5×7 1",
            "✓ footbridge 7×9 1",
            "✓ left-and-right 7×9 2",
            "▶ flip-side 9×11 2"
        ]
    );
    user.press("up").sees("✓ cost 30").press("enter").solves().press("o").sees("★ cost 28");
}

#[test]
fn having_watched_earns_no_star_and_knocking_through_solves_no_puzzle() {
    let mut user = User::opens("first-fold");
    user.press("2").solves().press("o");
    assert_eq!(user.picker_line("first-fold"), "✓ first-fold 5×7 1");
    user.press("enter w").solves().press("o").sees("at penalty 2");
    assert_eq!(user.picker_line("footbridge"), "▶ footbridge 7×9 1");
}

#[test]
fn any_maze_leads_on_to_a_puzzle_and_a_generated_one_to_a_harder_one() {
    let mut user = player("example0");
    user.solves().press("enter").sees("first-fold").press("g tab").types("5x7");
    user.press("tab").types("1").press("tab").types("1").press("enter");
    user.press("S enter").sees("Saved").solves().press("enter").sees("fold-7x10-").sees("cost 0");
    assert!(user.workspace().puzzle.solver.trail().unwrap().route().folds() >= 2);
}

#[test]
fn the_picker_keeps_its_place_and_opens_in_either_mode() {
    let mut user = User::with(Start::Picker, paused());
    user.press("/").types("knock4").press("esc").sees("▶   knock4x4").sees("enter watch");
    user.press("p").sees("cost 0").press("o").sees("▶   knock4x4");
    user.press("home esc o").sees("▶   1. The queue").press("pgdn w").sees("Search");
    user.press("o n right tab").types("3x5").press("enter").sees("grid maze 3×5").sees("d/c");
}

#[test]
fn a_folder_opens_in_the_picker_on_its_first_file() {
    let start = |folder: &Path| {
        fs::create_dir_all(folder.join("week5/old")).unwrap();
        fs::write(folder.join("week5/mine"), "S..E").unwrap();
        Start::Folder(folder.join("week5"))
    };
    let mut user = User::launching(start, paused());
    user.headless.finish_jobs();
    user.sees("In week5").sees("▶   mine").press("p").solves().press("o").sees("★ cost 3");
}

#[test]
fn a_damaged_file_is_reported_once_and_kept_and_the_game_goes_on() {
    let mut user = player("first-fold");
    fs::create_dir(user.path(".state")).unwrap();
    fs::write(user.path(FILE), "{\"version\": 1, \"res").unwrap();
    user.solves().sees("Cannot use the progress file").sees("damaged").press("esc enter");
    user.solves().misses("Cannot").press("o").sees("★ first-fold").sees("★ footbridge");
    assert_eq!(user.file(FILE), "{\"version\": 1, \"res");
    user.comes_back().sees("Cannot use the progress file");
}

#[test]
fn watching_does_not_touch_the_file() {
    let mut user = User::opens("example0");
    fs::create_dir_all(user.path(FILE)).unwrap();
    user.press("r end 3 1").misses("Cannot");
    user.press("o").sees("Cannot use the progress file");
}

#[test]
fn the_preview_lists_every_result() {
    let mut user = player("example0");
    for penalty in 1..=6 {
        user.press("t p").types(&penalty.to_string()).press("enter").solves();
    }
    user.press("o /").types("example0").sees("penalty 1").sees("penalty 6");
}

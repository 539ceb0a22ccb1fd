use super::*;
use crate::tui::modes::ModeKind;

fn player(name: &str) -> User {
    User::with(bundled(name), Opening { mode: ModeKind::Play, ..Opening::default() })
}

#[test]
fn example3_is_solved_in_twenty_moves() {
    let mut user = player("example3");
    user.press("down down down right f left left").sees("Preview · R3");
    user.press("enter right up right up up up left up left f right");
    user.press("f left left left left left enter left down down");
    user.sees("Solved at cost 20, the best there is!").sees("SSSER3ENENNNWNWUEL1WSS");
}

#[test]
fn an_illegal_move_says_why() {
    let mut user = player("example3");
    user.press("up").sees("a wall is in the way").press("left").sees("that would leave the maze");
    user.press("down down down right right f left left").sees("R3: the flap would cover you");
    user.press("enter").sees("the flap would cover you").sees("cost 5");
}

#[test]
fn hints_lead_to_the_end_from_anywhere() {
    let mut user = player("example3");
    user.press("down down down right n").sees("Hint: fold the right 3 columns over (R3)");
    user.press("f enter").sees("Table · R3").press("u").sees("lies: flat");
    user.press("home").sees("cost 0").press("down up");
    for _ in 0..20 {
        let hint = user.press("n").page().caption.text;
        let keys = [("north", "up"), ("east", "right"), ("south", "down"), ("west", "left")];
        let mut keys = keys.into_iter().chain([("unfold", "f"), ("fold", "f enter")]);
        user.press(keys.find(|(word, _)| hint.contains(word)).unwrap().1);
    }
    user.sees("Solved at cost 22; the best is 20");
    player("example4").press("n").sees("no route leads from here");
}

#[test]
fn knocking_pays() {
    let mut user = player("knock4x4");
    user.press("down")
        .sees("cost 3 = 1 step + 1 wall × 2")
        .press("w")
        .sees("Undo those moves first");
    user.press("down down right right right up").sees("Solved at cost 12; the best is 8");
}

#[test]
fn nothing_gives_the_solution_away() {
    let mut user = player("example3").sized(160, 45);
    user.misses("best").misses("20").misses("┃").misses("by penalty").press("-").misses("15");
    assert_eq!(user.scene().snapshot.walk.unwrap().trail.len(), 0);
}

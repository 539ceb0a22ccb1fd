use super::*;
use crate::maze::{Fold, Knocking, Move};
use crate::tui::modes::ModeKind;

pub(super) fn player(name: &str) -> User {
    User::with(bundled(name), Opening { mode: ModeKind::Play, ..Opening::default() })
}

impl User {
    /// Plays a best route from the start, by the keys alone.
    pub(super) fn solves(&mut self) -> &mut Self {
        let route = self.workspace().puzzle.solver.trail().unwrap().route().clone();
        for &by in route.moves() {
            match by {
                Move::Walk(dir) => self.press(["up", "right", "down", "left"][dir as usize]),
                Move::Unfold => self.press("f"),
                Move::Fold(flap) => {
                    self.press("f").press(&"right ".repeat(9));
                    let is_chosen = |user: &Self| user.scene().fold == Fold::Over(flap);
                    assert!((0..9).any(|_| is_chosen(self) || is_chosen(self.press("left"))));
                    self.press("enter")
                }
            };
        }
        self
    }
}

#[test]
fn example3_is_solved_in_twenty_moves() {
    let mut user = player("example3");
    user.press("down down down right f left left").sees("Preview · R3");
    user.press("enter right up right up up up left up left f right");
    user.press("f left left left left left enter left down down");
    user.sees("★ Solved with no hint! Your route costs 20, the best there is.")
        .sees("SSSER3ENENNNWNWUEL1WSS");
}

#[test]
fn an_illegal_move_says_why() {
    let mut user = player("example3");
    user.press("up").sees("a wall is in the way").press("left").sees("that would leave the maze");
}

#[test]
fn the_chooser_offers_only_legal_folds() {
    let mut user = player("example3");
    user.press("down down down right right f").sees("R1: fold").press("left").sees("R2: fold");
    user.press("left").sees("L1: fold").press("left").sees("L1: fold");
    user.press("right right right").sees("R1: fold");
    User::opens_text("...\nS.E\n\n...\n...").press("2 up f").sees("R1: fold");
}

#[test]
fn the_mouse_drags_an_edge_over_and_back() {
    let mut user = player("example3").sized(120, 40);
    let drag = |user: &mut User, from, to| {
        let [from, to] = [from, to].map(|col| user.place(Slot::Table, 1, col));
        user.drag(from, to).wait(1.0).scene().fold.to_string()
    };
    assert_eq!([drag(&mut user, 7, 7), drag(&mut user, 4, 2)], ["flat"; 2]);
    assert_eq!(drag(&mut user, 0, 3), "flat", "the walker stands on that edge");
    user.sees("You can't");
    assert_eq!([drag(&mut user, 7, 4), drag(&mut user, 4, 3)], ["R2"; 2]);
    assert_eq!([drag(&mut user, 4, 6), drag(&mut user, 7, 0)], ["flat", "R3"]);
    user.sees("cost 3");
}

#[test]
fn a_click_beside_the_walker_is_a_step() {
    let mut user = player("example3").sized(120, 40);
    let click = |user: &mut User, row, col| {
        let at = user.place(Slot::Table, row, col);
        user.drag(at, at);
    };
    click(&mut user, 2, 1);
    user.sees("You can't");
    for (row, col) in [(5, 0), (3, 0), (4, 0)] {
        click(&mut user, row, col);
    }
    user.sees("cost 2");
}

#[test]
fn a_hint_can_name_just_the_next_fold() {
    let mut user = player("example3");
    let hint = "the next fold is of the right 3 columns (R3)";
    user.press("N").sees(hint).misses("south").press("down").sees(hint);
    user.press("f").sees("R3: fold").press("enter").misses("Hint");
    player("example0").press("N").sees("needs no new fold");
}

#[test]
fn a_maze_with_no_route_says_so() {
    player("example4").sees("no route while walls hold").press("w").misses("no route");
    User::opens_text("S..\n\n.E.").press("2").sees("no fold turns its end face up");
}

#[test]
fn a_win_offers_the_best_route_and_another_try() {
    let mut user = player("first-fold");
    user.press("down up").solves().sees("Yours cost 13").sees("Best  cost 11");
    let best = crate::solve(user.workspace().maze(), Knocking::Off).unwrap();
    user.press("left up").sees("Yours cost 13");
    user.press("s").sees("This is the best route").press("right right").sees("move 2 of 11");
    assert_eq!(user.scene().walk.unwrap().trail.route(), &best);
    assert_eq!(user.scene().ghost.unwrap().trail.len(), 13);
    user.press("s").sees("Yours cost 13").press("t").sees("cost 0");
    user.solves().sees("For a ★, open the maze again");
}

#[test]
fn hints_lead_to_the_end_from_anywhere() {
    let mut user = player("example3");
    user.press("down down down right n").sees("Hint: fold the right 3 columns over (R3)");
    user.press("f enter").sees("Table · R3").press("u").sees("Table · flat");
    user.press("home").sees("cost 0").press("down up");
    for _ in 0..20 {
        let hint = user.press("n").page().caption.text;
        let keys = [("north", "up"), ("east", "right"), ("south", "down"), ("west", "left")];
        let mut keys = keys.into_iter().chain([("unfold", "f"), ("fold", "f enter")]);
        user.press(keys.find(|(word, _)| hint.contains(word)).unwrap().1);
    }
    user.sees("Your route costs 22, and the best route costs 20");
}

#[test]
fn knocking_pays() {
    let mut user = player("knock4x4");
    user.press("down")
        .sees("cost 3 = 1 step + 1 wall × 2")
        .press("w")
        .sees("Undo those moves first");
    user.press("down down right right right up")
        .sees("Your route costs 12, and the best route costs 8");
}

#[test]
fn nothing_gives_the_solution_away() {
    let mut user = player("example3").sized(160, 45);
    user.misses("best").misses("20").misses("┃").misses("by penalty").press("-").misses("15");
    assert_eq!(user.scene().walk.unwrap().trail.len(), 0);
}

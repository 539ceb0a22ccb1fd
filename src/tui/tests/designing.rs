//! What Edit tells a designer, and its tools for areas.

use super::*;

fn designer(text: &str) -> User {
    let mut user = User::opens_text(text).sized(120, 40);
    user.press("3");
    user
}

fn maze(text: &str) -> Maze {
    crate::read(text.as_bytes()).unwrap().into_maze()
}

#[test]
fn the_verdict_follows_every_stroke() {
    let mut user = designer("##S....\n######.\n##.....\n\n######.\n######.\nE#####.");
    user.sees("front (0,2) · best: 8 steps, 2 folds · needs 1 fold · unique");
    user.press("right space").sees("front (0,3)").sees("needs 2 folds");
    user.press("space down space").sees("6 steps, 1 fold · needs 1 fold");
    designer("S..\n..E").sees("(0,0) · best: 3 steps · one of 3");
    // 14 choose 7.
    designer(&format!("S.......\n{}.......E", "........\n".repeat(6))).sees("one of 3,432");
}

#[test]
fn a_verdict_is_never_shown_for_another_maze() {
    let mut user = designer("S..\n..E");
    user.headless.press_only("right space").unwrap();
    while user.misses("one of").headless.run_job() {}
    user.sees("unique");
}

#[test]
fn creases_are_numbered_and_the_table_shows_each_fold() {
    let mut user = User::opens("example3").sized(120, 40);
    user.press("3").sees("unique (5 timings)").sees("never shows").misses("Fold 1");
    let number_at = |user: &User, row, col| {
        let (view, frame) = (user.view(FRONT), user.headless.frame());
        let corner = view.patch(Tile::new(row, col)).points().next().unwrap();
        frame[view.on_screen(corner).unwrap()].symbol().to_owned()
    };
    assert_eq!([number_at(&user, 5, 5), number_at(&user, 0, 1)], ["1", "2"]);
    user.press(".").sees("Fold 1 · ").sees("R3").press(".").sees("Fold 2 · ").sees("L1");
    user.press(".").sees("Table · ").sees("L2").press(", , ,").misses("Fold 1").misses("Table");
}

#[test]
fn a_stroke_on_the_table_crosses_from_the_front_to_the_flap() {
    let mut user = designer("S....\n.....\n\n.....\n....E");
    user.press(",");
    let [from, to] = [0, 1].map(|col| user.place(Slot::Table, 1, col));
    assert_eq!(user.drag(from, to).workspace().maze(), &maze("S....\n#....\n\n.....\n#...E"));
}

#[test]
fn with_no_route_what_can_be_reached_is_tinted() {
    let mut user = designer("S.#.E");
    let frame = user.sees("no route").headless.frame();
    let [reached, beyond] = [1, 3].map(|col| frame[user.place(FRONT, 0, col)].bg);
    assert_ne!(reached, beyond);
    assert!(user.press("right right space").scene().search.is_none());
}

#[test]
fn rectangle_fill_and_invert_are_one_step_of_undo_each() {
    let mut user = designer("S....\n.....\n.....\n....E");
    let steps = [
        ("right t right right down down t", "S###.\n.#.#.\n.###.\n....E"),
        ("up left f", "S###.\n.###.\n.###.\n....E"),
        ("t up left c", "S..#.\n...#.\n.###.\n....E"),
        ("i", "S##.#\n###.#\n#...#\n####E"),
    ];
    for (keys, text) in steps {
        assert_eq!(user.press(keys).workspace().maze(), &maze(text), "{keys}");
    }
    user.press("t right esc").misses("corner");
    for (_, text) in steps.iter().rev().skip(1) {
        assert_eq!(user.press("u").workspace().maze(), &maze(text));
    }
}

//! Other algorithms, races, and somebody's own search.

use super::*;
use crate::maze::{Kind, Knocking, Penalty, Size};
use crate::search::Algorithm;
use crate::tui::Searcher;

fn at_penalty(name: &str, penalty: u32, opening: Opening) -> User {
    let knocking = Some(Knocking::On(Penalty::new(penalty).unwrap()));
    User::with(bundled(name), Opening { knocking, ..opening })
}

fn against(rival: Searcher) -> Opening {
    Opening { rival: Some(rival), ..paused() }
}

#[test]
fn a_key_changes_the_algorithm_and_a_worse_route_says_so() {
    let mut user = at_penalty("knock4x4", 10, paused()).sized(160, 30);
    user.press("end")
        .sees("cost of 12")
        .press("a")
        .sees("BFS")
        .sees("Not a best route: that costs 12");
    assert!(user.scene().ghost.is_some());
    user.press("a").sees("A*").sees("cost of 12").sees("No route is cheaper");
    user.press("a a a a").sees("cost of 12").misses("DFS");
}

#[test]
fn a_cheaper_way_is_told_and_shown() {
    let mut user = at_penalty("knock4x4", 5, paused());
    let cost = |user: &User| user.text_in(Rect::from((user.place(FRONT, 3, 1), (2, 1).into())));
    assert!(cost(user.press(".")).contains('6'));
    assert!((0..5).any(|_| user.press(".").text().contains("3, less than its 6")));
    assert!(cost(&user).contains('3'));
}

#[test]
fn a_star_shows_its_sums() {
    let mut user = at_penalty("knock4x4", 5, Opening { algorithm: Algorithm::AStar, ..paused() });
    user.press(".")
        .sees("took (0,0) at g + h = 0 + 6 = 6")
        .sees("1 + 5 = 6 (0,1)")
        .sees("least g + h first");
}

#[test]
fn the_queue_and_the_cursor_name_a_state_alike() {
    let mut user = User::opens("example3").sized(120, 36);
    user.press("right").sees("1 flat (3,0)").press("i").sees("Flat (3,0): waits in the queue");
}

#[test]
fn arrows_point_to_parents_until_a_key_hides_them() {
    let mut user = User::opens("example3");
    let front = user.press("right right right right").pane(FRONT);
    assert_eq!(front.matches('↑').count(), 3, "{front}");
    assert!(!user.press("b").pane(FRONT).contains('↑'));
}

#[test]
fn a_race_counts_states_and_sums_up() {
    let maze = Maze::blank(Kind::Grid, Size::new(10, 12)).unwrap();
    let mut user = User::with(Start::Blank(maze), against(Searcher::Algorithm(Algorithm::AStar)));
    user.sees("State 1/120").press("right right").sees("Dijkstra · 3 states").sees("A* · 3 states");
    user.press("down").sees("State 21/120").sees("A* · 21 states · cost 20").sees("A* is done");
    user.press("space")
        .wait(10.0)
        .sees("A* took 21 states, Dijkstra 120; both cost 20.")
        .sees("paused");
    assert_eq!(user.headless.app.until_next_frame(), None);
    user.press("esc").sees("Search 0/20");
}

#[test]
fn a_race_on_a_sheet_follows_the_slider() {
    let mut user = User::opens("example3");
    assert_eq!(user.press("v end").sees("both cost 20").page().papers.len(), 4);
    user.press("-").sees("both cost 19").press("- - - v v v v").sees("BFS");
    at_penalty("knock4x4", 10, against(Searcher::Algorithm(Algorithm::Bfs)))
        .sized(160, 30)
        .press("end")
        .sees("BFS missed the best route");
}

#[test]
fn the_table_follows_the_forward_half_of_a_bidirectional_search() {
    let mut user = User::with(
        bundled("example3"),
        Opening { algorithm: Algorithm::Bidirectional, ..paused() },
    );
    let mut folds = Vec::new();
    while user.press("right").scene().search.is_some() {
        folds.push(user.scene().fold.to_string());
    }
    folds.dedup();
    assert_eq!(folds, ["flat", "R3"]);
}

#[test]
fn a_log_pauses_at_its_first_wrong_line() {
    let log = |text: &str| Opening {
        paused: false,
        ..against(Searcher::Log(Algorithm::Dijkstra, text.as_bytes().into()))
    };
    let mut user = at_penalty("knock4x4", 5, log("0 0 0\n0 1 1\n1 1 7\n1 0 3\n"));
    user.sees("Line 3: ").sees("State 3/").sees("paused").press("left").sees("right so far");
    at_penalty("knock4x4", 5, log("nothing")).sees("Line ");
}

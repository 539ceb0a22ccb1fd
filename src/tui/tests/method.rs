//! The method on the screen: the loop, the queue, the folds as mazes, and the parents.

use ratatui::style::Color;

use super::*;
use crate::maze::{Edge, Flap, Fold, Knocking, Penalty};
use crate::search::Algorithm;
use crate::tui::look::Role;

fn folded(edge: Edge, columns: u16) -> Slot {
    Slot::Folded(Fold::Over(Flap { edge, columns }))
}

fn knock4x4_at_5() -> User {
    let knocking = Some(Knocking::On(Penalty::new(5).unwrap()));
    User::with(bundled("knock4x4"), Opening { knocking, ..paused() })
}

impl User {
    /// The cells of all panes that have the colour of a waiting state, or of the next one.
    fn amber_cells(&self) -> usize {
        let (frame, look) = (self.headless.frame(), &self.headless.look);
        let amber = [look.rgb(Role::Frontier), look.next_in_queue()].map(Color::from);
        let count = |view: View| {
            let is_amber = |pos| {
                view.on_screen(view.cell_patch(pos).middle())
                    .is_some_and(|at| amber.contains(&frame[at].bg))
            };
            view.tiling.cells.positions().filter(|&pos| is_amber(pos)).count()
        };
        self.page().papers.iter().map(|paper| count(paper.view)).sum()
    }

    /// The text that is shown reversed below the header.
    fn lit_line(&self) -> String {
        let frame = self.headless.frame();
        let is_lit = |at: &Position| {
            at.y > 0 && frame[*at].modifier.contains(ratatui::style::Modifier::REVERSED)
        };
        frame.area.positions().filter(is_lit).map(|at| frame[at].symbol()).collect()
    }
}

#[test]
fn the_loop_and_the_queue_show_from_the_first_frame() {
    for name in ["example3", "origami", "knock4x4", "toll-road", "road-map", "demolition"] {
        for &algorithm in Algorithm::ALL {
            let mut user = User::with(bundled(name), Opening { algorithm, ..paused() });
            let search = user.scene().search.unwrap();
            let (lines, queue) = (search.trace.words().lines, search.queue_name());
            let start = user.workspace().maze().start().to_string();
            for text in lines.into_iter().chain([queue.as_str(), &start]) {
                user.sees(text);
            }
        }
    }
}

#[test]
fn the_amber_cells_are_the_rows_of_the_queue() {
    let mut user = User::opens("example3");
    for _ in 0..80 {
        let Some(search) = user.wait(1.0).scene().search.filter(|search| !search.is_over()) else {
            return;
        };
        let places: Vec<_> =
            search.queue.waiting.iter().map(|node| search.queue_row(node).place).collect();
        assert_eq!(user.amber_cells(), places.len(), "{}", user.text());
        // The panel has room for five rows at least.
        for place in places.into_iter().take(5) {
            user.sees(&place);
        }
        user.press(".");
    }
    panic!("the search takes fewer than 80 states");
}

#[test]
fn a_fold_appears_by_folding_when_the_search_reaches_it() {
    let mut user = User::opens("example3");
    user.misses("Folded").sees("You may fold the flat sheet");
    user.press("right").sees("Folded R3").misses("Folded L1").misses("You may fold");
    let flap = user.place(folded(Edge::Right, 3), 1, 3);
    let colour = |user: &User, role| Color::from(user.headless.look.rgb(role));
    assert_eq!(user.headless.frame()[flap].bg, colour(&user, Role::FrontWall));
    assert_eq!(user.wait(1.0).headless.frame()[flap].bg, colour(&user, Role::Back));
    assert_eq!(user.headless.app.until_next_frame(), None);
    user.press("down").sees("Search 6/20").sees("Folded L1").press("up").sees("Search 1/20");
}

#[test]
fn the_next_state_stands_out_where_the_queue_says_it_is() {
    let mut user = User::opens("example3");
    user.press(&"right ".repeat(9)).wait(1.0).sees("9 R2 (4,4) next").sees("9 R3 (3,3)");
    let (frame, next) = (user.headless.frame(), user.place(folded(Edge::Right, 2), 4, 4));
    assert_eq!(
        (frame[next].symbol(), frame[next].bg),
        ("▶", user.headless.look.next_in_queue().into())
    );
}

#[test]
fn the_last_step_follows_the_parents_from_the_end_to_the_start() {
    let mut user = User::opens("example3");
    let is_route = |user: &User, slot, row, col| {
        user.headless.frame()[user.place(slot, row, col)].bg
            == user.headless.look.rgb(Role::Route).into()
    };
    user.press(&"right ".repeat(19)).wait(1.0).press("right").wait(0.2);
    assert!(is_route(&user, folded(Edge::Left, 1), 1, 1) && !is_route(&user, FRONT, 3, 0));
    user.sees("E to a in L1").misses("c to S").wait(1.0).sees("b to c in R3").sees("c to S flat");
    assert!(is_route(&user, FRONT, 3, 0));
    assert!(user.pane(FRONT).contains("b a") && user.pane(folded(Edge::Right, 3)).contains('c'));
}

#[test]
fn large_and_small_steps_go_through_one_view() {
    let mut user = User::opens("example3");
    let large = user.press("right right").wait(1.0).pane(FRONT);
    user.press("home . . . . . , .").wait(1.0).sees("Search 1/20").sees("Queue · 4 states");
    assert_eq!(user.pane(FRONT), large);
    user.press("left").sees("Search 1/20").sees("Taking S").press(". right").sees("Search 2/20");
}

#[test]
fn a_small_step_lights_its_line_and_tells_its_arithmetic() {
    let mut user = knock4x4_at_5();
    assert_eq!(user.lit_line(), "");
    user.press(".")
        .sees("and (1,0) at 0 + 1 + 5 = 6, through a wall")
        .sees("6 (1,0) through a wall");
    assert_eq!(user.lit_line(), "queue each new or cheaper neighbour");
    user.press(". . . . . .").sees("Search 5/11").sees("6, less than its 9");
    assert_eq!(user.press("end ,").lit_line(), "if it is E, stop");
}

#[test]
fn the_screen_says_why_knocking_needs_dijkstra() {
    let mut user = User::opens("example3");
    user.sees("BFS loop · every move costs 1").press("-");
    user.sees("Dijkstra loop · moves differ in cost").sees("Dijkstra replaces BFS");
}

#[test]
fn the_cost_stays_hidden_until_it_is_found_or_the_slider_moves() {
    knock4x4_at_5()
        .misses("cost 11")
        .misses("by penalty")
        .press("tab left")
        .sees("cost 11 = 6 steps");
    knock4x4_at_5().press("-").sees("cost 10").misses("by penalty").press("tab").sees("by penalty");
    knock4x4_at_5().press("v").misses("cost 11").press("end").sees("cost 11");
}

#[test]
fn a_sheet_with_many_folds_keeps_a_table_and_the_counts() {
    for (width, height) in [(80, 24), (120, 36)] {
        let mut user = User::opens("origami").sized(width, height);
        user.press("pgdn pgdn")
            .sees("Table")
            .sees("states done · in 26 of 39 folds")
            .misses("Folded");
    }
}

#[test]
fn the_legend_names_only_what_shows() {
    let mut user = User::opens("knock4x4").sized(120, 36);
    user.sees(" next").misses("done, points").misses("knocked wall").misses("walker");
    user.press("right right").sees("done, points to parent").misses("just taken");
    user.press("end")
        .sees("knocked wall")
        .sees("walked")
        .misses("ahead")
        .misses("queued")
        .misses("beneath");
}

#[test]
fn the_paper_fills_its_room() {
    let user = User::opens("knock4x4");
    assert!(user.view(FRONT).area.width >= 29);
    let mut race = User::opens("shortcuts").sized(100, 30);
    let view = race.press("v").view(FRONT);
    assert!(2 * view.area.area() > view.room.area(), "{}", race.text());
}

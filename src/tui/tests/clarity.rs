//! What makes the main screen explain itself.

use ratatui::style::Color;

use super::*;
use crate::tui::look::{Rgb, Role};

fn right(times: usize) -> String {
    "right ".repeat(times)
}

#[test]
fn example3_has_numbers_a_legend_and_its_goal_but_not_yet_its_answer() {
    let mut user = User::opens("example3");
    user.sees("0 1 2 3 4 5 6 7").sees(" floor").sees(" wall ").sees("state is a cell together");
    user.sees("Find the cheapest way from S to E").misses("cost 20");
    user.press(&right(20)).sees("cost 20").misses("by penalty");
    user.press(&right(6)).wait(1.0).sees("Table · R3").sees("B0  B1  B2").sees("face up");
}

#[test]
fn the_floor_is_paler_than_the_walls_and_a_dot_marks_each_cell() {
    for (depth, floor, wall) in [
        (Depth::Basic, Color::White, Color::DarkGray),
        (Depth::True, Rgb::hex(0xf8efd9).into(), Rgb::hex(0x5a4629).into()),
    ] {
        let mut user = User::opens("example3");
        user.headless.look.depth = depth;
        let frame = user.headless.frame();
        let paper =
            |col| (frame[user.place(FRONT, 0, col)].symbol(), frame[user.place(FRONT, 0, col)].bg);
        assert_eq!([0, 1, 4].map(paper), [("·", floor), ("·", floor), (" ", wall)]);
    }
}

#[test]
fn the_end_stays_visible_under_the_walker() {
    let mut user = User::opens("example3");
    assert!(
        user.press("end").wait(1.0).pane(Slot::Table).contains("E@")
            && user.pane(BACK).contains("E@")
    );
    assert!(User::opens("origami").press("end").pane(FRONT).contains('E'));
}

#[test]
fn no_line_runs_through_a_number() {
    let mut user = User::opens("example3").sized(120, 36);
    let cell = user.press(&right(9)).wait(1.0).place(FRONT, 5, 1);
    let front = user.mouse(MouseEventKind::Moved, cell).sees("Front (5,1): cost 4").pane(FRONT);
    assert!(('1'..='6').all(|cost| front.contains(cost)) && front.contains('━'), "{front}");
}

#[test]
fn the_sides_dim_what_a_fold_hides_on_the_route_but_not_in_the_search() {
    let mut user = User::opens("example3");
    let wall = |user: &User| user.headless.frame()[user.place(FRONT, 0, 4)].bg;
    let lit = wall(&user);
    assert_eq!(wall(user.press(&right(9)).wait(1.0)), lit);
    user.press("tab").press(&right(8)).wait(1.0).sees("Table · R3");
    assert_ne!(wall(&user), lit);
}

#[test]
fn a_knocked_wall_has_one_mark_and_the_ranges_appear() {
    let mut user = User::opens("example3");
    user.press("end -")
        .wait(1.0)
        .sees("X knocked wall")
        .sees("X knocked wall beneath")
        .sees("▶0–15");
    let marks = [FRONT, BACK, Slot::Table].map(|slot| user.pane(slot).matches('X').count());
    assert_eq!(marks, [1, 0, 1]);
}

#[test]
fn the_chart_is_straight_within_a_range() {
    let mut user = User::opens("example3").sized(200, 55);
    let text = user.press("- end").sees("ever more slowly").text();
    let is_dot = |c: char| ('\u{2801}'..='\u{28ff}').contains(&c);
    let lengths = text.lines().map(|row| row.chars().filter(|&c| is_dot(c)).count());
    // The top row also holds the flat last range.
    let lengths: Vec<_> = lengths.filter(|&length| length > 0).skip(1).collect();
    let (shortest, longest) = (lengths.iter().min().unwrap(), lengths.iter().max().unwrap());
    assert!(lengths.len() > 5 && longest - shortest <= 2, "{text}");
}

#[test]
fn the_list_of_moves_groups_runs_and_scrolls() {
    let mut user = User::opens("example3");
    let at =
        user.press("tab").sees("1–3  south ×3").sees("front (5,0)").layout().panels.as_position();
    (0..20)
        .fold(&mut user, |user, _| user.mouse(MouseEventKind::Scroll(ScrollDirection::Down), at))
        .sees("19–20  south ×2")
        .misses("×3");
    user.mouse(MouseEventKind::Scroll(ScrollDirection::Up), at)
        .misses("19–20")
        .press("right")
        .sees("south ×3");
}

#[test]
fn the_paper_gets_its_room_first() {
    User::opens("origami").sized(120, 36).sees("Table").sees("states done");
    let mut player = User::opens("example3").sized(140, 40);
    assert!(player.press("2").layout().panels.area() < 140 * 40 / 3);
}

#[test]
fn the_queue_and_the_cursor_move_nothing() {
    let mut user = User::opens("shortcuts").sized(100, 28);
    let places = |user: &User| (user.layout().header, user.view(FRONT).area);
    let before = places(user.press("+ + +"));
    assert_eq!(places(user.press(".").sees("Queue")), before);
    assert_eq!(places(user.press("i")), before);
}

#[test]
fn one_key_hides_all_but_the_paper_the_queue_and_the_caption() {
    let mut user = User::opens("example3");
    user.press("P")
        .sees("P brings the rest back")
        .sees("Find the cheapest")
        .press("right")
        .sees("Queue")
        .sees("Taking S");
    user.misses("mazetui")
        .misses("Penalty")
        .misses("quit")
        .misses("BFS loop")
        .press("esc")
        .sees("quit");
}

#[test]
fn one_key_makes_a_dense_maze_readable() {
    let mut user = User::opens("toll-road");
    assert!(user.sees("m close-up").press("m").pane(FRONT).contains('┌'));
    assert!(user.press("end").pane(FRONT).contains("E@") && user.press("m").view(FRONT).is_whole());
}

#[test]
fn without_braille_a_dense_maze_starts_at_a_scale_with_every_wall() {
    let opening = Opening { lacks_braille: true, ..paused() };
    let mut user = User::with(bundled("toll-road"), opening).in_ascii();
    assert_eq!(user.sees("_| wall").view(FRONT).scale, crate::tui::paint::Scale::HALF_BLOCKS);
    let pane = user.sized(130, 24).pane(FRONT);
    assert!(
        pane.lines().all(|row| row.len() == 77 && row.starts_with('|') && row.ends_with('|')),
        "{pane}"
    );
}

#[test]
fn without_colour_the_reached_area_shows_at_half_size() {
    let mut user = User::opens("origami").in_mono();
    let before = user.pane(FRONT).matches(':').count();
    assert!(before == 0 && user.press("pgdn pgdn pgdn").pane(FRONT).matches(':').count() > 50);
}

#[test]
fn the_small_map_keeps_to_its_frame_and_its_colours() {
    let mut user = User::opens("demolition").sized(120, 36);
    let map = user.press("end z").page().minimap.unwrap();
    let frame = user.headless.frame();
    assert!(
        map.whole
            .area
            .positions()
            .all(|at| frame[at].modifier.is_empty() || frame[at].symbol() != "▀")
    );
    let border = Color::from(user.headless.look.rgb(Role::Border));
    let bottom = Rect { y: map.outer.bottom() - 1, height: 1, ..map.outer };
    assert!(bottom.positions().all(|at| (frame[at].fg, frame[at].bg) == (border, Color::Reset)));
}

#[test]
fn the_help_begins_with_the_rules() {
    User::opens("example3").press("?").sees("A folding maze is drawn").sees("penalty × walls");
}

#[test]
fn the_header_gives_the_answer_once_the_search_has() {
    let mut user = User::opens("example3").sized(120, 36);
    user.press(&right(19)).misses("best:").press("right").sees("best: 20 steps, 2 folds");
}

#[test]
fn with_sixteen_colours_arrows_and_hidden_walls_still_show() {
    let mut user = User::opens("example3");
    user.headless.look.depth = Depth::Basic;
    let frame = user.press(&right(9)).wait(1.0).headless.frame();
    let arrow = &frame[user.place(FRONT, 5, 0)];
    assert_eq!((arrow.symbol(), arrow.fg, arrow.bg), ("↑", Color::Black, Color::LightGreen));
    let frame = user.press("tab down").wait(1.0).headless.frame();
    let [floor, wall] = [3, 7].map(|col| frame[user.place(FRONT, 2, col)].bg);
    assert_eq!((floor, wall), (Color::DarkGray, Color::Black));
    let [floor, wall] = [3, 1].map(|col| frame[user.place(FRONT, 3, col)].symbol());
    assert_eq!((floor, wall), ("░", " "), "a hidden floor differs from a wall of the same grey");
}

#[test]
fn with_sixteen_colours_the_last_half_row_keeps_its_floor() {
    let mut user = User::opens("origami");
    user.headless.look.depth = Depth::Basic;
    user.press("tab");
    let (frame, paper) = (user.headless.frame(), user.view(FRONT).area);
    let last_row = Rect { y: paper.bottom() - 1, height: 1, ..paper };
    assert!(last_row.positions().all(|at| frame[at].bg == Color::Reset));
    assert!(last_row.positions().any(|at| frame[at].fg == Color::White));
}

#[test]
fn with_sixteen_colours_no_glyph_has_the_colour_of_its_paper() {
    let mut user = User::opens("example3");
    user.headless.look.depth = Depth::Basic;
    let frame = user.press("3").headless.frame();
    let hatching = &frame[user.place(BACK, 2, 4)];
    assert_eq!((hatching.symbol(), hatching.fg, hatching.bg), ("/", Color::Black, Color::DarkGray));
}

#[test]
fn with_sixteen_colours_the_minimap_shows_its_window_and_the_start() {
    let mut user = User::opens("origami");
    user.headless.look.depth = Depth::Basic;
    let map = user.press("2").page().minimap.unwrap().whole.area;
    let frame = user.headless.frame();
    let start = map.positions().find(|&at| frame[at].symbol() == "S").unwrap();
    assert_eq!((frame[start].fg, frame[start].bg), (Color::White, Color::Blue));
    assert_eq!(frame[(start.x + 1, start.y)].bg, Color::Blue);
}

#[test]
fn the_legend_parts_walked_from_ahead_only_beside_a_timeline() {
    let mut user = User::opens("example3").sized(200, 55);
    user.press("tab right").sees("━━ walked").sees("┅┅ ahead");
    user.press("2 down").sees("━━ walked").misses("ahead");
    user.press("3").sees("┅┅ route").misses("ahead");
}

#[test]
fn with_sixteen_colours_the_present_tab_has_one_colour() {
    let mut user = User::opens("example3");
    user.headless.look.depth = Depth::Basic;
    let frame = user.headless.frame();
    let one = (0..80).find(|&x| frame[(x, 0)].symbol() == "1").unwrap();
    assert_eq!([one, one + 1].map(|x| frame[(x, 0)].fg), [Color::LightBlue; 2]);
}

#[test]
fn the_keys_of_a_dialog_stand_below_it() {
    for keys in ["P ?", "3 ?", "P g", "3 g"] {
        let text = User::opens("example3").press(keys).text();
        let rows: Vec<_> = text.lines().collect();
        let (footer, page) = rows.split_last().unwrap();
        assert!(footer.contains("esc c") && !page.concat().contains("esc c"), "{keys}:\n{text}");
    }
}

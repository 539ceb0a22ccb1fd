use super::*;
use crate::maze::{Kind, Size, parse_moves};

#[test]
fn example3_plays_to_its_end_and_rests() {
    let mut user = User::with(bundled("example3"), Opening::default());
    user.sees("Search 0/20").sees("playing").wait(0.9).sees("Search 4/20");
    user.wait(15.0).wait(1.0).sees("Move 20/20").sees("paused");
    assert_eq!(user.headless.app.until_next_frame(), None);
    user.press("home").sees("Search 0/20").press("tab").sees("Move 0/20");
    user.press("down").sees("Move 5/20").sees("Fold the right 3 columns over");
    user.press("down").sees("Move 15/20").press("up up").sees("Move 0/20");
    user.press("left").sees("Search 20/20").press("end space").sees("Search 0/20");
}

#[test]
fn a_large_maze_plays_in_the_same_few_seconds() {
    let mut user = User::with(Start::Blank(kruskal(120, 120)), Opening::default());
    user.wait(3.5)
        .sees(" Search ")
        .wait(3.2)
        .sees(" Move ")
        .sees("playing")
        .wait(3.5)
        .sees("paused");
}

#[test]
fn a_step_looks_the_same_from_either_direction() {
    let mut user = User::opens("example3");
    let mut frames = vec![user.headless.frame()];
    for _ in 0..41 {
        frames.push(user.press("right").wait(1.0).headless.frame());
    }
    user.sees("Move 20/20");
    for frame in frames.iter().rev().skip(1) {
        assert_eq!(&user.press("left").wait(1.0).headless.frame(), frame);
    }
}

#[test]
fn a_fold_moves_and_plays_backwards() {
    let mut user = User::opens("example3").in_mono();
    let flat = user.press("tab right right right right").pane(Slot::Table);
    let lifted = user.press("right").sees("Move 5/20").wait(0.1).pane(Slot::Table);
    let landing = user.wait(0.1).pane(Slot::Table);
    let folded = user.wait(0.2).pane(Slot::Table);
    assert!(flat != lifted && lifted != landing && landing != folded);
    assert_eq!(user.press("left").wait(0.1).pane(Slot::Table), landing);
    assert_eq!(user.wait(0.1).pane(Slot::Table), lifted);
    assert_eq!(user.wait(0.2).pane(Slot::Table), flat);
}

#[test]
fn with_no_route_the_search_runs_dry() {
    let mut user = User::opens("example4");
    user.press("end").sees("the search ran dry").sees("Knocking would find one").sees("no route");
    user.press("-").sees("Move 4/4").sees("cost 4 = 4 steps + 1 wall × 0");
}

#[test]
fn resizing_loses_nothing() {
    let mut user = User::opens("example3");
    let before = user.press("- tab right right z").wait(1.0).headless.frame();
    user.headless.resize(12, 3);
    user.sees("Too small").headless.resize(80, 24);
    assert_eq!(user.headless.frame(), before);
}

#[test]
fn on_the_route_the_panels_go_first_and_then_the_table() {
    User::opens("example3").press("tab").sees("south ×3").sees("Table");
    User::opens("example3").sized(60, 14).press("tab").misses("south ×3").sees("Table");
    User::opens("origami").press("tab").misses("Table").sees("Front").sees("Back");
}

#[test]
fn a_contest_sheet_shows_whole_in_three_panes() {
    let user = User::watches(Maze::blank(Kind::Sheet, Size::new(50, 50)).unwrap()).sized(160, 44);
    for slot in [FRONT, BACK, Slot::Table] {
        assert_eq!(user.view(slot).area.as_size(), (50, 25).into());
    }
}

#[test]
fn the_overview_keeps_the_route_and_its_knocks() {
    let mut user = User::watches(kruskal(200, 200)).in_mono();
    let pane = user.press("w - tab").pane(FRONT);
    assert_eq!(
        user.page().slider.route.unwrap().walls(),
        pane.matches('X').count().div_ceil(3),
        "{pane}"
    );
    assert!(pane.lines().all(|row| row.contains(['∙', 'X', '@', 'E'])), "{pane}");
}

#[test]
fn a_zoomed_view_follows_the_walker_until_it_is_panned() {
    let mut user = User::watches(kruskal(60, 60));
    user.press("z z z z tab pgdn pgdn");
    assert!(!user.view(FRONT).is_whole());
    let shows_walker = |user: &User| {
        let view = user.view(FRONT);
        view.on_screen(view.cell_patch(user.scene().walker.unwrap().pos.on_front()).middle())
            .is_some()
    };
    assert!(shows_walker(&user));
    let origin = user.press("L").view(FRONT).origin;
    assert_eq!(user.press("end").view(FRONT).origin, origin);
    assert!(!shows_walker(&user) && shows_walker(user.press("esc")));
    assert!(user.press("0").view(FRONT).is_whole());
}

#[test]
fn the_timeline_follows_the_mouse() {
    let mut user = User::opens("example3");
    let tracks = crate::tui::layout::TimelineTracks::new(user.layout().timeline);
    let (first, last) = (tracks.route.0.as_position(), tracks.state.as_position());
    user.drag(first, first).sees("Move 0/20").drag(first, last).sees("Move 20/20");
}

#[test]
fn warnings_show_and_can_be_listed() {
    let mut user = User::opens_text("2 2\n0 0 X\n9 9 N\n");
    user.sees("2 warnings").sees("line 2: ").press("!").sees("line 3: ");
}

#[test]
fn a_given_route_plays_up_to_its_first_illegal_move() {
    let route = |text| Opening { route: Some(parse_moves(text).unwrap()), ..paused() };
    let mut user = User::with(bundled("example3"), route("SSE"));
    user.sees("Move 0/2").press("r").sees("Move 0/2").press("end").sees("Move 3 is illegal");
    user.press("-").sees("Move 3/3").sees("stops short of the end; the best costs 19");
    User::with(bundled("knock4x4"), route("ESENESSWWSEE"))
        .press("end")
        .sees("costs 12; the best costs 8");
}

#[test]
fn the_table_folds_with_the_search_until_a_fold_is_chosen() {
    // The folds do not fit side by side on so narrow a screen.
    let mut user = User::opens("example3").sized(70, 24);
    let fold = |user: &mut User, keys: &str| user.press(keys).scene().fold.to_string();
    assert_eq!(fold(&mut user, &"right ".repeat(9)), "R3");
    assert_eq!(fold(&mut user, &"right ".repeat(7)), "flat");
    assert_eq!(fold(&mut user, "right right right"), "L1");
    assert_eq!(fold(&mut user, "down left left left"), "L2");
    assert_eq!(fold(&mut user, "esc"), "flat");
}

#[test]
fn with_no_route_the_table_follows_the_way_to_the_last_state() {
    let mut user = User::opens_text("S#.\n#.E\n\n###\n###\n");
    assert_eq!(user.press("end").sees("no route").scene().fold.to_string(), "R1");
}

#[test]
fn a_fast_search_does_not_make_the_table_flicker() {
    let mut user = User::opens("origami");
    user.press("> > space");
    let mut folds = Vec::new();
    while user.wait(0.02).scene().search.is_some() {
        folds.push(user.scene().fold);
    }
    let frames: Vec<_> = folds.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert!(frames.len() > 3, "{frames:?}");
    assert!(frames[1..frames.len() - 1].iter().all(|&frames| frames >= 25), "{frames:?}");
}

#[test]
fn an_edit_does_not_start_a_paused_timeline() {
    User::opens("example3").press("3 down space 1").sees("paused");
}

#[test]
fn the_speed_outlasts_the_maze() {
    let mut user = User::opens("example3");
    user.press("> r").sees("2×").press("o pgdn w").sees("2×");
}

#[test]
fn a_given_route_stops_at_its_first_mistake_and_is_what_is_exported() {
    let route = Some(parse_moves("SSSEEWR3").unwrap());
    let mut user = User::with(bundled("example3"), Opening { route, ..paused() });
    user.press("down").sees("Move 5/7").sees("The first mistake: move 5").sees("fold R3 instead");
    assert!(user.pane(Slot::Table).contains('!'));
    user.press("end up").sees("Move 5/7").press("x").types("out.svg").press("enter");
    assert!(user.file("out.svg").contains("cost 7") && !user.file("out.svg").contains("cost 20 ="));
}

#[test]
fn the_present_moment_can_be_exported() {
    let mut user = User::opens("example3");
    user.press("pgdn pgdn right x")
        .types("now.svg")
        .press("tab right")
        .sees("this moment")
        .press("enter");
    assert!(
        ["Search 9/20", "Folded R3", "R2 (4,4)", "R3 (3,3)"]
            .iter()
            .all(|text| user.file("now.svg").contains(text))
    );
}

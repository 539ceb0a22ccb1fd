use super::*;

#[test]
fn the_first_press_from_off_changes_the_route() {
    let mut user = User::opens("example3");
    user.press("end -").sees("cost 19 = 4 steps + 1 wall × 15").sees("Move 4/4");
    user.press("+").sees("cost 20").sees("Move 20/20");
}

#[test]
fn brackets_walk_the_ranges() {
    let mut user = User::opens("knock4x4");
    user.press("end")
        .sees("cost 8 = 6 steps + 1 wall × 2")
        .press("]")
        .sees("Penalty 6")
        .sees("cost 12");
    user.press("]").sees("Penalty off").press("w").sees("Penalty 6");
    user.press("[").sees("Penalty 5").press("[").sees("Penalty 0").press("-").sees("Penalty 0");
    User::opens("example0").press("-").sees("Penalty 0");
}

#[test]
fn a_typed_penalty_is_checked() {
    let mut user = User::opens("knock4x4");
    user.press("p").types("-3").press("enter").sees("a penalty is a whole number");
    user.press("esc p")
        .types("1000000000")
        .press("enter")
        .sees("Penalty 1000000000")
        .sees("cost 12");
}

#[test]
fn the_slider_follows_the_mouse() {
    let mut user = User::opens("knock4x4");
    let track = user.slider_track();
    let zero = track.numbers.0.as_position();
    user.drag(zero, zero).sees("Penalty 0").drag(zero, Position::new(79, 3)).sees("Penalty off");
}

#[test]
fn once_the_sweep_is_known_the_cost_needs_no_job() {
    let mut user = User::opens("knock4x4");
    user.press("end").headless.press_only("+ + + +").unwrap();
    user.sees("cost 12").sees("Move 12/12");
}

#[test]
fn no_cost_shows_beside_another_penalty() {
    let mut user = User::launching(|_| bundled("knock4x4"), paused());
    user.headless.run_job();
    user.headless.run_job();
    user.headless.press_only("end").unwrap();
    user.sees("cost 8").headless.press_only("+ +").unwrap();
    user.sees("Penalty 4").sees("cost …").headless.finish_jobs();
    user.sees("cost 10");
}

#[test]
fn keys_wait_in_order_for_the_maze_and_its_sweep() {
    let mut user = User::launching(|_| bundled("example3"), paused());
    user.sees("Reading example3").headless.press_only("- - end").unwrap();
    user.headless.finish_jobs();
    user.sees("Penalty 14").sees("Move 4/4");
}

#[test]
fn the_old_route_stays_as_a_ghost_until_the_next_step() {
    let mut user = User::opens("example3");
    user.press("tab -").sees("route knocks 1 wall and costs 19, while the old one costs 20.");
    assert_eq!(user.scene().ghost.unwrap().trail.len(), 20);
    user.press("+")
        .sees("A wall now costs 16 extra. The new route knocks no wall")
        .press("right")
        .misses("new route");
    assert!(user.scene().ghost.is_none());
}

#[test]
fn the_search_phase_is_kept_and_shows_the_new_route() {
    let mut user = User::opens("example3");
    assert!(!user.press("right right").pane(FRONT).contains('X'));
    assert!(user.press("-").sees("Search 2/").pane(FRONT).contains('X'));
}

#[test]
fn a_key_does_not_wait_for_the_sweep() {
    let mut user = User::launching(|_| bundled("example3"), paused());
    user.headless.run_job();
    user.headless.press_only("-").unwrap();
    user.sees("Looking for the penalty");
    while !user.text().contains("Penalty 15") {
        assert!(user.headless.run_job());
    }
    assert!(user.workspace().puzzle.solver.sweep().is_none());
    user.headless.finish_jobs();
    user.sees("cost 19").press("end").sees("▶0–15");
}

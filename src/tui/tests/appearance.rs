//! Snapshots are taken without colour, where the glyphs say everything. Colours are tested apart.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::tui::look::Role;
use crate::tui::paint::glyphs::braille;

#[test]
fn snapshots() {
    let mono = |name| User::opens(name).in_mono();
    assert_snapshot!("search", mono("example3").press("pgdn pgdn right").wait(1.0).text());
    assert_snapshot!("parents", mono("example3").press("tab left").wait(1.0).text());
    assert_snapshot!("mid_fold", mono("example3").press("tab down").wait(0.22).text());
    assert_snapshot!(
        "folded",
        mono("example3").press("tab down right right right").wait(1.0).text()
    );
    assert_snapshot!("gallery", mono("example3").press("f pgdn pgdn").text());
    assert_snapshot!("knocked", mono("knock4x4").press("end").text());
    assert_snapshot!("ascii", mono("knock4x4").in_ascii().press("tab right").text());
    assert_snapshot!("queue", mono("knock4x4").press(". . .").text());
    assert_snapshot!("edit", mono("example3").press("3 right").text());
    assert_snapshot!("help", mono("example3").press("?").text());
}

#[test]
fn the_frontier_and_the_knocked_walls_have_their_colours() {
    let mut user = User::opens("knock4x4");
    let background = |user: &User, row, col| user.headless.frame()[user.place(FRONT, row, col)].bg;
    let colour = |user: &User, role| Color::from(user.headless.look.rgb(role));
    user.press("right");
    assert_eq!(background(&user, 3, 1), colour(&user, Role::Frontier));
    assert_eq!(background(&user, 5, 5), colour(&user, Role::Front));
    user.press("tab");
    assert_eq!(background(&user, 4, 3), colour(&user, Role::Knock));
}

#[test]
fn the_flap_has_the_backs_tint() {
    let mut user = User::opens("example3");
    user.press("tab down").wait(1.0);
    let wall = user.headless.frame()[user.place(Slot::Table, 5, 3)].bg;
    assert_eq!(wall, user.headless.look.rgb(Role::BackWall).into());
}

#[test]
fn no_colour_goes_out_that_the_terminal_lacks() {
    for depth in [Depth::Mono, Depth::Basic, Depth::Indexed] {
        let mut user = User::opens("example3");
        user.headless.look.depth = depth;
        for cell in user.press("- pgdn").headless.frame().content {
            for colour in [cell.fg, cell.bg] {
                let needs = match colour {
                    Color::Reset => Depth::Mono,
                    Color::Rgb(..) => Depth::True,
                    Color::Indexed(_) => Depth::Indexed,
                    _ => Depth::Basic,
                };
                assert!(needs <= depth, "{colour} at {depth:?}");
            }
        }
    }
}

#[test]
fn braille_has_a_dot_for_each_solid_cell_and_no_other() {
    // Neither the rows nor the columns fill their last character.
    let is_solid = |row, col| row < 61 && col < 101 && (row * 7 + col * 3) % 5 == 1;
    let cell = |row, col| match (row, col) {
        (0, 0) => 'S',
        (0, 1) => 'E',
        _ if is_solid(row, col) => '#',
        _ => '.',
    };
    let line = |row| (0..101).map(|col| cell(row, col)).chain(['\n']).collect::<String>();
    let user = User::opens_text(&(0..61).map(line).collect::<String>()).sized(100, 24);
    let (area, frame) = (user.view(FRONT).area, user.headless.frame());
    assert_eq!((area.width, area.height), (51, 16));
    // The letters stand in the first row.
    for at in area.rows().skip(1).flat_map(Rect::positions) {
        let (top, left) = (4 * usize::from(at.y - area.y), 2 * usize::from(at.x - area.x));
        let dots = braille(|row, col| is_solid(top + row, left + col));
        assert_eq!(frame[at].symbol(), dots.to_string(), "at {at}");
    }
}

#[test]
fn a_flap_leaves_bare_table_behind_as_it_turns() {
    let mut user = User::opens("example3");
    user.press("tab right right right right").wait(1.0);
    let [staying, lifted] = [0, 7].map(|col| user.place(Slot::Table, 0, col));
    user.press("right").sees("Table · R3");
    let mut bare_frames = Vec::new();
    for _ in 0..20 {
        let frame = user.headless.frame();
        assert_ne!(frame[staying].bg, Color::Reset);
        bare_frames.push(frame[lifted].bg == Color::Reset);
        user.wait(0.03);
    }
    assert!(bare_frames.is_sorted() && !bare_frames[0] && bare_frames[10], "{bare_frames:?}");
}

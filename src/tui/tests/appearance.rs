//! Snapshots are taken without colour, where the glyphs say everything. Colours are tested apart.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::tui::look::Role;

#[test]
fn snapshots() {
    let mono = |name| User::opens(name).in_mono();
    assert_snapshot!("search", mono("example3").press("pgdn pgdn up").wait(1.0).text());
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
    assert_eq!(background(&user, 1, 3), colour(&user, Role::Frontier));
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

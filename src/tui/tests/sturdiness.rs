//! No maze, size, look or order of events makes the screen panic.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::course::COURSE;
use crate::testing::{any_maze, seeded};

const KEYS: &str = "left right up down left right up down home end pgup pgdn tab tab enter esc space \
    < > , . . f f i - + [ ] p w z z z Z 0 H J K L 1 1 2 3 4 4 enter enter n u U d c s e R ! ? o a a v v b m P t t N";

#[derive(Clone, Debug)]
enum Happening {
    Key(&'static str),
    Mouse(MouseEventKind, f64, f64),
    Resize(u16, u16),
    Wait(f64),
    Job,
}

fn any_happening() -> impl Strategy<Value = Happening> {
    use MouseEventKind::{Down, Drag, Moved, Scroll, Up};
    let left = MouseButton::Left;
    let kinds = vec![
        Down(left),
        Down(MouseButton::Right),
        Drag(left),
        Up(left),
        Moved,
        Scroll(ScrollDirection::Up),
        Scroll(ScrollDirection::Down),
    ];
    let size = prop_oneof![
        3 => (0..40_u16, 0..14_u16),
        12 => (30..130_u16, 10..40_u16),
        1 => (130..=500_u16, 10..=200_u16),
    ];
    prop_oneof![
        12 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Happening::Key),
        4 => (select(kinds), 0.0..1.1, 0.0..1.1).prop_map(|(kind, x, y)| Happening::Mouse(kind, x, y)),
        2 => size.prop_map(|(width, height)| Happening::Resize(width, height)),
        2 => prop_oneof![0.0..0.3, 0.0..6.0].prop_map(Happening::Wait),
        4 => Just(Happening::Job),
    ]
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn anything_may_happen(
        maze in prop_oneof![3 => any_maze(9), 1 => any_maze(60)],
        lesson in prop::option::weighted(0.25, (select(&COURSE[..]), 0..8_usize)),
        depth in select(vec![Depth::Mono, Depth::Basic, Depth::True, Depth::True]),
        ascii in prop::bool::weighted(0.2),
        happenings in prop::collection::vec(any_happening(), 40),
    ) {
        let (lesson, page) = lesson.unzip();
        let mut user = User::with(lesson.map_or(Start::Blank(maze), Start::Lesson), Opening::default());
        user.press(&"pgdn ".repeat(page.unwrap_or(0)));
        let mut user = if ascii { user.in_ascii() } else { user };
        user.headless.look.depth = depth;
        for happening in happenings {
            let screen = user.headless.screen;
            match happening {
                Happening::Key(key) => user.headless.press_only(key).unwrap(),
                Happening::Mouse(kind, x, y) => {
                    let at = Position::new((x * f64::from(screen.width)) as u16, (y * f64::from(screen.height)) as u16);
                    user.mouse(kind, at);
                }
                Happening::Resize(width, height) => user.headless.resize(width, height),
                Happening::Wait(seconds) => _ = user.wait(seconds),
                Happening::Job => _ = user.headless.run_job(),
            }
            let frame = user.headless.frame();
            if ascii {
                // A glyph with no ASCII form becomes a question mark, which only a word may precede.
                let text = user.text();
                let stray = text.match_indices('?').find(|&(at, _)| {
                    !text[at..].starts_with("? help") && !text[at..].starts_with("? Help") && !text[..at].ends_with("cost ") && !text[..at].ends_with(char::is_alphanumeric)
                });
                prop_assert!(stray.is_none(), "{text}");
                prop_assert!(frame.content.iter().all(|cell| cell.symbol().is_ascii()));
            }
        }
    }
}

#[test]
fn every_small_size_can_hold_a_turning_flap() {
    let mut user = User::opens("example3");
    user.press("tab down").wait(0.1);
    for (width, height) in (0..60).flat_map(|width| (0..16).map(move |height| (width, height))) {
        user.headless.resize(width, height);
        assert_eq!(user.text().contains("quit"), width >= 30 && height >= 10);
    }
}

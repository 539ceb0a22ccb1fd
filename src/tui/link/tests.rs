use proptest::prelude::*;

use super::*;
use crate::course::COURSE;
use crate::input::BUNDLED;
use crate::testing::seeded;

fn own(name: &str, maze: Maze) -> LinkedMaze {
    LinkedMaze::Own { name: name.to_owned(), maze: Arc::new(maze) }
}

fn example() -> Link {
    let maze = crate::read(b"S..#E\n\n.####").unwrap().into_maze();
    let setup = Setup { knocking: Some("15".parse().unwrap()), ..Setup::default() };
    Link::Maze(own("week 3", maze), setup)
}

fn error_of(text: &str) -> String {
    text.parse::<Link>().unwrap_err()
}

fn setup_of(text: &str) -> Setup {
    match format!("maze=example3&{text}").parse().unwrap() {
        Link::Maze(_, setup) => setup,
        lesson => panic!("{lesson:?}"),
    }
}

#[test]
fn a_link_of_version_1_keeps_its_meaning() {
    let stored = "name=week+3&penalty=15&data=PCOAXVWTKN3OLYWSKMDAELQAB7HQD4A";
    assert_eq!(stored.parse(), Ok(example()));
    assert_eq!(format!("v=1&{stored}").parse(), Ok(example()));

    let race = setup_of("penalty=off&algorithm=bfs&versus=astar:weight=2&at=state-40");
    assert_eq!(race.knocking, Some(Knocking::Off));
    assert_eq!(race.algorithm.to_string(), "bfs");
    assert_eq!(race.rival.unwrap().to_string(), "astar:weight=2");
    assert_eq!(race.moment, Some(Moment::State(40)));
    assert_eq!(setup_of("at=step-3").moment, Some(Moment::Search(3)));
    assert_eq!(setup_of("at=move-5").moment, Some(Moment::Route(5)));
    assert_eq!(setup_of("quiz").mode, ModeKind::Learn);
    assert_eq!(setup_of("play=1").mode, ModeKind::Play);
    for lesson in ["lesson=2", "lesson=parents"] {
        assert_eq!(lesson.parse(), Ok(Link::Lesson(Arc::clone(&COURSE[1]))));
    }
}

#[test]
fn every_maze_lesson_and_setup_comes_back_from_its_link() {
    let setups = ["", "edit", "at=found", "at=start&penalty=0", "versus=astar:weight=2.5&at=end"];
    let mut links = Vec::new();
    for (bundled, setup) in BUNDLED.iter().zip(setups.map(setup_of).into_iter().cycle()) {
        links.push(Link::Maze(LinkedMaze::Bundled(bundled), setup));
        links.push(Link::Maze(own("é & =?#", bundled.maze().unwrap()), setup));
    }
    links.push(Link::Maze(own("dot", crate::read(b"1 1").unwrap().into_maze()), Setup::default()));
    links.push(Link::Lesson(Arc::clone(&COURSE[0])));
    links.push(Link::Lesson(Arc::new(Lesson::read("own", COURSE[0].source.as_bytes()).unwrap())));
    for link in links {
        let text = link.to_text().unwrap();
        assert!(text.starts_with("v=1&") && text.ends_with(char::is_alphanumeric), "{text}");
        assert_eq!(text.parse(), Ok(link), "{text}");
    }
}

#[test]
fn a_link_survives_what_chats_and_mail_do_to_it() {
    let text = example().to_text().unwrap();
    let (head, tail) = text.split_at(text.len() - 9);
    let changed = [
        format!("{text})."),
        format!("{text}>"),
        format!("{text}%3E"),
        format!("{head}%0D%0A%20{tail}"),
        text.replace('&', "&amp;"),
        text.to_lowercase(),
    ];
    for text in changed {
        assert_eq!(text.parse(), Ok(example()), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_or_has_a_wrong_letter_is_refused() {
    let text = example().to_text().unwrap();
    for end in 0..text.len() {
        let error = error_of(&text[..end]);
        assert!(error.contains("cut") || error.contains("damaged"), "{}: {error}", &text[..end]);
    }
    for at in text.find("data=").unwrap() + 5..text.len() {
        let letter = if &text[at..=at] == "Q" { "B" } else { "Q" };
        let changed = format!("{}{letter}{}", &text[..at], &text[at + 1..]);
        // A few bits of a zlib stream are padding.
        assert!(changed.parse::<Link>().ok().is_none_or(|link| link == example()), "{changed}");
    }
}

#[test]
fn each_fault_is_named() {
    let faults = [
        ("v=2&portal=3", "newer mazetui (format 2"),
        ("v=0&maze=trap", "version `0` is damaged"),
        ("maze=exmaple3", "no maze `exmaple3`. The mazes are: example0"),
        ("lesson=99", "no lesson `99`. The lessons are: queue"),
        ("maze=trap&penalti=3", "unknown word `penalti`"),
        ("maze=trap&penalty=-3", "Its penalty `-3` is wrong"),
        ("maze=trap&penalty=1&penalty=2", "`penalty` twice"),
        ("maze=trap&versus=fast", "Its versus `fast` is wrong"),
        ("maze=trap&at=soon", "moment `soon` is wrong"),
        ("maze=trap&versus=bfs&at=move-2", "A race counts states"),
        ("maze=trap&play&quiz", "`quiz` does not go with its `play`"),
        ("maze=trap&versus=bfs&play", "`play` does not go with its `versus`"),
        ("maze=trap&quiz=no", "takes no value"),
        ("maze=trap&quiz&algorithm=greedy", "Its algorithm is wrong"),
        ("lesson=1&penalty=3", "`penalty` does not go with its `lesson`"),
        (&format!("data={}", packed::pack("Dear class")), "Its maze cannot be read"),
        (&format!("lesson-data={}", packed::pack("title = 3")), "begins with `version = 1`"),
    ];
    for (text, wanted) in faults {
        assert!(error_of(text).contains(wanted), "{text}: {}", error_of(text));
    }
}

#[test]
fn a_small_link_that_unpacks_to_a_flood_is_refused() {
    let flood = format!("data={}", packed::pack(&".".repeat(5 << 20)));
    assert!(flood.len() < 20_000);
    assert!(error_of(&flood).contains("more than 4 MiB"));
}

#[test]
fn text_from_a_link_is_short_printable_and_no_path() {
    let data = packed::pack("SE");
    let name_of = |name: &str| match format!("name={name}&data={data}").parse().unwrap() {
        Link::Maze(LinkedMaze::Own { name, .. }, _) => name,
        other => panic!("{other:?}"),
    };
    assert_eq!(name_of("%3Cb%3E%1B[2J%0A"), "<b>\u{fffd}[2J\u{fffd}");
    assert_eq!(name_of("/../progress.json"), "_.._progress.json");
    assert_eq!(name_of(".."), "untitled");
    assert_eq!(name_of(&"é".repeat(9999)).chars().count(), 60);
    for word in ["maze=", "lesson=", "v=", "", "maze=trap&at=", "maze=trap&algorithm=astar:"] {
        let error = error_of(&format!("{word}%1B%E2%80%AE{}", "x".repeat(100_000)));
        assert!(error.len() < 600 && !error.contains(['\x1b', '\u{202e}']), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_opens_is_printed_as_a_link_to_the_same(
        text in "maze=trap(&(at|penalty|versus|algorithm|quiz|edit|v)(=(end|step-|bfs|1|%|)[0-9]{0,22})?){0,3}"
    ) {
        if let Ok(link) = text.parse::<Link>() {
            prop_assert_eq!(link.to_text().unwrap().parse(), Ok(link));
        }
    }
}

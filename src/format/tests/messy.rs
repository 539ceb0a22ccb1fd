//! Files as people save them give the clean answer, and no file makes a reader panic.

use proptest::prelude::*;

use super::*;
use crate::maze::{Cell, Kind};
use crate::testing::{any_maze, maze_of, seeded};

/// One way in which each line of a file can differ from the clean one.
pub(super) type Habit = fn(&str) -> String;

pub(super) const HABITS: [Habit; 7] = [
    |line| line.to_lowercase(),
    |line| format!("   {line}"),
    |line| format!("\t{line}"),
    |line| format!("{line}  "),
    |line| line.replace(' ', "\u{a0}"),
    |line| format!("{line}\n// a comment"),
    |line| line.trim_end().to_owned(),
];

pub(super) const TITLES: [&str; 6] = [
    "",
    "My 2nd maze\n",
    "From S to E, 3 x 4\n\n",
    "# Labyrinthe d'été\n",
    "```\n",
    "\n\n// note\n",
];

pub(super) const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", "\r\r\n"];

pub(super) const ENCODINGS: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

fn writable(mazes: impl Strategy<Value = Maze>) -> impl Strategy<Value = (Maze, String)> {
    mazes.prop_filter_map("start is end", |maze| {
        let text = write(&maze, &Comments::default()).ok()?;
        Some((maze, text))
    })
}

/// Pieces of every format, which reach far deeper into the readers than random bytes do.
fn any_jumble() -> impl Strategy<Value = String> {
    let pieces = [
        "\n",
        "\n",
        "\n",
        "\r",
        " ",
        " ",
        "\t",
        ",",
        ".",
        ".",
        "#",
        "#",
        "S",
        "E",
        "G",
        "A",
        "%",
        "P",
        "o",
        "+",
        "-",
        "|",
        "+-+",
        "0",
        "1",
        "2 2\n",
        "//",
        "\"",
        "{\"",
        "\"}",
        "[",
        "back",
        "front",
        "é",
        "\x1b",
        "type octile\nheight 1\nwidth 2\nmap\n",
        "```",
        "title",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..24)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn each_messy_form_gives_the_clean_maze(
        (maze, clean) in writable(any_maze(6)),
        habits in prop::sample::subsequence(HABITS.to_vec(), 0..3),
        title in prop::sample::select(&TITLES[..]),
        line_end in prop::sample::select(&LINE_ENDS[..]),
        encode in prop::sample::select(&ENCODINGS[..]),
    ) {
        // Without a dot, spaces at the edge could be floor.
 prop_assume!(maze.kind() == Kind::Walls || clean.contains('.'));
 let mess = |line: &str| habits.iter().fold(line.to_owned(), |line, habit| habit(&line)) + "\n";
        let text = title.to_owned() + &clean.lines().map(mess).collect::<String>();
        let read = read(&encode(&text.replace('\n', line_end))).map(Reading::into_maze);
        prop_assert_eq!(read, Ok(maze), "{}", text);
    }

    #[test]
    fn any_separator_suits_a_wall_list(
        mut maze in maze_of(Kind::Walls, 6),
        separator in prop::sample::select(&["\t", ",", ";", ", ", " ; ", "\u{a0}", "   "][..]),
    ) {
        maze.set_start(Pos::default());
        maze.set_ends(vec![Cell::front(maze.size().last())]);
        let text = write(&maze, &Comments::default()).unwrap().replace("ES", "E S").replace(' ', separator);
        prop_assert_eq!(reading(&text.replace('\n', "\n\n")).into_maze(), maze);
    }

    #[test]
    fn a_typo_in_any_cell_is_an_error(
        (_, clean) in writable(prop_oneof![maze_of(Kind::Sheet, 6), maze_of(Kind::Grid, 6)]),
        place in any::<prop::sample::Index>(),
        typo in prop::sample::select(&["x", "0", "*", "o", "-", "|", "é", "/", "%", "a"][..]),
    ) {
        let cells: Vec<_> = clean.match_indices(['.', '#']).map(|(offset, _)| offset).collect();
        prop_assume!(!cells.is_empty());
        let (mut text, offset) = (clean.clone(), *place.get(&cells));
        text.replace_range(offset..=offset, typo);
        // Beside only one of them, any character is the floor or the wall of another form.
 prop_assume!(text.contains('.') && text.contains('#'));
        prop_assert!(read(text.as_bytes()).is_err(), "{}", text);
    }

    #[test]
    fn no_text_makes_a_reader_panic_or_an_escape_get_out(
        bytes in prop_oneof![4 => any_jumble().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()],
    ) {
        let said = match read(&bytes) {
            Ok(reading) => reading.warnings().iter().map(ToString::to_string).collect(),
            #[cfg(feature = "cli")]
            Err(error) => crate::input::LoadError::new(&crate::input::Source::Stdin, error).to_string(),
            #[cfg(not(feature = "cli"))]
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{:?}", said);
    }
}

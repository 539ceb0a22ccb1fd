//! Random mazes in every foreign form: whole but messy, and clean but damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::messy::{ENCODINGS, HABITS, LINE_ENDS, TITLES};
use super::render::{FORMS, Form};
use super::*;
use crate::maze::{Cell, Dir, Kind};
use crate::testing::{maze_of, seeded};

/// A form, a maze that it shows beyond doubt, and whether the ends are marked.
fn any_written() -> impl Strategy<Value = (Form, Maze, bool)> {
    select(&FORMS[..]).prop_flat_map(|form| {
        let maze =
            maze_of(form.kind(), 9).prop_filter_map("too small", move |it| plain_to_see(it, form));
        (Just(form), maze, any::<bool>().prop_map(move |marked| marked && form.can_mark()))
    })
}

/// Adds the walls without which no reader could tell the size of the maze, or its wall.
fn plain_to_see(mut maze: Maze, form: Form) -> Option<Maze> {
    let (size, ends) = (maze.size(), [maze.start(), maze.ends()[0].pos]);
    if size.rows < 4 || size.cols < 4 || ends[0] == ends[1] {
        return None;
    }
    if maze.kind() == Kind::Walls {
        (0..size.rows).for_each(|row| maze.set_wall(Pos::new(row, 0), Dir::East, row < 2));
        maze.set_wall(Pos::default(), Dir::South, true);
        return Some(maze);
    }
    let is_border = |pos: &Pos| Dir::ALL.iter().any(|&dir| size.neighbour(*pos, dir).is_none());
    if let Form::Grid(_, " " | "", _) = form {
        let border = size.positions().filter(is_border).filter(|pos| !ends.contains(pos));
        border.for_each(|pos| maze.set_solid(Cell::front(pos), true));
    } else {
        maze.set_solid(Cell::front(Pos::default()), false);
    }
    let walls = size.positions().filter(|&pos| maze.is_solid(Cell::front(pos))).count();
    (walls > 2 && walls + 4 < size.area()).then_some(maze)
}

fn options_for(maze: &Maze, marked: bool) -> ReadOptions {
    let given = |pos| Some(pos).filter(|_| !marked);
    ReadOptions { from: given(maze.start()), to: given(maze.ends()[0].pos), ..Default::default() }
}

/// One way to damage a text at a character.
type Damage = fn(&str, usize) -> String;

const DAMAGES: [Damage; 5] = [
    |text, at| format!("{}?{}", &text[..at], after(text, at)),
    |text, at| format!("{}7{}", &text[..at], &text[at..]),
    |text, at| format!("{}{}", &text[..at], after(text, at)),
    |text, at| format!("{}\n{}", &text[..at], &text[at..]),
    |text, at| {
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        format!("{}{}", &text[..start], text[at..].split_once('\n').unwrap().1)
    },
];

fn after(text: &str, at: usize) -> &str {
    &text[text.ceil_char_boundary(at + 1)..]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_form_gives_the_same_maze_however_it_is_saved(
        (form, maze, marked) in any_written(),
        habits in subsequence(HABITS.to_vec(), 0..3),
        title in select(&TITLES[..]),
        size_line in 0..3,
        line_end in select(&LINE_ENDS[..]),
        encode in select(&ENCODINGS[..]),
    ) {
        let (rows, cols) = (maze.rows(), maze.cols());
        let size_line = [String::new(), format!("{rows} {cols}\n"), format!("{cols},{rows}\n")][size_line as usize].clone();
        let clean = size_line + &form.write(&maze, marked);
        let mess = |line: &str| habits.iter().fold(line.to_owned(), |line, habit| habit(&line)) + "\n";
        let text = title.to_owned() + &clean.lines().map(mess).collect::<String>();
        // JSON, which may spread a row over several lines, has no comments.
        prop_assume!(!clean.contains("\"grid\"") || !text.contains("\n// a comment"));
        let text = text.replace('\n', line_end);
        let bytes = if clean.is_ascii() { encode(&text) } else { text.clone().into() };
        let read = read_with(&bytes, options_for(&maze, marked), &Progress::default());
        prop_assert_eq!(read.map(Reading::into_maze), Ok(maze), "{}", text);
    }

    #[test]
    fn damage_gives_an_error_or_a_new_warning_unless_it_leaves_a_clean_maze(
        (form, maze, marked) in any_written(),
        damage in select(&DAMAGES[..]),
        place in any::<Index>(),
    ) {
        let clean = form.write(&maze, marked);
        let text = damage(&clean, clean.floor_char_boundary(place.index(clean.len())));
        let read = |text: &str| read_with(text.as_bytes(), options_for(&maze, marked), &Progress::default());
        let messages = |it: &Reading| Vec::from_iter(it.warnings().iter().map(|it| it.message().to_owned()));
        if let Ok(reading) = read(&text)
            && messages(&reading) == messages(&read(&clean).unwrap())
            && reading.maze() != &maze
        {
            // A last comma, a gap in the border and `.0` for `0.0` are no damage.
            let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim_matches([' ', ',', '|']).replace("0.0", ".0")));
            prop_assert_eq!(lines(&form.write(reading.maze(), marked)), lines(&text), "{}", text);
        }
    }
}

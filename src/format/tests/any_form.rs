//! Random mazes in every form: small and bare, whole but messy, and clean but damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::messy::{ENCODINGS, HABITS, LINE_ENDS, TITLES};
use super::render::{FORMS, Form};
use super::*;
use crate::format::grid::gaps_in_border;
use crate::maze::{Cell, Dir, Kind, Size};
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
    if let Form::Grid(_, " " | "  " | "", _) = form {
        let border = size.positions().filter(is_border).filter(|pos| !ends.contains(pos));
        border.for_each(|pos| maze.set_solid(Cell::front(pos), true));
    } else {
        maze.set_solid(Cell::front(Pos::default()), false);
    }
    let walls = size.positions().filter(|&pos| maze.is_solid(Cell::front(pos))).count();
    (walls > 2 && walls + 4 < size.area()).then_some(maze)
}

/// Every maze that the bytes may be read as: the sure one, or that of each choice.
fn readings(bytes: &[u8], options: ReadOptions) -> Result<Vec<Maze>, ReadError> {
    match options.read(bytes) {
        Ok(reading) => Ok(vec![reading.into_maze()]),
        Err(error) if !error.is_question() => Err(error),
        Err(question) => {
            question.choices().iter().map(|it| Ok(it.options().read(bytes)?.into_maze())).collect()
        }
    }
}

/// Any maze in any form, with or without a border, but for those whose text is by the rules the
/// sure spelling of another maze.
fn any_small() -> impl Strategy<Value = (Form, Maze, bool)> {
    let written = select(&FORMS[..]).prop_flat_map(|form| {
        (
            Just(form),
            maze_of(form.kind(), 6),
            any::<bool>().prop_map(move |it| it && form.can_mark()),
        )
    });
    written.prop_filter("too small, or the spelling of another maze", |(form, maze, marked)| {
        let (size, is_solid) = (maze.size(), |pos| maze.is_solid(Cell::front(pos)));
        let has_floor = size.positions().filter(|&pos| !is_solid(pos)).count() > 2;
        let has_walls = size.positions().any(is_solid) || maze.kind() == Kind::Walls;
        let has_two_ends = !maze.is_end(Cell::front(maze.start()));
        size.rows > 1
            && size.cols > 2
            && has_two_ends
            && has_floor
            && has_walls
            && !spells_another(*form, maze, *marked)
    })
}

/// Whether the floor would be taken for a border of `1`, for the margin around a wall, or the like.
fn spells_another(form: Form, maze: &Maze, marked: bool) -> bool {
    let is_mark = |pos| marked && (pos == maze.start() || maze.is_end(Cell::front(pos)));
    let is_floor = |pos| !maze.is_solid(Cell::front(pos)) && !is_mark(pos);
    match form {
        // With no wall in it, a line of posts looks like a line of squares.
        Form::Boxes(.., 1) => {
            (0..maze.cols()).all(|col| !maze.is_walled(Cell::front(Pos::new(0, col)), Dir::South))
        }
        // Two walls and no mark may be the size line `1 1`.
        Form::Grid("1", " ", _)
            if maze.cells().filter(|&cell| maze.is_solid(cell)).count() <= 2 =>
        {
            true
        }
        Form::Grid("0", ..) => marked && gaps_in_border(maze.size(), is_floor).is_some(),
        Form::Grid(_, "" | " " | "  ", _) => {
            let filled: Vec<_> = maze.size().positions().filter(|&pos| !is_floor(pos)).collect();
            let span = |of: fn(&Pos) -> usize| {
                filled.iter().map(of).min().unwrap()..filled.iter().map(of).max().unwrap() + 1
            };
            let (rows, cols) = (span(|pos| pos.row), span(|pos| pos.col));
            let size = Size::new(rows.len(), cols.len());
            let is_filled =
                |pos: Pos| !is_floor(Pos::new(rows.start + pos.row, cols.start + pos.col));
            let is_indented =
                cols.start >= 2 && (0..size.rows).all(|row| is_filled(Pos::new(row, 0)));
            size != maze.size()
                && (size.cols == 1 || is_indented || gaps_in_border(size, is_filled).is_some())
        }
        _ => false,
    }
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
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_small_maze_is_itself_or_a_question_that_offers_it((form, maze, marked) in any_small()) {
        let text = form.write(&maze, marked);
        let found = readings(text.as_bytes(), options_for(&maze, marked));
        prop_assert!(found.as_ref().is_ok_and(|mazes| mazes.contains(&maze)), "{}{:?}", text, found.map(|mazes| Vec::from_iter(mazes.iter().map(plain))));
    }

    #[test]
    fn each_form_gives_the_same_maze_however_it_is_saved(
        (form, maze, marked) in any_written(),
        habits in subsequence(HABITS.to_vec(), 0..3),
        title in select(&TITLES[..]),
        size_line in 0..3,
        line_end in select(&LINE_ENDS[..]),
        encode in select(&ENCODINGS[..]),
    ) {
        prop_assume!(!spells_another(form, &maze, marked));
 let (rows, cols) = (maze.rows(), maze.cols());
        let size_line = [String::new(), format!("{rows} {cols}\n"), format!("{cols},{rows}\n")][size_line as usize].clone();
        let clean = size_line + &form.write(&maze, marked);
        let mess = |line: &str| habits.iter().fold(line.to_owned(), |line, habit| habit(&line)) + "\n";
        let text = title.to_owned() + &clean.lines().map(mess).collect::<String>();
        // JSON, which may spread a row over several lines, has no comments.
        prop_assume!(!clean.contains("\"grid\"") || !text.contains("\n// a comment"));
        let text = text.replace('\n', line_end);
        let bytes = if clean.is_ascii() { encode(&text) } else { text.clone().into() };
        let found = readings(&bytes, options_for(&maze, marked));
        prop_assert!(found.as_ref().is_ok_and(|mazes| mazes.contains(&maze)), "{}{:?}", text, found.map(|mazes| Vec::from_iter(mazes.iter().map(plain))));
    }

    #[test]
    fn damage_gives_an_error_or_a_new_warning_unless_it_leaves_a_clean_maze(
        (form, maze, marked) in any_written(),
        damage in select(&DAMAGES[..]),
        place in any::<Index>(),
    ) {
        // Wide cells that are damaged are a clean maze of narrow ones.
        prop_assume!(!matches!(form, Form::Grid(_, "  ", _) | Form::Grid(_, " ", " " | ", ")));
        let clean = form.write(&maze, marked); let text = damage(&clean, clean.floor_char_boundary(place.index(clean.len())));
        // A row of underscores that is broken in two is two rows with a gap each.
 prop_assume!(!matches!(form, Form::Underscores(_)) || text.lines().count() <= clean.lines().count());
 let read = |text: &str| read_with(text.as_bytes(), options_for(&maze, marked), &Progress::default());
        let messages = |it: &Reading| Vec::from_iter(it.warnings().iter().map(|it| it.message().to_owned()));
        if let Ok(reading) = read(&text)
            && read(&clean).is_ok_and(|clean| messages(&reading) == messages(&clean))
            && reading.maze() != &maze
        {
            // A last comma, a gap in the border and `.0` for `0.0` are no damage.
            let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim_matches([' ', '\t', ',', '|']).replace("0.0", ".0")));
            prop_assert_eq!(lines(&form.write(reading.maze(), marked)), lines(&text), "{}", text);
        }
    }
}

//! The readers and the writer, through [`read`] and [`write`].

mod any_form;
mod foreign;
mod forms;
mod images;
mod messy;
mod refusals;
mod render;
mod round_trip;
mod stated_ends;
mod tables;
mod wide_cells;

use super::{Comments, Loss, ReadError, ReadOptions, Reading, read, read_with, write};
use crate::maze::{Maze, Pos};
use crate::progress::Progress;

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn read_between(
    text: &str,
    from: Option<(usize, usize)>,
    to: Option<(usize, usize)>,
) -> Result<Reading, ReadError> {
    let pos = |(row, col)| Pos::new(row, col);
    read_with(
        text.as_bytes(),
        ReadOptions { from: from.map(pos), to: to.map(pos), ..ReadOptions::default() },
        &Progress::default(),
    )
}

/// The plain form of a text whose `walls` are given, or the error.
fn read_with_walls(text: &str, walls: &str) -> Result<String, String> {
    let options = ReadOptions { wall_chars: walls.chars().collect(), ..ReadOptions::default() };
    let reading = read_with(text.as_bytes(), options, &Progress::default());
    reading.map(|it| plain(it.maze())).map_err(|error| error.message().to_owned())
}

/// The maze as mazetui writes it, with `/` for each line end.
fn plain(maze: &Maze) -> String {
    write(maze, &Comments::default()).unwrap().trim_end().replace('\n', "/")
}

/// Checks texts against their plain form and the lines that they warn of.
#[track_caller]
fn check_read(cases: &[(&str, &str, &[usize])]) {
    let faults = cases.iter().filter_map(|&(text, expected, warned)| {
        let found = read(text.as_bytes()).map_err(|error| error.to_string()).map(|reading| {
            (plain(reading.maze()), Vec::from_iter(reading.warnings().iter().map(|it| it.line())))
        });
        (found != Ok((expected.to_owned(), warned.to_vec())))
            .then(|| format!("{text:?} gives {found:?}\n"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "\n{faults}");
}

/// Checks that each error begins with the given place and words.
#[track_caller]
fn check_refused(cases: &[(&str, &str)]) {
    let faults = cases.iter().filter_map(|&(text, expected)| match read(text.as_bytes()) {
        Ok(reading) => Some(format!("{text:?} is read as {:?}\n", reading.maze().to_text())),
        Err(error) if error.to_string().starts_with(expected) => None,
        Err(error) => Some(format!("{text:?} gives {error}\n")),
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "\n{faults}");
}

//! The readers and the writer, through [`read`] and [`write`].

mod any_form;
mod forms;
mod images;
mod messy;
mod other_tools;
mod questions;
mod refusals;
mod render;
mod round_trip;
mod terrain;

use super::{
    Blanks, Comments, Format, Loss, ReadError, ReadOptions, Reading, read, read_with, write,
};
use crate::maze::{Maze, Pos};
use crate::progress::Progress;

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// The options that a command line gives.
fn options(arguments: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for argument in arguments.split("--").skip(1) {
        let (flag, value) = argument.trim().split_once(' ').unwrap_or((argument.trim(), ""));
        let value = value.trim_matches(['\'', '"']);
        let pos = || {
            value
                .split_once(',')
                .map(|(row, col)| Pos::new(row.parse().unwrap(), col.parse().unwrap()))
                .unwrap()
        };
        options = match flag {
            "from" => options.from(pos()),
            "to" => options.to(pos()),
            "corners" => options.corners(),
            "wall-char" => options.wall_chars(value),
            "terrain" => ReadOptions { terrain: value.parse().unwrap(), ..options },
            "start-char" => options.start_char(value.parse().unwrap()),
            "end-char" => options.end_char(value.parse().unwrap()),
            "format" => {
                options.format(Format::ALL.into_iter().find(|it| it.names().0 == value).unwrap())
            }
            "nth" => options.nth(value.parse().unwrap()),
            "cell-width" => options.cell_width(value.parse().unwrap()),
            "blanks" => options.blanks(if value == "floor" { Blanks::Floor } else { Blanks::Skip }),
            _ => panic!("{flag}"),
        };
    }
    options
}

/// The maze as mazetui writes it, with `/` for each line end.
fn plain(maze: &Maze) -> String {
    write(maze, &Comments::default())
        .map_or_else(|why| why.to_string(), |text| text.trim_end().replace('\n', "/"))
}

#[track_caller]
fn assert_no_faults(faults: impl Iterator<Item = String>) {
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// Checks that texts are sure, against their plain form and the lines that they warn of.
#[track_caller]
fn check_read(cases: &[(&str, &str, &[usize])]) {
    check_read_with("", cases);
}

#[track_caller]
fn check_read_with(arguments: &str, cases: &[(&str, &str, &[usize])]) {
    assert_no_faults(cases.iter().filter_map(|&(text, expected, warned)| {
        let found = options(arguments)
            .read(text.as_bytes())
            .map_err(|error| error.to_string())
            .map(|reading| {
                (
                    plain(reading.maze()),
                    Vec::from_iter(reading.warnings().iter().map(|it| it.line())),
                )
            });
        (found != Ok((expected.to_owned(), warned.to_vec())))
            .then(|| format!("{text:?} gives {found:?}"))
    }));
}

/// Checks that each text is broken, with an error that begins with the given place and words.
#[track_caller]
fn check_refused(cases: &[(&str, &str)]) {
    assert_no_faults(cases.iter().filter_map(|&(text, expected)| match read(text.as_bytes()) {
        Ok(reading) => Some(format!("{text:?} is read as {}", plain(reading.maze()))),
        Err(error) if error.to_string().starts_with(expected) && !error.is_question() => None,
        Err(error) => {
            Some(format!("{text:?} gives {error}, with {} choices", error.choices().len()))
        }
    }));
}

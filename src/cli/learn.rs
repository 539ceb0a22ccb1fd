//! `mazetui learn`: the course, one of its lessons, or a teacher's own.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;

use super::screen::{self, LookArgs};
use super::stdout::stdout;
use super::{Failure, Status};
use crate::course::{Activity, COURSE, Lesson};
use crate::input::BUNDLED;
use crate::tui::{Opening, Start};
use crate::words::{count, printable, wrap};

/// Learn BFS, Dijkstra and A* in a course of short lessons
///
/// With no terminal, it lists the course, or prints the lesson's text and programs.
#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A lesson of the course, by its number or its name, or a lesson's TOML file
    #[arg(value_name = "LESSON|FILE", value_hint = ValueHint::FilePath)]
    lesson: Option<PathBuf>,
    #[command(flatten)]
    look: LookArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let lesson = args.lesson.as_deref().map(find).transpose()?;
    if screen::has_terminal() {
        return screen::show(
            lesson.map_or(Start::Course, Start::Lesson),
            Opening::default(),
            &args.look,
        );
    }
    let mut out = stdout();
    match lesson {
        Some(lesson) => write_text(&mut out, &lesson)?,
        None => {
            for lesson in COURSE.iter() {
                writeln!(
                    out,
                    "{} ({}, {})",
                    lesson.heading(),
                    lesson.name,
                    count(lesson.pages.len(), "page")
                )?;
            }
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

/// The text and the programs of a lesson, to copy from or to keep as notes.
fn write_text(out: &mut impl Write, lesson: &Lesson) -> io::Result<()> {
    writeln!(out, "{}", lesson.heading())?;
    for page in &lesson.pages {
        writeln!(out, "\n{}", wrap(&page.text, 78).join("\n"))?;
        if let Activity::ReadCode(code) = &page.activity {
            writeln!(out, "\n{code}")?;
        }
    }
    Ok(())
}

/// As with mazes, a file comes before a built-in lesson of the same name.
fn find(argument: &Path) -> Result<Arc<Lesson>, Failure> {
    let name = printable(&argument.to_string_lossy()).into_owned();
    if let Some(lesson) = Lesson::find(&name).filter(|_| !argument.is_file()) {
        return Ok(Arc::clone(lesson));
    }
    // The readers would also find the maze inside a lesson, but that has keys and values.
    let is_maze = |bytes: &[u8]| !bytes.contains(&b'=') && crate::read(bytes).is_ok();
    match read_limited(argument) {
        Ok(bytes) if !is_maze(&bytes) => {
            Lesson::read(&name, &bytes).map(Arc::new).map_err(Failure::new)
        }
        Err(error) if BUNDLED.iter().all(|maze| maze.name != name) => {
            let names: Vec<_> = COURSE.iter().map(|lesson| lesson.name.as_str()).collect();
            Err(Failure::new(format_args!(
                "cannot read {name}: {error}; the course has the lessons 1 to {}: {}",
                names.len(),
                names.join(", ")
            )))
        }
        _ => Err(Failure::new(format_args!(
            "{name} is a maze and not a lesson; for a quiz on a maze, type `mazetui FILE --quiz`"
        ))),
    }
}

/// One byte more than a lesson may have is enough for it to be refused.
fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Lesson::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Blank paper to draw on, and the form that asks for it.

use super::form::{Field, Form};
use crate::generate::parse_size;
use crate::maze::{Cell, Kind, Maze, Pos, Size, SizeError};

const KINDS: [Kind; 3] = [Kind::Sheet, Kind::Grid, Kind::Walls];

pub(super) fn form() -> Form {
    let kinds = KINDS.map(|kind| kind.name().to_owned()).into();
    let fields = vec![Field::choice("Kind", kinds, 0), Field::text("Size", "8x12")];
    Form::new("New maze", "Blank paper to draw on, of rows x columns.", fields)
}

pub(super) fn maze(form: &Form) -> Result<Maze, String> {
    let size = parse_size(form.value(1)).map_err(|error| error.to_string())?;
    blank_paper(KINDS[form.fields[0].chosen().unwrap_or(0)], size)
        .map_err(|error| error.to_string())
}

/// A maze with no walls, as Edit starts with it.
pub(crate) fn blank_paper(kind: Kind, size: Size) -> Result<Maze, SizeError> {
    let mut maze = Maze::blank(kind, size)?;
    // The only cell of the front cannot hold both letters.
    if kind == Kind::Sheet && size.area() == 1 {
        maze.set_ends(vec![Cell::back(Pos::default())]);
    }
    Ok(maze)
}

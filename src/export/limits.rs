//! How big a maze each file type takes.

use std::fmt;

use super::drawing::Extent;
use super::{ExportError, FileType};
use crate::maze::{Kind, Maze, Size};
use crate::words::grouped;

/// A picture is painted in memory, at four bytes a pixel.
pub(super) const MOST_PIXELS: u64 = 128_000_000;
/// An animation paints and compresses hundreds of pictures. This is about a 4K screen.
pub(super) const MOST_FRAME_PIXELS: u64 = 8_000_000;
pub(super) const MOST_TABLES: usize = 100;

/// The most rows, columns and squares of one side of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    rows: usize,
    cols: usize,
    squares: Option<usize>,
}

impl Limit {
    fn of(file_type: FileType, kind: Kind) -> Self {
        let sides = kind.sides().len();
        let (rows, cols, squares) = match file_type {
            // In a larger picture, an `f32` coordinate cannot tell a wall's two edges apart.
            FileType::Svg => (1_000_000, 1_000_000, None),
            // Many viewers stop at 32,767 pixels, and a square takes four.
            FileType::Png => (8_000, 8_000 / sides, Some(4_000_000 / sides)),
            // About one screen, which a sheet shares between its front, its back and the table.
            FileType::Gif if kind == Kind::Sheet => (300, 140, None),
            FileType::Gif => (300, 420, None),
            // More squares would print smaller than 0.7 mm.
            FileType::Pdf => (300, 300, Some(60_000)),
        };
        Self { rows, cols, squares }
    }

    fn admits(self, size: Size) -> bool {
        size.rows <= self.rows
            && size.cols <= self.cols
            && self.squares.is_none_or(|most| size.area() <= most)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, cols] = [self.rows, self.cols].map(grouped);
        match self.squares.map(grouped) {
            Some(squares) => write!(f, "{rows} rows, {cols} columns and {squares} squares"),
            None => write!(f, "{rows} rows and {cols} columns"),
        }
    }
}

pub(super) fn check_size(file_type: FileType, maze: &Maze) -> Result<(), ExportError> {
    let (kind, size) = (maze.kind(), maze.size());
    let limit = Limit::of(file_type, kind);
    if limit.admits(size) {
        return Ok(());
    }
    let serves = |&other: &FileType| Limit::of(other, kind).admits(size);
    let serving = FileType::ALL.into_iter().filter(serves).collect();
    Err(ExportError::TooBig { size, kind, file_type, limit, serving })
}

/// Refuses an animation that would take long at this `scale`, before any of it is painted.
pub(super) fn check_frame(extent: Extent, scale: f32) -> Result<(), ExportError> {
    let pixels_at =
        |scale: f32| [extent.width, extent.height].map(|side| (side * scale).ceil() as u64);
    let fits = |scale: f32| pixels_at(scale).iter().product::<u64>() <= MOST_FRAME_PIXELS;
    if fits(scale) {
        return Ok(());
    }
    let mut scales = (1..=100_u8).rev().map(|tenths| f32::from(tenths) / 10.0);
    let largest_scale = scales.find(|&scale| fits(scale)).unwrap_or(0.1);
    let [width, height] = pixels_at(scale);
    Err(ExportError::FramesTooBig { width, height, largest_scale })
}

/// The tables of a strip may hold as many squares as the biggest one-sided picture.
pub(super) fn check_tables(
    file_type: FileType,
    maze: &Maze,
    tables: usize,
) -> Result<(), ExportError> {
    let squares = Limit::of(file_type, Kind::Grid).squares;
    let most = squares.map_or(MOST_TABLES, |all| MOST_TABLES.min(all / maze.size().area()));
    if tables <= most {
        Ok(())
    } else {
        Err(ExportError::TooManyTables { tables, most, file_type })
    }
}

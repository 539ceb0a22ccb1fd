//! PNG images with a whole number of pixels a cell, dark for wall.

mod scale;

use std::io::Cursor;
use std::ops::Range;

use png::{Decoder, DecodingError, Transformations};

use crate::format::context::Context;
use crate::format::ends::{self, Border};
use crate::format::{Loss, ReadError, ReadOptions, Reading, Remedy};
use crate::maze::{Cell, Kind, Maze, Pos, Size};
use crate::progress::{Monitor, Progress};
use scale::Scale;

const MOST_PIXELS: u64 = 25_000_000;
/// Colours that differ by no more than this in any channel are the same.
const TOLERANCE: u8 = 40;
/// Wall, floor, start and end.
const MOST_COLOURS: usize = 4;
const HELP: &str = "a maze has one colour for wall and one for floor, in cells of whole pixels";

type Rgb = [u8; 3];

pub(crate) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// Refuses an image that is too big, from its header alone.
pub(crate) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    let (width, height) =
        Decoder::new(Cursor::new(bytes)).read_header_info().map_err(damaged)?.size();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(ReadError::new(format!(
            "the image is too big: it has {width}×{height} pixels, and the limit is 25,000,000"
        )));
    }
    Ok(())
}

pub(crate) fn read(
    bytes: &[u8],
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    check_size(bytes)?;
    let image = Image::decode(bytes, progress)?;
    let mut context = Context::new(options, progress, bytes.len());
    context.would_lose(Loss::ForeignFormat);

    // A light margin is no part of a maze that has a wall around it.
    let whole = [0..image.size.rows, 0..image.size.cols];
    let inner = image.without_margin();
    let cropped = (inner != whole).then(|| image.cells(inner));
    let Cells { mut maze, marks, note } = match cropped {
        Some(Ok(cells)) if is_walled_in(&cells.maze) => {
            context.warnings.push(0, "the light margin around the maze is left out");
            cells
        }
        Some(Err(error)) => {
            image.cells(whole).ok().filter(|cells| cells.maze.size() != image.size).ok_or(error)?
        }
        _ => image.cells(whole)?,
    };
    if let Some(note) = note {
        context.warnings.push(0, note);
    }
    match marks[..] {
        [] => {
            let gaps = Border::of(&maze).two_gaps();
            ends::assume(&mut maze, gaps, 0, &mut context)?;
        }
        _ if options.missing_ends().is_empty() => {}
        [a, b] => {
            let greenness = |[red, green, blue]: Rgb| i16::from(green) - i16::from(red.max(blue));
            let [(start, _), (end, _)] =
                if greenness(b.1) > greenness(a.1) { [b, a] } else { [a, b] };
            maze.set_start(start);
            maze.set_ends(vec![Cell::front(end)]);
            let note = format_args!(
                "the coloured cells {start} and {end} are read as the start and the end"
            );
            context.warnings.push_assumption(0, note, options.missing_ends());
        }
        _ => {
            let message = format!(
                "only the cell {} has a third colour, but a maze has a start and an end",
                marks[0].0
            );
            return Err(ReadError::new(message).with_remedy(Remedy::Give(options.missing_ends())));
        }
    }
    context.finish(maze)
}

fn is_walled_in(maze: &Maze) -> bool {
    let has_floor = maze.size().positions().any(|pos| !maze.is_solid(Cell::front(pos)));
    has_floor && Border::of(maze).is_mostly_wall()
}

fn damaged(error: DecodingError) -> ReadError {
    let cause = match error {
        DecodingError::IoError(_) => "is cut short",
        DecodingError::LimitsExceeded => "needs too much memory",
        DecodingError::Format(_) | DecodingError::Parameter(_) => "is damaged",
    };
    ReadError::new(format!("this is not a text file, and as a PNG image it {cause}"))
}

fn no_maze(cause: &str) -> ReadError {
    ReadError::new(format!("this image is not read as a maze: {cause}")).with_help(HELP)
}

fn too_many_colours() -> ReadError {
    no_maze("it has more than two colours, as a photograph or a smoothed picture has")
}

/// The grid in a part of an image.
struct Cells {
    maze: Maze,
    /// The cells of other colours.
    marks: Vec<(Pos, Rgb)>,
    /// What was assumed about the size of the cells.
    note: Option<String>,
}

/// An image of a few colours.
struct Image {
    size: Size,
    /// For each pixel, row by row, its place in `colours`.
    pixels: Vec<u8>,
    colours: Vec<Rgb>,
    wall: u8,
    floor: u8,
}

impl Image {
    fn decode(bytes: &[u8], progress: &Progress) -> Result<Self, ReadError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
        let size = Size::new(frame.height as usize, frame.width as usize);
        let (mut pixels, mut colours) =
            (Vec::with_capacity(size.area()), Vec::<(Rgb, usize)>::new());
        for (index, row) in buffer.chunks(frame.line_size).take(size.rows).enumerate() {
            progress.report(index as f32 / size.rows as f32)?;
            for colour in row.chunks(frame.color_type.samples()).map(on_white) {
                let is_close = |(known, _): &(Rgb, usize)| {
                    (0..3).all(|at| known[at].abs_diff(colour[at]) <= TOLERANCE)
                };
                let place = colours.iter().position(is_close).unwrap_or(colours.len());
                if place == MOST_COLOURS {
                    return Err(too_many_colours());
                } else if place == colours.len() {
                    colours.push((colour, 0));
                }
                colours[place].1 += 1;
                pixels.push(place as u8);
            }
        }
        let (wall, floor) = Self::wall_and_floor(&colours)?;
        Ok(Self {
            size,
            pixels,
            colours: colours.into_iter().map(|(colour, _)| colour).collect(),
            wall,
            floor,
        })
    }

    /// The darker and the lighter of the two commonest colours, each given with its count of pixels.
    fn wall_and_floor(colours: &[(Rgb, usize)]) -> Result<(u8, u8), ReadError> {
        let mut places: Vec<_> = (0..colours.len()).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(colours[place].1));
        let [a, b, ..] = places[..] else { return Err(no_maze("it is all one colour")) };
        let light = |place: usize| {
            let [red, green, blue] = colours[place].0.map(u32::from);
            (3 * red + 6 * green + blue) / 10
        };
        if light(a).abs_diff(light(b)) < 64 {
            return Err(no_maze("neither of its two main colours is clearly the darker"));
        }
        Ok(if light(a) < light(b) { (a as u8, b as u8) } else { (b as u8, a as u8) })
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.pixels[row * self.size.cols..][..self.size.cols]
    }

    /// The rows and the columns from the first wall to the last.
    fn without_margin(&self) -> [Range<usize>; 2] {
        let (mut rows, mut cols) = (self.size.rows..0, self.size.cols..0);
        for index in 0..self.size.rows {
            let row = self.row(index);
            if let Some((first, last)) =
                memchr::memchr(self.wall, row).zip(memchr::memrchr(self.wall, row))
            {
                rows = rows.start.min(index)..index + 1;
                cols = cols.start.min(first)..cols.end.max(last + 1);
            }
        }
        [rows, cols]
    }

    fn cells(&self, [rows, cols]: [Range<usize>; 2]) -> Result<Cells, ReadError> {
        let line = |row: usize| &self.row(row)[cols.clone()];
        let row_changes: Vec<_> =
            rows.clone().skip(1).map(|row| line(row) != line(row - 1)).collect();
        let mut col_changes = vec![false; cols.len() - 1];
        for row in rows.clone() {
            col_changes
                .iter_mut()
                .zip(line(row).windows(2))
                .for_each(|(change, pair)| *change |= pair[0] != pair[1]);
        }
        // Smoothing also spoils the size of the cells, and is the better account of that.
        let Scale { starts: [tops, lefts], note } = Scale::of(&row_changes, &col_changes)
            .map_err(|error| if self.colours.len() > 2 { too_many_colours() } else { error })?;
        let size = Size::new(tops.len(), lefts.len());
        let mut maze = Maze::blank(Kind::Grid, size).map_err(ReadError::new)?;
        let mut marks = Vec::new();
        for pos in size.positions() {
            match line(rows.start + tops[pos.row])[lefts[pos.col]] {
                colour if colour == self.wall || colour == self.floor => {
                    maze.set_solid(Cell::front(pos), colour == self.wall)
                }
                _ if marks.len() == 2 => return Err(too_many_colours()),
                colour => marks.push((pos, self.colours[usize::from(colour)])),
            }
        }
        Ok(Cells { maze, marks, note })
    }
}

/// The colour of a pixel as it looks on white paper.
fn on_white(samples: &[u8]) -> Rgb {
    let (colour, alpha) = match *samples {
        [grey] => return [grey; 3],
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return [samples[0], samples[1], samples[2]],
    };
    colour.map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
}

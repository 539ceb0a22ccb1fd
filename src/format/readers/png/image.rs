//! From the bytes of a PNG file to pixels of a few colours.

use std::io::Cursor;
use std::ops::Range;

use png::{Decoder, DecodingError, Transformations};

use crate::format::error::ReadError;
use crate::maze::Size;
use crate::progress::{Monitor, Progress};

const MOST_PIXELS: u64 = 25_000_000;
/// Colours that differ by no more than this in any channel are the same.
const TOLERANCE: u8 = 40;
/// Wall, floor, two marks, a route and grid lines.
const MOST_COLOURS: usize = 6;

pub(super) type Rgb = [u8; 3];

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

fn damaged(error: DecodingError) -> ReadError {
    let cause = match error {
        DecodingError::IoError(_) => "is cut short",
        DecodingError::LimitsExceeded => "needs too much memory",
        DecodingError::Format(_) | DecodingError::Parameter(_) => "is damaged",
    };
    ReadError::new(format!("this is not a text file, and as a PNG image it {cause}"))
}

pub(super) fn no_maze(cause: &str) -> ReadError {
    let help = "a maze has one colour for wall and one for floor, in cells of whole pixels";
    ReadError::new(format!("this image is not read as a maze: {cause}")).with_help(help)
}

/// An image of a few colours.
pub(crate) struct Image {
    pub(super) size: Size,
    /// For each pixel, row by row, its place in `colours`.
    pixels: Vec<u8>,
    pub(super) colours: Vec<Rgb>,
    pub(super) wall: u8,
    pub(super) floor: u8,
}

impl Image {
    pub(crate) fn decode(bytes: &[u8], progress: &Progress) -> Result<Self, ReadError> {
        check_size(bytes)?;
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
                    return Err(no_maze(
                        "it has more than 6 colours, as a photograph or a smoothed picture has",
                    ));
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
        // A route that is drawn in may cover most of the floor.
        let contrast = |place: &usize| light(a).abs_diff(light(*place));
        let b = if contrast(&b) < 128 {
            places
                .iter()
                .copied()
                .max_by_key(contrast)
                .filter(|it| contrast(it) >= 192)
                .unwrap_or(b)
        } else {
            b
        };
        if contrast(&b) < 64 {
            return Err(no_maze("neither of its two main colours is clearly the darker"));
        }
        Ok(if light(a) < light(b) { (a as u8, b as u8) } else { (b as u8, a as u8) })
    }

    pub(super) fn row(&self, row: usize) -> &[u8] {
        &self.pixels[row * self.size.cols..][..self.size.cols]
    }

    /// The rows and the columns from the first wall to the last.
    pub(super) fn without_margin(&self) -> [Range<usize>; 2] {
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

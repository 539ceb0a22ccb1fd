//! GIF. Each frame holds only the pixels that differ from the frame before.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Repeat};

use super::raster::{Pixel, Raster};
use crate::export::drawing::Frame;
use crate::export::{ExportError, FileType, limits};
use crate::progress::{Cancelled, Monitor, Part};

/// The palette index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;

/// Writes a looping animation of frames that all have the same extent.
pub(in crate::export) fn gif(
    frames: impl ExactSizeIterator<Item = Frame>,
    scale: f32,
    monitor: &impl Monitor<Stop = Cancelled>,
) -> Result<Vec<u8>, ExportError> {
    let share = 1.0 / frames.len() as f32;
    let mut frames = frames.enumerate().peekable();
    let extent = frames.peek().map(|(_, frame)| frame.drawing.extent).unwrap_or_default();
    limits::check_frame(extent, scale)?;
    let [width, height] = [extent.width, extent.height].map(|side| (side * scale).ceil() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let mut shown = None;
    for (done, frame) in frames {
        let from = done as f32 * share;
        let drawing = frame.drawing.enlarged(scale);
        let raster = Raster::of(&drawing, &Part { whole: monitor, from, to: from + share })?;
        let patch = gif::Frame { delay: frame.centiseconds, ..patch(shown.as_ref(), &raster) };
        encoder.write_frame(&patch).map_err(failed)?;
        shown = Some(raster);
    }
    encoder.into_inner().map_err(failed)
}

fn failed(cause: gif::EncodingError) -> ExportError {
    ExportError::encoding(FileType::Gif, cause)
}

/// Neighbouring pixels of one row that change to the same colour.
struct Run {
    y: usize,
    xs: Range<usize>,
    pixel: Pixel,
}

/// The smallest frame that turns `before` into `after`.
fn patch(before: Option<&Raster>, after: &Raster) -> gif::Frame<'static> {
    let runs = changes(before, after);
    // With no change, one transparent pixel carries the delay.
    let left = runs.iter().map(|run| run.xs.start).min().unwrap_or(0);
    let width = runs.iter().map(|run| run.xs.end).max().unwrap_or(1) - left;
    let top = runs.first().map_or(0, |run| run.y);
    let height = runs.last().map_or(0, |run| run.y) + 1 - top;

    let palette = Palette::of(&runs);
    let mut indices = vec![UNCHANGED; width * height];
    for run in &runs {
        let first = (run.y - top) * width + run.xs.start - left;
        indices[first..][..run.xs.len()].fill(palette.indices[&run.pixel]);
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        dispose: DisposalMethod::Keep,
        transparent: before.map(|_| UNCHANGED),
        palette: Some(palette.colors),
        buffer: indices.into(),
        ..gif::Frame::default()
    }
}

fn changes(before: Option<&Raster>, after: &Raster) -> Vec<Run> {
    let mut runs = Vec::new();
    for y in 0..after.height() {
        let (old, new) = (before.map(|before| before.row(y)), after.row(y));
        if old == Some(new) {
            continue;
        }
        let mut x = 0;
        for pixels in new.chunk_by(|a, b| a == b) {
            let xs = x..x + pixels.len();
            x = xs.end;
            // A run that changes only in part is written whole, which compresses no worse.
            if old.is_none_or(|old| old[xs.clone()] != *pixels) {
                runs.push(Run { y, xs, pixel: pixels[0] });
            }
        }
    }
    runs
}

/// The commonest colours of a frame. The rest, all on smoothed edges, take the nearest of those.
///
/// A general quantizer would shift the flat colours too, differently in each frame, and every
/// patch would leave a visible mark.
struct Palette {
    colors: Vec<u8>,
    indices: HashMap<Pixel, u8>,
}

impl Palette {
    fn of(runs: &[Run]) -> Self {
        let mut counts = HashMap::<Pixel, usize>::new();
        for run in runs {
            *counts.entry(run.pixel).or_default() += run.xs.len();
        }
        let mut pixels: Vec<_> = counts.keys().copied().collect();
        pixels.sort_unstable_by_key(|pixel| (Reverse(counts[pixel]), *pixel));
        let (common, rare) = pixels.split_at(pixels.len().min(usize::from(u8::MAX)));

        let numbered = || common.iter().copied().zip(UNCHANGED + 1..=u8::MAX);
        let nearest = |pixel: Pixel| {
            let nearest = numbered().min_by_key(|&(other, _)| distance(pixel, other));
            (pixel, nearest.map_or(UNCHANGED, |(_, index)| index))
        };
        let entries = iter::once(&[u8::MAX; 4]).chain(common);
        Self {
            colors: entries.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(),
            indices: numbered().chain(rare.iter().copied().map(nearest)).collect(),
        }
    }
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    iter::zip(a, b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_stay_exact_when_there_are_too_many() {
        let run = |pixel, length| Run { y: 0, xs: 0..length, pixel };
        let mut runs: Vec<_> = (0..=u8::MAX).map(|red| run([red, 0, 0, 255], 2)).collect();
        runs.extend([run([9, 200, 9, 255], 1000), run([9, 199, 9, 255], 1)]);
        let palette = Palette::of(&runs);
        let color = |pixel| palette.colors.as_chunks::<3>().0[usize::from(palette.indices[&pixel])];
        assert_eq!(color([9, 200, 9, 255]), [9, 200, 9]);
        assert_eq!(color([9, 199, 9, 255]), [9, 200, 9]);
        assert_eq!(palette.colors.len(), 3 * 256);
        assert!(palette.indices.values().all(|&index| index != UNCHANGED));
    }
}

//! How the pixels of an image divide into cells.
//!
//! A band is a run of rows, or of columns, that are all alike. It is one cell thick or several.

use super::no_maze;
use crate::format::ReadError;
use crate::format::readers::gcd;

pub(super) struct Scale {
    /// The first pixel of each row of cells, and of each column.
    pub(super) starts: [Vec<usize>; 2],
    /// What was assumed, unless the cells are plainly squares.
    pub(super) note: Option<String>,
}

impl Scale {
    /// Goes by where a row or a column of pixels differs from the one before.
    pub(super) fn of(row_changes: &[bool], col_changes: &[bool]) -> Result<Self, ReadError> {
        let axes = [row_changes, col_changes].map(Axis::new);
        let [down, across] = &axes;
        if let (Some(rows), Some(cols)) = (down.wall_and_corridor(), across.wall_and_corridor()) {
            let [wall, corridor] = cols;
            let note = format!(
                "walls of {wall} and corridors of {corridor} pixels are read as one cell each"
            );
            return Ok(Self { starts: [down.starts(rows), across.starts(cols)], note: Some(note) });
        }

        let shows_pitch = axes.iter().all(|axis| axis.bands().count() > 2);
        let own = axes.each_ref().map(|axis| axis.bands().fold(0, gcd));
        let [height, width] = if shows_pitch { own } else { [gcd(own[0], own[1]); 2] };
        if shows_pitch && down.thinnest() > height && across.thinnest() > width {
            return Err(no_maze("its cells are not a whole number of pixels wide"));
        }
        if axes.iter().all(Axis::is_lined) {
            return Err(no_maze("its walls are thin lines at uneven distances"));
        }
        let starts = [down.starts([height; 2]), across.starts([width; 2])];
        // In a maze, hardly a row or a column is the same as the one before.
        let repeats = |axis: &Axis<'_>, cells: usize| 4 * cells > 5 * axis.bands().count();
        let is_doubtful = repeats(down, starts[0].len())
            && repeats(across, starts[1].len())
            && starts.iter().any(|cells| cells.len() >= 8)
            || shows_pitch && (down.thinnest() > height || across.thinnest() > width);
        let note = (is_doubtful || height != width).then(|| {
            let doubt =
                if is_doubtful { ", although the walls or the corridors are thicker" } else { "" };
            format!("a cell is taken to be {width}×{height} pixels{doubt}")
        });
        Ok(Self { starts, note })
    }
}

/// For each row of pixels but the first, or each column, whether it begins a band.
struct Axis<'a> {
    changes: &'a [bool],
}

impl<'a> Axis<'a> {
    fn new(changes: &'a [bool]) -> Self {
        Self { changes }
    }

    fn bands(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.changes.split(|&change| change).map(|band| band.len() + 1)
    }

    fn thinnest(&self) -> usize {
        self.bands().min().unwrap_or(1)
    }

    /// The two thicknesses, if walls of one and corridors of another take turns from edge to edge.
    fn wall_and_corridor(&self) -> Option<[usize; 2]> {
        let mut bands = self.bands();
        let (wall, corridor) = (bands.next()?, bands.next()?);
        let mut end = 0;
        let is_in_step = self.bands().all(|band| {
            end += band;
            [0, wall].contains(&(end % (wall + corridor)))
        });
        (is_in_step && wall != corridor && bands.count() >= 3).then_some([wall, corridor])
    }

    /// Whether thin bands and thick ones take turns, whatever their exact thickness.
    fn is_lined(&self) -> bool {
        let thinnest = self.thinnest();
        let is_by_turns = |(index, band): (usize, usize)| {
            if index % 2 == 0 { band < 2 * thinnest } else { band >= 3 * thinnest }
        };
        self.bands().count() >= 7 && self.bands().enumerate().all(is_by_turns)
    }

    /// Where the cells begin, if they have these two thicknesses by turns.
    fn starts(&self, [first, second]: [usize; 2]) -> Vec<usize> {
        let pairs = (0..).step_by(first + second).flat_map(|start| [start, start + first]);
        pairs.take_while(|&start| start <= self.changes.len()).collect()
    }
}

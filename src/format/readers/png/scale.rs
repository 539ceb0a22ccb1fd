//! How the pixels of an image divide into cells.
//!
//! A band is a run of rows, or of columns, that are all alike. It is one cell thick or several.

use num_integer::gcd;

pub(super) struct Scale {
    /// The first pixel of each row of cells, and of each column.
    pub(super) starts: [Vec<usize>; 2],
    /// Whether walls of one thickness and corridors of another take turns.
    pub(super) has_thin_walls: bool,
    /// The width of a cell, if the walls or the corridors are so much thicker that it is in doubt.
    pub(super) doubtful_width: Option<usize>,
}

impl Scale {
    /// Goes by where a row or a column of pixels differs from the one before, and by the `given`
    /// width of a cell. Fails with the cause.
    pub(super) fn of(
        row_changes: &[bool],
        col_changes: &[bool],
        given: Option<usize>,
    ) -> Result<Self, &'static str> {
        let axes = [row_changes, col_changes].map(Axis::new);
        let [down, across] = &axes;
        let shows_pitch = axes.iter().all(|axis| axis.bands().count() > 2);
        let own = axes.each_ref().map(|axis| axis.bands().fold(0, gcd));
        let [height, width] = if shows_pitch { own } else { [gcd(own[0], own[1]); 2] };
        let even = |sides: [usize; 2], doubtful_width| {
            let starts = [down.starts([sides[0]; 2]), across.starts([sides[1]; 2])];
            Self { starts, has_thin_walls: false, doubtful_width }
        };
        match (given, down.wall_and_corridor(), across.wall_and_corridor()) {
            (Some(given), ..) if given == width => return Ok(even([height, width], None)),
            (Some(given), ..) if own.iter().all(|side| side % given == 0) => {
                return Ok(even([given; 2], None));
            }
            (Some(_), ..) => return Err("its cells are not as wide as --cell-width says"),
            (None, Some(rows), Some(cols)) => {
                let starts = [down.starts(rows), across.starts(cols)];
                return Ok(Self { starts, has_thin_walls: true, doubtful_width: None });
            }
            (None, ..) => {}
        }
        if shows_pitch && down.thinnest() > height && across.thinnest() > width {
            return Err("its cells are not a whole number of pixels wide");
        }
        if axes.iter().all(Axis::is_lined) {
            return Err("its walls are thin lines at uneven distances");
        }
        // In a maze, hardly a row or a column is the same as the one before.
        let cells = [(row_changes.len() + 1) / height, (col_changes.len() + 1) / width];
        let repeats = |at: usize| 4 * cells[at] > 5 * axes[at].bands().count();
        let is_doubtful = repeats(0) && repeats(1) && cells[0].max(cells[1]) >= 8
            || shows_pitch && (down.thinnest() > height || across.thinnest() > width);
        Ok(even([height, width], is_doubtful.then_some(width)))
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

//! How heavy the terrain of a cell looks, beside the dearest cell of its maze.

use crate::maze::{Cell, Maze};
use crate::rgb::Rgb;

/// The colour that ground takes on as it gets dearer.
const COLOUR: Rgb = Rgb::hex(0x2f8fa3);
/// How many tints there are between plain floor and the dearest ground.
const SHADES: u32 = 9;
/// So many tints share a texture, and a line of the legend.
const SHADES_A_GRADE: u8 = 3;
/// In a larger maze, the legend gives the prices that a grade can have, and not those that it has.
const MOST_CELLS_SURVEYED: usize = 10_000;

/// One of a few shades. The default is plain floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ground(u8);

/// The prices that share a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PriceBand {
    pub(crate) ground: Ground,
    least: u16,
    most: u16,
}

impl Ground {
    /// For textures and prices that are drawn on the ground.
    pub(crate) const INK: Rgb = Rgb::hex(0x0d4f66);

    #[inline]
    pub(crate) fn of(maze: &Maze, cell: Cell) -> Self {
        if maze.has_terrain() { Self::priced(maze.cost(cell), maze) } else { Self::default() }
    }

    fn priced(price: u16, maze: &Maze) -> Self {
        let [above, highest] = [price, maze.highest_cost()].map(|price| u32::from(price - 1));
        Self((above * SHADES).div_ceil(highest.max(1)) as u8)
    }

    /// Which of three textures it has, from the lightest. Plain floor has none.
    pub(crate) fn grade(self) -> Option<usize> {
        Some(usize::from(self.0.checked_sub(1)? / SHADES_A_GRADE))
    }

    /// The colour of this ground on `floor`. Even the cheapest differs visibly from the floor.
    #[inline]
    pub(crate) fn tint(self, floor: Rgb) -> Rgb {
        match self.0 {
            0 => floor,
            shade => floor.mix(COLOUR, 0.14 + 0.05 * f32::from(shade)),
        }
    }
}

impl PriceBand {
    /// The bands of a maze, the cheapest first.
    pub(crate) fn all(maze: &Maze) -> Vec<Self> {
        let prices = match maze.all_costs() {
            all if all.len() <= MOST_CELLS_SURVEYED => all.to_vec(),
            _ => (2..=maze.highest_cost()).collect(),
        };
        let mut bands: [Option<Self>; 3] = [None; 3];
        for price in prices {
            let ground = Ground::priced(price, maze);
            let Some(grade) = ground.grade() else { continue };
            let band = bands[grade].get_or_insert(Self { ground, least: price, most: price });
            band.least = band.least.min(price);
            if price > band.most {
                (band.most, band.ground) = (price, ground);
            }
        }
        bands.into_iter().flatten().collect()
    }

    /// "9", or "2–3".
    pub(crate) fn prices(self) -> String {
        let Self { least, most, .. } = self;
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Kind, Size};

    fn bands(costs: Vec<u16>) -> Vec<String> {
        let mut maze = Maze::blank(Kind::Grid, Size::new(10, costs.len())).unwrap();
        maze.set_costs(costs.repeat(10));
        PriceBand::all(&maze).into_iter().map(PriceBand::prices).collect()
    }

    #[test]
    fn the_bands_hold_every_price_above_one() {
        assert_eq!(bands(vec![1, 1]), [""; 0]);
        assert_eq!(bands(vec![1, 9, 2, 3]), ["2–3", "9"]);
        assert_eq!(bands(vec![2, 9999]), ["2", "9999"]);
        assert_eq!(bands([1, 9].repeat(501)), ["2–3", "4–6", "7–9"]);
    }
}

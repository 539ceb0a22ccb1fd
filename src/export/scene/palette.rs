//! The colours, by role. No two things differ by hue alone.

use crate::export::drawing::Color;
use crate::maze::Side;

pub(super) const INK: Color = Color::hex(0x20252e);
pub(super) const MUTED: Color = Color::hex(0x505966);
pub(super) const FAINT: Color = Color::hex(0xcdd2da);
pub(super) const ROUTE: Color = Color::hex(0x008571);
pub(super) const START: Color = Color::hex(0x00604f);
pub(super) const CREASE: Color = Color::hex(0x5b2bb5);
pub(super) const KNOCKED: Color = Color::hex(0xd90b5c);
pub(super) const RUBBLE: Color = Color::hex(0xffd3e3);
pub(super) const FRONTIER: Color = Color::hex(0xffab00);
/// The ends of the gradient over the cells that the search has settled.
pub(super) const SETTLED: [Color; 2] = [Color::hex(0xd9f2d0), Color::hex(0x74c9cf)];

/// The colours of one side of the paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tint {
    pub(super) floor: Color,
    pub(super) wall: Color,
    /// For outlines and names.
    pub(super) ink: Color,
}

impl Tint {
    pub(super) const fn of(side: Side) -> Self {
        let [floor, wall, ink] = match side {
            Side::Front => [0xfff7e8, 0xbfa07a, 0x7a5c41],
            Side::Back => [0xe9f2fd, 0x879fc0, 0x37506f],
        };
        Self { floor: Color::hex(floor), wall: Color::hex(wall), ink: Color::hex(ink) }
    }
}

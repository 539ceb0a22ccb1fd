//! The colours, by role. No two things differ by hue alone.

use crate::export::drawing::Color;
use crate::maze::Side;

pub(super) const INK: Color = Color::hex(0x20252e);
pub(super) const MUTED: Color = Color::hex(0x5f6875);
pub(super) const FAINT: Color = Color::hex(0xcdd2da);
pub(super) const ROUTE: Color = Color::hex(0x00a088);
pub(super) const START: Color = Color::hex(0x006b5b);
pub(super) const CREASE: Color = Color::hex(0x6a3bc2);
pub(super) const KNOCKED: Color = Color::hex(0xd90b5c);
pub(super) const RUBBLE: Color = Color::hex(0xffd3e3);
pub(super) const FRONTIER: Color = Color::hex(0xffab00);
/// The ends of the gradient over the cells that the search has settled.
pub(super) const SETTLED: [Color; 2] = [Color::hex(0xc9ece4), Color::hex(0x9aa5e6)];

/// The colours of one side of the paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tint {
    pub(super) floor: Color,
    pub(super) wall: Color,
}

impl Tint {
    pub(super) const fn of(side: Side) -> Self {
        match side {
            Side::Front => Self { floor: Color::hex(0xfff5e3), wall: Color::hex(0x7a5c41) },
            Side::Back => Self { floor: Color::hex(0xe4effc), wall: Color::hex(0x37506f) },
        }
    }
}

//! The colours, by role. No two things differ by hue alone.

use crate::maze::Side;
use crate::playback::Status;
use crate::rgb::Rgb;

pub(super) const INK: Rgb = Rgb::hex(0x20252e);
pub(super) const MUTED: Rgb = Rgb::hex(0x505966);
pub(super) const FAINT: Rgb = Rgb::hex(0xcdd2da);
pub(super) const ROUTE: Rgb = Rgb::hex(0x7f2ff0);
pub(super) const START: Rgb = Rgb::hex(0x00604f);
pub(super) const CREASE: Rgb = Rgb::hex(0x1c62c4);
pub(super) const DONE: Rgb = Rgb::hex(0xb5e3a6);
pub(super) const KNOCKED: Rgb = Rgb::hex(0xd90b5c);
pub(super) const KNOCKED_CELL: Rgb = Rgb::hex(0xffd3e3);

pub(super) const fn status_colour(status: Status) -> Rgb {
    match status {
        Status::Done => DONE,
        Status::Waiting => Rgb::hex(0xffc21a),
        Status::JustTaken => Rgb::hex(0x4cbf9a),
        Status::Next => Rgb::hex(0xff8330),
        Status::OnRoute => ROUTE,
    }
}

/// The colours of one side of the paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tint {
    pub(super) floor: Rgb,
    pub(super) wall: Rgb,
    /// For outlines and names.
    pub(super) ink: Rgb,
}

impl Tint {
    pub(super) const fn of(side: Side) -> Self {
        let [floor, wall, ink] = match side {
            Side::Front => [0xfff7e8, 0xbfa07a, 0x7a5c41],
            Side::Back => [0xe9f2fd, 0x879fc0, 0x37506f],
        };
        Self { floor: Rgb::hex(floor), wall: Rgb::hex(wall), ink: Rgb::hex(ink) }
    }
}

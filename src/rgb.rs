//! Colours, and mixing them.

/// A colour by its red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl Rgb {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour with a `share` of `other` in it, from 0 to 1.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            // Adding a half rounds as `round` would, but without a call for each channel.
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    pub(crate) fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue > 140_000
    }

    /// Black or white, whichever can be read on this colour.
    pub(crate) fn ink(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }
}

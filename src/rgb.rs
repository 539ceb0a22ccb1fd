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
    #[inline]
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        // A frame mixes thousands of colours, so all three channels go through one multiplication.
        const WHOLE: u64 = 1 << 12;
        let spread = |Self([red, green, blue]): Self| {
            u64::from(red) | u64::from(green) << 20 | u64::from(blue) << 40
        };
        let part = u64::from((share * WHOLE as f32 + 0.5) as u16).min(WHOLE);
        let rounding = spread(Self([1; 3])) * (WHOLE / 2);
        let sum = (spread(self) * (WHOLE - part) + spread(other) * part + rounding) / WHOLE;
        Self([sum as u8, (sum >> 20) as u8, (sum >> 40) as u8])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_keeps_the_channels_apart() {
        let (from, to) = (Rgb([255, 0, 255]), Rgb([255, 200, 0]));
        assert_eq!(
            [0.0, 0.25, 1.0].map(|share| from.mix(to, share)),
            [from, Rgb([255, 50, 191]), to]
        );
    }
}

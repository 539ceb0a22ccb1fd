//! Random choices that a seed fixes for good.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The default stream of the PCG reference implementation.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

static HOSTS_ENTROPY: AtomicU64 = AtomicU64::new(0);

/// Mixes a random number into every fresh seed. WebAssembly has no randomness of its own, so without
/// this every visit to a page would get the same seeds.
pub fn stir_seeds(entropy: u64) {
    HOSTS_ENTROPY.store(entropy, Relaxed);
}

/// A seed of at most six digits that differs from call to call.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(HOSTS_ENTROPY.load(Relaxed)) % 1_000_000
}

/// PCG32, with sampling of our own: that of `rand` may change between its versions.
pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number in `0..bound`, each as likely as the next (Lemire's method).
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        debug_assert!(bound > 0 && u32::try_from(bound).is_ok());
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A number from `least` to `most`.
    #[cfg(feature = "cli")]
    pub(crate) fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// True in `times` calls out of `of`.
    pub(crate) fn chance(&mut self, times: usize, of: usize) -> bool {
        self.below(of) < times
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_are_those_of_the_pcg32_reference_demo() {
        let mut random = Random(Pcg32::new(42, 54));
        let top_halves = [(); 3].map(|()| random.below(1 << 16));
        assert_eq!(top_halves, [0xa15c, 0x7b47, 0xba1d]);
    }
}

//! The random numbers of a run.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

/// Blackman and Vigna's Xoshiro256++, with the same numbers as `rand_xoshiro`'s. That one stays a
/// call in a build for size, which keeps its state out of the registers in every hot loop.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generator(u64, u64, u64, u64);

impl Generator {
    pub fn new(seed: u32) -> Self {
        let mut seeds = SplitMix64::seed_from_u64(seed.into());
        Self(
            seeds.next_u64(),
            seeds.next_u64(),
            seeds.next_u64(),
            seeds.next_u64(),
        )
    }

    /// The next 64 bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        let Self(a, b, c, d) = *self;
        let (c, d_mixed) = (c ^ a, d ^ b);
        *self = Self(a ^ d_mixed, b ^ c, c ^ (b << 17), d_mixed.rotate_left(45));
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// One of `0..bound`, each as likely. `bound` is from 1 to 2^32 - 1.
    ///
    /// This is Lemire's method, spelled out so that a seed gives the same run whatever the width
    /// of `usize` and whichever way `rand` samples its ranges.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let scaled = (self.bits() >> 32) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as usize;
            }
        }
    }

    /// The same as [`Self::below`], or `None` in the rare case that it might have drawn again.
    #[inline(always)]
    pub fn surely_below(&mut self, bound: usize) -> Option<usize> {
        let scaled = (self.bits() >> 32) * bound as u64;
        if scaled as u32 >= bound as u32 {
            Some((scaled >> 32) as usize)
        } else {
            None
        }
    }

    /// Deals the next of `items`: moves a random one from `dealt..` to the place `dealt`.
    #[inline(always)]
    pub fn deal<T: Copy>(&mut self, items: &mut [T], dealt: usize) -> T {
        let drawn = dealt + self.below(items.len() - dealt);
        (items[dealt], items[drawn]) = (items[drawn], items[dealt]);
        items[dealt]
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn it_gives_the_numbers_of_xoshiro256_plus_plus() {
        for seed in [0, 1, 42, u32::MAX] {
            let mut own = Generator::new(seed);
            let mut published = Xoshiro256PlusPlus::seed_from_u64(seed.into());
            assert!((0..1000).all(|_| own.bits() == published.next_u64()));
        }
    }
}

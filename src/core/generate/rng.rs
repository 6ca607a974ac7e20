//! Seeded randomness that is the same on every platform and in every release.
//!
//! rand keeps ChaCha8's raw words stable but not its sampling, so the sampling is ours.

use rand::rngs::ChaCha8Rng;
use rand::{Rng as _, SeedableRng};

use crate::maze::Times;
use crate::maze::grid::{self, Cell};

pub struct Rng(ChaCha8Rng);

/// The generator's blocks count up from random stream 0, so the last ones are free for other jobs.
pub const FOR_SHUFFLING: u64 = u64::MAX;
pub const FOR_TIMING: u64 = u64::MAX - 1;
pub const FOR_THE_ATLAS: u64 = u64::MAX - 2;

impl Rng {
    /// Streams of one seed are independent, so work can be split without changing what is drawn.
    pub fn new(seed: u64, stream: u64) -> Rng {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(stream);
        Rng(words)
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `bound - 1`. The bias is under `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// From `first` to `last`, both included.
    pub fn between(&mut self, first: usize, last: usize) -> usize {
        first + self.below(last - first + 1)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The index of one of the set's bits.
    pub fn member(&mut self, set: u64) -> Option<Cell> {
        let index = self.below(set.count_ones() as usize);
        let shifted = set >> (set.trailing_zeros() % 64);
        if shifted & shifted.wrapping_add(1) == 0 {
            // One run of bits, such as a range of times: no need to count along it.
            return (set != 0).then(|| (set.trailing_zeros() as usize + index) as Cell);
        }
        grid::cells(set).nth(index)
    }

    pub fn time(&mut self, times: Times) -> Option<usize> {
        self.member(times.bits()).map(usize::from)
    }

    /// A set with each bit present with probability `sixteenths / 16`, which is below 1.
    pub fn scatter(&mut self, sixteenths: usize) -> u64 {
        // Each binary digit, from the lowest, halves the probability or its distance from 1.
        let mut set = 0;
        for digit in 0..16_usize.ilog2() {
            if sixteenths >> digit & 1 == 1 {
                set |= self.word();
            } else {
                set &= self.word();
            }
        }
        set
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_words_are_pinned() {
        assert_eq!(Rng::new(1, 0).word(), 0x6709_4cea_8ca4_0db1);
    }

    #[test]
    fn member_draws_every_member_and_nothing_else() {
        let mut rng = Rng::new(1, 0);
        for set in [0, 0b1_1100, 0b1010_0110, u64::MAX] {
            let drawn = (0..2000).filter_map(|_| rng.member(set)).fold(0, |all, c| all | 1 << c);
            assert_eq!(drawn, set);
        }
    }
}

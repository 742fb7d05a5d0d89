//! A small seeded generator (SplitMix64). A seed gives the same draws on every platform.

use std::hash::{BuildHasher, RandomState};

/// Returns a different seed in each run. It is short enough for a user to type it again.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000_000
}

#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A new generator with this seed would give the same numbers as this one does from now on.
    pub fn seed(&self) -> u64 {
        self.state
    }

    fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.state;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Returns a separate generator. Drawing numbers from it does not affect this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.word())
    }

    /// Returns a number from 0 to `bound - 1`. The bias is too small to measure: `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// Returns a number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// Returns one of the `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[cfg(test)]
mod tests {
    /// The published first outputs of SplitMix64 from the state 0.
    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = super::Random::new(0);
        let expected = [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f];
        assert_eq!([random.word(), random.word(), random.word()], expected);
    }
}

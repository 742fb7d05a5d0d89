//! Places a whole fleet at random. Effort is counted in steps, never in time, so a seed gives
//! the same board everywhere.

use super::layout::Layout;
use super::packing::{in_lanes, search, spare_cells};
use crate::board::components::longest_first;
use crate::board::placement::packing::PackingError;
use crate::support::random::Random;

/// Many short searches in different orders find a packing sooner than one long search. The long one
/// comes last, because only it can prove that there is none.
const SHORT_SEARCH_STEPS: usize = 100_000;
const SHORT_SEARCH_COUNT: usize = 50;
const LONG_SEARCH_STEPS: usize = 15_000_000;

/// A fleet that is known to fit, so placing it cannot fail.
pub struct Placer {
    /// The lengths of the ships, longest first.
    lengths: Vec<usize>,
    /// One layout of the fleet, which is used if nothing else is found.
    known_layout: Layout,
}

impl Placer {
    pub fn new(fleet: &[u32], side: usize) -> Result<Self, PackingError> {
        let lengths = longest_first(fleet);
        spare_cells(&lengths, side).ok_or(PackingError::Impossible)?;
        let mut known_layout = in_lanes(&lengths, side).ok_or(PackingError::GaveUp);
        let mut random = Random::new(0);
        for steps in [SHORT_SEARCH_STEPS; SHORT_SEARCH_COUNT].into_iter().chain([LONG_SEARCH_STEPS])
        {
            if let Err(PackingError::GaveUp) = known_layout {
                known_layout = search(&lengths, side, steps, &mut random);
            }
        }
        Ok(Self { lengths, known_layout: known_layout? })
    }

    /// Returns a placer for the smallest side from `low` to `high` on which the fleet is found to
    /// fit.
    pub fn smallest(fleet: &[u32], mut low: usize, high: usize) -> Result<Self, PackingError> {
        let mut best = Self::new(fleet, high)?;
        while low < best.side() {
            let middle = (low + best.side()) / 2;
            match Self::new(fleet, middle) {
                Ok(smaller) => best = smaller,
                Err(_) => low = middle + 1,
            }
        }
        Ok(best)
    }

    pub fn side(&self) -> usize {
        self.known_layout.side()
    }

    /// Places the longest ship first, and each one at a uniformly random legal position. If that
    /// keeps failing, the fleet is packed instead. `side` must not be smaller than this placer's.
    pub fn place(&self, side: usize, random: &mut Random) -> Layout {
        for _ in 0..(200 / self.lengths.len().max(1)).clamp(1, 20) {
            let mut layout = Layout::new(side);
            if self.lengths.iter().all(|&length| layout.add_anywhere(length, random).is_some()) {
                return layout;
            }
        }
        let packed = search(&self.lengths, side, SHORT_SEARCH_STEPS, random);
        packed.as_ref().unwrap_or(&self.known_layout).turned(side, random)
    }
}

//! Finds components by flood fill, a word of cells at a time.
//!
//! A component grows through shared sides only, so these are two, and the corner between them
//! is a separate fault:
//!
//! ```text
//! # # . .
//! . . # .
//! ```

use super::grid::Grid;

/// Some cells of one word of a grid: the word's index, and their bits.
pub type Piece = (usize, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Row,
    Column,
    Bent,
}

#[derive(Clone, Copy, Debug)]
pub struct Component {
    pub size: usize,
    pub shape: Shape,
}

#[derive(Default)]
pub struct Flood {
    pending: Vec<Piece>,
}

impl Flood {
    /// Removes the component at the spot `seed` from the grid and shows each piece to `visit`,
    /// giving up once it has more than `most` cells. The shape holds for a seed that is the
    /// component's first cell.
    #[inline]
    pub fn take<V>(&mut self, grid: &mut Grid, seed: usize, most: usize, mut visit: V) -> Component
    where
        V: FnMut(Piece),
    {
        let stride = grid.stride();
        let words = &mut grid.words;
        let first = (seed / 64, 1 << (seed % 64));
        let (mut size, mut columns, mut lowest) = (0_usize, 0_u64, 0_usize);
        self.pending.clear();
        self.pending.push(first);
        while let Some((mut at, reach)) = self.pending.pop().filter(|_| size <= most) {
            let bits = spread(reach & words[at], words[at]);
            if bits == 0 {
                continue;
            }
            words[at] ^= bits;
            size += bits.count_ones() as usize;
            columns |= bits;
            visit((at, bits));
            self.reach(words, at - stride, bits);
            self.reach(words, at - 1, bits << 63);
            self.reach(words, at + 1, bits >> 63);
            // A single cell with water on both sides leads nowhere but down: follow it at once.
            if bits.is_power_of_two() && bits & (1 | (1 << 63)) == 0 {
                while words[at + stride] & ((bits >> 1) * 7) == bits {
                    at += stride;
                    words[at] ^= bits;
                    size += 1;
                    visit((at, bits));
                }
            }
            self.reach(words, at + stride, bits);
            lowest = lowest.max(at);
        }
        let shape = if lowest < first.0 + stride {
            Shape::Row
        } else if columns == first.1 {
            Shape::Column
        } else {
            Shape::Bent
        };
        Component { size, shape }
    }

    #[inline]
    fn reach(&mut self, words: &[u64], at: usize, bits: u64) {
        if words[at] & bits != 0 {
            self.pending.push((at, bits));
        }
    }
}

/// Grows `bits` to the whole runs of `word` that they lie in.
#[inline]
fn spread(mut bits: u64, word: u64) -> u64 {
    while ((bits << 1) | (bits >> 1)) & word & !bits != 0 {
        // The carry of the sum runs to the right end at once; leftwards it is a cell a round.
        bits |= ((word.wrapping_add(bits) ^ word) | (bits >> 1)) & word;
    }
    bits
}

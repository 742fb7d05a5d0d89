//! The kernel for any CPU: four cells to a `u64`.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::fast::kernel::rows;
use crate::read::fast::kernel::vectors::{ByteMasks, LOW_BITS, Pattern, Progress, Vectors, word};

#[derive(Clone, Copy)]
pub struct Portable;

/// Multiplying by this gathers the four low bits at the top of the word.
const GATHER: u64 = (1 << 60) | (1 << 45) | (1 << 30) | (1 << 15);

impl Portable {
    #[inline(never)]
    pub fn read(self, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
        rows::read(self, text, grid, next)
    }
}

impl Vectors for Portable {
    #[inline(always)]
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64> {
        let pattern = u64::from(water) * LOW_BITS;
        let mut bits = 0_u64;
        let mut seen = 0_u64;
        let mut gather = |index: usize, mask: u64| {
            let cells = (word(&text[8 * index..]) ^ pattern) & mask;
            seen |= cells;
            bits |= (cells.wrapping_mul(GATHER) >> 60) << (4 * index);
        };
        for index in 0..count / 4 {
            gather(index, !0);
        }
        if count < 64 {
            gather(count / 4, (1 << (16 * (count % 4))) - 1);
        }
        (seen & !LOW_BITS == 0).then(|| bits)
    }

    #[inline(always)]
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64> {
        let mut bits = 0_u64;
        let mut wrong = 0_u64;
        for index in 0..4 {
            let part = word(&text[8 * index..]);
            wrong |= (part ^ pattern.water[index]) & pattern.fixed[index];
            bits |= ((part & pattern.cells[index]).wrapping_mul(GATHER) >> 60) << (4 * index);
        }
        (wrong == 0).then(|| bits)
    }

    #[inline(always)]
    fn classify(self, text: &[u8; 64]) -> ByteMasks {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let mut classes = ByteMasks::default();
        for index in 0..8 {
            let bytes = word(&text[8 * index..]);
            // Adding 128 - n to a byte under 128 sets its top bit if it is n or more.
            let from = |least: u8| (bytes & (127 * BYTES)) + u64::from(128 - least) * BYTES;
            let within = |least: u8, most: u8| from(least) & !from(most + 1) & !bytes;
            let mask = |tops: u64| {
                ((tops & (128 * BYTES)).wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * index)
            };
            classes.spaces |= mask(within(b'\t', b'\r') | within(b' ', b' '));
            classes.digits |= mask(within(b'0', b'1'));
            classes.odd |= mask(bytes << 7);
            classes.feeds |= mask(within(b'\n', b'\n'));
            classes.returns |= mask(within(b'\r', b'\r'));
        }
        classes
    }
}

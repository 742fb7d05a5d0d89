//! The kernel for any CPU: four cells to a `u64`.

use super::{LOW_BITS, Pairs, Pattern, Progress, read_rows, word};

#[derive(Clone, Copy)]
pub struct Portable;

/// Multiplying by this gathers the four low bits at the top of the word.
const GATHER: u64 = (1 << 60) | (1 << 45) | (1 << 30) | (1 << 15);

impl Portable {
    #[inline(never)]
    pub fn read(self, text: &[u8], side: usize, rows: &mut [u64]) -> Progress {
        read_rows(self, text, side, rows)
    }
}

impl Pairs for Portable {
    #[inline(always)]
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64> {
        let pattern = u64::from(water) * LOW_BITS;
        let (mut bits, mut seen) = (0_u64, 0_u64);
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
        (seen & !LOW_BITS == 0).then_some(bits)
    }

    #[inline(always)]
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64> {
        let (mut bits, mut wrong) = (0_u64, 0_u64);
        for index in 0..4 {
            let part = word(&text[8 * index..]);
            wrong |= (part ^ pattern.water[index]) & pattern.fixed[index];
            bits |= ((part & pattern.cells[index]).wrapping_mul(GATHER) >> 60) << (4 * index);
        }
        (wrong == 0).then_some(bits)
    }
}

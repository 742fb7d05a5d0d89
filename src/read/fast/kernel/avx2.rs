//! The vector kernel: 32 cells to a pair of registers. Its safe twin is `portable`.

use std::arch::x86_64::*;

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::fast::kernel::rows;
use crate::read::fast::kernel::vectors::{ByteMasks, Pattern, Progress, Vectors};

/// A value of this type proves that the CPU has AVX2 and POPCNT, because only `detect` can make
/// one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then(|| Avx2(()))
    }

    #[inline]
    pub fn read(self, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { self.read_with_avx2(text, grid, next) }
    }

    /// This compiles the shared loops with AVX2 switched on, so that the vector instructions are
    /// inlined into them.
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn read_with_avx2(self, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
        rows::read(self, text, grid, next)
    }

    /// Returns two masks with a bit for each of 32 pairs: the ships, and the pairs that are wrong.
    #[inline(always)]
    fn half(self, text: &[u8], water: u16) -> (u64, u64) {
        let pairs = text[..64].as_ptr().cast();
        // SAFETY: `self` proves that the CPU has AVX2. The two unaligned loads cover exactly
        // the 64 bytes sliced above.
        unsafe {
            let pattern = _mm256_set1_epi16(water as i16);
            let low = _mm256_xor_si256(_mm256_loadu_si256(pairs), pattern);
            let high = _mm256_xor_si256(_mm256_loadu_si256(pairs.add(1)), pattern);
            // Signed saturation keeps 0 and 1, and maps nothing else to them.
            let cells = _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0b11_01_10_00);
            let ships = _mm256_movemask_epi8(_mm256_slli_epi16(cells, 7));
            let wrong = _mm256_movemask_epi8(_mm256_adds_epu8(cells, _mm256_set1_epi8(126)));
            (u64::from(ships as u32), u64::from(wrong as u32))
        }
    }
}

impl Vectors for Avx2 {
    #[inline(always)]
    fn bits(self, text: &[u8; 128], water: u16, count: usize) -> Option<u64> {
        let (mut ships, mut wrong) = self.half(text, water);
        if count > 32 {
            let (more_ships, more_wrong) = self.half(&text[64..], water);
            ships |= more_ships << 32;
            wrong |= more_wrong << 32;
        }
        let wanted = if count < 64 { (1 << count) - 1 } else { !0 };
        (wrong & wanted == 0).then(|| ships & wanted)
    }

    #[inline(always)]
    fn short_row(self, text: &[u8; 32], pattern: &Pattern) -> Option<u64> {
        // SAFETY: `self` proves that the CPU has AVX2. Each unaligned load is of a 32-byte array.
        unsafe {
            let row = _mm256_loadu_si256(text.as_ptr().cast());
            let water = _mm256_loadu_si256(pattern.water.as_ptr().cast());
            let fixed = _mm256_loadu_si256(pattern.fixed.as_ptr().cast());
            let cells = _mm256_loadu_si256(pattern.cells.as_ptr().cast());
            let ships = _mm256_slli_epi16(_mm256_and_si256(row, cells), 15);
            let (low, high) = (_mm256_castsi256_si128(ships), _mm256_extracti128_si256(ships, 1));
            let bits = _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u64;
            (_mm256_testz_si256(_mm256_xor_si256(row, water), fixed) == 1).then(|| bits)
        }
    }

    #[inline(always)]
    fn classify(self, text: &[u8; 64]) -> ByteMasks {
        let mut classes = ByteMasks::default();
        for half in 0..2 {
            // SAFETY: `self` proves that the CPU has AVX2. The unaligned load is of 32 bytes,
            // from byte 0 or byte 32 of an array of 64, and the table has 16.
            unsafe {
                let bytes = _mm256_loadu_si256(text[32 * half..].as_ptr().cast());
                let all = |byte: u8| _mm256_set1_epi8(byte as i8);
                let mask =
                    |tops: __m256i| u64::from(_mm256_movemask_epi8(tops) as u32) << (32 * half);
                // Looked up by a byte's low four bits, this gives that same byte only for a space.
                let table = _mm_loadu_si128(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0".as_ptr().cast());
                let looked_up = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), bytes);
                classes.spaces |= mask(_mm256_cmpeq_epi8(looked_up, bytes));
                classes.digits |=
                    mask(_mm256_cmpeq_epi8(_mm256_or_si256(bytes, all(1)), all(b'1')));
                classes.odd |= mask(_mm256_slli_epi16(bytes, 7));
                classes.feeds |= mask(_mm256_cmpeq_epi8(bytes, all(b'\n')));
                classes.returns |= mask(_mm256_cmpeq_epi8(bytes, all(b'\r')));
            }
        }
        classes
    }
}

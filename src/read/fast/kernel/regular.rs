//! Rows with one separator between cells, each row laid out like the first.
//!
//! Each cell but the last is then a pair of bytes, a digit and a separator. XOR with the pair
//! for water leaves the cell's bit, and anything else in a pair that is wrong:
//!
//! ```text
//! "0 1 1 x "  ^  "0 0 0 0 "  =  0000 0001 0001 0048
//! ```

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::fast::kernel::vectors::{LOW_BITS, Pattern, Progress, Vectors, array, word};
use crate::read::scanner::SLACK_BYTES;
use crate::read::spaces::{LineCounter, is_space};

/// How the rows of a board are written.
struct Spacing {
    water: u16,
    /// Bytes from one row to the next.
    pitch: usize,
    /// The end of a row: a cell of water and the spaces after it. The mask says which bits must
    /// match.
    ending: u64,
    ending_mask: u64,
}

/// Reads whole rows, or returns `None` and leaves the grid as it was.
#[inline(always)]
pub fn read<V: Vectors>(
    vectors: V,
    text: &[u8],
    grid: &mut Grid,
    next: &mut Cell,
) -> Option<Progress> {
    if next.column > 0 {
        return None;
    }
    let side = grid.columns();
    let rows = grid.words_from(next.row);
    // The spaces after the first row, up to seven of them, show how every row must end.
    let buffered = text.len() - SLACK_BYTES;
    let last_cell = 2 * (side - 1);
    let after = text.get(last_cell..buffered).map_or(0, |_| word(&text[last_cell..]) & !0xff);
    let mut gap = 0_usize;
    let mut breaks = LineCounter::default();
    let mut spaces = after >> 8;
    while is_space(spaces as u8) {
        breaks.see(spaces as u8);
        spaces >>= 8;
        gap += 1;
    }
    if gap == 0 || (side > 1 && text[2] | 1 != b'1') {
        return None;
    }
    let separator = if matches!(text[1], b'\t' | b'\n') { text[1] } else { b' ' };
    let spacing = Spacing {
        water: u16::from_le_bytes([b'0', separator]),
        pitch: last_cell + 1 + gap,
        ending: after | u64::from(b'0'),
        ending_mask: (!0 >> (56 - 8 * gap)) & !1,
    };
    // These all run the same loop. It is compiled separately for the usual sides, so that the
    // compiler knows its length.
    let words = (side - 1) / 64;
    let rest = (side - 1) % 64;
    let done = match side {
        _ if spacing.pitch <= 32 => spacing.read_short(vectors, text, side, rows),
        1..=63 => spacing.read(vectors, text, (0, rest), rows, 1),
        65..=127 => spacing.read(vectors, text, (1, rest), rows, 2),
        128 => spacing.read(vectors, text, (1, 63), rows, 3),
        _ => spacing.read(vectors, text, (words, rest), rows, side / 64 + 1),
    };
    if done == 0 {
        return None;
    }
    let inner_breaks = if separator == b'\n' { done * (side - 1) } else { 0 };
    let lines = (done as u64 - 1) * breaks.count + inner_breaks as u64;
    next.row += done;
    Some(Progress { bytes: done * spacing.pitch - gap, lines })
}

/// This is 32 bytes of ones and 32 of zeros. A slice of it is a mask for any number of first bytes.
static EDGE: [u8; 64] = {
    let mut edge = [0; 64];
    let mut at = 0;
    while at < 32 {
        edge[at] = 0xff;
        at += 1;
    }
    edge
};

impl Spacing {
    /// Reads rows that fit one vector, each compared whole with a row of water.
    #[inline(always)]
    fn read_short<V: Vectors>(
        &self,
        vectors: V,
        mut text: &[u8],
        side: usize,
        rows: &mut [u64],
    ) -> usize {
        let first = |bytes: usize| -> &[u8; 32] { array(&EDGE[32 - bytes..]) };
        let in_cells = first(2 * side - 1);
        let in_row = first(self.pitch);
        let mut pattern = Pattern { water: [0; 4], fixed: [0; 4], cells: [0; 4] };
        for index in 0..4 {
            let part = |bytes: &[u8; 32]| word(&bytes[8 * index..]);
            let water = u64::from(self.water) * LOW_BITS;
            pattern.water[index] = (water & part(in_cells)) | (part(array(text)) & !part(in_cells));
            pattern.cells[index] = part(in_cells) & LOW_BITS;
            pattern.fixed[index] = part(in_row) & !pattern.cells[index];
        }
        for (done, row) in rows.iter_mut().enumerate() {
            if text.len() < self.pitch + SLACK_BYTES {
                return done;
            }
            match vectors.short_row(array(text), &pattern) {
                Some(bits) => *row = bits,
                None => return done,
            }
            text = &text[self.pitch..];
        }
        rows.len()
    }

    /// Reads rows that have `words` whole words of pairs, `rest` more pairs, and a last cell.
    #[inline(always)]
    fn read<V: Vectors>(
        &self,
        vectors: V,
        mut text: &[u8],
        (words, rest): (usize, usize),
        rows: &mut [u64],
        stride: usize,
    ) -> usize {
        let mut done = 0;
        for row in rows.chunks_exact_mut(stride) {
            if text.len() < self.pitch + SLACK_BYTES {
                break;
            }
            if self.read_row(vectors, text, (words, rest), row).is_none() {
                row.iter_mut().for_each(|half_read| *half_read = 0);
                break;
            }
            text = &text[self.pitch..];
            done += 1;
        }
        done
    }

    #[inline(always)]
    fn read_row<V: Vectors>(
        &self,
        vectors: V,
        text: &[u8],
        (words, rest): (usize, usize),
        row: &mut [u64],
    ) -> Option<()> {
        for index in 0..words {
            row[index] = vectors.bits(array(&text[128 * index..]), self.water, 64)?;
        }
        let tail: &[u8; SLACK_BYTES] = array(&text[128 * words..]);
        let end = word(&tail[2 * rest..]) ^ self.ending;
        row[words] = vectors.bits(array(tail), self.water, rest)? | ((end & 1) << rest);
        (end & self.ending_mask == 0).then(|| ())
    }
}

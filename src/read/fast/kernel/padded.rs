//! Cells with any run of ASCII spaces between them, as `printf("%3d")` writes.
//!
//! A window of text becomes masks with a bit for each byte. A cell is a 0 or 1 with a space
//! after it, and a ship's column is the number of cells before it, so water costs nothing:
//!
//! ```text
//! text     0  0  1   0 12 0
//! cells    1..1..1...1....     the 1 of 12 has no space after it, so reading stops there
//! ships    ......1........     two cells before it: column C
//! ```

use super::{Progress, Vectors, array};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::scanner::{SLACK_BYTES, is_space};

/// The last byte of a window only tells about the one before it.
const STEP: usize = 63;

/// A bit for each of 64 bytes.
#[derive(Default)]
pub struct ByteMasks {
    /// `0` and `1`.
    pub digits: u64,
    pub odd: u64,
    pub spaces: u64,
    pub feeds: u64,
    pub returns: u64,
}

/// Reads to the end of the board or, from inside a row, to the end of that row, after which
/// the rows may be regular again.
#[inline(always)]
pub fn read<V: Vectors>(vectors: V, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
    let (buffered, side) = (text.len() - SLACK_BYTES, grid.columns());
    let mut read = Progress::default();
    if buffered < 2 || !is_space(text[1]) {
        return read;
    }
    let wanted = if next.column > 0 { side - next.column } else { (side - next.row) * side };
    // Cells are counted from the start of the row `row`, which is kept near.
    let (mut row, mut count, mut left) = (next.row, next.column, wanted);
    loop {
        let window = vectors.classify(array(&text[read.bytes..]));
        let mut cells = window.digits & (window.spaces >> 1);
        // A CR with no LF after it may be a line break of its own, which the scanner counts.
        let right = (cells | window.spaces) & !(window.returns & !(window.feeds >> 1));
        let mut length = STEP;
        let is_last = right & below(STEP) != below(STEP)
            || buffered - read.bytes <= STEP + 1
            || cells.count_ones() as usize >= left;
        if is_last {
            let surplus = (0..left.min(32)).fold(cells, |bits, _| bits & bits.wrapping_sub(1));
            let stop = (!right | surplus).trailing_zeros() as usize;
            length = stop.min(STEP).min(buffered - read.bytes - 1);
            cells &= below(length);
        }
        let mut ships = cells & window.odd;
        while ships != 0 {
            let before = cells & (ships - 1) & !ships;
            let ship = wrapped(row, count + before.count_ones() as usize, side);
            grid.set(ship, true);
            ships &= ships - 1;
        }
        let after = wrapped(row, count + cells.count_ones() as usize, side);
        row = after.row;
        count = after.column;
        left -= cells.count_ones() as usize;
        read.lines += u64::from((window.feeds & below(length)).count_ones());
        read.bytes += length;
        if is_last {
            break;
        }
    }
    // The scanner must stand just after a token, so the spaces at the end are given back.
    while read.bytes > 0 && is_space(text[read.bytes - 1]) {
        read.bytes -= 1;
        read.lines -= u64::from(text[read.bytes] == b'\n');
    }
    *next = Cell { row, column: count };
    read
}

#[inline(always)]
fn below(bit: usize) -> u64 {
    (1 << bit) - 1
}

/// The cell that lies `column` cells after the start of `row`.
#[inline(always)]
fn wrapped(mut row: usize, mut column: usize, side: usize) -> Cell {
    while column >= side {
        column -= side;
        row += 1;
    }
    Cell { row, column }
}

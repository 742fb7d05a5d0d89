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

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::fast::kernel::vectors::{Progress, Vectors, array};
use crate::read::scanner::SLACK_BYTES;
use crate::read::spaces::is_space;

/// A window of 64 bytes moves on by 63. Its last byte only shows whether the byte before it ends a
/// token.
const STEP: usize = 63;

/// Reads to the end of the board or, from inside a row, to the end of that row, after which
/// the rows may be regular again.
#[inline(always)]
pub fn read<V: Vectors>(vectors: V, text: &[u8], grid: &mut Grid, next: &mut Cell) -> Progress {
    let buffered = text.len() - SLACK_BYTES;
    let side = grid.columns();
    let mut read = Progress::default();
    if buffered < 2 || !is_space(text[1]) {
        return read;
    }
    let wanted = if next.column > 0 { side - next.column } else { (side - next.row) * side };
    // `count` is the number of cells since the start of `row`. Both are brought up to date after
    // each window.
    let mut row = next.row;
    let mut count = next.column;
    let mut left = wanted;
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
    // The scanner must end just after a token, so the spaces at the end are not consumed.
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

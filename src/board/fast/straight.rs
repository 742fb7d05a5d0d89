//! A shortcut past the flood fill: takes a straight ship without visiting its neighbours.
//!
//! From a component's first cell, a ship can only run right or down. It is the whole component
//! if nothing hangs from it, which one mask tests for a word of cells:
//!
//! ```text
//! . # # # .   a row: the bits 01110, and none     . # .   a column: under each cell, the
//! . . . . .   of them in the word below           . # .   three bits are 010 until they
//!                                                 # . .   are x0x
//! ```
//!
//! If the component is not straight, the grid is left as it was, and the fill takes over.

use crate::board::cell::Cell;
use crate::board::fill::Component;
use crate::board::grid::Grid;

/// Removes the component whose first cell in reading order is `first`, if it is straight.
#[inline]
pub fn take(grid: &mut Grid, first: Cell) -> Option<Component> {
    match grid.ship_at(first, (1, 0)) {
        None => take_row(grid, first),
        Some(_) => take_column(grid, first),
    }
}

#[inline]
fn take_row(grid: &mut Grid, first: Cell) -> Option<Component> {
    let start = grid.word_of(first);
    let stride = grid.stride();
    let shift = first.column % 64;
    let mut word = start;
    let mut from = shift;
    let mut size = 0;
    loop {
        let run = (grid.words[word] >> from).trailing_ones() as usize;
        if ((grid.words[word + stride] >> from).trailing_zeros() as usize) < run {
            return None;
        }
        size += run;
        if from + run < 64 {
            break;
        }
        word += 1;
        from = 0;
    }
    // There is no ship before the first cell, so everything up to the last cell can be cleared.
    grid.words[start..word].iter_mut().for_each(|whole| *whole = 0);
    grid.words[word] &= !0 << ((shift + size) % 64);
    Some(Component {
        ends: [first, Cell { row: first.row, column: first.column + size - 1 }],
        size,
    })
}

#[inline]
fn take_column(grid: &mut Grid, first: Cell) -> Option<Component> {
    let start = grid.word_of(first);
    let stride = grid.stride();
    let bit = 1_u64 << (first.column % 64);
    // At the edge of a word, a neighbouring column lies in another word. The fill handles that
    // case.
    if first.column > 0 && bit & (1 | (1 << 63)) != 0 {
        return None;
    }
    let with_flanks = (bit << 1) | bit | (bit >> 1);
    let mut end = start;
    let mut size = 0;
    let words = &mut grid.words[..];
    while words[end] & with_flanks == bit {
        words[end] ^= bit;
        end += stride;
        size += 1;
    }
    if words[end] & bit != 0 {
        // Another cell is joined to the side of the column, so the cells that were removed are put
        // back.
        (0..size).for_each(|row| words[start + row * stride] |= bit);
        return None;
    }
    Some(Component {
        ends: [first, Cell { row: first.row + size - 1, column: first.column }],
        size,
    })
}

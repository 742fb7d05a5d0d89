//! A board as a bitset, 64 cells to a word.
//!
//! Every row starts a word and ends in at least one spare bit, and a spare row lies above and
//! below. That frame is always water, so a step from any cell to any neighbour stays in the
//! bitset, and the end of a row never meets the start of the next.
//!
//! A "spot" is the index of a cell's bit.

/// Up to this side a board and a column of water beside it fit in a `u128`.
pub const SMALL: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) words: Vec<u64>,
}

impl Grid {
    /// Makes this a board of water, keeping the allocation.
    #[inline]
    pub fn reset(&mut self, rows: usize, columns: usize) {
        self.rows = rows;
        self.columns = columns;
        self.words.clear();
        // A small board always has `SMALL` rows, so that work on it has a fixed length.
        if rows <= SMALL && columns <= SMALL {
            self.words.extend_from_slice(&[0; SMALL + 3]);
        } else {
            self.words.resize(self.row_start(rows + 1), 0);
        }
    }

    /// Words from one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.columns / 64 + 1
    }

    /// The index of a row's first word. Word 0 is the frame's top left corner.
    #[inline]
    pub(super) fn row_start(&self, row: usize) -> usize {
        1 + (row + 1) * self.stride()
    }

    /// The words of `row` and of the rows below it. Bits past the last column must stay 0.
    #[inline]
    pub fn rows_from(&mut self, row: usize) -> &mut [u64] {
        let (start, end) = (self.row_start(row), self.row_start(self.rows));
        &mut self.words[start..end]
    }

    #[inline]
    pub(super) fn is_ship(&self, spot: usize) -> bool {
        (self.words[spot / 64] >> (spot % 64)) & 1 == 1
    }

    /// The first ship cell, given that there is none before the spot `from`.
    #[inline]
    pub(super) fn first_ship(&self, from: usize) -> Option<usize> {
        let mut word = from / 64;
        // Most of a large board is open sea.
        while let Some(&[a, b, c, d]) = self.words.get(word..word + 4) {
            if a | b | c | d != 0 {
                break;
            }
            word += 4;
        }
        word += self.words[word..].iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.words[word].trailing_zeros() as usize)
    }
}

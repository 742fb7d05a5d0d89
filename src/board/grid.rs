//! A board: for each cell, ship or water. It is a bitset, 64 cells to a word.
//!
//! Every row starts a word and ends in at least one spare bit, and a spare row lies below. That
//! frame is always water, so a shortcut may look one cell past the board without a test.

use super::cell::{Cell, Step};

/// Up to this side, a board and a column of water beside it fit in a `u128`.
pub const MAX_SMALL_SIDE: usize = 10;

#[derive(Clone, Debug, Default, Hash, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    pub(super) words: Vec<u64>,
}

impl Grid {
    /// Makes this a board of water, keeping the allocation.
    #[inline]
    pub fn reset(&mut self, rows: usize, columns: usize) {
        self.rows = rows;
        self.columns = columns;
        // A small board always gets the same number of words, so that loops over it have a fixed
        // length.
        let is_small = rows <= MAX_SMALL_SIDE && columns <= MAX_SMALL_SIDE;
        let length = if is_small { MAX_SMALL_SIDE + 1 } else { (rows + 1) * self.stride() };
        if is_small && self.words.len() == length {
            // The compiler knows this length, so it clears the words without a call.
            self.words[..=MAX_SMALL_SIDE].fill(0);
        } else {
            // `fill` writes zeros faster than `resize`, which is left to add the missing words.
            self.words.truncate(length);
            self.words.fill(0);
            self.words.resize(length, 0);
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        (self.words[self.word_of(cell)] >> (cell.column % 64)) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, ship: bool) {
        let word = self.word_of(cell);
        let bit = cell.column % 64;
        self.words[word] = (self.words[word] & !(1 << bit)) | (u64::from(ship) << bit);
    }

    /// The cell one step away, if it is on the board and is a ship.
    #[inline]
    pub fn ship_at(&self, cell: Cell, (down, right): Step) -> Option<Cell> {
        cell.step(down, right).filter(|&near| self.contains(near) && self.get(near))
    }

    /// The first ship cell in reading order, given that there is none before `from`.
    #[inline]
    pub fn first_ship(&self, from: Cell) -> Option<Cell> {
        let mut word = from.row * self.stride() + from.column / 64;
        // Most of a large board is water, so four words are skipped at a time.
        while self.words.get(word..word + 4).map_or(false, |four| four == [0; 4]) {
            word += 4;
        }
        word += self.words[word..].iter().position(|&bits| bits != 0)?;
        Some(self.cell_of(word, self.words[word]))
    }

    /// How many words there are from the start of one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.columns / 64 + 1
    }

    #[inline]
    pub(super) fn word_of(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        cell.row * self.stride() + cell.column / 64
    }

    /// The cell that the lowest set bit of `bits` stands for, in the word with this index.
    #[inline]
    pub(super) fn cell_of(&self, word: usize, bits: u64) -> Cell {
        let column = word % self.stride() * 64 + bits.trailing_zeros() as usize;
        Cell { row: word / self.stride(), column }
    }

    /// The words of `row` and of the rows below it. Bits past the last column must stay 0.
    #[inline]
    pub fn words_from(&mut self, row: usize) -> &mut [u64] {
        let start = row * self.stride();
        let end = self.rows * self.stride();
        &mut self.words[start..end]
    }
}

// `testcases/solutions/mod.rs` cuts this file here, by these words. A judge needs nothing below.

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut grid = Self::default();
        grid.reset(rows, columns);
        grid
    }

    pub fn from_fn(rows: usize, columns: usize, mut is_ship: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::new(rows, columns);
        for row in 0..rows {
            for column in 0..columns {
                grid.set(Cell { row, column }, is_ship(Cell { row, column }));
            }
        }
        grid
    }

    /// The cells that are set, in reading order.
    pub fn ships(&self) -> impl Iterator<Item = Cell> {
        (0..self.words.len()).flat_map(|word| self.ships_in(word))
    }

    pub(super) fn ships_in(&self, word: usize) -> impl Iterator<Item = Cell> {
        let some = |bits: u64| Some(bits).filter(|&bits| bits != 0);
        std::iter::successors(some(self.words[word]), move |&bits| some(bits & (bits - 1)))
            .map(move |bits| self.cell_of(word, bits))
    }
}

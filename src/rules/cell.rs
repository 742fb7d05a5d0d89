//! Cells by row and column, for everything but the bare filter, which works on words.

use super::grid::Grid;

/// Counted from 0. The order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut grid = Self::default();
        grid.reset(rows, columns);
        grid
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn set(&mut self, cell: Cell, ship: bool) {
        let spot: usize = self.spot(cell);
        let word: &mut u64 = &mut self.words[spot / 64];
        *word = (*word & !(1 << (spot % 64))) | (u64::from(ship) << (spot % 64));
    }

    pub(super) fn spot(&self, cell: Cell) -> usize {
        debug_assert!(cell.row < self.rows && cell.column < self.columns);
        self.row_start(cell.row) * 64 + cell.column
    }
}

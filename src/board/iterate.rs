//! Iterators over the cells of a grid, which the verdict itself does not need.

use crate::board::cell::{Cell, Step};
use crate::board::grid::Grid;

impl Grid {
    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns();
        (0..self.rows() * columns).map(move |at| Cell { row: at / columns, column: at % columns })
    }

    /// The cells of the board that are one of `steps` away.
    pub fn around(&self, cell: Cell, steps: [Step; 4]) -> impl Iterator<Item = Cell> {
        let stepped = steps.into_iter().filter_map(move |(down, right)| cell.step(down, right));
        stepped.filter(|&near| self.contains(near))
    }

    /// Whether a ship is at one of these steps from the cell.
    pub fn has_ship_around(&self, cell: Cell, steps: [Step; 4]) -> bool {
        self.around(cell, steps).any(|near| self.get(near))
    }
}

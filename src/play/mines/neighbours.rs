//! The eight cells around a cell.

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::grid::Grid;

pub(super) fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    grid.around(cell, SIDES).chain(grid.around(cell, CORNERS))
}

pub(super) fn count_around(grid: &Grid, cell: Cell) -> usize {
    neighbours(grid, cell).filter(|&near| grid.get(near)).count()
}

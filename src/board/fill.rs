//! Finds a component by flood fill.
//!
//! A component grows through shared sides only, so these are two, and the corner between them
//! is a separate fault:
//!
//! ```text
//! # # . .
//! . . # .
//! ```

use super::cell::{Cell, SIDES};
use super::grid::Grid;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Component {
    /// Its first and last cells in reading order.
    pub ends: [Cell; 2],
    pub size: usize,
}

impl Component {
    /// A component is straight if it lies in one row, or if it has just one cell in each of its
    /// rows.
    pub fn is_straight(&self) -> bool {
        let rows = self.ends[1].row - self.ends[0].row + 1;
        rows == 1 || rows == self.size
    }
}

#[derive(Default)]
pub struct FloodFill {
    pending: VecDeque<Cell>,
}

impl FloodFill {
    /// Removes from the grid the component that holds the ship cell `seed`. `should_continue` gets
    /// each cell and the size so far, and the fill stops early if it returns false.
    #[inline]
    pub fn take<F>(&mut self, grid: &mut Grid, seed: Cell, mut should_continue: F) -> Component
    where
        F: FnMut(Cell, usize) -> bool,
    {
        let mut found = Component { ends: [seed, seed], size: 0 };
        grid.set(seed, false);
        self.pending.clear();
        self.pending.push_back(seed);
        while let Some(cell) = self.pending.pop_front() {
            found.ends = [found.ends[0].min(cell), found.ends[1].max(cell)];
            found.size += 1;
            if !should_continue(cell, found.size) {
                break;
            }
            for &step in &SIDES {
                if let Some(near) = grid.ship_at(cell, step) {
                    grid.set(near, false);
                    self.pending.push_back(near);
                }
            }
        }
        found
    }
}

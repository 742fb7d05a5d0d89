//! The flood fill for those who want each component's cells.

use super::cell::Cell;
use super::fill::{Component, Flood};
use super::grid::Grid;
use std::iter::successors;

pub struct Components {
    left: Grid,
    flood: Flood,
    /// The spot of the latest component's first cell.
    from: usize,
    /// The latest component, as a bitset so that a winding one takes no more room than a board.
    taken: Vec<u64>,
    taken_words: Vec<usize>,
}

impl Components {
    pub fn new(grid: Grid) -> Self {
        let taken = vec![0; grid.words.len()];
        Self { left: grid, flood: Flood::default(), from: 0, taken, taken_words: Vec::new() }
    }

    /// Takes the next component in reading order.
    pub fn take_next(&mut self) -> Option<Component> {
        self.from = self.left.first_ship(self.from)?;
        Some(self.take(self.from))
    }

    /// Takes the component that holds `cell` and returns its cells: none if it has been taken.
    pub fn take_at(&mut self, cell: Cell) -> Vec<Cell> {
        self.take(self.left.spot(cell));
        self.cells().collect()
    }

    fn take(&mut self, seed: usize) -> Component {
        for word in self.taken_words.drain(..) {
            self.taken[word] = 0;
        }
        let component = self.flood.take(&mut self.left, seed, usize::MAX, |(word, bits)| {
            if self.taken[word] == 0 {
                self.taken_words.push(word);
            }
            self.taken[word] |= bits;
        });
        self.taken_words.sort_unstable();
        component
    }

    /// The latest component, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.taken_words.iter().flat_map(|&word| {
            let Cell { row, column } = self.left.cell(word * 64);
            let fewer = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            successors(Some(self.taken[word]), fewer)
                .map(move |bits| Cell { row, column: column + bits.trailing_zeros() as usize })
        })
    }

    /// What has not been taken yet.
    pub fn left(&self) -> &Grid {
        &self.left
    }
}

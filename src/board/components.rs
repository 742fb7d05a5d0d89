//! Takes the components of a board one by one, and can list the cells of each.

use super::cell::Cell;
use super::fill::{Component, FloodFill};
use super::grid::Grid;
use crate::board::cell::CORNERS;

pub struct Components {
    left: Grid,
    flood: FloodFill,
    /// The first cell of the latest component.
    from: Cell,
    /// The cells of the latest component. A grid takes less memory than a list when the component
    /// is huge.
    taken: Grid,
    /// The words of `taken` that are not zero.
    taken_words: Vec<usize>,
}

impl Components {
    pub fn new(left: Grid) -> Self {
        let taken = Grid::new(left.rows(), left.columns());
        Self {
            left,
            flood: FloodFill::default(),
            from: Cell::default(),
            taken,
            taken_words: vec![],
        }
    }

    /// Takes the next component in reading order.
    pub fn take_next(&mut self) -> Option<Component> {
        self.from = self.left.first_ship(self.from)?;
        Some(self.take(self.from))
    }

    /// Takes the component that holds `cell` and returns its cells: none if it has been taken.
    pub fn take_at(&mut self, cell: Cell) -> Vec<Cell> {
        if !self.left.get(cell) {
            return Vec::new();
        }
        self.take(cell);
        self.cells().collect()
    }

    fn take(&mut self, seed: Cell) -> Component {
        for word in self.taken_words.drain(..) {
            self.taken.words[word] = 0;
        }
        let component = self.flood.take(&mut self.left, seed, |cell, _| {
            let word = self.taken.word_of(cell);
            if self.taken.words[word] == 0 {
                self.taken_words.push(word);
            }
            self.taken.set(cell, true);
            true
        });
        self.taken_words.sort_unstable();
        component
    }

    /// The cells of the latest component, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.taken_words.iter().flat_map(|&word| self.taken.ships_in(word))
    }

    /// The ships that have not been taken yet.
    pub fn left(&self) -> &Grid {
        &self.left
    }
}

/// The cells of every component, with the components and their cells in reading order.
pub fn components(grid: &Grid) -> Vec<Vec<Cell>> {
    let mut components = Components::new(grid.clone());
    std::iter::from_fn(|| components.take_next().map(|_| components.cells().collect())).collect()
}

/// The number of cells in each component, with the components in reading order.
pub fn component_sizes(grid: &Grid) -> Vec<usize> {
    let mut components = Components::new(grid.clone());
    std::iter::from_fn(|| components.take_next().map(|component| component.size)).collect()
}

/// The sizes that the components would have if cells were also joined through their corners.
pub fn sizes_joined_at_corners(grid: &Grid) -> Vec<usize> {
    let mut components = Components::new(grid.clone());
    let mut sizes = Vec::new();
    for first in grid.ships() {
        let mut pending = components.take_at(first);
        let mut size = 0;
        while let Some(cell) = pending.pop() {
            size += 1;
            pending.extend(grid.around(cell, CORNERS).flat_map(|near| components.take_at(near)));
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    sizes
}

/// The fleet that declares ships of these sizes, with the shortest first.
pub fn fleet_of(sizes: impl IntoIterator<Item = usize>) -> Vec<u32> {
    let mut fleet: Vec<_> = sizes.into_iter().map(|size| size as u32).collect();
    fleet.sort_unstable();
    fleet
}

/// The lengths of the ships of a fleet, with the longest first.
pub fn longest_first(fleet: &[u32]) -> Vec<usize> {
    let mut lengths: Vec<_> = fleet.iter().map(|&size| size as usize).collect();
    lengths.sort_unstable();
    lengths.reverse();
    lengths
}

//! All that one player knows of the other's board: the fleet's sizes and the answers to shots.

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::components::{Components, longest_first};
use crate::board::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
}

pub struct Chart {
    shot: Grid,
    hits: Grid,
    sunk: Grid,
    /// The sizes of all the ships, and of those that are still afloat. The longest come first.
    sizes: Vec<usize>,
    afloat: Vec<usize>,
}

impl Chart {
    pub fn new(side: usize, fleet: &[u32]) -> Self {
        let afloat = longest_first(fleet);
        let empty = || Grid::new(side, side);
        Self { shot: empty(), hits: empty(), sunk: empty(), sizes: afloat.clone(), afloat }
    }

    pub fn side(&self) -> usize {
        self.shot.rows()
    }

    pub fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    /// The size of every ship, longest first.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The answer to the shot at this cell, if there was one. Every cell of a sunk ship gives
    /// `Sunk`.
    pub fn answer(&self, cell: Cell) -> Option<Answer> {
        self.shot.get(cell).then(|| match (self.sunk.get(cell), self.hits.get(cell)) {
            (true, _) => Answer::Sunk,
            (_, true) => Answer::Hit,
            _ => Answer::Miss,
        })
    }

    pub fn shots(&self) -> usize {
        self.shot.ships().count()
    }

    pub fn unshot(&self) -> impl Iterator<Item = Cell> {
        self.shot.cells().filter(|&cell| !self.shot.get(cell))
    }

    /// The cells where a ship that is still afloat could be, by the no-touch rule.
    pub fn possible_cells(&self) -> Grid {
        let is_open = |cell: Cell| matches!(self.answer(cell), None | Some(Answer::Hit));
        let mut possible = Grid::from_fn(self.side(), self.side(), is_open);
        for hit in self.hits.ships() {
            let sides = self.hits.around(hit, SIDES).filter(|_| self.sunk.get(hit));
            self.hits.around(hit, CORNERS).chain(sides).for_each(|near| possible.set(near, false));
        }
        possible
    }

    pub fn record(&mut self, cell: Cell, answer: Answer) {
        self.shot.set(cell, true);
        self.hits.set(cell, answer != Answer::Miss);
        if answer == Answer::Sunk {
            // Ships do not touch, so the hits joined to this one are the ship.
            let ship = Components::new(self.hits.clone()).take_at(cell);
            ship.iter().for_each(|&part| self.sunk.set(part, true));
            if let Some(index) = self.afloat.iter().position(|&size| size == ship.len()) {
                self.afloat.remove(index);
            }
        }
    }
}

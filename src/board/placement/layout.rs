//! Ships on a square board, added one at a time under the no-touch rule.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::support::random::Random;

#[derive(Clone, Copy, Debug)]
pub struct Ship {
    /// The top left cell.
    pub start: Cell,
    pub length: usize,
    pub vertical: bool,
}

impl Ship {
    pub fn new(row: usize, column: usize, length: usize, vertical: bool) -> Self {
        Self { start: Cell { row, column }, length, vertical }
    }

    /// The ship that runs from `end` by repeating `step`, unless it leaves by the top or left.
    pub fn from_end(end: Cell, (down, right): (isize, isize), length: usize) -> Option<Self> {
        let steps = length as isize - 1;
        let start = end.min(end.step(down * steps, right * steps)?);
        Some(Self { start, length, vertical: down != 0 })
    }

    fn cell(self, index: usize) -> Cell {
        let (down, right) = if self.vertical { (index, 0) } else { (0, index) };
        Cell { row: self.start.row + down, column: self.start.column + right }
    }

    pub fn end(self) -> Cell {
        self.cell(self.length - 1)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |index| self.cell(index))
    }

    /// The distance as a king moves in chess. It is 0 for a cell of the ship, and 1 for a cell that
    /// touches it.
    pub fn distance(self, cell: Cell) -> usize {
        let start = self.start;
        let end = self.end();
        let down = cell.row.abs_diff(cell.row.clamp(start.row, end.row));
        down.max(cell.column.abs_diff(cell.column.clamp(start.column, end.column)))
    }

    /// Its own cells and all that touch them, on a board of this side.
    fn surroundings(self, side: usize) -> impl Iterator<Item = Cell> {
        let span = move |first: usize, last: usize| first.saturating_sub(1)..side.min(last + 2);
        let start = self.start;
        let end = self.end();
        span(start.row, end.row).flat_map(move |row| {
            span(start.column, end.column).map(move |column| Cell { row, column })
        })
    }

    /// Every position for a ship of this length, each once.
    pub fn positions(length: usize, side: usize) -> impl Iterator<Item = Self> {
        let starts = (side + 1).saturating_sub(length);
        let ways = if length == 1 { 1 } else { 2 };
        (0..side * starts * ways).map(move |index| {
            let across = index % side;
            let along = index / side % starts;
            Self::along(across, along, length, index >= side * starts)
        })
    }

    /// A horizontal ship in row `across` that starts at column `along`. For a vertical ship the two
    /// swap their meanings.
    pub fn along(across: usize, along: usize, length: usize, vertical: bool) -> Self {
        let (row, column) = if vertical { (along, across) } else { (across, along) };
        Self::new(row, column, length, vertical)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PlacementError {
    OffBoard,
    Overlaps(Cell),
    Touches(Cell),
}

#[derive(Clone, Debug)]
pub struct Layout {
    ships: Vec<Ship>,
    grid: Grid,
}

impl Layout {
    pub fn new(side: usize) -> Self {
        Self { ships: Vec::new(), grid: Grid::new(side, side) }
    }

    /// The ships are not checked.
    pub fn of(ships: &[Ship], side: usize) -> Self {
        let mut layout = Self::new(side);
        ships.iter().for_each(|&ship| layout.force(ship));
        layout
    }

    pub fn side(&self) -> usize {
        self.grid.rows()
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Finds a ship cell under or around `ship`, which must lie on the board.
    fn obstacle(&self, ship: Ship) -> Option<Cell> {
        ship.surroundings(self.side()).find(|&cell| self.grid.get(cell))
    }

    fn has_room(&self, ship: Ship) -> bool {
        self.grid.contains(ship.end()) && self.obstacle(ship).is_none()
    }

    pub fn add(&mut self, ship: Ship) -> Result<(), PlacementError> {
        self.check(ship).map(|()| self.force(ship))
    }

    pub fn check(&self, ship: Ship) -> Result<(), PlacementError> {
        if !self.grid.contains(ship.end()) {
            return Err(PlacementError::OffBoard);
        }
        if let Some(near) = self.obstacle(ship) {
            let under = ship.cells().find(|&cell| self.grid.get(cell));
            return Err(under.map_or(PlacementError::Touches(near), PlacementError::Overlaps));
        }
        Ok(())
    }

    /// Adds a ship that lies on the board, whatever it touches.
    pub fn force(&mut self, ship: Ship) {
        ship.cells().for_each(|cell| self.grid.set(cell, true));
        self.ships.push(ship);
    }

    pub fn remove(&mut self, index: usize) -> Ship {
        let ship = self.ships.remove(index);
        ship.cells().for_each(|cell| self.grid.set(cell, false));
        ship
    }

    pub fn legal_positions(&self, length: usize) -> impl Iterator<Item = Ship> {
        Ship::positions(length, self.side()).filter(|&ship| self.has_room(ship))
    }

    /// Adds a ship at a uniformly random legal position. On a board too large to list them
    /// all, it may miss a rare one.
    pub fn add_anywhere(&mut self, length: usize, random: &mut Random) -> Option<()> {
        const MAX_LISTED_SIDE: usize = 32;
        let side = self.side();
        let starts = side.checked_sub(length)? + 1;
        let draw = |_| Ship::along(random.below(side), random.below(starts), length, random.coin());
        let mut found = (0..100).map(draw).find(|&ship| self.has_room(ship));
        if found.is_none() && side <= MAX_LISTED_SIDE {
            let legal: Vec<Ship> = self.legal_positions(length).collect();
            found = (!legal.is_empty()).then(|| random.pick(&legal));
        }
        found.map(|ship| self.force(ship))
    }

    /// The same ships on a board at least as large, turned and mirrored at random.
    pub fn turned(&self, side: usize, random: &mut Random) -> Self {
        let flip = random.coin();
        let mirror = random.coin();
        let swap = random.coin();
        let mut turned = Self::new(side);
        for ship in &self.ships {
            let row = if flip { side - 1 - ship.end().row } else { ship.start.row };
            let column = if mirror { side - 1 - ship.end().column } else { ship.start.column };
            let (row, column) = if swap { (column, row) } else { (row, column) };
            turned.force(Ship::new(row, column, ship.length, ship.vertical != swap));
        }
        turned
    }
}

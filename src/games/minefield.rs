//! Minesweeper.

use crate::random::Random;
use crate::rules::cell::{CORNERS, Cell, SIDES};
use crate::rules::components::Components;
use crate::rules::grid::Grid;

pub const LARGEST_SIDE: usize = 99;

/// A size, with at least one mine and at least one free cell.
#[derive(Clone, Copy)]
pub struct Setup {
    rows: usize,
    columns: usize,
    mines: usize,
}

impl Setup {
    pub const BEGINNER: Self = Self { rows: 9, columns: 9, mines: 10 };
    pub const INTERMEDIATE: Self = Self { rows: 16, columns: 16, mines: 40 };
    pub const EXPERT: Self = Self { rows: 16, columns: 30, mines: 99 };

    pub fn new((rows, columns): (usize, usize), mines: usize) -> Option<Self> {
        (1..rows * columns).contains(&mines).then_some(Self { rows, columns, mines })
    }

    pub fn size(self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub fn mines(self) -> usize {
        self.mines
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// On the mine in this cell.
    Lost(Cell),
    GivenUp,
}

/// What the player may know of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Closed,
    Flag,
    Number(usize),
    Mine,
}

pub enum Refusal {
    Flagged,
    AlreadyOpen,
    /// A number was opened again without as many flags around it.
    Flags {
        set: usize,
        needed: usize,
    },
}

pub struct Minefield {
    setup: Setup,
    random: Random,
    /// Empty until the first cell is opened.
    mines: Grid,
    /// The areas of zeros that are still closed, known once the mines are laid.
    zeros: Components,
    open: Grid,
    flags: Grid,
    status: Status,
}

fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    grid.around(cell, SIDES).chain(grid.around(cell, CORNERS))
}

fn count_around(grid: &Grid, cell: Cell) -> usize {
    neighbours(grid, cell).filter(|&near| grid.get(near)).count()
}

impl Minefield {
    pub fn new(setup: Setup, random: Random) -> Self {
        let empty = || Grid::new(setup.rows, setup.columns);
        Self {
            setup,
            random,
            mines: empty(),
            zeros: Components::new(empty()),
            open: empty(),
            flags: empty(),
            status: Status::Playing,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The mines less the flags, which may be too many.
    pub fn mines_left(&self) -> isize {
        let flags = self.flags.cells().filter(|&cell| self.flags.get(cell));
        self.setup.mines as isize - flags.count() as isize
    }

    pub fn sight(&self, cell: Cell) -> Sight {
        let is_shown = matches!(self.status, Status::Lost(_) | Status::GivenUp);
        match (self.open.get(cell), self.flags.get(cell)) {
            _ if is_shown && self.mines.get(cell) => Sight::Mine,
            (true, _) => Sight::Number(count_around(&self.mines, cell)),
            (_, true) => Sight::Flag,
            _ => Sight::Closed,
        }
    }

    pub fn give_up(&mut self) {
        self.status = Status::GivenUp;
    }

    pub fn toggle_flag(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.open.get(cell) {
            return Err(Refusal::AlreadyOpen);
        }
        self.flags.set(cell, !self.flags.get(cell));
        Ok(())
    }

    /// Opens a closed cell, or the cells around a number whose flags are all set.
    pub fn open(&mut self, cell: Cell) -> Result<(), Refusal> {
        let is_closed = |&near: &Cell| self.sight(near) == Sight::Closed;
        let cells = match self.sight(cell) {
            Sight::Closed | Sight::Mine => vec![cell],
            Sight::Flag => return Err(Refusal::Flagged),
            Sight::Number(needed) => {
                let closed: Vec<Cell> = neighbours(&self.open, cell).filter(is_closed).collect();
                match count_around(&self.flags, cell) {
                    _ if closed.is_empty() => return Err(Refusal::AlreadyOpen),
                    set if set != needed => return Err(Refusal::Flags { set, needed }),
                    _ => closed,
                }
            }
        };
        if !self.open.cells().any(|cell| self.open.get(cell)) {
            self.lay_mines(cell);
        }
        if let Some(&mine) = cells.iter().find(|&&cell| self.mines.get(cell)) {
            self.status = Status::Lost(mine);
            return Ok(());
        }
        self.spread(cells);
        if self.open.cells().all(|cell| self.open.get(cell) || self.mines.get(cell)) {
            (self.status, self.flags) = (Status::Won, self.mines.clone());
        }
        Ok(())
    }

    /// Keeps the first cell free, and its neighbours too if the mines leave room for that.
    fn lay_mines(&mut self, first: Cell) {
        let near: Vec<Cell> = neighbours(&self.mines, first).collect();
        let mut places: Vec<Cell> = self.mines.cells().filter(|&cell| cell != first).collect();
        if places.len() - near.len() > self.setup.mines {
            places.retain(|cell| !near.contains(cell));
        }
        self.random.shuffle(&mut places);
        for &cell in &places[..self.setup.mines] {
            self.mines.set(cell, true);
        }
        let mut zeros = Grid::new(self.setup.rows, self.setup.columns);
        for cell in zeros.cells() {
            zeros.set(cell, !self.mines.get(cell) && count_around(&self.mines, cell) == 0);
        }
        self.zeros = Components::new(zeros);
    }

    /// Opens free cells, and around every zero that they lead to.
    fn spread(&mut self, mut pending: Vec<Cell>) {
        while let Some(cell) = pending.pop() {
            self.open.set(cell, true);
            self.flags.set(cell, false);
            // The fill goes through sides. An area beyond a corner is reached from the rim.
            for zero in self.zeros.take_at(cell) {
                pending.extend(neighbours(&self.mines, zero));
            }
        }
    }
}

//! Minesweeper.

use super::no_guess;
use crate::board::cell::Cell;
use crate::board::components::Components;
use crate::board::grid::Grid;
use crate::play::mines::neighbours::{count_around, neighbours};
use crate::play::moves::{MoveError, on_board};
use crate::support::random::Random;

pub const MAX_FIELD_SIDE: usize = 99;

/// A size, with at least one mine and at least one free cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FieldSetup {
    rows: usize,
    columns: usize,
    mines: usize,
}

impl FieldSetup {
    pub const BEGINNER: Self = Self { rows: 9, columns: 9, mines: 10 };
    pub const INTERMEDIATE: Self = Self { rows: 16, columns: 16, mines: 40 };
    pub const EXPERT: Self = Self { rows: 16, columns: 30, mines: 99 };
    pub const PRESETS: [Self; 3] = [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];

    pub fn new((rows, columns): (usize, usize), mines: usize) -> Option<Self> {
        (Self::is_size(rows, columns) && (1..rows * columns).contains(&mines)).then_some(Self {
            rows,
            columns,
            mines,
        })
    }

    pub fn is_size(rows: usize, columns: usize) -> bool {
        [rows, columns].iter().all(|side| (1..=MAX_FIELD_SIDE).contains(side)) && rows * columns > 1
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
pub enum CellView {
    Closed,
    Flag,
    Number(usize),
    /// These are seen only after a loss.
    Mine,
    RightFlag,
    WrongFlag,
}

/// Whether the field can be cleared with no guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoGuess {
    Off,
    On,
    /// A field with no guessing was asked for, but the mines are too dense for that.
    TooDense,
}

/// Its public methods reveal only what the player may know.
pub struct Minefield {
    setup: FieldSetup,
    no_guess_state: NoGuess,
    random: Random,
    first_cell: Option<Cell>,
    /// This is empty until the first cell is opened.
    mines: Grid,
    /// The areas of zeros that are still closed, known once the mines are laid.
    zeros: Components,
    open: Grid,
    flags: Grid,
    status: Status,
}

impl Minefield {
    pub fn new(setup: FieldSetup, no_guess: bool, random: Random) -> Self {
        let empty = || Grid::new(setup.rows, setup.columns);
        Self {
            setup,
            no_guess_state: if no_guess { NoGuess::On } else { NoGuess::Off },
            random,
            first_cell: None,
            mines: empty(),
            zeros: Components::new(empty()),
            open: empty(),
            flags: empty(),
            status: Status::Playing,
        }
    }

    pub fn setup(&self) -> FieldSetup {
        self.setup
    }

    pub fn no_guess_state(&self) -> NoGuess {
        self.no_guess_state
    }

    pub fn has_begun(&self) -> bool {
        self.first_cell.is_some()
    }

    /// The cell that was opened first, around which the mines were laid.
    pub fn first_cell(&self) -> Option<Cell> {
        self.first_cell
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of mines minus the number of flags. It is negative if there are too many flags.
    pub fn mines_left(&self) -> isize {
        self.setup.mines as isize - self.flags.ships().count() as isize
    }

    pub fn cell_view(&self, cell: Cell) -> CellView {
        let is_shown = matches!(self.status, Status::Lost(_) | Status::GivenUp);
        match (self.open.get(cell), self.flags.get(cell)) {
            (_, true) if is_shown && self.mines.get(cell) => CellView::RightFlag,
            (_, true) if is_shown && self.has_begun() => CellView::WrongFlag,
            _ if is_shown && self.mines.get(cell) => CellView::Mine,
            (true, _) => CellView::Number(count_around(&self.mines, cell)),
            (_, true) => CellView::Flag,
            _ => CellView::Closed,
        }
    }

    pub fn give_up(&mut self) {
        self.status = Status::GivenUp;
    }

    pub fn toggle_flag(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.open.get(on_board(&self.open, cell)?) {
            return Err(MoveError::AlreadyOpen(cell));
        }
        self.flags.set(cell, !self.flags.get(cell));
        Ok(())
    }

    /// Opens a closed cell, or the cells around a number whose flags are all set.
    pub fn open(&mut self, cell: Cell) -> Result<(), MoveError> {
        let is_closed = |&near: &Cell| self.cell_view(near) == CellView::Closed;
        let cells = match self.cell_view(on_board(&self.open, cell)?) {
            CellView::Closed | CellView::Mine => vec![cell],
            CellView::Flag | CellView::RightFlag | CellView::WrongFlag => {
                return Err(MoveError::Flagged(cell));
            }
            CellView::Number(needed) => {
                let closed: Vec<Cell> = neighbours(&self.open, cell).filter(is_closed).collect();
                match count_around(&self.flags, cell) {
                    _ if closed.is_empty() => return Err(MoveError::AlreadyOpen(cell)),
                    set if set != needed => return Err(MoveError::Flags { cell, set, needed }),
                    _ => closed,
                }
            }
        };
        if !self.has_begun() {
            self.first_cell = Some(cell);
            self.lay_mines(cell);
        }
        if let Some(&mine) = cells.iter().find(|&&cell| self.mines.get(cell)) {
            self.status = Status::Lost(mine);
            return Ok(());
        }
        self.spread(cells);
        if self.open.cells().all(|cell| self.open.get(cell) || self.mines.get(cell)) {
            self.status = Status::Won;
            self.flags = self.mines.clone();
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
        if self.no_guess_state == NoGuess::On {
            match no_guess::rearrange_mines(&self.mines, first, &places, &mut self.random) {
                Some(mines) => self.mines = mines,
                None => self.no_guess_state = NoGuess::TooDense,
            }
        }
        let is_zero = |cell| !self.mines.get(cell) && count_around(&self.mines, cell) == 0;
        self.zeros = Components::new(Grid::from_fn(self.setup.rows, self.setup.columns, is_zero));
    }

    /// Opens free cells, and around every zero that they lead to.
    fn spread(&mut self, mut pending: Vec<Cell>) {
        while let Some(cell) = pending.pop() {
            self.open.set(cell, true);
            self.flags.set(cell, false);
            // The fill joins cells only through their sides. Zeros that touch at a corner are
            // reached through the neighbours that are added here.
            for zero in self.zeros.take_at(cell) {
                pending.extend(neighbours(&self.mines, zero));
            }
        }
    }
}

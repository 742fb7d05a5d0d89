//! Cells by row and column and by name, for everything but the bare filter, which works on words.

use super::grid::Grid;
use std::fmt::{self, Display, Formatter};

/// Counted from 0. The order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// The cell so many rows down and columns right, unless that is above or left of the board.
    pub fn step(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        Some(Self { row, column: self.column.checked_add_signed(right)? })
    }
}

/// `A` is 0, and `AA` follows `Z`.
pub fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}

/// The column of a name of up to three letters, in either case.
pub fn column_index(name: &str) -> Option<usize> {
    let is_name =
        (1..=3).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    is_name.then(|| name.bytes().fold(0, |index, letter| index * 26 + value(letter)) - 1)
}

/// `B3` is column B, row 3.
impl Display for Cell {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.column), self.row + 1)
    }
}

pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
pub const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut grid = Self::default();
        grid.reset(rows, columns);
        grid
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Adds a row of water at the bottom.
    pub fn push_row(&mut self) {
        self.rows += 1;
        self.words.resize(self.words.len().max(self.row_start(self.rows + 1)), 0);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// The cells of the board that are one of `steps` away.
    pub fn around(&self, cell: Cell, steps: [(isize, isize); 4]) -> impl Iterator<Item = Cell> {
        let stepped = steps.into_iter().filter_map(move |(down, right)| cell.step(down, right));
        stepped.filter(|&near| self.contains(near))
    }

    pub fn get(&self, cell: Cell) -> bool {
        self.is_ship(self.spot(cell))
    }

    pub fn set(&mut self, cell: Cell, ship: bool) {
        let spot = self.spot(cell);
        let word = &mut self.words[spot / 64];
        *word = (*word & !(1 << (spot % 64))) | (u64::from(ship) << (spot % 64));
    }

    pub(super) fn cell(&self, spot: usize) -> Cell {
        let (offset, down) = (spot - self.row_start(0) * 64, self.stride() * 64);
        Cell { row: offset / down, column: offset % down }
    }

    pub(super) fn spot(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        self.row_start(cell.row) * 64 + cell.column
    }
}

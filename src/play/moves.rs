//! What a player can do, and why it may be refused. A refused move changes nothing.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::board::placement::error::FleetFitError;
use crate::board::placement::layout::{PlacementError, Ship};

#[derive(Debug)]
pub enum Move {
    /// An option of a menu, from 1, or the number that is asked for.
    Number(usize),
    /// Rows and columns.
    Size(usize, usize),
    Fleet(Vec<u32>),

    Open(Cell),
    Flag(Cell),

    Place(Ship),
    AddCell(Cell),
    RemoveCell(Cell),
    /// Places the ships that are left at random, or draws those again.
    Shuffle,

    /// Adds to the salvo, which is fired once it is complete.
    Aim(Vec<Cell>),
    Unaim(Cell),

    Undo,
    /// Confirms a fleet, ends a hand-over, lets the computer shoot, or leaves a finished game.
    Continue,
    Rematch,
    Quit,
}

#[derive(Debug)]
pub enum MoveError {
    /// The move belongs to another stage.
    NotNow,
    /// The number must be from 1 to this.
    OutOfRange(usize),
    BadSize,
    FleetFitError(FleetFitError),
    /// The cell is the last one of the board, so the message can give the range.
    OffBoard(Cell),

    Flagged(Cell),
    AlreadyOpen(Cell),
    /// A number was opened again without as many flags around it.
    Flags {
        cell: Cell,
        set: usize,
        needed: usize,
    },

    PlacementError(PlacementError),
    Length {
        typed: usize,
        due: usize,
    },
    Unoccupied(Cell),
    NothingToUndo,
    NoRoom,

    AlreadyShot(Cell),
    AlreadyAimed(Cell),
    TooManyShots {
        left: usize,
    },
}

pub fn on_board(grid: &Grid, cell: Cell) -> Result<Cell, MoveError> {
    let last = Cell { row: grid.rows() - 1, column: grid.columns() - 1 };
    if grid.contains(cell) { Ok(cell) } else { Err(MoveError::OffBoard(last)) }
}

/// The option with this number, counted from 1.
pub fn chosen<T: Copy>(options: &[T], number: usize) -> Result<T, MoveError> {
    options.get(number.wrapping_sub(1)).copied().ok_or(MoveError::OutOfRange(options.len()))
}

//! Reads one case: the number of ships, their sizes, the side, and side x side cells.
//!
//! The two calls into `fast` are shortcuts. They read only text that is right, so every error is
//! found in this file.

use super::fast::header;
use super::fast::kernel::Kernel;
use super::scanner::{Scanner, Source};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use std::ops::RangeInclusive;

pub const MAX_SHIPS: u32 = 1_000_000;
pub const MAX_SIDE: u32 = 4096;
pub const MAX_NUMBER_LENGTH: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub fleet: Vec<u32>,
    pub grid: Grid,
}

/// What an attempt to read a case has found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Case,
    ClosingZero,
    EndOfInput,
}

/// A place in a case. Ships, rows and columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Ships,
    Size { ship: usize },
    Side,
    Cell(Cell),
}

pub enum CaseError<E> {
    Source(E),
    /// The scanner's next token, which may be the end of input, is wrong for this field.
    At(Field),
}

impl Case {
    /// Replaces this case with the next one.
    #[inline(always)]
    pub fn read<S: Source>(
        &mut self,
        scanner: &mut Scanner<S>,
        kernel: Kernel,
    ) -> Result<Next, CaseError<S::Error>> {
        let side = match header::read(scanner.buffered(), &mut self.fleet) {
            Some(header) => {
                scanner.consume(header.bytes);
                scanner.line += header.line_breaks;
                header.side
            }
            None => {
                if !scanner.skip_spaces().map_err(CaseError::Source)? {
                    return Ok(Next::EndOfInput);
                }
                let ships = number(scanner, 0..=MAX_SHIPS, Field::Ships)? as usize;
                if ships == 0 {
                    return Ok(Next::ClosingZero);
                }
                self.fleet.clear();
                for ship in 0..ships {
                    self.fleet.push(number(scanner, 1..=u32::MAX, Field::Size { ship })?);
                }
                number(scanner, 0..=MAX_SIDE, Field::Side)? as usize
            }
        };
        self.grid.reset(side, side);
        let mut next = Cell::default();
        while next.row < side {
            scanner.skip_spaces().map_err(CaseError::Source)?;
            if !kernel.read_cells(scanner, &mut self.grid, &mut next) {
                next = cell_or_row(scanner, &mut self.grid, next)?;
            }
        }
        Ok(Next::Case)
    }
}

#[inline(never)]
fn number<S: Source>(
    scanner: &mut Scanner<S>,
    range: RangeInclusive<u32>,
    field: Field,
) -> Result<u32, CaseError<S::Error>> {
    let token = scanner.token(MAX_NUMBER_LENGTH).map_err(CaseError::Source)?;
    let length = token.len();
    let value = decimal(token).filter(|value| range.contains(value)).ok_or(CaseError::At(field))?;
    scanner.consume(length);
    Ok(value)
}

pub fn decimal(token: &[u8]) -> Option<u32> {
    if token.is_empty() || token.len() > MAX_NUMBER_LENGTH {
        return None;
    }
    token.iter().try_fold(0_u32, |value, &byte| {
        value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    })
}

/// Reads the cell `at`, or a whole row typed without spaces, and returns the cell after that.
#[inline(never)]
fn cell_or_row<S: Source>(
    scanner: &mut Scanner<S>,
    grid: &mut Grid,
    at: Cell,
) -> Result<Cell, CaseError<S::Error>> {
    let Cell { row, column } = at;
    let side = grid.columns();
    let most_cells = if column == 0 { side } else { 1 };
    let token = scanner.token(most_cells).map_err(CaseError::Source)?;
    let cells = token.len();
    if (cells != 1 && cells != most_cells) || token.iter().any(|byte| !b"01".contains(byte)) {
        return Err(CaseError::At(Field::Cell(at)));
    }
    for (right, _) in token.iter().enumerate().filter(|&(_, &digit)| digit == b'1') {
        grid.set(Cell { row, column: column + right }, true);
    }
    scanner.consume(cells);
    let column = column + cells;
    Ok(if column < side { Cell { row, column } } else { Cell { row: row + 1, column: 0 } })
}

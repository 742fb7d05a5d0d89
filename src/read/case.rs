//! The format: the number of ships, their sizes, the side, and side x side cells.
//!
//! Every call to `shortcuts` or to the `kernel` can be skipped on a first reading. They read
//! only what is right, so every error is found here.

use super::fast::header;
use super::fast::kernel::Kernel;
use super::scanner::{Scanner, Source};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use std::ops::RangeInclusive;

pub const MAX_SHIPS: u32 = 1_000_000;
pub const MAX_SIDE: u32 = 4096;
pub const MAX_NUMBER_LENGTH: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub fleet: Vec<u32>,
    pub grid: Grid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Case,
    ClosingZero,
    EndOfInput,
}

/// A place in a case, counted from 0.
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
        let ships = match number(scanner, 0..=MAX_SHIPS, Field::Ships) {
            Ok(0) => return Ok(Next::ClosingZero),
            Err(CaseError::At(_)) if scanner.buffered().is_empty() => return Ok(Next::EndOfInput),
            ships => ships? as usize,
        };
        self.fleet.clear();
        header::one_digit_sizes(scanner, ships, &mut self.fleet);
        for ship in self.fleet.len()..ships {
            self.fleet.push(number(scanner, 1..=u32::MAX, Field::Size { ship })?);
        }
        let side = number(scanner, 0..=MAX_SIDE, Field::Side)? as usize;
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

#[inline(always)]
fn number<S: Source>(
    scanner: &mut Scanner<S>,
    range: RangeInclusive<u32>,
    field: Field,
) -> Result<u32, CaseError<S::Error>> {
    if let Some(value) = header::short_number(scanner, &range) {
        return Ok(value);
    }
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
    let (Cell { row, column }, side) = (at, grid.columns());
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

//! The format: the number of ships, their sizes, the side, and side x side cells.

use super::kernel::Kernel;
use super::scanner::{Scanner, Source};
use crate::rules::grid::Grid;

pub const MOST_SHIPS: u32 = 1_000_000;
pub const LARGEST_SIDE: u32 = 4096;
pub const LONGEST_NUMBER: usize = 20;

#[derive(Default)]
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
#[derive(Clone, Copy)]
pub enum Field {
    Ships,
    Size { ship: usize },
    Side,
    Cell { row: usize, column: usize },
}

pub enum Stop<E> {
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
    ) -> Result<Next, Stop<S::Error>> {
        let ships = match number(scanner, 0, MOST_SHIPS, Field::Ships) {
            Ok(0) => return Ok(Next::ClosingZero),
            Err(Stop::At(_)) if scanner.held().is_empty() => return Ok(Next::EndOfInput),
            ships => ships? as usize,
        };
        self.fleet.clear();
        scanner.skip_spaces().map_err(Stop::Source)?;
        let digits = scanner.spaced_digits(ships, b'1', b'9');
        self.fleet.extend(digits.chunks_exact(2).map(|pair| u32::from(pair[0] - b'0')));
        for ship in self.fleet.len()..ships {
            self.fleet.push(number(scanner, 1, u32::MAX, Field::Size { ship })?);
        }
        let side = number(scanner, 0, LARGEST_SIDE, Field::Side)? as usize;
        self.grid.reset(side, side);
        let stride = self.grid.stride();
        let mut row = 0;
        while row < side {
            scanner.skip_spaces().map_err(Stop::Source)?;
            let words = self.grid.rows_from(row);
            let read = kernel.read(scanner.held_with_slack(), side, words);
            scanner.consume(read.bytes);
            scanner.line += read.lines;
            if read.rows == 0 {
                plain_row(scanner, row, side, &mut words[..stride])?;
            }
            row += read.rows.max(1);
        }
        Ok(Next::Case)
    }
}

#[inline(always)]
fn number<S: Source>(
    scanner: &mut Scanner<S>,
    least: u32,
    most: u32,
    field: Field,
) -> Result<u32, Stop<S::Error>> {
    if let Some(value) = scanner.short_number(least, most) {
        return Ok(value);
    }
    let token = scanner.token(LONGEST_NUMBER).map_err(Stop::Source)?;
    let length = token.len();
    let value = decimal(token).filter(|value| (least..=most).contains(value));
    let value = value.ok_or(Stop::At(field))?;
    scanner.consume(length);
    Ok(value)
}

pub fn decimal(token: &[u8]) -> Option<u32> {
    if token.is_empty() || token.len() > LONGEST_NUMBER {
        return None;
    }
    token.iter().try_fold(0_u32, |value, &byte| {
        value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    })
}

/// Reads a row in any layout, or typed without spaces as one token.
#[inline(never)]
fn plain_row<S: Source>(
    scanner: &mut Scanner<S>,
    row: usize,
    side: usize,
    words: &mut [u64],
) -> Result<(), Stop<S::Error>> {
    words.fill(0);
    let mut column = 0;
    while column < side {
        scanner.skip_spaces().map_err(Stop::Source)?;
        let spaced = scanner.spaced_digits(side - column, b'0', b'1');
        if !spaced.is_empty() {
            store(words, &mut column, spaced, 2);
            continue;
        }
        let most_cells = if column == 0 { side } else { 1 };
        let token = scanner.token(most_cells).map_err(Stop::Source)?;
        let length = token.len();
        if (length != 1 && length != most_cells) || token.iter().any(|&byte| byte | 1 != b'1') {
            return Err(Stop::At(Field::Cell { row, column }));
        }
        store(words, &mut column, token, 1);
        scanner.consume(length);
    }
    Ok(())
}

#[inline(always)]
fn store(words: &mut [u64], column: &mut usize, digits: &[u8], step: usize) {
    for digit in digits.chunks_exact(step) {
        if digit[0] == b'1' {
            words[*column / 64] |= 1 << (*column % 64);
        }
        *column += 1;
    }
}

//! Checks test data against the judge's format, byte by byte.

use std::ops::RangeInclusive;

use crate::lint::error::{
    Expected, LintError, a_side, a_size, break_after_row, break_after_side, break_after_zero,
    byte_order_mark, carriage_return, empty_line, end_of_file, extra_space, leading_zero,
    line_break, next_cell, nothing, number_of_ships, space_or_break, tab, trailing_space,
};
use crate::read::case::{MAX_NUMBER_LENGTH, decimal};
use crate::read::error::zero_or_one;
use crate::read::input::Input;
use crate::read::limits::{MAX_JUDGE_SHIPS, MAX_JUDGE_SIDE};
use crate::read::scanner::{Scanner, Source};
use crate::read::spaces::is_space;
use crate::support::error::Error;
use crate::support::escape::quoted;
use crate::support::language::Message;

pub fn first_error(input: Input<'_>) -> Result<Option<LintError>, Error> {
    match (Lint { scanner: Scanner::new(RawInput(input)), column: 1 }).file() {
        Ok(()) => Ok(None),
        Err(CheckError::Format(error)) => Ok(Some(error)),
        Err(CheckError::Read(error)) => Err(error),
    }
}

enum CheckError {
    Format(LintError),
    Read(Error),
}

impl From<Error> for CheckError {
    fn from(error: Error) -> Self {
        Self::Read(error)
    }
}

struct RawInput<'a>(Input<'a>);

impl Source for RawInput<'_> {
    type Error = Error;

    fn read(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        self.0.read_raw(block)
    }
}

struct Lint<'a> {
    scanner: Scanner<RawInput<'a>>,
    column: usize,
}

impl Lint<'_> {
    fn file(&mut self) -> Result<(), CheckError> {
        while let ships @ 1.. = self.number(number_of_ships, 0..=MAX_JUDGE_SHIPS as u32)? {
            self.case(ships)?;
        }
        self.separator(b"\n", break_after_zero)?;
        match self.peek(0)? {
            None => Ok(()),
            Some(_) => Err(self.error(nothing)),
        }
    }

    /// Reads what follows the number of ships.
    fn case(&mut self, ships: u32) -> Result<(), CheckError> {
        for _ in 0..ships {
            self.separator(b" \n", space_or_break)?;
            self.number(a_size, 1..=u32::MAX)?;
        }
        self.separator(b" \n", space_or_break)?;
        let side = self.number(a_side, 1..=MAX_JUDGE_SIDE as u32)?;
        self.separator(b"\n", break_after_side)?;
        for _ in 0..side {
            let mut left = side as usize - 1;
            while left > 0 {
                left -= self.cells(left)?;
                self.separator(b" ", next_cell)?;
            }
            self.number(zero_or_one, 0..=1)?;
            self.separator(b"\n", break_after_row)?;
        }
        Ok(())
    }

    /// Reads one cell or more, up to `most`, and returns how many.
    fn cells(&mut self, most: usize) -> Result<usize, CheckError> {
        let pairs = self.scanner.buffered().chunks_exact(2).take(most);
        let bytes = 2 * pairs.take_while(|pair| matches!(pair, [b'0'..=b'1', b' '])).count();
        if bytes == 0 {
            return self.number(zero_or_one, 0..=1).map(|_| 1);
        }
        self.scanner.consume(bytes - 1);
        self.column += bytes - 1;
        Ok(bytes / 2)
    }

    #[inline]
    fn peek(&mut self, ahead: usize) -> Result<Option<u8>, Error> {
        while self.scanner.buffered().len() <= ahead && self.scanner.read_more()? {}
        Ok(self.scanner.buffered().get(ahead).copied())
    }

    #[inline]
    fn is_last_on_line(&mut self) -> Result<bool, Error> {
        Ok(matches!(self.peek(1)?, Some(b'\n' | b'\r') | None))
    }

    /// The bytes from here to the next space, cut short if they are too many for a number.
    #[inline]
    fn word(&mut self) -> Result<&[u8], Error> {
        let mut length = 0;
        while length <= MAX_NUMBER_LENGTH && self.peek(length)?.is_some_and(|byte| !is_space(byte))
        {
            length += 1;
        }
        Ok(&self.scanner.buffered()[..length])
    }

    #[inline]
    fn number(
        &mut self,
        expected: Expected,
        range: RangeInclusive<u32>,
    ) -> Result<u32, CheckError> {
        let word = self.word()?;
        let length = word.len();
        match decimal(word) {
            Some(value) if range.contains(&value) && (length == 1 || word[0] != b'0') => {
                self.scanner.consume(length);
                self.column += length;
                Ok(value)
            }
            _ => Err(self.error(expected)),
        }
    }

    #[inline]
    fn separator(&mut self, allowed: &[u8], expected: Expected) -> Result<(), CheckError> {
        match self.peek(0)?.filter(|byte| allowed.contains(byte)) {
            Some(b'\n') => {
                self.scanner.line += 1;
                self.column = 1;
            }
            Some(_) if !self.is_last_on_line()? => self.column += 1,
            _ => return Err(self.error(expected)),
        }
        self.scanner.consume(1);
        Ok(())
    }

    #[cold]
    fn error(&mut self, expected: Expected) -> CheckError {
        match self.found() {
            Ok(found) => CheckError::Format(LintError {
                line: self.scanner.line,
                column: self.column,
                expected,
                found,
            }),
            Err(error) => CheckError::Read(error),
        }
    }

    fn found(&mut self) -> Result<Message, Error> {
        let words = match self.peek(0)? {
            None => end_of_file,
            Some(b'\n') if self.column == 1 => empty_line,
            Some(b'\n') => line_break,
            Some(b'\r') => carriage_return,
            Some(b'\t') => tab,
            Some(b' ') if self.is_last_on_line()? => trailing_space,
            Some(b' ') => extra_space,
            Some(byte) if is_space(byte) => return Ok(Message::new(|_| quoted([byte]))),
            Some(_) => match self.word()? {
                [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => byte_order_mark,
                word @ [b'0', b'0'..=b'9', ..] => {
                    return Ok(Message::new(|language| leading_zero(&quoted(word), language)));
                }
                word => return Ok(Message::new(|_| quoted(word))),
            },
        };
        Ok(Message::new(words))
    }
}

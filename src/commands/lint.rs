//! `flota lint`: whether test data is in the judge's format to the byte.

use crate::escape::quoted;
use crate::failure::Failure;
use crate::input::cases::{LONGEST_NUMBER, decimal};
use crate::input::feed::Feed;
use crate::input::limits::{JUDGE_SHIPS, JUDGE_SIDE};
use crate::input::scanner::{Scanner, is_space};
use crate::input::shortcuts::spaced_digits;
use crate::system::output::Output;
use std::ffi::OsString;
use std::ops::RangeInclusive;

/// Prints the first flaw of each file, and returns whether there was none.
pub fn run(files: &[OsString], output: &Output) -> Result<bool, Failure> {
    let (mut exact, flush) = (true, || output.flush());
    for path in files {
        let mut lint = Lint { scanner: Scanner::new(Feed::open(path, &flush)?), column: 1 };
        let what = match lint.file() {
            Ok(()) => continue,
            Err(Ending::Flaw(what)) => what,
            Err(Ending::Failure(failure)) => return Err(failure),
        };
        exact = false;
        let (name, line) = (&lint.scanner.source.name, lint.scanner.line);
        let report = format!("{name}:{line}:{}: {what}\n", lint.column);
        match output.write(report).and_then(|()| output.flush()) {
            // The exit code must tell the truth even when nobody reads the report.
            Err(Failure::ClosedPipe) => break,
            written => written?,
        }
    }
    Ok(exact)
}

enum Ending {
    /// What is wrong at the next byte.
    Flaw(String),
    Failure(Failure),
}

impl From<Failure> for Ending {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

/// Reads raw bytes: no encoding is undone.
struct Lint<'a> {
    scanner: Scanner<Feed<'a>>,
    column: usize,
}

impl Lint<'_> {
    fn file(&mut self) -> Result<(), Ending> {
        let expected = "1 to 10 ships, or the closing 0";
        while let ships @ 1.. = self.number(expected, 0..=JUDGE_SHIPS as u32)? {
            self.case(ships)?;
        }
        self.separator(b"\n", "a line break after the closing 0")?;
        match self.peek(0)? {
            None => Ok(()),
            Some(_) => Err(self.flaw("nothing after the closing 0")),
        }
    }

    /// Reads what follows the number of ships.
    fn case(&mut self, ships: u32) -> Result<(), Ending> {
        for _ in 0..ships {
            self.separator(b" \n", "a space or a line break")?;
            self.number("a size from 1 to 4294967295", 1..=u32::MAX)?;
        }
        self.separator(b" \n", "a space or a line break")?;
        let side = self.number("a side from 1 to 128", 1..=JUDGE_SIDE as u32)?;
        self.separator(b"\n", "a line break after the side")?;
        for _ in 0..side {
            let mut left = side as usize - 1;
            while left > 0 {
                left -= self.cells(left)?;
                self.separator(b" ", "a space and another cell")?;
            }
            self.number("0 or 1", 0..=1)?;
            self.separator(b"\n", "a line break after the row")?;
        }
        Ok(())
    }

    /// Reads one cell or more, up to `most`, and returns how many.
    fn cells(&mut self, most: usize) -> Result<usize, Ending> {
        let bytes = spaced_digits(self.scanner.held(), most, b'0'..=b'1').len();
        if bytes == 0 {
            return self.number("0 or 1", 0..=1).map(|_| 1);
        }
        self.scanner.consume(bytes - 1);
        self.column += bytes - 1;
        Ok(bytes / 2)
    }

    #[inline]
    fn peek(&mut self, ahead: usize) -> Result<Option<u8>, Failure> {
        while self.scanner.held().len() <= ahead && self.scanner.read_more()? {}
        Ok(self.scanner.held().get(ahead).copied())
    }

    #[inline]
    fn is_last_on_line(&mut self) -> Result<bool, Failure> {
        Ok(matches!(self.peek(1)?, Some(b'\n' | b'\r') | None))
    }

    /// The bytes from here to the next space, cut short if they are too many for a number.
    #[inline]
    fn word(&mut self) -> Result<&[u8], Failure> {
        let mut length = 0;
        while length <= LONGEST_NUMBER && self.peek(length)?.is_some_and(|byte| !is_space(byte)) {
            length += 1;
        }
        Ok(&self.scanner.held()[..length])
    }

    #[inline]
    fn number(&mut self, expected: &str, range: RangeInclusive<u32>) -> Result<u32, Ending> {
        let word = self.word()?;
        let length = word.len();
        match decimal(word) {
            Some(value) if range.contains(&value) && (length == 1 || word[0] != b'0') => {
                self.scanner.consume(length);
                self.column += length;
                Ok(value)
            }
            _ => Err(self.flaw(expected)),
        }
    }

    #[inline]
    fn separator(&mut self, allowed: &[u8], expected: &str) -> Result<(), Ending> {
        match self.peek(0)?.filter(|byte| allowed.contains(byte)) {
            Some(b'\n') => (self.scanner.line, self.column) = (self.scanner.line + 1, 1),
            Some(_) if !self.is_last_on_line()? => self.column += 1,
            _ => return Err(self.flaw(expected)),
        }
        self.scanner.consume(1);
        Ok(())
    }

    #[cold]
    fn flaw(&mut self, expected: &str) -> Ending {
        match self.found() {
            Ok(found) => Ending::Flaw(format!("expected {expected}, found {found}")),
            Err(failure) => Ending::Failure(failure),
        }
    }

    fn found(&mut self) -> Result<String, Failure> {
        let name = match self.peek(0)? {
            None => "the end of the file",
            Some(b'\n') if self.column == 1 => "an empty line",
            Some(b'\n') => "a line break",
            Some(b'\r') => "a carriage return (lines end in LF alone)",
            Some(b'\t') => "a tab",
            Some(b' ') if self.is_last_on_line()? => "a trailing space",
            Some(b' ') => "an extra space",
            Some(byte) if is_space(byte) => return Ok(quoted([byte])),
            Some(_) => match self.word()? {
                [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "a byte order mark",
                word @ [b'0', b'0'..=b'9', ..] => return Ok(quoted(word) + " (a leading zero)"),
                word => return Ok(quoted(word)),
            },
        };
        Ok(name.to_owned())
    }
}

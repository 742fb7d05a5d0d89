//! A file of cases from its title to its closing `0`, with the warnings and errors on the way.

use super::bare;
use super::case::{Case, CaseError, Field, MAX_NUMBER_LENGTH, Next};
use super::encoding::Decoder;
use super::error::FormatError;
use super::fast::kernel::Kernel;
use super::fast::threads::JudgedCases;
use super::input::Input;
use super::scanner::Scanner;
use super::warning::{Warning, WarningKind};
use crate::board::cell::Cell;
use crate::support::error::{Error, ErrorDetails};
use crate::support::escape::quoted;
use std::fs::File;

/// How many bytes of the first lines are kept.
const MAX_KEPT_BYTES: usize = 16 * 1024;

pub struct CaseReader<'a> {
    scanner: Scanner<Decoder<'a>>,
    kernel: Kernel,
    /// How many cases have been read.
    count: u64,
    latest: Next,
    /// The first lines, which can show that the input is of another format.
    start: Vec<u8>,
    /// The count at the latest `skip`.
    at_token: Option<u64>,
}

/// The lines without digits above the first case.
struct Title {
    first_line: u64,
    last_line: u64,
    first_word: Vec<u8>,
}

impl<'a> CaseReader<'a> {
    pub fn new(input: Input<'a>, kernel: Kernel) -> Self {
        Self {
            scanner: Scanner::new(Decoder::new(input)),
            kernel,
            count: 0,
            latest: Next::Case,
            start: Vec::new(),
            at_token: None,
        }
    }

    /// Replaces `case` with the next one. False from the end of the cases on.
    #[inline(always)]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        if self.latest == Next::Case {
            self.latest = match case.read(&mut self.scanner, self.kernel) {
                Ok(next) => next,
                Err(CaseError::Source(failure)) => return Err(failure),
                Err(CaseError::At(field)) => {
                    return Err(self.wrong_token(field, case.grid.columns()));
                }
            };
            self.count += u64::from(self.latest == Next::Case);
        }
        Ok(self.latest == Next::Case)
    }

    /// To be called before the first case.
    pub fn skip_title(&mut self) -> Result<Option<Warning>, Error> {
        let mut title = None;
        let mut word = self.scanner.token(MAX_NUMBER_LENGTH)?.to_vec();
        let start = &self.scanner.buffered()[..self.scanner.buffered().len().min(MAX_KEPT_BYTES)];
        let last_break =
            start.iter().rposition(|&byte| byte == b'\n').filter(|_| start.len() == MAX_KEPT_BYTES);
        self.start = start[..last_break.unwrap_or(start.len())].to_vec();
        while word.first().is_some_and(|byte| !byte.is_ascii_digit()) {
            if !self.skip_title_line()? {
                return Err(self.error_at(Field::Ships, &word, 0));
            }
            let line = self.scanner.line;
            let fresh = Title { first_line: line, last_line: line, first_word: word };
            title.get_or_insert(fresh).last_line = line;
            word = self.scanner.token(MAX_NUMBER_LENGTH)?.to_vec();
        }
        let Some(Title { first_line, last_line, first_word }) = title else {
            return Ok(None);
        };
        if word.iter().all(|&byte| byte == b'0') && word.len() <= MAX_NUMBER_LENGTH {
            return Err(self.error(first_line, FormatError::OnlyText(quoted(first_word))));
        }
        Ok(Some(self.warning(first_line, WarningKind::Title { last_line })))
    }

    /// Moves to the end of the line, unless something on it shows that it is no title.
    fn skip_title_line(&mut self) -> Result<bool, Error> {
        loop {
            let buffered = self.scanner.buffered();
            let stop =
                buffered.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0 | b'0'..=b'9'));
            self.scanner.consume(stop.unwrap_or(buffered.len()));
            if stop.is_some() {
                return Ok(matches!(self.scanner.buffered()[0], b'\n' | b'\r'));
            }
            if !self.scanner.read_more()? {
                return Ok(true);
            }
        }
    }

    /// To be called after the last case.
    pub fn finish(mut self) -> Result<Option<Warning>, Error> {
        self.scanner.source.stop_waiting();
        let kind = match self.latest {
            Next::EndOfInput if self.count == 0 => WarningKind::Empty,
            Next::EndOfInput => WarningKind::Unclosed,
            _ if self.scanner.skip_spaces()? => WarningKind::InputAfterTheEnd,
            _ => return Ok(None),
        };
        Ok(Some(self.warning(self.scanner.line, kind)))
    }

    fn warning(&self, line: u64, kind: WarningKind) -> Warning {
        let looks_bare =
            !matches!(kind, WarningKind::Title { .. }) && bare::is_resembled_by(&self.start);
        Warning { name: self.scanner.source.input.name.clone(), line, kind, looks_bare }
    }

    #[cold]
    fn wrong_token(&mut self, field: Field, side: usize) -> Error {
        let longest = match field {
            Field::Cell(Cell { column: 0, .. }) => side.max(MAX_NUMBER_LENGTH),
            _ => MAX_NUMBER_LENGTH,
        };
        match self.scanner.token(longest).map(<[u8]>::to_vec) {
            Ok(token) => self.error_at(field, &token, side),
            Err(failure) => failure,
        }
    }

    fn error_at(&self, field: Field, token: &[u8], side: usize) -> Error {
        self.error(self.scanner.line, FormatError::token(self.count + 1, field, token, side))
    }

    #[cold]
    fn error(&self, line: u64, what: FormatError) -> Error {
        let name = self.scanner.source.input.name.clone();
        ErrorDetails::Input { name, line, what, looks_bare: bare::is_resembled_by(&self.start) }
            .into()
    }
}

/// What `threads` needs.
impl CaseReader<'_> {
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// A regular file that needs no decoding, and the offset of the next byte to scan.
    pub fn plain_file(&self) -> Option<(&File, u64)> {
        let (file, next_block) = self.scanner.source.plain_file()?;
        Some((file, next_block - self.scanner.buffered().len() as u64))
    }

    /// The offset of the next case in a plain file, if there is one.
    pub fn next_offset(&mut self) -> Result<Option<u64>, Error> {
        // After `skip`, nothing is held and the file stands at a token: that needs no read.
        let is_open = self.latest == Next::Case
            && (self.at_token == Some(self.count) || self.scanner.skip_spaces()?);
        Ok(self.plain_file().filter(|_| is_open).map(|(_, offset)| offset))
    }

    /// Moves past cases that start here and have been judged elsewhere.
    pub fn skip(&mut self, run: &JudgedCases) {
        self.scanner.source.seek(run.end);
        self.scanner.restart();
        self.scanner.line += run.lines;
        self.count += run.cases as u64;
        self.at_token = Some(self.count);
    }
}

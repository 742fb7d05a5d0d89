//! Reads a file of cases from its title to its closing `0`, with its warnings and errors.

use crate::board::cell::Cell;
use crate::read::case::{Case, CaseError, Field, MAX_NUMBER_LENGTH, Next, decimal};
use crate::read::error::FormatError;
use crate::read::fast::kernel::Kernel;
use crate::read::input::Input;
use crate::read::scanner::Scanner;
use crate::read::spaces::LineCounter;
use crate::read::warning::Warning;
use crate::support::error::Error;
use crate::support::escape::quoted;
use crate::support::language::Message;

/// This many of the first bytes are kept, to tell after an error whether they are a bare board.
const MAX_KEPT_BYTES: usize = 16 * 1024;

pub struct CaseReader<'a> {
    pub(super) scanner: Scanner<Input<'a>>,
    pub(super) kernel: Kernel,
    pub(super) cases_read: u64,
    /// What the latest attempt to read a case has found.
    latest: Next,
    first_lines: Vec<u8>,
    /// Tells whether the first lines are a bare board, so that an error can advise `--fleet`.
    is_bare_board: fn(&[u8]) -> bool,
}

/// The lines without digits above the first case.
struct Title {
    first_line: u64,
    last_line: u64,
    first_word: Vec<u8>,
}

impl<'a> CaseReader<'a> {
    pub fn new(input: Input<'a>, kernel: Kernel, is_bare_board: fn(&[u8]) -> bool) -> Self {
        let scanner = Scanner::new(input);
        Self {
            scanner,
            kernel,
            cases_read: 0,
            latest: Next::Case,
            first_lines: Vec::new(),
            is_bare_board,
        }
    }

    /// Moves to the first case, and returns a warning if there is a title. Call this first.
    pub fn skip_title(&mut self) -> Result<Option<Message>, Error> {
        let mut title = None;
        let mut word = self.scanner.token(MAX_NUMBER_LENGTH)?.to_vec();
        self.first_lines = first_lines(self.scanner.buffered()).to_vec();
        while word.first().is_some_and(|byte| !byte.is_ascii_digit()) {
            if !self.skip_title_line()? {
                return Err(self.token_error(Field::Ships, &word, 0));
            }
            let line = self.scanner.line;
            let new_title = Title { first_line: line, last_line: line, first_word: word };
            title.get_or_insert(new_title).last_line = line;
            word = self.scanner.token(MAX_NUMBER_LENGTH)?.to_vec();
        }
        let Some(Title { first_line, last_line, first_word }) = title else {
            return Ok(None);
        };
        if word.is_empty() || decimal(&word) == Some(0) {
            return Err(self.error(first_line, &FormatError::OnlyText(quoted(first_word))));
        }
        let warning = Warning::Title { first_line, last_line };
        Ok(Some(warning.at(&self.scanner.source.name, first_line, false)))
    }

    /// Moves to the end of the line. Returns false if a digit or a NUL shows that it is no title.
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

    /// Replaces `case` with the next case. Returns false when there are no more.
    #[inline(always)]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        if self.latest == Next::Case {
            self.latest = match case.read(&mut self.scanner, self.kernel) {
                Ok(next) => next,
                Err(CaseError::Source(error)) => return Err(error),
                Err(CaseError::At(field)) => {
                    return Err(self.next_token_error(field, case.grid.columns()));
                }
            };
            self.cases_read += u64::from(self.latest == Next::Case);
        }
        Ok(self.latest == Next::Case)
    }

    /// Returns a warning if the input does not end with its closing `0`. Call this last.
    pub fn finish(mut self) -> Result<Option<Message>, Error> {
        self.scanner.source.stop_waiting();
        let warning = match self.latest {
            Next::EndOfInput if self.cases_read == 0 => Warning::Empty,
            Next::EndOfInput => Warning::Unclosed,
            _ if self.scanner.skip_spaces()? => Warning::InputAfterTheEnd,
            _ => return Ok(None),
        };
        Ok(Some(warning.at(&self.scanner.source.name, self.scanner.line, self.looks_bare())))
    }

    #[cold]
    fn next_token_error(&mut self, field: Field, side: usize) -> Error {
        let longest = match field {
            Field::Cell(Cell { column: 0, .. }) => side.max(MAX_NUMBER_LENGTH),
            _ => MAX_NUMBER_LENGTH,
        };
        match self.scanner.token(longest).map(<[u8]>::to_vec) {
            Ok(token) => self.token_error(field, &token, side),
            Err(error) => error,
        }
    }

    fn token_error(&self, field: Field, token: &[u8], side: usize) -> Error {
        self.error(self.scanner.line, &FormatError::token(self.cases_read + 1, field, token, side))
    }

    #[cold]
    fn error(&self, line: u64, error: &FormatError) -> Error {
        let looks_bare = self.looks_bare();
        Error::at_line(&self.scanner.source.name, line, |language| {
            error.message(looks_bare, language)
        })
    }

    /// The lines that were kept say nothing about a mistake that comes after them.
    fn looks_bare(&self) -> bool {
        let mut breaks = LineCounter::default();
        self.first_lines.iter().for_each(|&byte| breaks.see(byte));
        self.scanner.line <= breaks.count + 1 && (self.is_bare_board)(&self.first_lines)
    }
}

/// As many whole lines from the start of `text` as fit in `MAX_KEPT_BYTES`.
fn first_lines(text: &[u8]) -> &[u8] {
    let Some(start) = text.get(..MAX_KEPT_BYTES) else { return text };
    &start[..start.iter().rposition(|&byte| byte == b'\n').unwrap_or(start.len())]
}

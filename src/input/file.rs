//! A file of cases from its title to its closing `0`, with the warnings and errors on the way.

use super::cases::{Case, Field, LONGEST_NUMBER, Next, Stop};
use super::complaint::complaint;
use super::decode::Decoder;
use super::feed::Feed;
use super::kernel::Kernel;
use super::scanner::Scanner;
use super::threads::Run;
use super::warning::{Oddity, Warning};
use crate::escape::quoted;
use crate::failure::Failure;
use crate::rules::cell::Cell;
use std::fs::File;

pub struct CaseFile<'a> {
    scanner: Scanner<Decoder<'a>>,
    kernel: Kernel,
    /// How many cases have been read.
    count: u64,
    latest: Next,
    /// The count at the latest `skip`.
    at_token: Option<u64>,
}

/// The lines without digits above the first case.
struct Title {
    first_line: u64,
    last_line: u64,
    first_word: Vec<u8>,
}

impl<'a> CaseFile<'a> {
    pub fn new(feed: Feed<'a>, kernel: Kernel) -> Self {
        Self {
            scanner: Scanner::new(Decoder::new(feed)),
            kernel,
            count: 0,
            latest: Next::Case,
            at_token: None,
        }
    }

    /// Replaces `case` with the next one. False from the end of the cases on.
    #[inline(always)]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Failure> {
        if self.latest == Next::Case {
            self.latest = match case.read(&mut self.scanner, self.kernel) {
                Ok(next) => next,
                Err(Stop::Source(failure)) => return Err(failure),
                Err(Stop::At(field)) => return Err(self.wrong_token(field, case.grid.columns())),
            };
            self.count += u64::from(self.latest == Next::Case);
        }
        Ok(self.latest == Next::Case)
    }

    /// To be called before the first case.
    pub fn skip_title(&mut self) -> Result<Option<Warning>, Failure> {
        let mut title = None;
        let mut word = self.scanner.token(LONGEST_NUMBER)?.to_vec();
        while word.first().is_some_and(|byte| !byte.is_ascii_digit()) {
            if !self.skip_title_line()? {
                return Err(self.error(Field::Ships, &word, 0));
            }
            let line = self.scanner.line;
            let fresh = Title { first_line: line, last_line: line, first_word: word };
            title.get_or_insert(fresh).last_line = line;
            word = self.scanner.token(LONGEST_NUMBER)?.to_vec();
        }
        let Some(Title { first_line, last_line, first_word }) = title else {
            return Ok(None);
        };
        let place = self.place(first_line);
        if word.iter().all(|&byte| byte == b'0') && word.len() <= LONGEST_NUMBER {
            let text = quoted(first_word);
            return Err(Failure::new(format!("{place}: no case follows the text at {text}")));
        }
        Ok(Some(self.warning(first_line, Oddity::Title { last_line })))
    }

    /// Moves to the end of the line, unless something on it shows that it is no title.
    fn skip_title_line(&mut self) -> Result<bool, Failure> {
        loop {
            let held = self.scanner.held();
            let stop = held.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0 | b'0'..=b'9'));
            self.scanner.consume(stop.unwrap_or(held.len()));
            if stop.is_some() {
                return Ok(matches!(self.scanner.held()[0], b'\n' | b'\r'));
            }
            if !self.scanner.read_more()? {
                return Ok(true);
            }
        }
    }

    /// To be called after the last case.
    pub fn finish(mut self) -> Result<Option<Warning>, Failure> {
        self.scanner.source.stop_waiting();
        let oddity = match self.latest {
            Next::EndOfInput if self.count == 0 => Oddity::Empty,
            Next::EndOfInput => Oddity::Unclosed,
            _ if self.scanner.skip_spaces()? => Oddity::InputAfterTheEnd,
            _ => return Ok(None),
        };
        Ok(Some(self.warning(self.scanner.line, oddity)))
    }

    fn warning(&self, line: u64, oddity: Oddity) -> Warning {
        Warning { name: self.scanner.source.feed.name.clone(), line, oddity }
    }

    #[cold]
    fn wrong_token(&mut self, field: Field, side: usize) -> Failure {
        let longest = match field {
            Field::Cell(Cell { column: 0, .. }) => side.max(LONGEST_NUMBER),
            _ => LONGEST_NUMBER,
        };
        match self.scanner.token(longest).map(<[u8]>::to_vec) {
            Ok(token) => self.error(field, &token, side),
            Err(failure) => failure,
        }
    }

    fn place(&self, line: u64) -> String {
        format!("{}:{line}", self.scanner.source.feed.name)
    }

    #[cold]
    fn error(&self, field: Field, token: &[u8], side: usize) -> Failure {
        let place = self.place(self.scanner.line);
        Failure::new(format!("{place}: case {}{}", self.count + 1, complaint(field, token, side)))
    }
}

/// What `threads` needs.
impl CaseFile<'_> {
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// A regular file that needs no decoding, and the offset of the next byte to scan.
    pub fn plain_file(&self) -> Option<(&File, u64)> {
        let (file, next_block) = self.scanner.source.plain_file()?;
        Some((file, next_block - self.scanner.held().len() as u64))
    }

    /// The offset of the next case in a plain file, if there is one.
    pub fn next_offset(&mut self) -> Result<Option<u64>, Failure> {
        // After `skip`, nothing is held and the file stands at a token: that needs no read.
        let is_open = self.latest == Next::Case
            && (self.at_token == Some(self.count) || self.scanner.skip_spaces()?);
        Ok(self.plain_file().filter(|_| is_open).map(|(_, offset)| offset))
    }

    /// Moves past cases that start here and have been judged elsewhere.
    pub fn skip(&mut self, run: &Run) {
        self.scanner.source.seek(run.end);
        self.scanner.restart();
        self.scanner.line += run.lines;
        self.count += run.cases as u64;
        self.at_token = Some(self.count);
    }
}

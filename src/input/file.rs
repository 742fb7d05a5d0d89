//! A file of cases from its title to its closing `0`, with the warnings and errors on the way.

use super::cases::{Case, Field, LONGEST_NUMBER, Next, Stop};
use super::complaint::complaint;
use super::decode::Decoder;
use super::feed::Feed;
use super::kernel::Kernel;
use super::scanner::Scanner;
use crate::escape::quoted;
use crate::failure::Failure;
use crate::system::output::Output;

pub struct CaseFile<'a> {
    scanner: Scanner<Decoder<'a>>,
    kernel: Kernel,
    /// How many cases have been read.
    count: u64,
}

/// The lines without digits above the first case.
struct Title {
    first_line: u64,
    last_line: u64,
    first_word: Vec<u8>,
}

impl<'a> CaseFile<'a> {
    pub fn new(feed: Feed<'a>, kernel: Kernel) -> Self {
        Self { scanner: Scanner::new(Decoder::new(feed)), kernel, count: 0 }
    }

    pub fn output(&mut self) -> &mut Output {
        self.scanner.source.feed.output
    }

    /// Replaces `case` with the next one. False, once, when there is none.
    #[inline(always)]
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Failure> {
        if self.count == 0 {
            self.skip_title()?;
        }
        match case.read(&mut self.scanner, self.kernel) {
            Ok(Next::Case) => {
                self.count += 1;
                Ok(true)
            }
            Ok(ending) => self.finish(ending).map(|()| false),
            Err(Stop::Source(failure)) => Err(failure),
            Err(Stop::At(field)) => {
                let side = case.grid.columns();
                let longest = match field {
                    Field::Cell { column: 0, .. } => side.max(LONGEST_NUMBER),
                    _ => LONGEST_NUMBER,
                };
                let token = self.scanner.token(longest)?.to_vec();
                Err(self.error(field, &token, side))
            }
        }
    }

    #[cold]
    fn skip_title(&mut self) -> Result<(), Failure> {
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
            return Ok(());
        };
        let place = self.place(first_line);
        if word.iter().all(|&byte| byte == b'0') && word.len() <= LONGEST_NUMBER {
            let text = quoted(first_word);
            return Err(Failure::new(format!("{place}: no case follows the text at {text}")));
        }
        self.output().warn(place, title_warning(first_line, last_line))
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

    #[cold]
    fn finish(&mut self, ending: Next) -> Result<(), Failure> {
        self.scanner.source.stop_waiting();
        let what = match ending {
            Next::EndOfInput if self.count == 0 => "the input is empty, without even the closing 0",
            Next::EndOfInput => "the input ends without the closing 0",
            _ if self.scanner.skip_spaces()? => "ignored the input after the closing 0",
            _ => return Ok(()),
        };
        let place = self.place(self.scanner.line);
        self.output().warn(place, what)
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

pub fn title_warning(first_line: u64, last_line: u64) -> String {
    if first_line == last_line {
        "skipped this line as a title".to_owned()
    } else {
        format!("skipped lines {first_line} to {last_line} as a title")
    }
}

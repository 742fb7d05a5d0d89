//! A file's characters, with `\n` for every line break and a blank for every wide space.

use super::error::{BareError, Located};
use crate::read::encoding::{first_character, wide_space};
use crate::read::input::Input;
use crate::read::scanner::Scanner;
use crate::support::error::Error;

/// In bytes. It holds a row of 4,096 cells as `numpy.savetxt` writes them.
pub const MAX_LINE_BYTES: usize = 1 << 17;
/// Asks for an emoji's coloured form, and is no cell.
pub const EMOJI_STYLE: char = '\u{fe0f}';

pub struct Text<'a> {
    scanner: Scanner<Input<'a>>,
    /// The next characters, of which `taken` bytes are gone.
    piece: String,
    taken: usize,
    /// CRs that are line breaks, unless an LF follows them.
    returns: usize,
    line: u64,
    ending: Option<Result<Located<()>, Error>>,
}

impl<'a> Text<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let scanner = Scanner::new(input);
        let mut text =
            Self { scanner, piece: String::new(), taken: 0, returns: 0, line: 1, ending: None };
        text.refill();
        text
    }

    /// The first characters, with room for a title and a whole row.
    pub fn start(&self) -> &str {
        &self.piece
    }

    /// Why the text was cut short, if it was.
    pub fn finish(self) -> Result<Located<()>, Error> {
        self.ending.unwrap_or(Ok(Ok(())))
    }

    fn refill(&mut self) {
        self.piece.clear();
        self.taken = 0;
        while self.ending.is_none() && self.piece.len() < 2 * MAX_LINE_BYTES {
            match self.scanner.buffered() {
                [] => match self.scanner.read_more() {
                    Ok(true) => {}
                    ended => self.ending = Some(ended.map(|_| Ok(()))),
                },
                // A ZIP file, as .xlsx and .ods are, or the older .xls.
                [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                    self.refuse(BareError::Spreadsheet)
                }
                [0, ..] => self.refuse(BareError::Nul),
                buffered => {
                    let (character, width) = next_character(buffered);
                    self.push(character, width);
                }
            }
        }
    }

    fn push(&mut self, character: char, width: usize) {
        match character {
            '\r' => self.returns += 1,
            EMOJI_STYLE => {}
            '\n' => {
                self.returns = 0;
                self.line += 1;
                self.piece.push('\n');
            }
            _ if self.returns > 0 => {
                self.returns -= 1;
                self.line += 1;
                return self.piece.push('\n');
            }
            _ => self.piece.push(character),
        }
        self.scanner.consume(width);
    }

    fn refuse(&mut self, problem: BareError) {
        self.ending = Some(Ok(Err((self.line, problem))));
    }
}

impl Iterator for Text<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        if self.taken == self.piece.len() {
            self.refill();
        }
        self.piece[self.taken..].chars().next().inspect(|next| self.taken += next.len_utf8())
    }
}

/// With its width in bytes. A byte that is not UTF-8 is taken as Latin-1, which has the `·`.
fn next_character(text: &[u8]) -> (char, usize) {
    match (text[0].is_ascii(), wide_space(text)) {
        (true, _) => (char::from(text[0]), 1),
        (_, width @ 1..) => (' ', width),
        _ => first_character(text).map_or((char::from(text[0]), 1), |wide| (wide, wide.len_utf8())),
    }
}

/// Each line with its number.
pub fn lines(mut text: impl Iterator<Item = char>) -> impl Iterator<Item = Located<(u64, String)>> {
    (1..).map_while(move |number| {
        let mut line = String::new();
        loop {
            match text.next() {
                _ if line.len() > MAX_LINE_BYTES => {
                    return Some(Err((number, BareError::LongLine)));
                }
                None if line.is_empty() => return None,
                None | Some('\n') => return Some(Ok((number, line))),
                Some(character) => line.push(character),
            }
        }
    })
}

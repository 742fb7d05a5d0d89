//! The lines of a file as UTF-8, with a plain space for every wide one.

use crate::bare::error::{BareError, Located};
use crate::read::encoding::{first_character, wide_space};
use crate::read::input::Input;
use crate::read::scanner::Scanner;
use crate::support::error::Error;

/// This holds a row of 4,096 cells as `numpy.savetxt` writes them.
pub const MAX_LINE_BYTES: usize = 1 << 17;
/// This character asks for the coloured form of an emoji, and is not a cell.
pub const EMOJI_STYLE: char = '\u{fe0f}';

/// A line, or the next part of one that is longer than `MAX_LINE_BYTES`.
pub struct Piece {
    pub line: u64,
    pub text: String,
    pub ends_line: bool,
}

pub struct Text<'a> {
    scanner: Scanner<Input<'a>>,
    line: u64,
    /// Empty lines that have been scanned but not yet returned.
    pending_empty_lines: u64,
    /// Why the text was cut short: the input could not be read, or it is not text.
    error: Option<Result<(u64, BareError), Error>>,
}

impl<'a> Text<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { scanner: Scanner::new(input), line: 1, pending_empty_lines: 0, error: None }
    }

    pub fn take_error(&mut self) -> Result<Located<()>, Error> {
        self.error.take().map_or(Ok(Ok(())), |error| error.map(Err))
    }

    fn peek(&mut self) -> Option<u8> {
        if self.scanner.buffered().is_empty() && self.error.is_none() {
            self.error = self.scanner.read_more().err().map(Err);
        }
        self.scanner.buffered().first().copied().filter(|_| self.error.is_none())
    }

    /// Each CR is a line break, unless an LF follows the run of CRs. Then they are all one.
    fn skip_line_break(&mut self) {
        let mut returns = 0;
        while self.peek() == Some(b'\r') {
            self.scanner.consume(1);
            returns += 1;
        }
        if self.peek() == Some(b'\n') {
            self.scanner.consume(1);
        } else {
            self.pending_empty_lines = returns.max(1) - 1;
        }
    }

    pub fn next_piece(&mut self) -> Option<Piece> {
        let mut piece = Piece { line: self.line, text: String::new(), ends_line: true };
        if self.pending_empty_lines > 0 {
            self.pending_empty_lines -= 1;
        } else {
            self.peek()?;
            while !matches!(self.peek(), None | Some(b'\n' | b'\r')) {
                if piece.text.len() > MAX_LINE_BYTES {
                    return Some(Piece { ends_line: false, ..piece });
                }
                self.append_buffered(&mut piece.text);
            }
            self.skip_line_break();
        }
        self.line += 1;
        Some(piece)
    }

    /// Moves the buffered bytes up to the next line break into `text`.
    fn append_buffered(&mut self, text: &mut String) {
        let buffered = self.scanner.buffered();
        let length = buffered
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r' | 0))
            .unwrap_or(buffered.len());
        let mut bytes = &buffered[..length];
        match (buffered, std::str::from_utf8(bytes)) {
            // These start a ZIP file, which .xlsx and .ods are, and the older .xls.
            ([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..], _) => {
                self.error = Some(Ok((self.line, BareError::Spreadsheet)));
            }
            ([0, ..], _) => self.error = Some(Ok((self.line, BareError::Nul))),
            (_, Ok(ascii)) if ascii.is_ascii() => text.push_str(ascii),
            _ => {
                while !bytes.is_empty() {
                    let (character, width) = next_character(bytes);
                    text.extend((character != EMOJI_STYLE).then_some(character));
                    bytes = &bytes[width..];
                }
            }
        }
        self.scanner.consume(length);
    }
}

/// A character and its width in bytes. A byte that is not UTF-8 is taken as Latin-1, which has `·`.
fn next_character(bytes: &[u8]) -> (char, usize) {
    match (wide_space(bytes), first_character(bytes)) {
        (width @ 1.., _) => (' ', width),
        (_, Some(character)) => (character, character.len_utf8()),
        (_, None) => (char::from(bytes[0]), 1),
    }
}

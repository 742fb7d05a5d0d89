//! Rule 1: the lines of a file as UTF-8, without colour codes, and with plain spaces for wide ones.

use std::mem;

use crate::bare::error::{BareError, Cause, Located, refusal};
use crate::bare::symbols::EMOJI_STYLE;
use crate::read::case;
use crate::read::encoding::is_wide_space;
use crate::read::input::Input;
use crate::read::scanner::Scanner;
use crate::read::spaces::LineCounter;
use crate::support::text::utf8_or_latin1;

pub const MAX_SIDE: usize = case::MAX_SIDE as usize;
/// This holds a row of 4,096 cells as `numpy.savetxt` writes them.
pub const MAX_LINE_BYTES: usize = 1 << 17;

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
    /// The start of the next piece of a long line.
    rest: String,
    /// Whether the input has ended in the middle of a line.
    pub is_cut: bool,
}

impl<'a> Text<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            scanner: Scanner::new(input),
            line: 1,
            pending_empty_lines: 0,
            rest: String::new(),
            is_cut: false,
        }
    }

    /// What has come of the input after the last piece. This never waits for more.
    pub fn unread(&self) -> &[u8] {
        self.scanner.buffered()
    }

    fn peek(&mut self) -> Located<Option<u8>> {
        if self.scanner.buffered().is_empty() {
            self.scanner.read_more().map_err(BareError::Input)?;
        }
        Ok(self.scanner.buffered().first().copied())
    }

    /// Skips any CRs and the LF after them, which together may end several lines.
    fn skip_line_break(&mut self) -> Located<()> {
        let mut breaks = LineCounter::default();
        while let Some(byte @ (b'\r' | b'\n')) = self.peek()? {
            self.scanner.consume(1);
            breaks.see(byte);
            if byte == b'\n' {
                break;
            }
        }
        self.pending_empty_lines = breaks.count.saturating_sub(1);
        Ok(())
    }

    pub fn next_piece(&mut self) -> Located<Option<Piece>> {
        let mut piece = Piece { line: self.line, text: mem::take(&mut self.rest), ends_line: true };
        if self.pending_empty_lines > 0 {
            self.pending_empty_lines -= 1;
        } else if self.peek()?.is_none() {
            return Ok(None);
        } else {
            while !matches!(self.peek()?, None | Some(b'\n' | b'\r')) {
                if piece.text.len() > MAX_LINE_BYTES {
                    // A cut after a comma parts neither a cell nor a string of cells.
                    let cut = piece.text.rfind(',').map_or(piece.text.len(), |comma| comma + 1);
                    self.rest = piece.text.split_off(cut);
                    return Ok(Some(Piece { ends_line: false, ..piece }));
                }
                self.append_buffered(&mut piece.text)?;
            }
            self.is_cut = self.peek()?.is_none() && !piece.text.trim().is_empty();
            self.skip_line_break()?;
        }
        self.line += 1;
        if piece.text.contains('\x1b') {
            piece.text = without_colours(&piece.text);
        }
        Ok(Some(piece))
    }

    /// Moves the buffered bytes up to the next line break into `text`.
    fn append_buffered(&mut self, text: &mut String) -> Located<()> {
        let buffered = self.scanner.buffered();
        let length = buffered
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r' | 0))
            .unwrap_or(buffered.len());
        match buffered {
            // These start a ZIP file, which .xlsx and .ods are, and the older .xls.
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(refusal(self.line, Cause::Spreadsheet));
            }
            [0, ..] => return Err(refusal(self.line, Cause::NulByte)),
            _ => match std::str::from_utf8(&buffered[..length]) {
                Ok(line) if line.is_ascii() => text.push_str(line),
                _ => {
                    let line = utf8_or_latin1(&buffered[..length]);
                    text.extend(line.chars().filter(|&mark| mark != EMOJI_STYLE).map(plain_mark));
                }
            },
        }
        self.scanner.consume(length);
        Ok(())
    }
}

/// A code for a terminal starts with the escape character and `[` or `(`, and ends with a letter.
fn without_colours(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part.strip_prefix(['[', '(']).map(|code| {
            code.trim_start_matches(|mark: char| mark.is_ascii_digit() || ";:?".contains(mark))
        });
        match code.and_then(|code| code.strip_prefix(|letter: char| letter.is_ascii_alphabetic())) {
            Some(rest) => plain.push_str(rest),
            None => plain.extend(["\x1b", part]),
        }
    }
    plain
}

fn plain_mark(mark: char) -> char {
    match mark {
        '│' | '║' | '┃' => '|',
        _ if is_wide_space(mark) => ' ',
        _ => mark,
    }
}

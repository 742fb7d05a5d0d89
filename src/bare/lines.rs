//! The lines of an input, from tables and from code alike, with a window to look ahead in.

use std::collections::VecDeque;
use std::mem;

use crate::bare::code::{CodeParser, starts_code};
use crate::bare::error::{Located, long_line, refusal};
use crate::bare::line::Line;
use crate::bare::symbols::Symbols;
use crate::bare::text::{MAX_LINE_BYTES, Piece, Text};
use crate::read::input::Input;

/// Text with an open bracket is kept for this many bytes. If no row has been found in it by then,
/// the bracket was only part of a title.
const MAX_UNDECIDED_BYTES: usize = 2 * MAX_LINE_BYTES;

pub struct Lines<'a> {
    pub text: Text<'a>,
    /// The lines that have been read and not yet taken.
    pub window: VecDeque<Line>,
    pub code: CodeParser<'a>,
    /// Text that has gone to the code parser, in which no row has been found yet.
    undecided: Vec<Piece>,
    undecided_bytes: usize,
    code_has_rows: bool,
    symbols: &'a Symbols,
}

impl<'a> Lines<'a> {
    pub fn new(input: Input<'a>, symbols: &'a Symbols) -> Self {
        Self {
            text: Text::new(input),
            window: VecDeque::new(),
            code: CodeParser::new(symbols),
            undecided: Vec::new(),
            undecided_bytes: 0,
            code_has_rows: false,
            symbols,
        }
    }

    /// The line at this place in the window. It is read if need be.
    pub fn peek(&mut self, index: usize) -> Located<Option<&Line>> {
        while self.window.len() <= index && self.read_more()? {}
        Ok(self.window.get(index))
    }

    /// Reads one more piece of text, and returns false at the end.
    fn read_more(&mut self) -> Located<bool> {
        let Some(piece) = self.text.next_piece()? else {
            let had_text = !self.undecided.is_empty();
            self.end_code()?;
            return Ok(had_text);
        };
        if !self.code.is_inside_brackets() && !starts_code(&piece.text) {
            self.push_as_table(piece)?;
            return Ok(true);
        }
        self.code.read(&piece)?;
        let has_ended = piece.ends_line && !self.code.is_inside_brackets();
        self.code_has_rows |= !self.code.found.is_empty();
        self.window.append(&mut self.code.found);
        if self.code_has_rows {
            self.undecided.clear();
        } else {
            self.undecided_bytes += piece.text.len() + size_of::<Piece>();
            self.undecided.push(piece);
        }
        if has_ended || (!self.code_has_rows && self.undecided_bytes > MAX_UNDECIDED_BYTES) {
            self.end_code()?;
        }
        Ok(true)
    }

    fn end_code(&mut self) -> Located<()> {
        self.code.give_up()?;
        self.code_has_rows = false;
        self.undecided_bytes = 0;
        mem::take(&mut self.undecided).into_iter().try_for_each(|piece| self.push_as_table(piece))
    }

    fn push_as_table(&mut self, piece: Piece) -> Located<()> {
        if !piece.ends_line {
            return Err(refusal(piece.line, long_line));
        }
        self.window.push_back(Line::split(piece.line, piece.text, self.symbols));
        Ok(())
    }
}

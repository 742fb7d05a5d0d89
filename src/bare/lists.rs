//! Rule 2: brackets or quotes that hold only cells are one row, wherever they stand.
//!
//! `board = [[1, 0], [0, 0]];` becomes four lines: `board = [`, two rows, and `];`. The text
//! between rows is dropped, unless it opens or closes a bracket or may be a row itself. Any line
//! that is not a row ends a block, so the outer bracket ends the board.

use std::mem;

use crate::bare::boards::Boards;
use crate::bare::classify::read_line;
use crate::bare::cut::{
    CLOSING, CLOSING_QUOTE, EMPTY_CELL, OPENING, OPENING_QUOTE, has_byte, is_bracket, split,
};
use crate::bare::error::{Cause, Located, refusal};
use crate::bare::line::{Form, Line, TextLine};
use crate::bare::symbols::{EMOJI_STYLE, Field, Symbols};
use crate::bare::text::{MAX_LINE_BYTES, Piece};

pub struct Lists<'a> {
    symbols: &'a Symbols,
    /// Each line goes here.
    pub boards: Boards<'a>,
    /// The text that is not yet in a line, because a row may go on. It starts in line `number`.
    rest: String,
    number: u64,
    /// Where the last opening bracket is in `rest`, if it has not been closed.
    open: Option<usize>,
    /// Whether the line has had a row before `rest`.
    follows_row: bool,
    /// If the line has had words before `rest`, this is the first field of those.
    first_word: Option<Field>,
}

impl<'a> Lists<'a> {
    pub fn new(symbols: &'a Symbols, boards: Boards<'a>) -> Self {
        let rest = String::new();
        Self { symbols, boards, rest, number: 1, open: None, follows_row: false, first_word: None }
    }

    pub fn read(&mut self, piece: &Piece) -> Located<()> {
        let may_start_list = |byte: u8| is_bracket(byte) | (byte == b'"') | (byte == b'\'');
        if self.rest.is_empty() && piece.ends_line && !has_byte(&piece.text, may_start_list) {
            return self.take_text(&piece.text, false);
        }
        let mut text = mem::take(&mut self.rest);
        let (start, mut done) = (text.len(), 0);
        self.append_without_quotes(&piece.text, &mut text);
        for at in (start..text.len()).filter(|&at| is_bracket(text.as_bytes()[at])) {
            if text[at..].starts_with(OPENING) {
                self.open = Some(at);
            } else if let Some((open, rows)) =
                self.open.take().and_then(|open| Some((open, self.rows(&text[open..at])?)))
            {
                self.take_text(&text[done..open], true)?;
                self.take_rows(rows)?;
                self.number += text[open..at].matches('\n').count() as u64;
                done = at + 1;
            }
        }
        let has_only_cells = |open: usize| {
            split(&text[open.max(start)..]).iter().all(|word| self.symbols.field(word).is_cell())
        };
        let has_room = text.len() - done <= MAX_LINE_BYTES;
        if !piece.ends_line && done == 0 {
            return Err(refusal(piece.line, Cause::LongLine));
        } else if piece.ends_line && has_room && self.open.is_some_and(has_only_cells) {
            text.push('\n');
        } else if piece.ends_line {
            self.take_text(&text[done..], false)?;
            (done, self.open) = (text.len(), None);
        }
        self.open = self.open.map(|open| open - done);
        text.drain(..done);
        self.rest = text;
        Ok(())
    }

    pub fn finish(&mut self, is_cut: bool) -> Located<()> {
        if self.rest.is_empty() {
            self.boards.finish(is_cut)
        } else {
            Err(refusal(self.number, Cause::EndsInList))
        }
    }

    /// Quotes are removed, but those that hold a row become brackets.
    fn append_without_quotes(&self, line: &str, text: &mut String) {
        // Two cells in quotes may be the label "10" of a sheet, unless the line is code.
        let fewest_cells = if line.contains('[') || line.contains('{') { 2 } else { 3 };
        let line = if line.contains("[ ]") { &line.replace("[ ]", "[\0]") } else { line };
        let mut rest = line;
        while let Some(at) = rest.bytes().position(|byte| byte == b'"' || byte == b'\'') {
            let (before, quote, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
            text.push_str(before);
            let is_apostrophe = quote == "'" && before.ends_with(char::is_alphanumeric);
            let Some((inside, after)) = after.split_once(quote).filter(|_| !is_apostrophe) else {
                rest = after;
                continue;
            };
            let inside = unescape(inside);
            if self.cells(OPENING_QUOTE, &inside).is_some_and(|cells| cells.len() >= fewest_cells) {
                text.push_str(&format!("{OPENING_QUOTE}{inside}{CLOSING_QUOTE}"));
            } else if inside.trim().is_empty() {
                text.push(EMPTY_CELL);
            } else {
                text.push_str(&inside);
            }
            rest = after;
        }
        text.push_str(rest);
    }

    /// The fields inside a bracket, if they are two or more cells and nothing else.
    fn cells(&self, bracket: char, inside: &str) -> Option<Vec<Field>> {
        let words = split(inside.trim_end().trim_end_matches(','));
        let mut fields: Vec<Field> = words.iter().map(|word| self.symbols.field(word)).collect();
        let is_run =
            matches!(fields[..], [only] if !only.is_cell()) || self.symbols.spaces_are_water;
        if bracket == OPENING_QUOTE && is_run && !self.symbols.has_word(inside) {
            fields = self.symbols.characters(inside).collect();
        }
        let is_one_cell = bracket == OPENING_QUOTE && self.symbols.field(inside).is_cell();
        (fields.len() > 1 && fields.iter().all(Field::is_cell) && !is_one_cell).then_some(fields)
    }

    /// The rows in a list, which starts with its bracket. There are several in `[1 0; 0 0`.
    fn rows<'t>(&self, list: &'t str) -> Option<Vec<(Line, &'t str)>> {
        let bracket = list.chars().next()?;
        let inside = &list[1..];
        let row = |text: &'t str| {
            Some((Line::new(Some(Form::List(bracket)), text, &self.cells(bracket, text)?), text))
        };
        let parts = || inside.trim_end().split_terminator(';').map(row).collect();
        has_byte(inside, |byte| byte == b';')
            .then(parts)
            .flatten()
            .or_else(|| Some(vec![row(inside)?]))
    }

    fn take_rows(&mut self, rows: Vec<(Line, &str)>) -> Located<()> {
        let has_several = rows.len() > 1;
        if has_several {
            self.take_beside_list("[", false)?;
        }
        for (mut line, text) in rows {
            if let Some(word) = self.first_word {
                (line.follows_words, line.first_word) = (true, word);
            }
            self.take(line, text)?;
        }
        self.follows_row = true;
        if has_several { self.take_beside_list("]", false) } else { Ok(()) }
    }

    fn take(&mut self, mut line: Line, text: &str) -> Located<()> {
        line.number = self.number;
        self.boards.add(TextLine { line, text: text.into() })
    }

    /// Hands over text with no row in it. It ends where a row starts, or else at the end of a line.
    fn take_text(&mut self, text: &str, ends_at_row: bool) -> Located<()> {
        let mut parts = text.split('\n').peekable();
        while let Some(part) = parts.next() {
            let precedes_row = ends_at_row && parts.peek().is_none();
            if precedes_row || self.follows_row {
                if self.symbols.has_word(part) {
                    self.first_word.get_or_insert(self.symbols.first_field(&split(part)));
                }
                self.take_beside_list(part, precedes_row && self.follows_row)?;
            } else {
                self.take(read_line(part, self.symbols), part)?;
            }
            if !precedes_row {
                self.number += 1;
                (self.follows_row, self.first_word) = (false, None);
            }
        }
        Ok(())
    }

    fn take_beside_list(&mut self, text: &str, is_between_rows: bool) -> Located<()> {
        let text = text.trim_matches([',', ' ', '\t']);
        if text.is_empty() {
            return Ok(());
        }
        let is_cell_or_number = |word: &&str| {
            !word.is_empty() && (self.symbols.field(word).is_named || word.parse::<u32>().is_ok())
        };
        // A number before or after a row may be its label or a comment.
        let most_numbers = if is_between_rows && !self.symbols.has_word(text) { 0 } else { 2 };
        let may_be_row = text.starts_with(OPENING)
            || split(text).into_iter().filter(is_cell_or_number).count() > most_numbers;
        let closes_first =
            text.bytes().position(is_bracket).is_some_and(|at| text[at..].starts_with(CLOSING));
        if may_be_row
            || closes_first
            || text.matches(OPENING).count() != text.matches(CLOSING).count()
        {
            let mut beside = read_line(text, self.symbols);
            beside.is_beside_list = true;
            self.take(beside, text)?;
        }
        Ok(())
    }
}

/// Turns each `\u25a0` into its character. Two such escapes together may be one character.
fn unescape(text: &str) -> String {
    let mut parts = text.split("\\u");
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let unit = part.get(..4).and_then(|digits| u16::from_str_radix(digits, 16).ok());
        units.extend(unit);
        units.extend(part[if unit.is_some() { 4 } else { 0 }..].encode_utf16());
    }
    String::from_utf16_lossy(&units).replace(EMOJI_STYLE, "")
}

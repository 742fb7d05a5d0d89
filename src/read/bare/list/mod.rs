//! Lists in source code, where each innermost list is a row, wherever the lines break.

pub mod find;

use super::code::{Lexeme, Token, Tokens};
use super::error::{BareError, Located};
use super::lines;
use super::row::{self, Gap, MAX_BARE_SIDE, Row, Separator};
use super::symbols::Symbols;
use super::text::MAX_LINE_BYTES;
use crate::support::escape::quoted;
pub use find::find;
use find::{Shape, Start, is_subscript};

/// The lines above the code, as rows that may be a title or labels, and then the list's rows.
pub fn read(
    mut text: impl Iterator<Item = char>,
    found: Start,
    symbols: &Symbols,
) -> Located<Vec<Row>> {
    let before: String = text.by_ref().take(found.at).collect();
    let above = before.split_inclusive('\n').take(found.first_line as usize - 1);
    let above = above.map(|line| if line.trim_end().ends_with('=') { "\n" } else { line });
    let rows = lines::read(above.flat_map(str::chars), symbols)?;
    let mut reader =
        ListReader { tokens: Tokens::new(text, found.line), titles: rows.len(), rows, symbols };
    match found.shape {
        Shape::Nested | Shape::Loose => reader.lists(found.shape == Shape::Nested)?,
        Shape::Strings | Shape::Matrix => reader.one_list(found.shape == Shape::Strings)?,
    }
    reader.rest(found.depth)?;
    match &reader.rows[reader.titles..] {
        [only] if found.shape == Shape::Loose => Err((only.line, BareError::FlatList)),
        _ => Ok(reader.rows),
    }
}

struct ListReader<'a, I: Iterator<Item = char>> {
    tokens: Tokens<I>,
    rows: Vec<Row>,
    /// How many of the rows were above the list.
    titles: usize,
    symbols: &'a Symbols,
}

impl<I: Iterator<Item = char>> ListReader<'_, I> {
    fn token(&mut self) -> Located<Token> {
        self.tokens.next().ok_or((self.tokens.line, BareError::OpenList))
    }

    /// The words up to a bracket or, in a matrix, a semicolon, and that token.
    fn items(&mut self, is_matrix: bool) -> Located<(Vec<String>, Token)> {
        let mut words = Vec::new();
        let mut bytes = 0;
        let mut is_due = true;
        loop {
            let token = self.token()?;
            match token.kind {
                _ if words.len() > MAX_BARE_SIDE || bytes > MAX_LINE_BYTES => {
                    return Err((token.line, BareError::LongLine));
                }
                Lexeme::Open(_) | Lexeme::Close => return Ok((words, token)),
                Lexeme::Semicolon if is_matrix => return Ok((words, token)),
                Lexeme::Comma | Lexeme::Semicolon if is_due => {
                    return Err((token.line, BareError::EmptyItem));
                }
                Lexeme::Comma | Lexeme::Semicolon => is_due = true,
                Lexeme::Word(word) | Lexeme::Quoted(word) => {
                    bytes += word.len();
                    is_due = false;
                    words.push(word);
                }
            }
        }
    }

    /// Reads rows that are lists, to the end of the list around them or else of the input.
    fn lists(&mut self, is_nested: bool) -> Located<()> {
        let mut last = if is_nested { self.tokens.next() } else { None };
        let outer = last.as_ref().map(|token| token.kind.clone());
        let mut last_line = None;
        while let Some(token) = if is_nested { Some(self.token()?) } else { self.tokens.next() } {
            let before = last.replace(token.clone());
            match &token.kind {
                Lexeme::Close if is_nested => break,
                Lexeme::Close => return Err((token.line, BareError::ClosesNothing)),
                Lexeme::Comma | Lexeme::Semicolon => {}
                Lexeme::Word(word) if is_nested && self.is_code(word) => {}
                Lexeme::Word(word) | Lexeme::Quoted(word) => {
                    return Err((token.line, BareError::Stray(quoted(word))));
                }
                Lexeme::Open(_) => {
                    let (words, end) = self.items(false)?;
                    let follows_code =
                        before.as_ref().is_some_and(|before| before.word().is_some());
                    if end.kind != Lexeme::Close {
                        return Err((end.line, BareError::SecondBoard));
                    } else if before.is_some_and(|before| is_subscript(&before, &token))
                        && words.len() < 2
                        || (follows_code && words.is_empty())
                    {
                        continue;
                    }
                    let nested = outer.as_ref() == Some(&token.kind);
                    let apart = last_line
                        .replace(end.line)
                        .filter(|_| !is_nested)
                        .map(|above| token.line - above);
                    let gap = Gap { empty_lines: apart.unwrap_or(0).saturating_sub(1), rules: 0 };
                    row::push(
                        &mut self.rows,
                        Row::new(token.line, &words, Separator::List { nested }).after(gap),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Such as `vec!` or `new`, or a comment above the first row.
    fn is_code(&self, word: &str) -> bool {
        let is_comment = word.starts_with('#') && self.rows.len() == self.titles;
        is_comment || (word.contains(char::is_alphabetic) && !self.symbols.is_cells(word))
    }

    /// Reads one list whose rows are strings, or else end at semicolons.
    fn one_list(&mut self, has_strings: bool) -> Located<()> {
        let separator = Separator::List { nested: true };
        self.token()?;
        loop {
            let (row, end) = match has_strings {
                true => {
                    let token = self.token()?;
                    let line = token.word().map(|text| lines::split(token.line, text));
                    (line.map(|line| line.words().map(str::to_owned).collect()), token)
                }
                false => self
                    .items(true)
                    .map(|(words, end)| (Some(words).filter(|words| !words.is_empty()), end))?,
            };
            if let Some(words) = row {
                row::push(&mut self.rows, Row::new(end.line, &words, separator))?;
            }
            match end.kind {
                Lexeme::Close => return Ok(()),
                Lexeme::Open(_) => return Err((end.line, BareError::SecondBoard)),
                _ => {}
            }
        }
    }

    /// Makes sure that the code after the board holds nothing that could be more of it.
    fn rest(&mut self, mut depth: usize) -> Located<()> {
        let first = self.tokens.line;
        let rest: String = self.tokens.text.by_ref().take(MAX_LINE_BYTES + 1).collect();
        if rest.len() > MAX_LINE_BYTES {
            return Err((first, BareError::SecondBoard));
        } else if let Some(found) =
            find(&rest, self.symbols).filter(|found| found.shape != Shape::Loose)
        {
            return Err((first + found.line - 1, BareError::SecondBoard));
        }
        let width = self.rows.last().map_or(0, |row| row.cells(0, self.symbols).len());
        let mut cells = 0;
        let mut is_code = false;
        for token in Tokens::new(rest.chars(), first) {
            match (&token.kind, token.word()) {
                (Lexeme::Open(_), _) => (depth, cells, is_code) = (depth + 1, 0, false),
                (Lexeme::Close, _) => {
                    depth = depth.checked_sub(1).ok_or((token.line, BareError::ClosesNothing))?
                }
                (_, Some(word)) if self.symbols.is_cells(word) => {
                    cells += self.symbols.unpack(word).len()
                }
                (_, Some(_)) => (cells, is_code) = (0, true),
                _ => {}
            }
            if cells >= width.max(1 + usize::from(is_code || token.line == first)) {
                return Err((token.line, BareError::SecondBoard));
            }
        }
        Ok(())
    }
}

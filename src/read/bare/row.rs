//! A line as words, whatever its syntax. It may yet turn out to be a title or labels.

use super::error::{BareError, Located};
use super::symbols::{Symbols, plain};
use crate::read::case::MAX_SIDE;
use std::ops::AddAssign;

pub const MAX_BARE_SIDE: usize = MAX_SIDE as usize;
/// How many lines of title fit above the tallest board.
const MAX_TITLE_LINES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// `indent` blanks come first, and `wide` is for more than one between two words.
    Blanks {
        indent: usize,
        wide: bool,
    },
    Tabs,
    /// Or semicolons.
    Commas,
    Bars,
    /// `nested` is for a row in a list of rows, which is surely no flat board.
    List {
        nested: bool,
    },
}

/// What stands between a row and the one above it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    pub empty_lines: u64,
    pub rules: u64,
}

impl AddAssign for Gap {
    fn add_assign(&mut self, more: Self) {
        self.empty_lines += more.empty_lines;
        self.rules += more.rules;
    }
}

pub struct Row {
    pub line: u64,
    pub separator: Separator,
    pub gap: Gap,
    /// As a frame, or between its cells.
    pub has_bars: bool,
    /// Each word and a line feed, which takes far less room than a list of them.
    words: String,
}

impl Row {
    pub fn new(line: u64, words: &[impl AsRef<str>], separator: Separator) -> Self {
        let mut text = String::new();
        for word in words.iter().map(AsRef::as_ref) {
            // One or two words may be a packed row and its label, where `1.00` is four cells.
            text += if words.len() > 2 { plain(word) } else { word };
            text.push('\n');
        }
        text.shrink_to_fit();
        Self { line, separator, gap: Gap::default(), has_bars: false, words: text }
    }

    pub fn after(self, gap: Gap) -> Self {
        Self { gap, ..self }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split_terminator(['\n'])
    }

    /// Separators and nothing else.
    pub fn is_empty(&self) -> bool {
        self.words().all(str::is_empty) && !self.is_listed()
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.separator, Separator::List { .. })
    }

    /// The cells after the first `skipped` words.
    pub fn cells(&self, skipped: usize, symbols: &Symbols) -> Vec<&str> {
        let words: Vec<_> = self.words().skip(skipped).collect();
        match words[..] {
            [packed] => symbols.unpack(packed),
            _ => words,
        }
    }

    pub fn first_word(&self) -> &str {
        self.words().next().unwrap_or_default()
    }
}

/// Adds a row, unless the input is already past the limits, whatever follows.
pub fn push(rows: &mut Vec<Row>, row: Row) -> Located<()> {
    match row.words().count() {
        _ if rows.len() > MAX_BARE_SIDE + MAX_TITLE_LINES => {
            Err((rows[MAX_BARE_SIDE].line, BareError::TooTall))
        }
        words if words > MAX_BARE_SIDE + 1 => Err((row.line, BareError::Width(words))),
        1 if row.first_word().chars().count() > MAX_BARE_SIDE => {
            Err((row.line, BareError::Width(row.first_word().chars().count())))
        }
        _ => {
            rows.push(row);
            Ok(())
        }
    }
}

//! Finds the rows of a board in source code, wherever its lines break.
//!
//! ```text
//! int board[2][3] = check({{1, 1, 0}, {0, 0, 0}});
//!          ^^^^^^          ^^^^^^^^^  ^^^^^^^^^
//!          sizes           two rows in the same list: one board
//! ```
//!
//! A row is a list that holds cells and no other list. Rows can also be the strings of a list, as
//! in `["110", "000"]`, or its parts between semicolons, as in `[1 1 0; 0 0 0]`. The parser is
//! given one character at a time, so a board of any size can be on one line.

use std::collections::VecDeque;
use std::mem;

use crate::bare::error::{
    Located, closes_nothing, empty_item, long_line, open_list, refusal, stray_word,
};
use crate::bare::line::{Line, Look, Word, are_familiar};
use crate::bare::separators::LineKind;
use crate::bare::symbols::{Symbols, UNFAMILIAR};
use crate::bare::text::{MAX_LINE_BYTES, Piece};
use crate::read::case::MAX_SIDE;
use crate::support::escape::quoted;

/// Code that is nested more deeply than this is not a board.
const MAX_NESTING: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scanning {
    Code,
    Quoted(char),
    LineComment,
    BlockComment,
}

/// What came just before a token.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Before {
    LineStart,
    /// A number or a bullet at the start of a line.
    Label,
    Open,
    Row,
    /// A name or a subscript that touches the token.
    Name,
    /// A word such as `=` or `return`.
    Assignment,
    Other,
}

/// A list that has been opened and not yet closed.
struct List {
    bracket: char,
    before: Before,
    /// Its words since the last row or inner list.
    items: Line,
    quoted_items: usize,
    semicolons: usize,
    has_inner_list: bool,
    /// Whether rows have been found directly in it, which makes it a board.
    has_rows: bool,
    awaits_item: bool,
    has_empty_item: bool,
    /// A cell that stands in it outside any row.
    stray: Option<(u64, String)>,
}

pub struct CodeParser<'a> {
    symbols: &'a Symbols,
    scanning: Scanning,
    before: Before,
    previous: char,
    word: String,
    open: Vec<List>,
    line: u64,
    /// The rows that have been found, with a line of the kind `End` after each board.
    pub found: VecDeque<Line>,
    /// The line of a list such as `board = [1, 0, 0, 1]`, whose rows cannot be told apart.
    pub flat_list_line: Option<u64>,
}

/// Whether a line has brackets that are more than a table's `[1][0]` or a title's `(final)`.
pub fn starts_code(text: &str) -> bool {
    text.split(['[', '{', '(']).skip(1).any(|rest| match rest.split_once([']', '}', ')']) {
        Some((inside, _)) => inside.trim_matches([' ', ',']).contains([' ', ',', ';']),
        None => true,
    })
}

impl<'a> CodeParser<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        Self {
            symbols,
            scanning: Scanning::Code,
            before: Before::LineStart,
            previous: '\n',
            word: String::new(),
            open: Vec::new(),
            line: 1,
            found: VecDeque::new(),
            flat_list_line: None,
        }
    }

    pub fn is_inside_brackets(&self) -> bool {
        !self.open.is_empty() || self.scanning == Scanning::BlockComment
    }

    /// Forgets the open brackets. That is an error if they hold a board which is not finished.
    pub fn give_up(&mut self) -> Located<()> {
        self.scanning = Scanning::Code;
        if mem::take(&mut self.open).iter().any(|list| list.has_rows) {
            return Err(refusal(self.line, open_list));
        }
        Ok(())
    }

    pub fn read(&mut self, piece: &Piece) -> Located<()> {
        self.line = piece.line;
        piece.text.chars().try_for_each(|character| self.read_character(character))?;
        if piece.ends_line { self.read_character('\n') } else { Ok(()) }
    }

    fn read_character(&mut self, character: char) -> Located<()> {
        let previous = mem::replace(&mut self.previous, character);
        match (self.scanning, character) {
            (Scanning::BlockComment, '/') if previous == '*' => self.scanning = Scanning::Code,
            (Scanning::LineComment | Scanning::Quoted(_), '\n') => {
                self.scanning = Scanning::Code;
                self.end_word(false)?;
                self.pass_space(character);
            }
            (Scanning::BlockComment | Scanning::LineComment, _) => {}
            (Scanning::Quoted(quote), _) if character == quote => {
                self.scanning = Scanning::Code;
                self.end_word(true)?;
            }
            (Scanning::Quoted(_), _) => self.word.push(character),
            (Scanning::Code, '/' | '*') if previous == '/' => {
                self.word.pop();
                self.end_word(false)?;
                self.scanning =
                    if character == '*' { Scanning::BlockComment } else { Scanning::LineComment };
            }
            // Inside a row, `#` may be a ship. Anywhere else it starts a comment.
            (Scanning::Code, '#') if self.open.last().is_none_or(|list| list.has_inner_list) => {
                self.scanning = Scanning::LineComment;
            }
            (Scanning::Code, '"' | '\'') if self.word.is_empty() => {
                self.scanning = Scanning::Quoted(character)
            }
            (Scanning::Code, ' ' | '\t' | '\n' | ',' | ';' | '[' | '{' | '(' | ']' | '}' | ')') => {
                self.end_word(false)?;
                match character {
                    '[' | '{' | '(' => self.open_list(character)?,
                    ']' | '}' | ')' => self.close_list()?,
                    ',' | ';' => self.end_item(character),
                    _ => self.pass_space(character),
                }
            }
            (Scanning::Code, _) => self.word.push(character),
        }
        if self.word.len() > MAX_LINE_BYTES {
            return Err(refusal(self.line, long_line));
        }
        Ok(())
    }

    fn pass_space(&mut self, space: char) {
        if space == '\n' && self.open.is_empty() {
            self.before = Before::LineStart;
        } else if self.before == Before::Name {
            self.before = Before::Other;
        }
    }

    fn end_word(&mut self, is_quoted: bool) -> Located<()> {
        if self.word.is_empty() && !is_quoted {
            return Ok(());
        }
        let word = self.word.trim_ascii();
        self.before = match word {
            "vec!" if matches!(self.before, Before::Open | Before::Row) => self.before,
            _ if self.before == Before::LineStart
                && (word == "-" || word.parse::<u16>().is_ok()) =>
            {
                Before::Label
            }
            _ if word == "return" || word.ends_with(['=', ':']) => Before::Assignment,
            _ if word.ends_with(|last: char| last.is_alphanumeric() || "_>".contains(last)) => {
                Before::Name
            }
            _ => Before::Other,
        };
        if let Some(list) = self.open.last_mut() {
            list.items.push_word(word, self.symbols);
            list.quoted_items += usize::from(is_quoted);
            list.awaits_item = false;
            if list.items.words.len() > MAX_SIDE as usize + 1
                || list.items.text.len() > MAX_LINE_BYTES
            {
                return Err(refusal(self.line, long_line));
            }
        }
        self.word.clear();
        if is_quoted {
            self.take_string_rows();
        }
        Ok(())
    }

    /// If the items of the innermost list are strings that each hold a row, they become rows.
    fn take_string_rows(&mut self) {
        let Some(list) = self.open.last_mut() else { return };
        let items = &list.items;
        if list.has_inner_list
            || list.quoted_items != items.words.len()
            || (items.words.len() < 2 && !list.has_rows)
        {
            return;
        }
        let split =
            |&word: &Word| Line::split(self.line, items.text_of(word).to_owned(), self.symbols);
        let is_row = |word: &Word| split(word).words.len() > 1 && split(word).look == Look::Row;
        let first_and_last = [items.words[0], items.words[items.words.len() - 1]];
        if list.has_rows
            || (first_and_last.iter().all(|word| word.id == UNFAMILIAR)
                && first_and_last.iter().any(is_row))
        {
            self.found.extend(
                items
                    .words
                    .iter()
                    .map(|word| Line { kind: LineKind::List { nested: true }, ..split(word) }),
            );
            list.has_rows = true;
            list.take_items(self.line);
        }
    }

    fn end_item(&mut self, separator: char) {
        if self.before != Before::Row {
            self.before = Before::Other;
        }
        let Some(list) = self.open.last_mut() else { return };
        // In `[1; 0; 0]` the semicolons separate cells. In `[1 0; 0 0]` they separate rows.
        let is_matrix_row = separator == ';'
            && !list.has_inner_list
            && list.items.words.len() > list.semicolons + 1
            && (list.has_rows
                || (list.bracket == '[' && list.items.looks_like_a_row(self.symbols)));
        list.semicolons += usize::from(separator == ';' && !is_matrix_row);
        if is_matrix_row {
            list.has_rows = true;
            self.found.push_back(list.take_items(self.line).classified(self.symbols));
        } else if list.has_inner_list {
            list.note_stray(self.line);
        }
        list.has_empty_item |= list.awaits_item;
        list.awaits_item = true;
    }

    fn open_list(&mut self, bracket: char) -> Located<()> {
        if let Some(outer) = self.open.last_mut() {
            outer.note_stray(self.line);
            outer.has_inner_list = true;
        }
        if self.open.len() == MAX_NESTING {
            return Err(refusal(self.line, open_list));
        }
        self.open.push(List {
            bracket,
            before: self.before,
            items: empty_row(self.line),
            quoted_items: 0,
            semicolons: 0,
            has_inner_list: false,
            has_rows: false,
            awaits_item: true,
            has_empty_item: false,
            stray: None,
        });
        self.before = Before::Open;
        Ok(())
    }

    fn close_list(&mut self) -> Located<()> {
        let Some(mut list) = self.open.pop() else {
            return if self.before == Before::Row {
                Err(refusal(self.line, closes_nothing))
            } else {
                Ok(())
            };
        };
        self.before = Before::Other;
        if list.has_rows {
            if list.has_inner_list {
                list.note_stray(self.line);
            } else if !list.items.words.is_empty() {
                self.found.push_back(list.take_items(self.line).classified(self.symbols));
            }
            if let Some((line, word)) = list.stray {
                return Err(refusal(line, |language| stray_word(&word, language)));
            }
            self.found.push_back(Line {
                number: self.line,
                kind: LineKind::End,
                ..Line::default()
            });
            self.before = Before::Row;
        } else if list.before == Before::Name && list.bracket == '[' {
            self.before = Before::Name;
        } else if !list.has_inner_list && self.is_row(&list) {
            if list.has_empty_item {
                return Err(refusal(self.line, empty_item));
            }
            let nested = self.open.last().is_some_and(|outer| outer.bracket == list.bracket);
            list.items.kind = LineKind::List { nested };
            self.found.push_back(list.items.classified(self.symbols));
            if let Some(outer) = self.open.last_mut() {
                outer.has_rows = true;
            }
            self.before = Before::Row;
        } else if list.items.words.len() > 3 && are_familiar(&list.items.words) {
            self.flat_list_line = Some(self.line);
        }
        Ok(())
    }

    /// Whether a list that has just been closed, and that holds no other list, is a row.
    fn is_row(&self, list: &List) -> bool {
        let has_cells = || list.items.words.len() > 1 && list.items.looks_like_a_row(self.symbols);
        match (self.open.last(), list.before) {
            (None, Before::LineStart | Before::Row) => has_cells(),
            // Two numbers after a label are more likely to be coordinates.
            (None, Before::Label) => list.items.words.len() > 2 && has_cells(),
            (None, _) | (_, Before::Assignment) => false,
            (Some(outer), Before::Row) if outer.has_rows => true,
            (Some(outer), _) if outer.has_rows => !list.items.words.is_empty(),
            // The first row may be labels, or have unknown symbols. `[u8; 4]` is only a type.
            (Some(outer), Before::Open) if outer.bracket == list.bracket && list.bracket != '(' => {
                !list.items.words.is_empty() && (list.semicolons == 0 || has_cells())
            }
            (Some(_), _) => has_cells(),
        }
    }
}

fn empty_row(number: u64) -> Line {
    Line { number, kind: LineKind::List { nested: true }, ..Line::default() }
}

impl List {
    fn take_items(&mut self, line: u64) -> Line {
        self.quoted_items = 0;
        Line { number: line, ..mem::replace(&mut self.items, empty_row(line)) }
    }

    /// Drops the words that stand beside inner lists, such as `new`, and remembers a cell among them.
    fn note_stray(&mut self, line: u64) {
        let items = self.take_items(line);
        let is_cell = |word: &&Word| {
            word.id != UNFAMILIAR && self.bracket != '(' && items.text_of(**word) != "#"
        };
        if let (None, Some(&word)) = (&self.stray, items.words.iter().find(is_cell)) {
            self.stray = Some((line, quoted(items.text_of(word))));
        }
    }
}

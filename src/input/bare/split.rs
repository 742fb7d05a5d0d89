//! Cuts a bare board's text into lines, and a line into cells.
//!
//! In a nested list each innermost pair of brackets is a line, wherever the text breaks.

use crate::escape::quoted;
use crate::input::cases::LARGEST_SIDE;
use crate::input::scanner::Breaks;
use std::mem::take;

/// In bytes: many times what the widest row needs.
const LONGEST_LINE: usize = 1 << 17;

/// For what stands before a list on its first line, such as `int board[10][10] =`.
const LONGEST_PREFIX: usize = 256;

/// A line's number, and what is wrong there.
pub type Problem = (u64, String);

pub struct Line {
    pub number: u64,
    pub text: String,
    pub in_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Blanks,
    Tabs,
    /// Or semicolons.
    Commas,
}

impl Line {
    pub fn cells(&self) -> (Vec<&str>, Separator) {
        let mut text: &str = &self.text;
        if self.in_list {
            text = text.trim().strip_suffix(',').unwrap_or(text);
        }
        if let Some(delimiter) = [';', ',', '\t'].into_iter().find(|&mark| text.contains(mark)) {
            let cells = text.split(delimiter).map(unquoted).collect();
            if delimiter != '\t' {
                return (cells, Separator::Commas);
            }
            // Tabs around a whole row only indent or trail it, but `10<tab><tab>` is row 10.
            let row = text.trim();
            let is_whole = !row.contains('\t') && unquoted(row).chars().count() > 1;
            let is_row_number = text.starts_with(row) && cells.len() > 2;
            if !cells.iter().any(|cell| cell.contains(' ')) && (!is_whole || is_row_number) {
                return (cells, Separator::Tabs);
            }
        }
        (text.split_whitespace().map(unquoted).collect(), Separator::Blanks)
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell)
}

#[derive(Default)]
struct List {
    depth: usize,
    /// Whether the latest bracket was an opening one.
    in_row: bool,
    rows: usize,
    /// Whether a list that holds rows has been closed.
    complete: bool,
}

#[derive(Default)]
pub struct Splitter {
    breaks: Breaks,
    text: String,
    /// The line on which `text` starts.
    start: u64,
    list: Option<List>,
    in_comment: bool,
    previous: char,
}

impl Splitter {
    /// Takes the next character, and returns the line that it ends, if any.
    pub fn push(&mut self, character: char) -> Result<Option<Line>, Problem> {
        let here = self.breaks.count + 1;
        let previous = std::mem::replace(&mut self.previous, character);
        let is_break = matches!(character, '\n' | '\r');
        self.breaks.see(if is_break { character as u8 } else { b' ' });
        if self.text.len() <= 1 && self.text.trim().is_empty() {
            self.start = here;
        }
        self.in_comment &= !is_break;
        let opens = matches!(character, '[' | '{' | '(');
        let is_short = self.text.len() <= LONGEST_PREFIX;
        let leads_to_list = |text: &str| text.trim().is_empty() || text.contains('=');
        if opens && self.list.is_none() && is_short && leads_to_list(&self.text) {
            self.text.clear();
            self.list = Some(List::default());
        }
        match (&mut self.list, character) {
            (_, '\0') => return Err((here, "found a NUL byte".to_owned())),
            _ if self.text.len() >= LONGEST_LINE => {
                let limit = format!("a board has at most {LARGEST_SIDE} columns");
                return Err((self.start, format!("the line is too long: {limit}")));
            }
            (None, _) if is_break => return Ok(Some(self.line(false))),
            _ if self.in_comment => {}
            (Some(_), '/') if previous == '/' => self.in_comment = self.text.pop().is_some(),
            (Some(List { in_row: false, .. }), '#') => self.in_comment = true,
            (Some(_), '[' | '{' | '(' | ']' | '}' | ')') => return self.bracket(opens, here),
            (Some(_), _) if character.is_whitespace() => {
                self.text.extend((!previous.is_whitespace()).then_some(' '));
            }
            _ => self.text.push(character),
        }
        Ok(None)
    }

    fn line(&mut self, in_list: bool) -> Line {
        Line { number: self.start, text: take(&mut self.text), in_list }
    }

    fn bracket(&mut self, opens: bool, here: u64) -> Result<Option<Line>, Problem> {
        let line = self.line(true);
        let list = self.list.get_or_insert_default();
        let ends_row = list.in_row && !opens;
        let Some(depth) = list.depth.checked_add_signed(if opens { 1 } else { -1 }) else {
            return Err((here, "a bracket closes nothing".to_owned()));
        };
        (list.depth, list.in_row) = (depth, opens);
        list.complete |= !opens && !ends_row && list.rows > 0;
        // Above the first row there may be words, such as `new int[][]` or `"board":`.
        let is_prefix = list.rows == 0 && opens && line.text.contains(char::is_alphabetic);
        match stray(&line.text) {
            None if list.rows == 0 || !ends_row => Ok(None),
            _ if ends_row && list.complete => {
                Err((here, "a second board; give one a file".to_owned()))
            }
            _ if ends_row => {
                list.rows += 1;
                Ok(Some(line))
            }
            Some(what) if !is_prefix => Err((line.number, what)),
            _ => Ok(None),
        }
    }

    /// Returns the last line, if it has no line break.
    pub fn finish(&mut self) -> Result<Option<Line>, Problem> {
        let line = self.line(false);
        let what = match (&self.list, stray(&line.text)) {
            (None, _) => return Ok((!line.text.is_empty()).then_some(line)),
            (Some(List { depth: 1.., .. }), _) => "the input ends inside a list".to_owned(),
            (Some(List { rows: 1, complete: false, .. }), _) => {
                "a flat list is ambiguous: put each row in a list of its own".to_owned()
            }
            (_, Some(what)) => what,
            (_, None) => return Ok(None),
        };
        Err((line.number.max(1), what))
    }
}

fn stray(text: &str) -> Option<String> {
    let text = text.trim_matches([' ', ',', ';']);
    (!text.is_empty()).then(|| format!("found {} outside the rows of the list", quoted(text)))
}

//! Rule 4: rows of one form and length make a block, if they follow each other or the same rule
//! stands between all of them.

use crate::bare::cut::{CLOSING, OPENING};
use crate::bare::labels::counts;
use crate::bare::line::{Form, Kind, Line, TextLine};
use crate::bare::symbols::Field;

/// The lines of a block can be set aside only if they have at most this much text in all.
const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Block {
    /// The last line of column labels since the previous board.
    pub header: Option<TextLine>,
    /// The lines next to the rows. `after` is only known when the block has ended.
    pub before: TextLine,
    pub after: TextLine,
    pub rows: Vec<Line>,
    /// The text of each row, until there is too much of it. A larger block can only be a board.
    pub texts: Vec<String>,
    text_bytes: usize,
    /// The rule that stands between the rows.
    pub between: Option<TextLine>,
    /// A rule after the last row. The next line shows whether it is inside the block.
    pub waiting: Option<TextLine>,
}

impl Block {
    /// Adds a line to the block, or gives it back if it does not belong there.
    pub fn add(&mut self, next: TextLine) -> Option<TextLine> {
        let line = &next.line;
        let Some(last) = self.rows.last() else {
            let Kind::Row(_) = line.kind else { return Some(next) };
            self.push(next);
            return None;
        };
        // A table in Markdown has a rule under its first row only, which may be an empty header.
        let is_markdown = self.rows.len() == 2 && self.rows[0].has_nothing_written();
        let may_follow = self.waiting.is_some() || self.between.is_none() || is_markdown;
        let is_same_rule = self.between.as_ref().is_some_and(|rule| rule.text == next.text);
        if may_follow && are_alike(last, line) && !self.labels_start_again(line) {
            self.between = self.waiting.take();
            self.push(next);
        } else if self.waiting.is_none() && (is_same_rule || self.rows.len() == 1 && line.is_rule) {
            self.waiting = Some(next);
        } else {
            return Some(next);
        }
        None
    }

    fn push(&mut self, row: TextLine) {
        self.text_bytes += row.text.len();
        if self.has_all_text() && self.text_bytes <= MAX_TEXT_BYTES {
            self.texts.push(row.text);
        }
        self.rows.push(row.line);
    }

    pub fn has_all_text(&self) -> bool {
        self.texts.len() == self.rows.len()
    }

    /// The rows whose text has been kept.
    pub fn lines(&self) -> impl Iterator<Item = TextLine> {
        let pairs = self.rows.iter().zip(&self.texts);
        pairs.map(|(line, text)| TextLine { line: line.clone(), text: text.clone() })
    }

    fn labels_start_again(&self, line: &Line) -> bool {
        let labels = self.rows.iter().filter_map(|row| row.written().next());
        self.rows.len() > 2
            && line.written().next() == self.rows[0].written().next()
            && counts(labels)
    }

    /// Whether the first row is a title such as `Fleet: [4, 3, 3, 2]`. It has words before it, and
    /// none of the water of the other rows.
    pub fn has_title(&self) -> bool {
        let [first, others @ ..] = &self.rows[..] else { return false };
        let is_their_water = |field: &Field| {
            !field.is_ship()
                && others.iter().flat_map(|row| row.fields.iter()).any(|other| other == field)
        };
        first.follows_words
            && !self.texts.is_empty()
            && others.first().is_some_and(|second| !second.follows_words)
            && !self.is_opened()
            && !first.fields.iter().any(is_their_water)
    }

    /// Whether the rows are lists, and an outer bracket opens just before them.
    pub fn is_opened(&self) -> bool {
        self.rows[0].is_list() && self.before.text.trim_end().ends_with(OPENING)
    }

    /// Whether the rows are all that an outer pair of brackets holds.
    pub fn is_closed(&self) -> bool {
        self.is_opened() && self.after.text.trim_start().starts_with(CLOSING)
    }
}

fn are_alike(first: &Line, second: &Line) -> bool {
    first.kind == second.kind
        && (first.kind == Kind::Row(Form::Drawn)
            || first.fields.len() == second.fields.len()
                && !is_no_row_beside(first, second)
                && !is_no_row_beside(second, first))
}

/// Whether `line` only looks like a row. `-----` and `,,,,` may be rows of water, but not beside a
/// `row` that writes its water in another way or that has a label.
fn is_no_row_beside(line: &Line, row: &Line) -> bool {
    let mark = line.written().next();
    mark.is_none_or(|mark| {
        matches!(mark.text(), "-" | "_") && line.written().all(|field| field == mark)
    }) && row.written().all(|field| Some(field) != mark)
        && (mark.is_some_and(Field::is_ship) || row.written().any(|field| !field.is_ship()))
}

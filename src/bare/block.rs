//! Rule 4: rows of one form and length make a block, if they follow each other or the same rule
//! stands between all of them.

use std::mem;

use crate::bare::cut::{CLOSING, OPENING};
use crate::bare::labels::counts;
use crate::bare::line::{Form, Kind, Line, MAX_DRAWN_LENGTH};
use crate::bare::symbols::Field;
use crate::board::grid::Grid;

#[derive(Default)]
pub struct Block {
    /// The last line of column labels since the previous board.
    pub header: Option<Line>,
    /// The lines next to the rows. `after` is only known when the block has ended.
    pub before: Line,
    pub after: Line,
    pub rows: Vec<Line>,
    /// Which fields of the rows are ships.
    pub ships: Grid,
    /// The rule that stands between the rows.
    pub between: Option<Line>,
    /// A rule after the last row. The next line shows whether it is inside the block.
    pub waiting: Option<Line>,
}

impl Block {
    /// Adds a line to the block, or gives it back if it does not belong there.
    pub fn add(&mut self, line: Line) -> Option<Line> {
        let Some(last) = self.rows.last() else {
            let Kind::Row(_) = line.kind else { return Some(line) };
            self.push(line);
            return None;
        };
        // A table in Markdown has a rule under its first row only, which may be an empty header.
        let is_markdown = self.rows.len() == 2 && self.rows[0].has_nothing_written();
        let may_follow = self.waiting.is_some() || self.between.is_none() || is_markdown;
        let is_same_rule = self.between.as_ref().is_some_and(|rule| rule.text == line.text);
        if may_follow && are_alike(last, &line) && !self.labels_start_again(&line) {
            self.between = self.waiting.take();
            self.push(line);
        } else if self.waiting.is_none() && (is_same_rule || self.rows.len() == 1 && line.is_rule())
        {
            self.waiting = Some(line);
        } else {
            return Some(line);
        }
        None
    }

    pub fn push(&mut self, mut row: Line) {
        if self.rows.is_empty() {
            // Where spaces are water, a later row may be longer than the first.
            self.ships = Grid::new(
                0,
                if row.form() == Some(Form::Drawn) { MAX_DRAWN_LENGTH } else { row.length },
            );
        }
        row.place = self.ships.push_row(&mem::take(&mut row.ships));
        self.rows.push(row);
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
        let is_their_water =
            |field: &Field| !field.is_ship() && others.iter().any(|row| row.fields.contains(field));
        first.follows_words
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
            || first.length == second.length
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

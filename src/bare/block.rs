//! Rules 4 and 5: a line with the next label at its side is the next row. Other rows make a block
//! if they have one form and length, and follow each other or have the same rule between them all.

use crate::bare::cut::{CLOSING, OPENING};
use crate::bare::labels::{are_neighbours, counts, label};
use crate::bare::line::{Form, Line, TextLine};
use crate::bare::symbols::Field;

/// The lines of a block can be set aside only if they have at most this much text in all.
const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Block {
    /// The last line of column labels since the previous board, or else an empty line.
    pub header: TextLine,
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
        let is_same_rule = self.between.as_ref().is_some_and(|rule| rule.text == next.text);
        if self.is_like_the_rows(&next.line) || self.has_next_label(&next) {
            self.between = self.waiting.take();
            self.text_bytes += next.text.len();
            if self.has_all_text() && self.text_bytes <= MAX_TEXT_BYTES {
                self.texts.push(next.text);
            }
            self.rows.push(next.line);
        } else if self.waiting.is_none()
            && (is_same_rule || self.rows.len() == 1 && next.line.is_rule)
        {
            self.waiting = Some(next);
        } else {
            return Some(next);
        }
        None
    }

    pub fn has_all_text(&self) -> bool {
        self.texts.len() == self.rows.len()
    }

    /// The rows whose text has been kept.
    pub fn lines(&self) -> impl Iterator<Item = TextLine> {
        self.rows
            .iter()
            .cloned()
            .zip(self.texts.clone())
            .map(|(line, text)| TextLine { line, text })
    }

    /// How many labels stand above the rows.
    pub fn labels(&self) -> Option<usize> {
        self.header.line.labels
    }

    /// The first word of each row that has one. If they count, they are the labels of the rows.
    pub fn first_words(&self) -> impl Iterator<Item = &Field> + Clone {
        self.rows.iter().map(|row| &row.first_word).filter(|word| !word.is_empty())
    }

    /// Any label may be the first under a header. If no row follows it, `boards` sets it aside.
    fn has_next_label(&self, TextLine { line, text }: &TextLine) -> bool {
        // After row 4, a short line may be the counter `5`, or `5 ships placed`.
        let has_cells = line.len() > 1
            && line.form != Some(Form::SideBySide)
            && (line.labels.is_some() || line.written().iter().any(|field| field.is_named));
        self.labels().is_some_and(|count| line.len() > count || has_cells)
            && *text != self.header.text
            && match self.rows.last() {
                Some(last) => are_neighbours(&last.first_word, &line.first_word),
                None => label(line.first_word.text()).is_some(),
            }
    }

    fn is_like_the_rows(&self, line: &Line) -> bool {
        let is_row = line.form.is_some() && line.labels.is_none();
        let Some(last) = self.rows.last() else { return is_row };
        // A table in Markdown has a rule under its first row only, which may be an empty header.
        let is_markdown = self.rows.len() == 2 && self.rows[0].written().is_empty();
        // A line of only separators adds no label. So the check below would give the same answer
        // for the next such line. Without this shortcut, each of them would scan all the rows.
        let is_checked =
            self.rows.len() > 3 && last.first_word.is_empty() && line.written().is_empty();
        // Rows with labels end where those start again, or at a line of only separators.
        let labels_end = self.rows.len() > 2
            && !is_checked
            && (line.first_word == self.rows[0].first_word || line.written().is_empty())
            && counts(self.first_words())
            && !self.first_words().all(|word| word.is_named);
        is_row
            && (self.waiting.is_some() || self.between.is_none() || is_markdown)
            && !labels_end
            && last.form == line.form
            && (line.form == Some(Form::Drawn)
                || last.len() == line.len()
                    && !is_no_row_beside(last, line)
                    && !is_no_row_beside(line, last))
    }

    /// Whether the first row is a title such as `Fleet: [4, 3, 3, 2]`. It has words before it, and
    /// none of the water of the other rows.
    pub fn has_title(&self) -> bool {
        let ([first, second, ..], [_, ..]) = (&self.rows[..], &self.texts[..]) else {
            return false;
        };
        let is_their_water = |field: &Field| {
            !field.is_ship() && self.rows[1..].iter().any(|row| row.written().contains(field))
        };
        first.follows_words
            && !second.follows_words
            && !self.is_opened()
            && !first.written().iter().any(is_their_water)
            && !first.range(0..first.len()).any(Field::is_empty)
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

/// Whether `line` only looks like a row. `-----` and `,,,,` may be rows of water, but not beside a
/// `row` that writes its water in another way or that has a label.
fn is_no_row_beside(line: &Line, row: &Line) -> bool {
    let has_more_than_ships = !row.written().iter().all(Field::is_ship);
    match line.written() {
        [] => has_more_than_ships,
        [mark] => {
            matches!(mark.text(), "-" | "_")
                && !row.written().contains(mark)
                && (mark.is_ship() || has_more_than_ships)
        }
        _ => false,
    }
}

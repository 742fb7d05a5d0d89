//! Finds what stands around the cells and is part of the table: labels, a frame or bullets.

use std::ops::Range;

use crate::bare::error::{Located, labels_or_cells, refusal, wrong_length};
use crate::bare::label::Label;
use crate::bare::labels::{Header, are_labels, header};
use crate::bare::layout::Layout;
use crate::bare::line::{Line, Word, are_familiar};
use crate::bare::symbols::EMPTY;

/// A column that counts for this many rows is labels, whatever comes further down.
const MIN_SURE_COUNT: usize = 5;

/// The lines of the `block`, around the line `start`, whose first words go up or down by one, and
/// that step.
fn counted_lines(lines: &[&Line], block: &Range<usize>, start: usize) -> (Range<usize>, i64) {
    let [up, down] = [1, -1].map(|step| {
        let follows = |&index: &usize| {
            let expected = lines[index - 1].label.map(|above| above.plus(step));
            expected.is_some() && expected == lines[index].label
        };
        let above = (block.start + 1..=start).rev().take_while(follows).count();
        start - above..start + 1 + (start + 1..block.end).take_while(follows).count()
    });
    if down.len() > up.len() { (down, -1) } else { (up, 1) }
}

impl Layout<'_> {
    /// The first word of each row is its label if these words count and cannot be cells.
    pub fn find_row_labels(
        &mut self,
        lines: &[&Line],
        block: &Range<usize>,
        body: &Range<usize>,
    ) -> Located<()> {
        let first = lines[body.start];
        // A second word may be a packed row, unless several rows all have one cell there: `1.0`.
        let is_one_cell = |row: &&Line| are_familiar(&row.words[1..]);
        let is_column = || body.len() > 1 && lines[body.clone()].iter().all(is_one_cell);
        let cells = match first.words[..] {
            [] | [_] => return Ok(()),
            [_, packed] if !is_column() => first.unpack(packed, self.symbols).len(),
            _ => first.words.len() - 1,
        };
        let (counted, step) = counted_lines(lines, block, body.start);
        let rows = &lines[counted.clone()];
        let is_whole = counted.end >= body.end
            || rows.len() >= MIN_SURE_COUNT
            || (rows.len() > 2 && lines[counted.end].label == rows[0].label);
        let lowest = rows[if step > 0 { 0 } else { rows.len() - 1 }].label;
        let starts_right = lowest.is_some_and(Label::is_first);

        // Column labels that leave the first column out show that it is not cells. One label alone
        // is a counter, unless it is indented to stand above the only column.
        let is_indented = |line: &Line| {
            cells == 1 && matches!(line.words[..], [label] if label.start > first.words[0].start)
        };
        let mut above = lines[..counted.start].iter().rev().take(3);
        let above = above.find(|line| !line.is_weak() || is_indented(line));
        let header = above.and_then(|line| header(line)).filter(|header| {
            header.width == cells
                && (cells > 1 || header.corner.is_none() || !are_familiar(header.names))
        });
        let is_no_cell = |word: &Word| self.symbols.is_ship(word.id).is_none();
        let has_digit = |row: &&Line| {
            row.words[1..].iter().any(|&word| row.text_of(word).contains(char::is_numeric))
        };
        let has_labels = match header {
            // Under `,A,B,C` they are labels even if one of them is mistyped.
            Some(Header { corner: Some(Word { id: EMPTY, .. }), names, .. })
                if names.iter().any(is_no_cell) =>
            {
                true
            }
            Some(Header { corner: None, names, .. }) if starts_right && !are_familiar(names) => {
                true
            }
            _ if !starts_right || !is_whole => false,
            Some(_) => true,
            _ if cells >= first.words.len() => true,
            // Beside cells such as `X` and `.`, a column of 0, 1 and 2 is not a game in progress.
            _ if !rows.iter().any(has_digit)
                && rows.iter().any(|row| is_no_cell(&row.words[0])) =>
            {
                true
            }
            _ => {
                let names: Vec<_> =
                    rows.iter().map(|row| (row.text_of(row.words[0]), row.words[0].id)).collect();
                are_labels(&names, rows.len() == cells, self.symbols)
                    .ok_or_else(|| refusal(rows[0].number, labels_or_cells))?
            }
        };
        if has_labels {
            self.margins[0] = 1;
            self.label_step = Some(step);
            self.first_line = rows[0].number;
        }
        Ok(())
    }

    /// Finds the column labels among the lines down to the first of the body.
    pub fn find_header(&mut self, top: &[&Line]) -> Located<()> {
        let mut mismatch = None;
        for line in top.iter().rev() {
            let Some(Header { corner, names, width }) = header(line) else { continue };
            let label = |word: Word| Label::parse(line.text_of(word));
            if width != self.width && names.len() != self.width {
                let are_letters =
                    names.len() > 1 && label(names[0]).is_some_and(|first| first.is_letter);
                if are_letters && corner.is_none() && !line.is_packed && !are_familiar(names) {
                    let reason = |language| wrong_length(&line.text, width, self.width, language);
                    mismatch = Some(refusal(line.number, reason));
                }
                continue;
            }
            let may_be_a_row = corner.and_then(label).is_some() && are_familiar(names);
            let names: Vec<_> = names.iter().map(|&word| (line.text_of(word), word.id)).collect();
            let is_header = (self.label_step.is_some() && !may_be_a_row)
                || are_labels(&names, self.rows_below(line) == self.width, self.symbols)
                    .ok_or_else(|| refusal(line.number, labels_or_cells))?;
            if is_header {
                self.header = Some(line.text.clone());
                self.first_line = line.number;
                return Ok(());
            }
        }
        mismatch.map_or(Ok(()), Err)
    }

    /// Takes off the columns that repeat the labels, and those that are a frame or bullets.
    pub fn find_margins(&mut self, rows: &[&Line]) {
        for side in [0, 1] {
            while rows.iter().all(|row| row.words.len() > self.margins[0] + self.margins[1] + 1) {
                let [left, right] = self.margins;
                let outermost = |row: &Line| {
                    row.words[if side == 0 { left } else { row.words.len() - 1 - right }]
                };
                let mark = rows[0].text_of(outermost(rows[0]));
                // In a game in progress, the last cells of a small square may count by chance.
                let may_be_cells = rows.len() + 1 == rows[0].words.len()
                    && rows.iter().all(|row| are_familiar(&[outermost(row)]));
                let repeats_label = side == 1
                    && right == 0
                    && self.label_step.is_some()
                    && rows.len() > 2
                    && !may_be_cells
                    && rows
                        .iter()
                        .all(|row| Label::parse(row.text_of(outermost(row))) == row.label);
                let is_one_mark = mark.chars().count() == 1
                    && !mark.contains(char::is_alphanumeric)
                    && rows.len() > 1
                    && rows.iter().all(|row| row.text_of(outermost(row)) == mark);
                let is_margin = repeats_label || is_one_mark && self.is_foreign_column(mark, rows);
                if !is_margin {
                    break;
                }
                self.margins[side] += 1;
                if is_one_mark {
                    self.frame = Some(mark.to_owned());
                }
            }
        }
    }

    /// Whether a column of this mark cannot be cells: the rows use another symbol for what it means.
    fn is_foreign_column(&self, mark: &str, rows: &[&Line]) -> bool {
        let id = self.symbols.id(mark);
        let mut has_other_symbol = false;
        let mut has_packed_word = false;
        for row in rows {
            let words = &row.words[self.margins[0]..];
            let is_mark = |word: &Word| row.text_of(*word) == mark;
            let Some(first) = words.iter().position(|word| !is_mark(word)) else { continue };
            let last = words.iter().rposition(|word| !is_mark(word)).unwrap_or(first);
            if words[first..=last].iter().any(is_mark) {
                return false;
            }
            has_packed_word |=
                first == last && !row.is_packed && row.unpack(words[first], self.symbols).len() > 1;
            has_other_symbol |= words[first..=last].iter().any(|word| {
                self.symbols.are_synonyms(word.id, id)
                    && self.frame.as_deref() != Some(row.text_of(*word))
            });
        }
        let is_unknown_mark = self.symbols.is_ship(id).is_none() && "#*:>+•".contains(mark);
        has_other_symbol || has_packed_word || is_unknown_mark
    }
}

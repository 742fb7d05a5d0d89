//! Sets aside what stands above the first row: titles, column labels and the top of a frame.

use crate::bare::error::{BareError, Located};
use crate::bare::labels::{Header, Label, are_labels, header};
use crate::bare::line::{Line, are_familiar};
use crate::bare::rows::BoardBuilder;
use crate::bare::separators::BARS;

impl BoardBuilder<'_> {
    /// Sets titles, labels and frames aside, and returns the index of the first row.
    pub fn skip_top(&mut self, window: &[Line]) -> Located<Option<usize>> {
        let mut first_blank_row = None;
        for (index, line) in window.iter().enumerate() {
            let rows_below = || {
                window[index + 1..]
                    .iter()
                    .filter(|below| {
                        below.number <= self.layout.last_line
                            && !below.words.is_empty()
                            && !self.layout.is_drawing(below)
                    })
                    .count()
            };
            if self.layout.is_drawing(line) {
                // An empty heading above the rule of a markdown table is not a row of water.
                let is_heading = line.text.trim_start().starts_with(BARS)
                    && first_blank_row == index.checked_sub(1);
                first_blank_row = first_blank_row.filter(|_| !is_heading);
            } else if !line.is_filled() {
                if self.is_blank_row(line) {
                    first_blank_row.get_or_insert(index);
                }
                continue;
            } else if self.is_header(line, rows_below)? {
                self.header = Some(line.text.clone());
                first_blank_row = None;
            } else if self.layout.could_be_a_row(line)
                || self.is_row_of_other_symbols(line, rows_below)?
            {
                return Ok(Some(first_blank_row.unwrap_or(index)));
            } else if !line.text.trim_end().ends_with('=') {
                self.reading.title.get_or_insert((line.number, 0)).1 = line.number;
                first_blank_row = None;
            } else {
                continue;
            }
            self.reading.set_aside(line.number);
        }
        Ok(first_blank_row)
    }

    fn is_header(&self, line: &Line, rows_below: impl Fn() -> usize) -> Located<bool> {
        let Some(Header { corner, names, width }) = header(line) else { return Ok(false) };
        let columns = self.layout.width;
        if width != columns && names.len() != columns {
            let is_mismatch = corner.is_none()
                && names.len() > 1
                && Label::parse(line.text_of(names[0])).is_some_and(Label::is_letter)
                && !line.is_packed;
            return if is_mismatch {
                Err((
                    line.number + 1,
                    BareError::Length { row: 1, length: columns, width, by_header: true },
                ))
            } else {
                Ok(false)
            };
        }
        let corner_is_label =
            corner.is_some_and(|corner| Label::parse(line.text_of(corner)).is_some());
        if self.layout.label_step.is_some() && (!corner_is_label || !are_familiar(names)) {
            return Ok(true);
        }
        let names: Vec<_> = names.iter().map(|&word| (line.text_of(word), word.id)).collect();
        are_labels(&names, rows_below() == columns, self.symbols)
            .ok_or((line.number, BareError::LabelsOrCells))
    }

    /// If every word is a cell, as with `--water` alone, a title of the board's width could be a
    /// row. Only the shape of the board can tell.
    fn is_row_of_other_symbols(
        &self,
        line: &Line,
        rows_below: impl Fn() -> usize,
    ) -> Located<bool> {
        if self.symbols.others_are_ship.is_none()
            || line.number < self.layout.first_line
            || !self.layout.is_written_like_a_row(line)
        {
            return Ok(false);
        }
        match self.layout.width.checked_sub(rows_below()) {
            Some(0) => Ok(false),
            Some(1) => Ok(true),
            _ if self.layout.label_step.is_some() || header(line).is_some() => Ok(true),
            _ => Err((line.number, BareError::TitleOrRow)),
        }
    }
}

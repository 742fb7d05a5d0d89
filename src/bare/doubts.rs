//! Refuses a board whose spaces or line breaks may mean something other than what was read.

use crate::bare::error::{
    Located, empty_line, flat_list, one_line, refusal, second_board, spaces_or_water,
};
use crate::bare::reading::BareBoard;
use crate::bare::rows::{BoardBuilder, RowAfterGap};
use crate::bare::separators::LineKind;
use crate::board::cell::Cell;

impl BoardBuilder<'_> {
    pub fn finish(mut self) -> Located<BareBoard> {
        let (rows, columns) = (self.grid.rows(), self.layout.width);
        let has_labels = self.layout.header.is_some() || self.first_label.is_some();
        if let Some(line) = self.doubtful_spaces.filter(|_| !self.reading.has_water && !has_labels)
        {
            return Err(refusal(line, spaces_or_water));
        }
        if self.first_label.is_none() {
            self.check_gaps()?;
        }
        let side = columns.isqrt();
        let is_flat_square =
            side > 1 && side * side == columns && self.reading.has_water && !has_labels;
        match self.first_row.map_or(LineKind::Spaces, |row| row.kind) {
            _ if rows > 1 => {}
            LineKind::List { nested: true } => {}
            LineKind::List { .. } if !self.is_in_brackets => {
                return Err(refusal(self.reading.first_line, flat_list));
            }
            _ if is_flat_square => {
                let reason = |language| one_line(columns, side, language);
                return Err(refusal(self.reading.first_line, reason));
            }
            _ => {}
        }
        self.reading.margins = self.layout.margins;
        Ok(self.reading.finish(self.grid, self.layout.symbols))
    }

    /// An empty line may be nothing, a row of water, or the end of a board.
    fn check_gaps(&mut self) -> Located<()> {
        let Some(&RowAfterGap { row: first_row, line, empty_lines }) = self.gaps.first() else {
            return Ok(());
        };
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        let is_double_spaced = rows > 2
            && self.gaps.len() == rows - 1
            && self.gaps.iter().all(|gap| gap.empty_lines == empty_lines);
        let has_equal_parts = first_row > 1
            && rows == first_row * (self.gaps.len() + 1)
            && self.gaps.iter().all(|gap| gap.row % first_row == 0);
        // A row of water would change the verdict only where ships meet across the gap.
        let meets_above = |cell: Cell| {
            self.grid.get(cell)
                && (-1..=1).any(|right| self.grid.ship_at(cell, (-1, right)).is_some())
        };
        let ships_meet = self.gaps.iter().any(|&RowAfterGap { row, .. }| {
            (0..columns).any(|column| meets_above(Cell { row, column }))
        });
        let would_be_square =
            rows + self.gaps.iter().map(|gap| gap.empty_lines).sum::<usize>() == columns;
        if rows != columns && has_equal_parts && !would_be_square {
            return Err(refusal(line, second_board));
        } else if rows != columns
            && ships_meet
            && (!is_double_spaced || would_be_square || columns == 1)
        {
            return Err(refusal(line - 1, empty_line));
        }
        if !is_double_spaced {
            self.reading.ignored_gap = Some(line - 1);
            self.reading.set_aside(line - 1);
        }
        Ok(())
    }
}

//! The state machine that reads one board from the kinds of its lines.
//!
//! ```text
//!          text, labels, drawing, gap      row, drawing              text, labels, drawing, gap
//!                   v                           v                               v
//! start -------> Above ------ row ---------> Inside --- text, labels, end ---> Below
//! ```
//!
//! With `--many` a gap ends the board too, and what is below belongs to the next piece. Without it,
//! a row below is an error.

use crate::bare::error::{Located, not_square, refusal, second_board};
use crate::bare::kinds::Kind;
use crate::bare::layout::Layout;
use crate::bare::ledger::Ledger;
use crate::bare::line::Line;
use crate::bare::lines::Lines;
use crate::bare::pieces::{Boundary, rows_to_search};
use crate::bare::reading::BareBoard;
use crate::bare::rows::{BoardBuilder, Stage};

/// Reads the board that starts within the next `length` lines, if there is one.
pub fn read(
    lines: &mut Lines<'_>,
    length: usize,
    layout: &Layout<'_>,
    boundary: &mut Boundary,
    ledger: &mut Ledger,
) -> Located<Option<BareBoard>> {
    let is_only_one = *boundary == Boundary::OnlyOne;
    let mut board = BoardBuilder::new(layout, is_only_one);
    let mut lines_taken = 0;
    while *boundary != Boundary::Square(board.grid.rows())
        && (lines_taken < length || board.stage != Stage::Above)
    {
        let Some(raw) = lines.peek(0)? else { break };
        let line = &layout.normalised(raw);
        match (board.stage, board.kind_of(line)?) {
            (Stage::Inside | Stage::Below, Kind::Row) if board.starts_another(line) => {
                if is_only_one {
                    return Err(refusal(line.number, second_board));
                }
                break;
            }
            (Stage::Inside | Stage::Below, Kind::Text | Kind::Labels) if !is_only_one => break,
            (Stage::Inside, Kind::Row)
                if *boundary == Boundary::Unknown && board.grid.rows() == layout.width =>
            {
                *boundary = board.find_boundary(lines)?;
                continue;
            }
            (_, Kind::Row) => {
                board.add_row(line)?;
                board.stage = Stage::Inside;
                ledger.take_row(raw);
            }
            (_, kind) => {
                board.pass(line, kind);
                ledger.set_aside(raw, layout.symbols);
            }
        }
        // Empty fields under a sheet still belong to it. After an empty line, nothing does.
        let is_over = board.stage == Stage::Below && !is_only_one && raw.words.is_empty();
        lines.window.pop_front();
        lines_taken += 1;
        if is_over {
            break;
        }
    }
    match (*boundary, board.grid.rows()) {
        (_, 0) => return Ok(None),
        (Boundary::Square(side), rows) if rows != side => {
            let reason = |language| not_square(rows, side, language);
            return Err(refusal(board.reading.last_line, reason));
        }
        (Boundary::Unknown, _) => *boundary = Boundary::Marked,
        _ => {}
    }
    board.finish().map(Some)
}

impl BoardBuilder<'_> {
    /// Goes past a line that is not a row.
    fn pass(&mut self, line: &Line, kind: Kind) {
        match (self.stage, kind) {
            // A line such as `A =` only names the board.
            (Stage::Above, Kind::Text)
                if line.text.trim_end().ends_with('=') && !line.text.contains("==") =>
            {
                return;
            }
            (Stage::Above, Kind::Text) => {
                self.reading.title.get_or_insert((line.number, 0)).1 = line.number;
            }
            (Stage::Above, _) => {}
            (_, Kind::Drawing) => self.gap.rules += 1,
            (_, Kind::Gap) if self.is_only_one => self.gap.empty_lines += 1,
            _ => {
                self.is_in_brackets |= kind == Kind::End;
                self.stage = Stage::Below;
            }
        }
        if !matches!(kind, Kind::Gap | Kind::End) {
            self.reading.set_aside(line.number);
        }
    }

    /// Whether a row is the first of another board: its label is the first again, or what stands
    /// above it does not stand above the other rows.
    fn starts_another(&self, line: &Line) -> bool {
        let rows = self.grid.rows();
        let has_odd_rule = self.gap.rules > 1
            || (self.gap.rules == 1 && rows > 1 && self.rules_above_last_row == 0);
        let has_other_width = self.gap.empty_lines > 0
            && rows == self.layout.width
            && self.layout.cells(line).len() != self.layout.width;
        self.stage == Stage::Below
            || has_odd_rule
            || has_other_width
            || (self.first_label.is_some() && self.first_label == line.label)
    }

    /// The first board is a square so far, and more rows follow. They belong to it if they have
    /// labels, or if something else soon stands between them and further rows.
    fn find_boundary(&self, lines: &mut Lines<'_>) -> Located<Boundary> {
        let mut has_mark = self.first_label.is_some();
        for index in 0..=rows_to_search(self.layout.width) {
            let Some(line) = lines.peek(index)? else { break };
            let kind = self.kind_of(&self.layout.normalised(line))?;
            let is_row = kind == Kind::Row;
            if kind == Kind::End || (is_row && has_mark) {
                return Ok(Boundary::Marked);
            }
            has_mark |= !is_row;
        }
        Ok(Boundary::Square(self.layout.width))
    }
}

//! The last check, which every board and every other line goes through: rule 8.
//!
//! A misreading nearly always loses or gains just a row or just a column, so being square is the
//! checksum. A square board is let through at the next empty line or board. Any other board waits
//! for the end of the input, because a later board may show that it was only a part of one.

use std::collections::VecDeque;
use std::mem;

use crate::bare::doubts::{check_any, check_not_square, check_run};
use crate::bare::error::{BareError, Cause, Located, refusal};
use crate::bare::leftovers::{Leftover, Pattern};
use crate::bare::line::{Form, Line};
use crate::bare::queue::Queue;
use crate::bare::reading::{LinesAside, is_several_squares_tall};
use crate::bare::symbols::{Field, Symbols};
use crate::bare::table::Table;

/// A board is compared with about this many of the lines that come just before it.
const MAX_LEFTOVERS: usize = 500;

/// What has come since the previous board.
#[derive(Default)]
struct Gap {
    /// The latest comes first.
    leftovers: VecDeque<Leftover>,
    lines_aside: LinesAside,
    has_empty_line: bool,
    /// The number of the last line that is empty, or has only separators.
    last_empty_line: Option<u64>,
    unknown_lines_in_a_row: usize,
}

pub struct Check<'a> {
    pub symbols: &'a Symbols,
    pub has_many: bool,
    previous: Option<Pattern>,
    gap: Gap,
    pub queue: Queue,
}

impl<'a> Check<'a> {
    pub fn new(symbols: &'a Symbols, has_many: bool) -> Self {
        Self { symbols, has_many, previous: None, gap: Gap::default(), queue: Queue::default() }
    }

    pub fn add_leftover(&mut self, leftover: Leftover) -> Located<()> {
        let line = &leftover.line;
        if line.written().is_empty() {
            self.gap.last_empty_line = Some(line.number);
        }
        if line.is_blank() && !leftover.starts_small_board {
            (self.gap.has_empty_line, self.gap.unknown_lines_in_a_row) = (true, 0);
            self.release_if_whole();
            return Ok(());
        }
        if let Some(previous) = &self.previous {
            self.check_leftover(&leftover, previous)?;
        }
        let gap = &mut self.gap;
        if !line.is_beside_list {
            gap.lines_aside.add(line.number);
        }
        // Three such lines are a board in symbols that no option has named.
        let has_unknown_symbol = !line.written().iter().all(Field::is_cell);
        if leftover.is_unexplained
            && has_unknown_symbol
            && leftover.text.len() > 2
            && !line.is_beside_list
        {
            gap.unknown_lines_in_a_row += 1;
        } else if !line.is_rule {
            gap.unknown_lines_in_a_row = 0;
        }
        gap.leftovers.truncate(MAX_LEFTOVERS);
        gap.leftovers.push_front(leftover);
        if gap.unknown_lines_in_a_row == 3 { Err(self.no_board()) } else { Ok(()) }
    }

    /// A table that `goes_on` has too many rows to be one board, and more may follow. Returns how
    /// many of its last rows are left for the next table.
    pub fn add_table(&mut self, table: &Table<'_>, goes_on: bool) -> Located<usize> {
        let (block, rows, width) = (table.block, table.rows, table.columns.len());
        let is_next = |previous: &Pattern| {
            previous.is_from_run && previous.last_row.number == block.before.line.number
        };
        let continues_run =
            self.previous.as_ref().is_some_and(is_next) && self.gap.leftovers.is_empty();
        let is_several_squares = is_several_squares_tall(rows.len(), width);
        let is_run =
            self.has_many && !block.is_closed() && (goes_on || continues_run || is_several_squares);
        let height = if is_run { width } else { rows.len() };
        let (rows, rows_left) = rows.split_at(rows.len() - rows.len() % height);
        let last_row = rows.last().unwrap_or(&table.rows[0]).clone();
        let board = Pattern {
            form: table.form(),
            height,
            width,
            symbols: table.symbols.clone(),
            rows_have_names: !block.is_closed() && last_row.follows_words,
            rows_have_labels: !table.set_aside.is_empty(),
            is_whole: block.is_closed()
                || !is_run && table.is_square() && table.form() != Form::Drawn,
            is_from_run: is_run,
            last_row,
        };
        for leftover in &self.gap.leftovers {
            self.check_leftover(leftover, &board)?;
        }
        check_any(table, self.symbols)?;
        if !continues_run && (!table.is_square() || width == 1) && table.form() != Form::Drawn {
            check_not_square(table, self.has_many && !is_run)?;
        }
        if !continues_run && is_run {
            check_run(table)?;
        }
        if let (Some(row), false) = (rows_left.first(), goes_on) {
            return Err(row.refusal(Cause::UnevenRun));
        }
        if let Some(previous) = &self.previous {
            if !continues_run || previous.width != width {
                self.compare(previous, &board, &rows[0])?;
            }
        }
        self.release_if_whole();
        self.queue.add(
            table,
            rows.chunks(height),
            mem::take(&mut self.gap).lines_aside,
            self.has_many,
        );
        self.previous = Some(board);
        if block.is_closed() {
            self.release_if_whole();
        }
        if self.has_many && (goes_on || self.queue.is_full()) {
            self.queue.release();
        }
        Ok(rows_left.len())
    }

    /// Refuses a line that may be a lost row of the board.
    fn check_leftover(&self, leftover: &Leftover, board: &Pattern) -> Located<()> {
        if !leftover.may_be_row_of(board, self.symbols) {
            return Ok(());
        }
        let (line, row) = (&leftover.line, &board.last_row);
        // An empty line is the cause if the line is written like a row, and the empty line stands
        // between it and the board. But with `--many`, a whole board may simply end there.
        let is_cut_off = |&empty: &u64| {
            (line.form, line.len()) == (row.form, row.len())
                && line.written().iter().all(Field::is_cell)
                && (empty > line.number) == (row.number > line.number)
                && !(self.has_many && board.is_whole)
        };
        Err(if line.written().is_empty() {
            line.refusal(Cause::OnlySeparators)
        } else if let Some(empty) = self.gap.last_empty_line.filter(is_cut_off) {
            line.refusal(Cause::CutOffRow { line: empty })
        } else {
            leftover.refusal(self.symbols)
        })
    }

    /// Refuses a board that may be a part of the one before it, or that cannot follow it.
    fn compare(&self, previous: &Pattern, board: &Pattern, first_row: &Line) -> Located<()> {
        let has_same_size = (previous.height, previous.width) == (board.height, board.width);
        let are_whole = previous.is_whole && board.is_whole;
        let add_up_to_squares = (previous.height + board.height) % board.width == 0;
        let may_be_parts =
            !has_same_size || add_up_to_squares && !(self.gap.has_empty_line && self.has_many);
        // A board need not use every symbol, so it is enough that one has all those of the other.
        let shared =
            board.symbols.iter().filter(|symbol| previous.symbols.contains(symbol)).count();
        let has_same_symbols = shared == board.symbols.len().min(previous.symbols.len());
        Err(if !are_whole && previous.last_row.number + 1 == first_row.number {
            if previous.height < board.height { &previous.last_row } else { first_row }
                .refusal(Cause::StrayRow)
        } else if previous.is_from_run || board.is_from_run {
            first_row.refusal(Cause::UnevenRun)
        } else if !are_whole && may_be_parts {
            first_row.refusal(Cause::PartOfABoard { line: previous.last_row.number })
        } else if !self.has_many {
            first_row.refusal(Cause::SecondBoard)
        } else if !has_same_size && (previous.form != board.form || !has_same_symbols) {
            first_row.refusal(Cause::OtherKind)
        } else {
            return Ok(());
        })
    }

    fn release_if_whole(&mut self) {
        if self.has_many && self.previous.as_ref().is_some_and(|previous| previous.is_whole) {
            self.queue.release();
        }
    }

    /// If the input `is_cut` in the middle of a line, that line may have been the start of a row.
    pub fn finish(&mut self, is_cut: bool) -> Located<()> {
        let Some(mut last) = self.previous.take() else { return Err(self.no_board()) };
        // With --many, a tall board that is alone may be a run of boards that has been cut short.
        if self.has_many && self.queue.count == 1 && !last.is_whole && last.height > last.width {
            return Err(last.last_row.refusal(Cause::UnevenRun));
        }
        if let Some(last_line) = self.gap.leftovers.front().filter(|_| is_cut) {
            last.is_whole = false;
            self.check_leftover(last_line, &last)?;
        }
        self.queue.finish(mem::take(&mut self.gap).lines_aside, self.has_many);
        Ok(())
    }

    /// Blames the first line that has cells or is unexplained.
    fn no_board(&self) -> BareError {
        let has_cells =
            |line: &Line| line.range(0..line.len()).filter(|field| field.is_named).count() > 2;
        let found = self
            .gap
            .leftovers
            .iter()
            .rfind(|leftover| leftover.is_unexplained || has_cells(&leftover.line));
        found.map_or_else(|| refusal(1, Cause::NoRows), |leftover| leftover.refusal(self.symbols))
    }
}

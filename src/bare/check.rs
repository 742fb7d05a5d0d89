//! The last check, which every board and every other line goes through: rules 6 and 8.
//!
//! A misreading nearly always loses or gains just a row or just a column, so being square is the
//! checksum. A square board is let through at the next empty line or board. Any other board waits
//! for the end of the input, because a later board may show that it was only a part of one.

use std::collections::VecDeque;
use std::mem;

use crate::bare::doubts;
use crate::bare::error::{self, Located, refusal};
use crate::bare::leftovers::{Leftover, Pattern};
use crate::bare::line::{Form, Line};
use crate::bare::reading::{BareBoard, LinesAside, Reading, boards_read, differs};
use crate::bare::symbols::Symbols;
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::support::language::Message;

/// So many of the lines before a board are compared with it.
const MAX_LEFTOVERS: usize = 500;

/// What the next board is compared with.
struct Previous {
    pattern: Pattern,
    rows: usize,
    last_row: Line,
    /// Whether the board was cut from a run of boards with nothing between them.
    is_from_run: bool,
}

pub struct Check<'a> {
    symbols: &'a Symbols,
    name: String,
    has_many: bool,
    previous: Option<Previous>,
    /// What has come since the previous board.
    leftovers: VecDeque<Leftover>,
    lines_aside: LinesAside,
    has_seen_empty_line: bool,
    unexplained_in_a_row: usize,
    /// The boards that a later line could still change, and those that none can.
    waiting: Vec<BareBoard>,
    waiting_rows: usize,
    pub ready: VecDeque<BareBoard>,
    pub warnings: Vec<Message>,
    boards: u64,
    has_warned: bool,
    has_several_sizes: bool,
    has_set_aside: bool,
}

impl<'a> Check<'a> {
    pub fn new(symbols: &'a Symbols, name: &str, has_many: bool) -> Self {
        Self {
            symbols,
            name: name.to_owned(),
            has_many,
            previous: None,
            leftovers: VecDeque::new(),
            lines_aside: LinesAside::default(),
            has_seen_empty_line: false,
            unexplained_in_a_row: 0,
            waiting: Vec::new(),
            waiting_rows: 0,
            ready: VecDeque::new(),
            warnings: Vec::new(),
            boards: 0,
            has_warned: false,
            has_several_sizes: false,
            has_set_aside: false,
        }
    }

    pub fn add_leftover(&mut self, leftover: &Leftover) -> Located<()> {
        let line = &leftover.line;
        if line.is_blank() {
            (self.has_seen_empty_line, self.unexplained_in_a_row) = (true, 0);
            self.release_if_whole();
            return Ok(());
        }
        if self
            .previous
            .as_ref()
            .is_some_and(|previous| leftover.may_be_row_of(&previous.pattern, self.symbols))
        {
            return Err(leftover.refusal(self.symbols));
        }
        // Three such lines are a board in symbols that no option has named.
        let has_unknown_symbol = line.fields.iter().any(|field| !field.is_cell());
        if leftover.is_unexplained
            && has_unknown_symbol
            && line.text.len() > 2
            && !line.is_beside_list
        {
            self.unexplained_in_a_row += 1;
        } else if !line.is_rule() {
            self.unexplained_in_a_row = 0;
        }
        if !line.is_beside_list {
            self.lines_aside.add(line.number);
            self.has_set_aside = true;
        }
        self.leftovers.truncate(MAX_LEFTOVERS);
        self.leftovers.push_front(leftover.clone());
        if self.unexplained_in_a_row == 3 { Err(self.no_board()) } else { Ok(()) }
    }

    /// A table that `goes_on` has too many rows to be one board, and more may follow. Returns how
    /// many of its last rows are left for the next table.
    pub fn add_table(
        &mut self,
        table: &Table<'_>,
        ships: &mut Grid,
        goes_on: bool,
    ) -> Located<usize> {
        let (block, height, width) = (table.block, table.rows.len(), table.columns.len());
        let continues_run = self.previous.as_ref().is_some_and(|previous| {
            previous.is_from_run
                && previous.last_row.number == block.before.number
                && self.lines_aside.0.is_empty()
        });
        let is_several_squares = width > 1 && height > width && height % width == 0;
        let is_run =
            self.has_many && !block.is_closed() && (goes_on || continues_run || is_several_squares);
        let is_whole =
            !is_run && (height == width && table.form() != Form::Drawn || block.is_closed());
        let rows_have_names = table.rows[height - 1].follows_words && !block.is_closed();
        let pattern = Pattern {
            form: table.form(),
            width,
            symbols: table.symbols.clone(),
            rows_have_names,
            is_whole,
        };
        if let Some(leftover) =
            self.leftovers.iter().find(|leftover| leftover.may_be_row_of(&pattern, self.symbols))
        {
            return Err(leftover.refusal(self.symbols));
        }
        doubts::check_any(table)?;
        if (height != width || height == 1) && !continues_run && table.form() != Form::Drawn {
            doubts::check_not_square(table, self.has_many && !is_run)?;
        }
        if is_run && !continues_run {
            doubts::check_run(table)?;
        }
        let rows = if is_run { width } else { height };
        if !goes_on && height % rows != 0 {
            return Err(table.rows[height - height % rows].refusal(error::uneven_run));
        }
        let last_row = table.rows[height - height % rows - 1].clone();
        let board = Previous { pattern, rows, last_row, is_from_run: is_run };
        self.compare_with_previous(&board, &table.rows[0], continues_run)?;
        self.release_if_whole();
        for rows in table.rows.chunks_exact(rows) {
            let top = rows[0].place;
            let is_ship = |cell: Cell| {
                ships.get(Cell { row: top + cell.row, column: table.columns[cell.column] })
            };
            let grid = if is_run {
                Grid::from_fn(width, width, is_ship)
            } else {
                mem::take(ships).cropped(top..top + height, &table.columns)
            };
            let reading =
                Reading::new(table, rows, mem::take(&mut self.lines_aside), self.has_many);
            self.waiting.push(BareBoard { grid, reading });
            self.waiting_rows += rows.len();
            self.boards += 1;
        }
        self.has_set_aside |= table.margins != [0, 0];
        self.leftovers.clear();
        (self.previous, self.has_seen_empty_line, self.unexplained_in_a_row) =
            (Some(board), false, 0);
        if block.is_closed() {
            self.release_if_whole();
        }
        // The boards that wait must fit in memory. So many boards of one size are proof enough.
        if self.has_many && (goes_on || self.waiting_rows > MAX_SIDE) {
            self.release();
        }
        Ok(height % rows)
    }

    fn compare_with_previous(
        &mut self,
        board: &Previous,
        first_row: &Line,
        continues_run: bool,
    ) -> Located<()> {
        let Some(previous) = &self.previous else { return Ok(()) };
        let (old, new) = (&previous.pattern, &board.pattern);
        let has_same_size = (previous.rows, old.width) == (board.rows, new.width);
        let are_whole = old.is_whole && new.is_whole;
        let may_be_parts = old.width == new.width && (previous.rows + board.rows) % new.width == 0;
        if continues_run && has_same_size {
            return Ok(());
        } else if !are_whole && previous.last_row.number + 1 == first_row.number {
            let odd_row = if previous.rows < board.rows { &previous.last_row } else { first_row };
            return Err(odd_row.refusal(error::stray_row));
        } else if previous.is_from_run || board.is_from_run {
            return Err(first_row.refusal(error::uneven_run));
        } else if !are_whole
            && (!has_same_size || may_be_parts && !(self.has_seen_empty_line && self.has_many))
        {
            return Err(first_row
                .refusal(|language| error::part_of_a_board(previous.last_row.number, language)));
        } else if !self.has_many {
            return Err(first_row.refusal(error::second_board));
        } else if !has_same_size && old.form != new.form {
            return Err(first_row.refusal(error::other_size_and_form));
        }
        self.has_several_sizes |= !has_same_size;
        if (!has_same_size || old.form != new.form) && !mem::replace(&mut self.has_warned, true) {
            self.warnings.push(differs(&self.name, first_row.number, self.boards + 1));
        }
        Ok(())
    }

    fn release_if_whole(&mut self) {
        if self.has_many && self.previous.as_ref().is_some_and(|previous| previous.pattern.is_whole)
        {
            self.release();
        }
    }

    fn release(&mut self) {
        self.ready.extend(self.waiting.drain(..));
        self.waiting_rows = 0;
    }

    /// If the input `is_cut` in the middle of a line, that line may have been the start of a row.
    pub fn finish(&mut self, is_cut: bool) -> Located<()> {
        let Some(Previous { pattern, rows, last_row, .. }) = &self.previous else {
            return Err(self.no_board());
        };
        let part = Pattern { is_whole: false, ..pattern.clone() };
        if let Some(last) =
            self.leftovers.front().filter(|last| is_cut && last.may_be_row_of(&part, self.symbols))
        {
            return Err(last.refusal(self.symbols));
        }
        // With --many, a tall board that is alone may be a run of boards that has been cut short.
        if self.has_many && self.boards == 1 && !pattern.is_whole && *rows > pattern.width {
            return Err(last_row.refusal(error::uneven_run));
        }
        if self.has_many && self.has_set_aside {
            let size = (!self.has_several_sizes).then_some((*rows, pattern.width));
            self.warnings.push(boards_read(&self.name, self.boards, size));
        }
        if let Some(last) = self.waiting.last_mut() {
            last.reading.lines_aside.0.append(&mut self.lines_aside.0);
        }
        self.release();
        Ok(())
    }

    fn no_board(&self) -> error::BareError {
        match self.leftovers.iter().rfind(|leftover| {
            leftover.is_unexplained
                || leftover.line.written().filter(|field| field.is_named).count() > 2
        }) {
            Some(leftover) => leftover.refusal(self.symbols),
            None => refusal(1, error::no_rows),
        }
    }
}

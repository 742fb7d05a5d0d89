//! Turns lines into blocks, and hands each to the last check as a board or as leftover lines.
//!
//! Rule 7 is here: a block smaller than 3x3 is a board only where the input has nothing else but
//! words and such boards. That is known only later. So the start of the input is kept, and is read
//! a second time if no larger board comes.

use std::mem;

use crate::bare::block::Block;
use crate::bare::check::Check;
use crate::bare::drawn;
use crate::bare::error::{Cause, Located};
use crate::bare::labels::are_neighbours;
use crate::bare::leftovers::{Leftover, text_beside_cells};
use crate::bare::line::{Form, Line, TextLine};
use crate::bare::symbols::{Field, Symbols};
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;

/// The lines that are kept must fit in memory, so a long input is decided by its start. If that
/// holds few small boards, they are only a part of a log.
const MAX_KEPT_BYTES: usize = 4 << 20;
const FEW_BOARDS: u64 = 100;
/// This is enough for the widest board with its labels and its frame.
const MAX_ROW_LENGTH: usize = MAX_SIDE + 64;

pub struct Boards<'a> {
    block: Block,
    pub check: Check<'a>,
    takes_small_boards: bool,
    /// All the lines so far, while no larger board has come.
    kept: Option<Vec<TextLine>>,
    kept_bytes: usize,
}

impl<'a> Boards<'a> {
    pub fn new(symbols: &'a Symbols, has_many: bool) -> Self {
        let check = Check::new(symbols, has_many);
        Self {
            block: Block::default(),
            check,
            takes_small_boards: false,
            kept: Some(Vec::new()),
            kept_bytes: 0,
        }
    }

    pub fn add(&mut self, line: TextLine) -> Located<()> {
        if let Some(kept) = self.kept.take_if(|_| self.kept_bytes > MAX_KEPT_BYTES) {
            match self.with_small_boards(kept) {
                Ok(other) if other.check.queue.count > FEW_BOARDS => *self = other,
                _ => {}
            }
        }
        self.kept.take_if(|_| !self.block.has_all_text());
        if let Some(kept) = &mut self.kept {
            self.kept_bytes += size_of::<TextLine>() + line.text.len();
            kept.push(line.clone());
        }
        self.read(line)
    }

    pub fn finish(&mut self, is_cut: bool) -> Located<()> {
        // The first empty line may be taken for a rule between two rows, so a second is needed.
        self.add(TextLine::default())?;
        self.add(TextLine::default())?;
        if let Some(kept) = self.kept.take() {
            *self = self.with_small_boards(kept)?;
        }
        self.check.finish(is_cut)
    }

    fn with_small_boards(&self, lines: Vec<TextLine>) -> Located<Self> {
        let mut other = Self::new(self.check.symbols, self.check.has_many);
        (other.takes_small_boards, other.kept) = (true, None);
        lines.into_iter().try_for_each(|line| other.read(line))?;
        Ok(other)
    }

    fn read(&mut self, line: TextLine) -> Located<()> {
        let Some(line) = self.block.add(line) else {
            return match &self.block.rows[..] {
                [_, .., row] if row.len() > MAX_ROW_LENGTH => Err(row.refusal(Cause::LongLine)),
                rows if rows.len() > MAX_SIDE => self.end_block(None),
                _ => Ok(()),
            };
        };
        if self.block.rows.is_empty() {
            return self.set_aside(line);
        }
        let waiting = self.block.waiting.take();
        self.end_block(Some(waiting.as_ref().unwrap_or(&line)))?;
        waiting.into_iter().chain([line]).try_for_each(|line| self.read(line))
    }

    /// With no line `after` it, the block has more rows than a board can have.
    fn end_block(&mut self, after: Option<&TextLine>) -> Located<()> {
        if self.block.has_title() {
            let (line, text) = (self.block.rows.remove(0), self.block.texts.remove(0));
            self.set_aside(TextLine { line, text })?;
        }
        let mut block = mem::take(&mut self.block);
        block.after = after.cloned().unwrap_or_default();
        if block.rows.len() > MAX_SIDE && (!self.check.has_many || block.is_opened()) {
            return Err(block.rows[MAX_SIDE].refusal(Cause::TooTall));
        }
        let Some(table) = self.find_table(&block)? else {
            self.block.header = mem::take(&mut block.header);
            self.block.before = mem::take(&mut block.before);
            return block.lines().try_for_each(|line| self.set_aside(line));
        };
        let rows_left = self.add_table(&table, after.is_none())?;
        let used = block.rows.len() - rows_left;
        let line = block.rows.drain(..used).next_back().unwrap_or_default();
        let text = block.texts.into_iter().nth(used.saturating_sub(1)).unwrap_or_default();
        // The next block takes over the list of rows, so that its memory is used again.
        self.block.rows = block.rows;
        self.block.before = TextLine { line, text };
        self.block.between = block.between.filter(|_| rows_left > 0);
        Ok(())
    }

    /// Returns `None` for a block that is no board in any input.
    fn find_table<'b>(&self, block: &'b Block) -> Located<Option<Table<'b>>> {
        let (rows, first) = (&block.rows, &block.rows[0]);
        let is_empty = block.first_words().next().is_none();
        let is_header = rows.len() == 1 && first.labels.is_some();
        if first.form == Some(Form::Drawn) {
            return (!is_empty && !is_header).then(|| drawn::find(block)).transpose();
        }
        let is_text = first.follows_words && !block.is_closed()
            || !first.written().iter().all(Field::is_cell);
        let is_rule = first.is_rule && !first.written().iter().any(|field| field.text() == "#");
        let is_no_board = is_header || rows.len() == 1 && (is_empty || is_text || is_rule);
        match Table::find(block) {
            Err(error) if rows.len().min(first.len()) > 2 => Err(rows
                .iter()
                .find_map(|row| text_beside_cells(row, self.check.symbols))
                .unwrap_or(error)),
            found => Ok(found.ok().filter(|_| !is_no_board)),
        }
    }

    /// Returns how many rows are left for the next block.
    fn add_table(&mut self, table: &Table<'_>, goes_on: bool) -> Located<usize> {
        let (block, has_many) = (table.block, self.check.has_many);
        let shorter_side = table.rows.len().min(table.columns.len());
        // Lines such as `;;;` may be the unused rows of a sheet, however many they are.
        let is_unused = table.form() == Form::Apart
            && !block.rows[0].has_bars
            && block.first_words().next().is_none();
        let is_rules = block.rows.iter().all(|row| row.is_rule) || is_unused && !has_many;
        let is_small = table.form() != Form::Drawn
            && block.has_all_text()
            && (shorter_side < 3 || is_rules && !table.is_square() || is_unused);
        if self.takes_small_boards || !is_small {
            self.kept = None;
            return self.check.add_table(table, goes_on);
        }
        let mut may_be_lost_board = if block.rows[0].is_list() {
            has_many && block.is_opened() && (shorter_side > 1 || !block.is_closed())
        } else {
            shorter_side > 1 && !is_rules && (!block.rows[0].is_blank() || table.is_square())
        };
        for row in block.lines() {
            let mut leftover = Leftover::new(row, self.check.symbols);
            leftover.starts_small_board = mem::take(&mut may_be_lost_board);
            self.check.add_leftover(leftover)?;
        }
        Ok(0)
    }

    fn set_aside(&mut self, aside: TextLine) -> Located<()> {
        let line = &aside.line;
        if line.labels.is_some() && !line.follows_words && !line.is_beside_list {
            self.block.header = aside.clone();
        }
        let before = mem::replace(&mut self.block.before, aside.clone());
        let leftover = Leftover::new(aside, self.check.symbols);
        if self.takes_small_boards
            && (leftover.is_unexplained || are_named_rows(&before.line, &leftover.line))
        {
            return Err(leftover.refusal(self.check.symbols));
        }
        self.check.add_leftover(leftover)
    }
}

/// Lines such as `A: X X` and `B: X` are more than words, although they make no board. They may be
/// rows of the real board, and the small block only a counter or `...`.
fn are_named_rows(first: &Line, second: &Line) -> bool {
    let has_cells = |line: &Line| {
        let is_row = line.form == Some(Form::Apart) && line.len() > 1;
        is_row && line.follows_words && line.written().iter().all(Field::is_cell)
    };
    let are_named_alike = first.first_word == second.first_word
        || are_neighbours(&first.first_word, &second.first_word);
    are_named_alike && (has_cells(first) || has_cells(second))
}

//! Turns lines into blocks, and hands each to the last check as a board or as leftover lines.
//!
//! Rule 7 is here: a block smaller than 3x3 is a board only where the input has nothing else but
//! words and such boards. That is known only later, so the start of the input is checked in both
//! ways at once, with small blocks as leftovers and as boards.

use std::mem;

use crate::bare::block::Block;
use crate::bare::check::Check;
use crate::bare::drawn;
use crate::bare::error::{self, Located};
use crate::bare::leftovers::Leftover;
use crate::bare::line::{Form, Kind, TextLine};
use crate::bare::symbols::{Field, Symbols};
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;

const MAX_UNDECIDED_BOARDS: usize = 1000;
/// This is enough for the widest board with its labels and its frame.
const MAX_FIELDS: usize = MAX_SIDE + 64;

pub struct Boards<'a> {
    symbols: &'a Symbols,
    has_many: bool,
    block: Block,
    pub check: Check<'a>,
    small_blocks: SmallBlocks<'a>,
}

enum SmallBlocks<'a> {
    /// No larger board has come yet. This is the check that takes them for boards, or its error.
    Undecided(Located<Box<Check<'a>>>),
    AreLeftovers,
    AreBoards,
}

impl<'a> Boards<'a> {
    pub fn new(symbols: &'a Symbols, has_many: bool) -> Self {
        let check = || Check::new(symbols, has_many);
        let small_blocks = SmallBlocks::Undecided(Ok(Box::new(check())));
        Self { symbols, has_many, block: Block::default(), check: check(), small_blocks }
    }

    pub fn add(&mut self, line: TextLine) -> Located<()> {
        let Some(line) = self.block.add(line) else {
            return match &self.block.rows[..] {
                [_, .., row] if row.fields.len() > MAX_FIELDS => Err(row.refusal(error::long_line)),
                rows if rows.len() > MAX_SIDE => self.end_block(None),
                _ => Ok(()),
            };
        };
        if self.block.rows.is_empty() {
            return self.set_aside(line);
        }
        let waiting = self.block.waiting.take();
        self.end_block(Some(waiting.as_ref().unwrap_or(&line)))?;
        waiting.into_iter().chain([line]).try_for_each(|line| self.add(line))
    }

    pub fn finish(&mut self, is_cut: bool) -> Located<()> {
        // The first empty line may be taken for a rule between two rows, so a second is needed.
        self.add(TextLine::default())?;
        self.add(TextLine::default())?;
        if let SmallBlocks::Undecided(_) = self.small_blocks {
            self.take_small_blocks_for_boards()?;
        }
        self.check.finish(is_cut)
    }

    /// With no line `after` it, the block has more rows than a board can have.
    fn end_block(&mut self, after: Option<&TextLine>) -> Located<()> {
        if self.block.has_title() {
            let (line, text) = (self.block.rows.remove(0), self.block.texts.remove(0));
            self.set_aside(TextLine { line, text })?;
        }
        let mut block = mem::take(&mut self.block);
        block.after = after.cloned().unwrap_or_default();
        if block.rows.len() > MAX_SIDE && (!self.has_many || block.is_opened()) {
            return Err(block.rows[MAX_SIDE].refusal(error::too_tall));
        }
        let rows_left = self.add_block(&block, after.is_none())?;
        self.block.rows = block.rows.split_off(block.rows.len() - rows_left);
        let line = block.rows.pop().unwrap_or_default();
        let text = block.texts.drain(..).nth(block.rows.len()).unwrap_or_default();
        self.block.before = TextLine { line, text };
        self.block.between = block.between.filter(|_| rows_left > 0);
        Ok(())
    }

    /// Returns how many rows are left for the next block.
    fn add_block(&mut self, block: &Block, goes_on: bool) -> Located<usize> {
        let Some(table) = self.find_table(block)? else {
            self.block.header.clone_from(&block.header);
            block.lines().try_for_each(|line| self.set_aside(line))?;
            return Ok(0);
        };
        let (height, width) = (table.rows.len(), table.columns.len());
        // The unused rows of a sheet are like rules, but among many boards they may be a part of one.
        let is_rules =
            block.rows.iter().all(|row| row.is_rule || !self.has_many && row.has_nothing_written());
        let is_small = table.form() != Form::Drawn
            && block.has_all_text()
            && (height.min(width) < 3 || is_rules && height != width);
        match self.small_blocks {
            SmallBlocks::AreBoards => {}
            _ if !is_small => self.small_blocks = SmallBlocks::AreLeftovers,
            SmallBlocks::Undecided(_) if goes_on => self.take_small_blocks_for_boards()?,
            _ => return self.add_small_table(&table, is_rules).map(|()| 0),
        }
        self.check.add_table(&table, goes_on)
    }

    /// Returns `None` for a block that is no board in any input.
    fn find_table<'b>(&self, block: &'b Block) -> Located<Option<Table<'b>>> {
        let (rows, first) = (&block.rows, &block.rows[0]);
        let is_empty = rows.iter().all(|row| row.has_nothing_written());
        if first.form() == Some(Form::Drawn) {
            return (!is_empty).then(|| drawn::find(block, self.symbols)).transpose();
        }
        let is_text =
            first.follows_words && !block.is_closed() || !first.fields.iter().all(Field::is_cell);
        let is_no_board = rows.len() == 1
            && (is_empty
                || is_text
                || first.is_rule && !first.fields.iter().any(|field| field.text() == "#"));
        match Table::find(block) {
            Err(error) if rows.len().min(first.fields.len()) > 2 => Err(error),
            found => Ok(found.ok().filter(|_| !is_no_board)),
        }
    }

    fn add_small_table(&mut self, table: &Table<'_>, is_rules: bool) -> Located<()> {
        let block = table.block;
        let has_rows_and_columns = table.rows.len().min(table.columns.len()) > 1;
        let may_be_lost_board = if block.rows[0].is_list() {
            self.has_many && block.is_opened() && (has_rows_and_columns || !block.is_closed())
        } else {
            has_rows_and_columns && !is_rules
        };
        for (index, row) in block.lines().enumerate() {
            self.check.add_leftover(&Leftover::new(
                row,
                may_be_lost_board && index == 0,
                self.symbols,
            ))?;
        }
        self.try_small(|check| check.add_table(table, false).map(drop));
        // The boards that wait must fit in memory, so a long input is decided by its start.
        match &self.small_blocks {
            SmallBlocks::Undecided(Ok(check)) if check.queue.ready.len() > MAX_UNDECIDED_BOARDS => {
                self.take_small_blocks_for_boards()
            }
            _ => Ok(()),
        }
    }

    fn set_aside(&mut self, line: TextLine) -> Located<()> {
        if line.line.kind == Kind::Labels && !line.line.follows_words {
            self.block.header = Some(line.clone());
        }
        self.block.before = line.clone();
        let (leftover, symbols) = (Leftover::new(line, false, self.symbols), self.symbols);
        self.check.add_leftover(&leftover)?;
        self.try_small(|check| {
            if leftover.is_unexplained {
                Err(leftover.refusal(symbols))
            } else {
                check.add_leftover(&leftover)
            }
        });
        Ok(())
    }

    /// Takes a step of the check in which small blocks are boards, and keeps its error for later.
    fn try_small(&mut self, step: impl FnOnce(&mut Check<'a>) -> Located<()>) {
        if let SmallBlocks::Undecided(Ok(check)) = &mut self.small_blocks {
            if let Err(error) = step(check) {
                self.small_blocks = SmallBlocks::Undecided(Err(error));
            }
        }
    }

    fn take_small_blocks_for_boards(&mut self) -> Located<()> {
        if let SmallBlocks::Undecided(check) =
            mem::replace(&mut self.small_blocks, SmallBlocks::AreBoards)
        {
            self.check = *check?;
        }
        Ok(())
    }
}

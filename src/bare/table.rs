//! Rule 5: only what cannot be cells is set aside from the edges of a block.
//!
//! ```text
//!    #########
//!  1 # X X . #      The first column counts. The walls are in a mark that the board does not
//!  2 # . . . #      use, and the frame is closed on all four sides. That leaves 3x3 cells.
//!  3 # . . X #
//!    #########
//! ```

use std::ops::Range;

use crate::bare::block::Block;
use crate::bare::error::{Located, frame_of_ships, unknown_symbol};
use crate::bare::labels::counts;
use crate::bare::line::{Form, Line};
use crate::bare::symbols::Field;

const MAX_SYMBOLS: usize = 40;

/// Where the cells of a block are.
pub struct Table<'a> {
    pub block: &'a Block,
    pub rows: &'a [Line],
    /// The place of each column of cells in the whole line.
    pub columns: Vec<usize>,
    /// The fields of each row that are cells.
    pub cells: Range<usize>,
    /// How many columns were set aside at the left and at the right.
    pub margins: [usize; 2],
    /// The columns of labels, words or walls that were set aside.
    pub set_aside: Vec<usize>,
    /// Each symbol that the cells use.
    pub symbols: Vec<Field>,
}

impl<'a> Table<'a> {
    pub fn new(block: &'a Block) -> Self {
        let (rows, cells) = (&block.rows[..], 0..block.rows[0].fields.len());
        let (columns, set_aside, symbols) = (Vec::new(), Vec::new(), Vec::new());
        Self { block, rows, columns, cells, margins: [0, 0], set_aside, symbols }
    }

    pub fn find(block: &'a Block) -> Located<Self> {
        let mut table = Self::new(block);
        let length = table.cells.end;
        while table.remove_margin()? {}
        table.remove_empty_edges();
        table.margins = [table.cells.start, length - table.cells.end];
        table.columns = table.cells.clone().collect();
        table.list_symbols()?;
        Ok(table)
    }

    pub fn form(&self) -> Form {
        self.rows[0].form().unwrap_or(Form::Apart)
    }

    pub fn column(&self, at: usize) -> impl Iterator<Item = &'a Field> + Clone + use<'a> {
        self.rows.iter().map(move |row| &row.fields[at])
    }

    pub fn is_empty_column(&self, at: usize) -> bool {
        self.column(at).all(Field::is_empty)
    }

    pub fn cells_of(&self, row: &'a Line) -> impl Iterator<Item = &'a Field> + use<'a> {
        row.fields.range(self.cells.clone())
    }

    /// The field that fills a column, if there is only one.
    pub fn only_field(&self, at: usize) -> Option<&'a Field> {
        let first = &self.rows[0].fields[at];
        self.column(at).all(|field| field == first).then_some(first)
    }

    /// The first and the last column of cells that are not empty, if there are two.
    fn written_edges(&self) -> Option<(usize, usize)> {
        let mut written = self.cells.clone().filter(|&at| !self.is_empty_column(at));
        Some((written.next()?, written.next_back().unwrap_or(usize::MAX)))
    }

    /// Returns whether there was a column of labels or words, or a frame, to set aside.
    fn remove_margin(&mut self) -> Located<bool> {
        let Some((left, right)) = self.written_edges() else { return Ok(false) };
        // A single letter or mark that is unknown may be a ship that no option has named.
        let is_word = |field: &Field| {
            !field.is_cell() && (field.text().chars().count() > 1 || ":=>+".contains(field.text()))
        };
        let written_rows = self.rows.iter().filter(|row| !row.has_nothing_written());
        let is_margin = |at: usize| {
            counts(written_rows.clone().map(|row| &row.fields[at]))
                || self.only_field(at).is_some_and(is_word)
        };
        if left + 1 < self.cells.end && is_margin(left) {
            self.cells.start = left + 1;
            self.set_aside.push(left);
        } else if right < self.cells.end && is_margin(right) {
            self.cells.end = right;
            self.set_aside.push(right);
        } else if right < self.cells.end && left + 1 < right {
            return self.remove_frame(left, right);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn remove_frame(&mut self, left: usize, right: usize) -> Located<bool> {
        let is_wall = |wall: &&Field| {
            matches!(wall.text(), "#" | "*" | "!" | "-") && self.only_field(right) == Some(wall)
        };
        let Some(wall) = self.only_field(left).filter(is_wall) else { return Ok(false) };
        let is_side = |line: &Line| {
            let marks = || line.written().flat_map(|field| field.text().chars());
            marks().next().is_some() && marks().all(|mark| wall.text().contains(mark))
                || line.is_rule && marks().any(|mark| mark == '+')
        };
        let inner_rows = match self.rows {
            [top, inner @ .., bottom] if is_side(top) && is_side(bottom) => inner,
            _ if is_side(&self.block.before.line) && is_side(&self.block.after.line) => self.rows,
            _ => return Ok(false),
        };
        let inside = || inner_rows.iter().flat_map(|row| row.fields.range(left + 1..right));
        if !inside().any(Field::is_ship) || inside().all(|field| field == wall) {
            return Ok(false);
        } else if inside().any(|field| field == wall) {
            return if wall.is_ship() {
                Err(self.rows[0].refusal(frame_of_ships))
            } else {
                Ok(false)
            };
        }
        (self.rows, self.cells) = (inner_rows, left + 1..right);
        Ok(true)
    }

    /// Empty columns at the edge are a margin if the water is written. If it is not, they are
    /// water, except for what is outside the outer bars of `| X |   |`.
    fn remove_empty_edges(&mut self) {
        let has_water =
            self.rows.iter().flat_map(|row| self.cells_of(row)).any(Field::is_written_water);
        let most = if has_water { usize::MAX } else { usize::from(self.rows[0].has_bars) };
        let is_empty = |table: &Self, at| table.cells.len() > 1 && table.is_empty_column(at);
        while self.cells.start < most && is_empty(self, self.cells.start) {
            self.cells.start += 1;
        }
        while self.rows[0].fields.len() - self.cells.end < most
            && is_empty(self, self.cells.end - 1)
        {
            self.cells.end -= 1;
        }
        // A sheet may have a separator at the end of each line, or an empty row under its title.
        if self.cells.len() == self.rows.len() + 1 && is_empty(self, self.cells.end - 1) {
            self.cells.end -= 1;
        } else if self.cells.len() + 1 == self.rows.len() && self.rows[0].has_nothing_written() {
            self.rows = &self.rows[1..];
        }
    }

    /// Fills `symbols`, and refuses a field that is not a cell.
    pub fn list_symbols(&mut self) -> Located<()> {
        for row in self.rows {
            for field in self.cells_of(row) {
                if !field.is_cell() {
                    return Err(row.refusal(|language| unknown_symbol(field.text(), language)));
                } else if self.symbols.len() < MAX_SYMBOLS && !self.symbols.contains(field) {
                    self.symbols.push(*field);
                }
            }
        }
        Ok(())
    }
}

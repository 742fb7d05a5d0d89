//! Rule 6: only what cannot be cells is set aside from the edges of a block.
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
use crate::bare::error::{Cause, Located};
use crate::bare::labels::counts;
use crate::bare::line::{Form, Line};
use crate::bare::symbols::Field;
use crate::support::escape::quoted;

const MAX_SYMBOLS: usize = 40;
/// No real board has more columns of labels or words, and each one takes a search of the table.
const MAX_MARGINS: usize = 8;

/// Where the cells of a block are.
pub struct Table<'a> {
    pub block: &'a Block,
    pub rows: &'a [Line],
    /// The place of each column of cells in the whole line.
    pub columns: Vec<usize>,
    /// The fields of each row that are cells.
    pub cells: Range<usize>,
    /// The columns of labels or words that were set aside.
    pub set_aside: Vec<usize>,
    /// Each symbol that the cells use.
    pub symbols: Vec<Field>,
}

impl<'a> Table<'a> {
    pub fn new(block: &'a Block) -> Self {
        let (rows, cells) = (&block.rows[..], 0..block.rows[0].len());
        let (columns, set_aside, symbols) = (Vec::new(), Vec::new(), Vec::new());
        Self { block, rows, columns, cells, set_aside, symbols }
    }

    pub fn find(block: &'a Block) -> Located<Self> {
        let mut table = Self::new(block);
        let length = table.cells.end;
        if let Some(row) = block.rows.iter().find(|row| row.len() != length) {
            return Err(row.refusal(Cause::OtherLength { line: block.rows[0].number }));
        }
        while table.set_aside.len() < MAX_MARGINS && table.remove_margin()? {}
        table.remove_empty_edges();
        table.refuse_if(
            block.labels().is_some_and(|count| count != table.cells.len()),
            Cause::OtherWidth,
        )?;
        table.list_cells()?;
        Ok(table)
    }

    pub fn form(&self) -> Form {
        self.rows[0].form.unwrap_or(Form::Apart)
    }

    /// Blames the first row.
    pub fn refuse_if(&self, is_so: bool, cause: Cause) -> Located<()> {
        if is_so { Err(self.rows[0].refusal(cause)) } else { Ok(()) }
    }

    /// How many columns were set aside at the left and at the right.
    pub fn margins(&self) -> [usize; 2] {
        [self.cells.start, self.rows[0].len().saturating_sub(self.cells.end)]
    }

    pub fn is_square(&self) -> bool {
        self.rows.len() == self.columns.len()
    }

    pub fn column(&self, at: usize) -> impl Iterator<Item = &'a Field> + Clone + use<'a> {
        self.rows.iter().map(move |row| &row[at])
    }

    pub fn is_empty_column(&self, at: usize) -> bool {
        self.column(at).all(Field::is_empty)
    }

    pub fn cells_of(&self, row: &'a Line) -> impl Iterator<Item = &'a Field> + Clone + use<'a> {
        row.range(self.cells.clone())
    }

    /// The field that fills a column, if there is only one.
    pub fn only_field(&self, at: usize) -> Option<&'a Field> {
        let first = &self.rows[0][at];
        self.column(at).all(|field| field == first).then_some(first)
    }

    /// Returns whether there was a column of labels or words, or a frame, to set aside.
    fn remove_margin(&mut self) -> Located<bool> {
        let mut written = self.cells.clone().filter(|&at| !self.is_empty_column(at));
        let Some(left) = written.next() else { return Ok(false) };
        let right = written.next_back();
        // A single letter or mark that is unknown may be a ship that no option has named.
        let is_word = |field: &Field| {
            !field.is_cell() && (field.text().chars().count() > 1 || ":=>+".contains(field.text()))
        };
        let written_rows = self.rows.iter().filter(|row| !row.written().is_empty());
        let ends_in_bar = self.rows[0].has_bars && self.is_empty_column(self.cells.end - 1);
        let has_right_width = self.cells.end - left
            == self.block.labels().unwrap_or(self.rows.len()) + usize::from(ends_in_bar);
        let is_margin = |at: usize| {
            let column = written_rows.clone().map(|row| &row[at]);
            // Named symbols may count by chance, so they stay if the board needs their column.
            counts(column.clone())
                && !(has_right_width && column.clone().all(|field| field.is_named))
                || self.only_field(at).is_some_and(is_word)
        };
        if left + 1 < self.cells.end && is_margin(left) {
            self.cells.start = left + 1;
            self.set_aside.push(left);
        } else if let Some(right) = right.filter(|&right| is_margin(right)) {
            self.cells.end = right;
            self.set_aside.push(right);
        } else {
            return right.map_or(Ok(false), |right| self.remove_frame(left, right));
        }
        Ok(true)
    }

    fn remove_frame(&mut self, left: usize, right: usize) -> Located<bool> {
        let is_wall = |wall: &&Field| {
            matches!(wall.text(), "#" | "*" | "!" | "-") && self.only_field(right) == Some(wall)
        };
        let Some(wall) = self.only_field(left).filter(is_wall) else { return Ok(false) };
        let is_side = |line: &Line| {
            let is_walls = |field: &Field| field.text().split(wall.text()).all(str::is_empty);
            matches!(line.written(), [only] if is_walls(only))
                || line.is_rule && line.written().iter().any(|field| field.text().contains('+'))
        };
        let inner_rows = match self.rows {
            [top, inner @ .., bottom] if is_side(top) && is_side(bottom) => inner,
            _ if is_side(&self.block.before.line) && is_side(&self.block.after.line) => self.rows,
            _ => return Ok(false),
        };
        let inside = || inner_rows.iter().flat_map(|row| row.range(left + 1..right));
        if !inside().any(Field::is_ship) || inside().all(|field| field == wall) {
            return Ok(false);
        } else if inside().any(|field| field == wall) {
            self.refuse_if(wall.is_ship(), Cause::FrameOfShips)?;
            return Ok(false);
        }
        (self.rows, self.cells) = (inner_rows, left + 1..right);
        Ok(true)
    }

    /// Empty columns at the edge are a margin if the water is written. If it is not, they are
    /// water, except for what is outside the labels above, or outside the bars of `| X |   |`.
    fn remove_empty_edges(&mut self) {
        let has_water =
            self.rows.iter().flat_map(|row| self.cells_of(row)).any(Field::is_written_water);
        let (first, header) = (&self.rows[0], &self.block.header.line);
        let is_margin = |table: &Self, at: usize| {
            let is_outside = first.has_bars && (at == 0 || at + 1 == first.len())
                || header.len() == first.len() && header[at].is_empty();
            (has_water || is_outside)
                && table.cells.len() > table.block.labels().unwrap_or(1)
                && table.is_empty_column(at)
        };
        while is_margin(self, self.cells.start) {
            self.cells.start += 1;
        }
        while is_margin(self, self.cells.end - 1) {
            self.cells.end -= 1;
        }
        // A sheet may have a separator at the end of each line, or an empty row under its title.
        if self.block.labels().is_none()
            && self.cells.len() == self.rows.len() + 1
            && self.is_empty_column(self.cells.end - 1)
        {
            self.cells.end -= 1;
        } else if self.cells.len() + 1 == self.rows.len() && self.rows[0].written().is_empty() {
            self.rows = &self.rows[1..];
        }
    }

    /// Fills `columns` and `symbols`, and refuses a field that is not a cell.
    pub fn list_cells(&mut self) -> Located<()> {
        self.columns = self.cells.clone().collect();
        for row in self.rows {
            // Most rows have only symbols that an earlier row has shown.
            let is_known = row.written().iter().all(|field| self.symbols.contains(field));
            for field in self.cells_of(row).filter(|field| !is_known || field.is_empty()) {
                if !field.is_cell() {
                    return Err(row.refusal(Cause::UnknownSymbol { symbol: quoted(field.text()) }));
                } else if self.symbols.len() < MAX_SYMBOLS && !self.symbols.contains(field) {
                    self.symbols.push(*field);
                }
            }
        }
        Ok(())
    }
}

//! The boards that have passed the last check so far, and what the user is told about them all.

use std::collections::VecDeque;
use std::mem;
use std::slice::Chunks;

use crate::bare::line::{Form, Line};
use crate::bare::reading::{BareBoard, LinesAside, Reading};
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::warning::warning_at;
use crate::support::language::{Message, phrases};

#[derive(Default)]
pub struct Queue {
    /// The boards that a later line could still change, and those that none can.
    waiting: Vec<BareBoard>,
    pub ready: VecDeque<BareBoard>,
    pub count: u64,
    /// The rows, the columns and the form of the first board.
    first: Option<(usize, usize, Form)>,
    /// The number and the line of the first board that is not like that one.
    first_other: Option<(u64, u64)>,
    has_several_sizes: bool,
    has_set_aside: bool,
    shows_count: bool,
}

phrases! {
    differs(number: u64)
        "el tablero {number} no tiene el tamaño o la forma de los anteriores"
        "el tauler {number} no té la mida o la forma dels anteriors"
        "board {number} differs in size or form from those before it"
    several() "varios" "diverses" "several"
    boards_read(count: u64, size: &str)
        "tableros leídos: {count}; tamaño: {size}"
        "taulers llegits: {count}; mida: {size}"
        "boards read: {count}; size: {size}"
}

impl Queue {
    /// Adds the `boards` of a table.
    pub fn add(
        &mut self,
        table: &Table<'_>,
        boards: Chunks<'_, Line>,
        mut lines_aside: LinesAside,
        has_many: bool,
    ) {
        self.has_set_aside |= table.margins() != [0, 0] || !lines_aside.0.is_empty();
        for rows in boards {
            let (height, width) = (rows.len(), table.columns.len());
            let is_ship = |cell: Cell| rows[cell.row][table.columns[cell.column]].is_ship();
            let grid = Grid::from_fn(height, width, is_ship);
            let reading = Reading::new(table, rows, mem::take(&mut lines_aside), has_many);
            self.waiting.push(BareBoard { grid, reading });
            self.count += 1;
            let first = *self.first.get_or_insert((height, width, table.form()));
            self.has_several_sizes |= (first.0, first.1) != (height, width);
            if first != (height, width, table.form()) {
                self.first_other.get_or_insert((self.count, rows[0].number));
            }
        }
    }

    /// Whether the boards that wait have more rows in all than one board may have. They all have
    /// one size, so they cannot be the parts of a single board, and they need not wait any longer.
    pub fn is_full(&self) -> bool {
        self.waiting.first().is_some_and(|board| board.grid.rows() * self.waiting.len() > MAX_SIDE)
    }

    pub fn release(&mut self) {
        self.ready.extend(self.waiting.drain(..));
    }

    /// `lines_aside` are those after the last board.
    pub fn finish(&mut self, mut lines_aside: LinesAside, has_many: bool) {
        self.shows_count = has_many && (self.has_set_aside || !lines_aside.0.is_empty());
        if let Some(last) = self.waiting.last_mut() {
            last.reading.lines_aside.0.append(&mut lines_aside.0);
        }
        self.release();
    }

    /// What is said after the last verdict. `name` is that of the input.
    pub fn warnings(&self, name: &str) -> [Option<Message>; 2] {
        let other = self
            .first_other
            .map(|(number, line)| warning_at(name, line, |language| differs(number, language)));
        let count = self.first.filter(|_| self.shows_count).map(|(rows, columns, _)| {
            Message::new(|language| {
                let size = if self.has_several_sizes {
                    several(language)
                } else {
                    format!("{rows}x{columns}")
                };
                format!("{name}: {}", boards_read(self.count, &size, language))
            })
        });
        [other, count]
    }
}

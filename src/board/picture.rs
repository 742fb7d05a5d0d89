//! Draws a board, or a part of one, under its column letters and beside its row numbers.

use std::ops::Range;

use super::cell::{Cell, column_name};
use crate::support::wrap::MAX_LINE_WIDTH;

/// Each value is the number of that colour in a terminal's escape sequences.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Plain = 0,
    Faint = 2,
    Red = 91,
    Green = 32,
    Yellow = 33,
    Blue = 94,
    Magenta = 35,
    Cyan = 36,
}

/// How one cell is drawn.
pub type Glyph = (char, Colour);

/// The part of a board that is shown.
#[derive(Default)]
pub struct Viewport {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Viewport {
    pub fn whole(rows: usize, columns: usize) -> Self {
        Self { rows: 0..rows, columns: 0..columns }
    }

    /// An empty viewport at this cell, which `scroll_to` then gives a size.
    pub fn at(Cell { row, column }: Cell) -> Self {
        Self { rows: row..row, columns: column..column }
    }

    /// Fills the `room` with as much of the `board` as fits, and moves as little as possible to
    /// show `focus`. Both sizes are rows and then columns.
    pub fn scroll_to(&mut self, focus: Cell, room: (usize, usize), board: (usize, usize)) {
        let scroll = |start: usize, focus: usize, room: usize, all: usize| {
            let length = room.clamp(1, all);
            let focus = focus.min(all - 1);
            let start = start.clamp((focus + 1).saturating_sub(length), focus).min(all - length);
            start..start + length
        };
        self.rows = scroll(self.rows.start, focus.row, room.0, board.0);
        self.columns = scroll(self.columns.start, focus.column, room.1, board.1);
    }

    fn label_width(&self) -> usize {
        self.rows.end.to_string().len().max(2)
    }

    /// The width of each line of the picture. Each column is as wide as its name.
    pub fn width(&self) -> usize {
        self.label_width() + self.columns.clone().map(|at| 1 + column_name(at).len()).sum::<usize>()
    }

    pub fn fits_screen(&self) -> bool {
        self.columns.len() < MAX_LINE_WIDTH && self.width() <= MAX_LINE_WIDTH
    }

    pub fn draw(&self, coloured: bool, glyph: impl Fn(Cell) -> Glyph) -> String {
        let label = self.label_width();
        let names: Vec<String> = self.columns.clone().map(column_name).collect();
        let mut text = format!("{:label$} {}\n", "", names.join(" "));
        for row in self.rows.clone() {
            text += &format!("{:label$}", row + 1);
            for (column, name) in self.columns.clone().zip(&names) {
                text.extend(name.chars().map(|_| ' '));
                match glyph(Cell { row, column }) {
                    (symbol, colour) if coloured && colour != Colour::Plain => {
                        text += &format!("\x1b[{}m{symbol}\x1b[0m", colour as u8);
                    }
                    (symbol, _) => text.push(symbol),
                }
            }
            text.push('\n');
        }
        text
    }
}

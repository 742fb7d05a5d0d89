//! A board on the full screen. Where it does not fit it scrolls, with its labels in view.
//!
//! ```text
//!    A B C >       the column letters, and an arrow where there is more
//!  1 ~[~]~         the cursor
//!  2(X)~ ~         one of the latest shots
//! ```

use super::canvas::{Canvas, ClickTarget, Key, Style};
use crate::board::cell::{Cell, column_name};
use crate::board::picture::{Colour, Glyph, Viewport};

/// The columns that a row's number, the gaps and an arrow take.
const MARGINS: usize = 4;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Where a board is scrolled to.
#[derive(Clone, Default)]
pub struct Scroll {
    viewport: Viewport,
    /// A cell that is kept in view.
    pub focus: Cell,
}

pub struct BoardWidget<'a> {
    pub title: String,
    pub rows: usize,
    pub columns: usize,
    pub glyph: &'a dyn Fn(Cell) -> Glyph,
    pub latest: Vec<Cell>,
    /// Only a board with the cursor can be clicked.
    pub cursor: Option<Cell>,
}

impl BoardWidget<'_> {
    /// The title, and one or two rows of letters.
    fn heading(&self) -> usize {
        1 + column_name(self.columns - 1).len()
    }

    /// The width and the height that show all of it.
    pub fn size(&self) -> (usize, usize) {
        (
            (MARGINS + 2 * self.columns).max(3 + self.title.chars().count()),
            self.heading() + self.rows,
        )
    }

    /// Returns the row under it.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, scroll: &mut Scroll) -> usize {
        let Area { x, y, width, height } = area;
        let room = (height.saturating_sub(self.heading()), width.saturating_sub(MARGINS) / 2);
        scroll.viewport.scroll_to(scroll.focus, room, (self.rows, self.columns));
        let Viewport { rows, columns } = scroll.viewport.clone();
        let top = y + self.heading();
        let place =
            |cell: Cell| (x + 3 + 2 * (cell.column - columns.start), top + cell.row - rows.start);
        let label = |is_highlighted: bool| Style { colour: Colour::Plain, is_highlighted };
        canvas.put(x + 3, y, &self.title, Colour::Plain);
        for column in columns.clone() {
            let style = label(self.cursor.is_some_and(|cursor| cursor.column == column));
            for (up, letter) in column_name(column).chars().rev().enumerate() {
                canvas.put(
                    place(Cell { row: rows.start, column }).0,
                    top - 1 - up,
                    &letter.to_string(),
                    style,
                );
            }
        }
        for row in rows.clone() {
            let style = label(self.cursor.is_some_and(|cursor| cursor.row == row));
            canvas.put(x, top + row - rows.start, &format!("{:2}", row + 1), style);
            for cell in columns.clone().map(|column| Cell { row, column }) {
                let (symbol, colour) = (self.glyph)(cell);
                let (x, y) = place(cell);
                canvas.put(
                    x,
                    y,
                    &symbol.to_string(),
                    Style { colour, is_highlighted: self.cursor == Some(cell) },
                );
                if self.cursor.is_some() {
                    canvas.add_click_target(x..x + 2, y, ClickTarget::Cell(cell));
                }
            }
        }
        let framed = self
            .latest
            .iter()
            .map(|&cell| (cell, ["(", ")"]))
            .chain(self.cursor.map(|cell| (cell, ["[", "]"])));
        for (cell, [left, right]) in framed.filter(|(cell, _)| scroll.viewport.contains(*cell)) {
            let (x, y) = place(cell);
            canvas.put(x - 1, y, left, Colour::Plain);
            canvas.put(x + 1, y, right, Colour::Plain);
        }
        let right = x + 3 + 2 * columns.len();
        let bottom = top + rows.len();
        let down = rows.len() as isize;
        let across = columns.len() as isize;
        for (has_more, x, y, arrow, step) in [
            (columns.start > 0, x + 1, top - 1, "<", Key::Step(0, -across)),
            (columns.end < self.columns, right, top - 1, ">", Key::Step(0, across)),
            (rows.start > 0, right, top, "^", Key::Step(-down, 0)),
            (rows.end < self.rows, right, bottom - 1, "v", Key::Step(down, 0)),
        ] {
            if has_more {
                let columns = canvas.put(x, y, arrow, Style::HIGHLIGHTED);
                canvas.add_click_target(columns, y, ClickTarget::Key(step));
            }
        }
        bottom
    }
}

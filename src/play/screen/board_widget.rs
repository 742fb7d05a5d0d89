//! One board on the full screen. If it does not fit it scrolls, and its labels stay in view.
//!
//! ```text
//!    Your shots       the title
//!     A  B  C >       the column letters, and an arrow where there is more
//!  1  ~ [~] ~         the cursor
//!  2 (X) ~  ~         one of the latest shots
//!
//!    3██×1  2*×0      the fleet, in which one ship has been sunk
//! ```

use crate::board::cell::{Cell, column_name};
use crate::board::picture::Viewport;
use crate::play::battleship::chart::Chart;
use crate::play::screen::canvas::{Canvas, ClickTarget, Size, wrapped};
use crate::play::screen::events::Key;
use crate::play::screen::fleet_widget::FleetWidget;
use crate::play::screen::style::Style;
use crate::play::screen::tile::{Mark, Tile};

/// The columns that a row's number and the gap after it take.
const LABEL_WIDTH: usize = 3;
/// A board that scrolls keeps this many cells in view around the cursor.
const SCROLL_MARGIN: usize = 2;

/// Where a board is scrolled to.
#[derive(Default)]
pub struct Scroll {
    viewport: Viewport,
    /// This cell is kept in view, with a margin around it.
    pub focus: Cell,
}

pub struct BoardWidget<'a> {
    pub title: Option<String>,
    pub rows: usize,
    pub columns: usize,
    pub tile: Box<dyn Fn(Cell) -> Tile + 'a>,
    pub latest_shots: Vec<Cell>,
    /// Only the board that has the cursor can be clicked.
    pub cursor: Option<Cell>,
    /// The chart whose fleet is drawn under the board.
    pub fleet: Option<&'a Chart>,
}

/// The place that a board is given on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    pub x: usize,
    pub y: usize,
    pub room: Size,
    pub tile: Size,
    pub title_rows: usize,
}

impl BoardWidget<'_> {
    /// In a narrow tile, a name such as `AB` is written downwards.
    fn letter_rows(&self, tile: Size) -> usize {
        let longest = column_name(self.columns - 1).len();
        if longest < tile.width { 1 } else { longest }
    }

    /// The lines of the title above a board of this width.
    pub fn title_lines(&self, width: usize) -> Vec<String> {
        wrapped(self.title.as_deref().unwrap_or_default(), width.saturating_sub(LABEL_WIDTH))
    }

    fn fleet_widget(&self, width: usize, tile: Size) -> FleetWidget {
        FleetWidget::new(self.fleet, width.saturating_sub(LABEL_WIDTH), tile)
    }

    /// The size that shows the whole board with tiles of this size.
    pub fn size(&self, tile: Size) -> Size {
        let title_width = self.title.as_ref().map_or(0, |title| title.chars().count());
        let width = LABEL_WIDTH + (self.columns * tile.width).max(title_width);
        let fleet_rows = self.fleet_widget(width, tile).height();
        let heading_rows = usize::from(self.title.is_some()) + self.letter_rows(tile);
        Size { width, height: heading_rows + self.rows * tile.height + fleet_rows }
    }

    pub fn draw(&self, canvas: &mut Canvas, placement: Placement, scroll: &mut Scroll) {
        let Placement { x, y, room, tile, title_rows } = placement;
        let heading_rows = title_rows + self.letter_rows(tile);
        let fleet = self.fleet_widget(room.width, tile);
        // The fleet is drawn only if every row of the board fits too.
        let rows = room.height.saturating_sub(heading_rows) / tile.height;
        let has_fleet = heading_rows + self.rows * tile.height + fleet.height() <= room.height;
        let columns = room.width.saturating_sub(LABEL_WIDTH) / tile.width;
        self.scroll(scroll, (rows, columns));

        let viewport = &scroll.viewport;
        let corner = (x + LABEL_WIDTH, y + heading_rows);
        let title_style = if self.cursor.is_some() { Style::BOLD } else { Style::PLAIN };
        for (line, y) in self.title_lines(room.width).iter().zip(y..) {
            canvas.put(corner.0, y, line, title_style);
        }
        self.draw_labels(canvas, corner, tile, viewport);
        self.draw_tiles(canvas, corner, tile, viewport);
        self.draw_arrows(canvas, corner, tile, viewport);
        if has_fleet {
            fleet.draw(canvas, corner.0, corner.1 + viewport.rows.len() * tile.height);
        }
    }

    /// `room` is how many rows and columns of cells fit.
    fn scroll(&self, scroll: &mut Scroll, room: (usize, usize)) {
        let Cell { row, column } = scroll.focus;
        let before = Cell {
            row: row.saturating_sub(SCROLL_MARGIN),
            column: column.saturating_sub(SCROLL_MARGIN),
        };
        let after = Cell { row: row + SCROLL_MARGIN, column: column + SCROLL_MARGIN };
        // If there is no room for all of these cells, the later ones win.
        for cell in [before, after, scroll.focus].into_iter().chain(self.cursor) {
            scroll.viewport.scroll_to(cell, room, (self.rows, self.columns));
        }
    }

    /// `left` and `top` are where the first tile starts.
    fn draw_labels(
        &self,
        canvas: &mut Canvas,
        (left, top): (usize, usize),
        tile: Size,
        viewport: &Viewport,
    ) {
        let style = |has_cursor: bool| if has_cursor { Style::HIGHLIGHTED } else { Style::PLAIN };
        for (index, column) in viewport.columns.clone().enumerate() {
            let x = left + index * tile.width + (tile.width - 1) / 2;
            let style = style(self.cursor.is_some_and(|cursor| cursor.column == column));
            let name = column_name(column);
            if self.letter_rows(tile) == 1 {
                canvas.put(x, top - 1, &name, style);
            } else {
                for (up, letter) in name.chars().rev().enumerate() {
                    canvas.put(x, top - 1 - up, &letter.to_string(), style);
                }
            }
        }
        for (index, row) in viewport.rows.clone().enumerate() {
            let y = top + index * tile.height + (tile.height - 1) / 2;
            let style = style(self.cursor.is_some_and(|cursor| cursor.row == row));
            canvas.put(left - LABEL_WIDTH, y, &format!("{:2}", row + 1), style);
        }
    }

    fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        (left, top): (usize, usize),
        size: Size,
        viewport: &Viewport,
    ) {
        for (down, row) in viewport.rows.clone().enumerate() {
            for (across, column) in viewport.columns.clone().enumerate() {
                let cell = Cell { row, column };
                let (x, y) = (left + across * size.width, top + down * size.height);
                let tile = (self.tile)(cell);
                tile.draw(canvas, (x, y), size, cell);
                if self.cursor == Some(cell) {
                    Mark::Cursor.draw(canvas, (x, y), size, tile, cell);
                } else if self.latest_shots.contains(&cell) {
                    Mark::LatestShot.draw(canvas, (x, y), size, tile, cell);
                }
                for y in (y..y + size.height).filter(|_| self.cursor.is_some()) {
                    canvas.add_click_target(x..x + size.width, y, ClickTarget::Cell(cell));
                }
            }
        }
    }

    /// An arrow shows that there are more cells, and a click on it moves a whole page.
    fn draw_arrows(
        &self,
        canvas: &mut Canvas,
        (left, top): (usize, usize),
        tile: Size,
        Viewport { rows, columns }: &Viewport,
    ) {
        let last_x = left + columns.len() * tile.width - 1;
        let last_y = top + rows.len() * tile.height - 1;
        let down = rows.len() as isize;
        let across = columns.len() as isize;
        for (has_more, x, y, arrow, step) in [
            (columns.start > 0, left - 1, top - 1, "<", Key::Step(0, -across)),
            (columns.end < self.columns, last_x, top - 1, ">", Key::Step(0, across)),
            (rows.start > 0, left - 1, top, "^", Key::Step(-down, 0)),
            (rows.end < self.rows, left - 1, last_y, "v", Key::Step(down, 0)),
        ] {
            if has_more {
                let columns = canvas.put(x, y, arrow, Style::HIGHLIGHTED);
                canvas.add_click_target(columns, y, ClickTarget::Key(step));
            }
        }
    }
}

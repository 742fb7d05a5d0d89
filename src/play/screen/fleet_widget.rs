//! A fleet under its board. Each size is drawn once, as a bar of that length that starts with its
//! number. After it stands how many such ships are afloat:
//!
//! ```text
//! 4███×1  3**×0  2█×3  1×4
//! ```

use crate::board::cell::Cell;
use crate::play::battleship::chart::Chart;
use crate::play::screen::canvas::{Canvas, Size};
use crate::play::screen::style::{Colours, Emphasis, Style};
use crate::play::screen::tile::{BLACK, Tile};

/// A longer fleet is cut short, so that it leaves room for the board.
const MAX_LINES: usize = 3;
/// An empty row stands above each line of ships, so that the hulls do not join.
const ROWS_PER_LINE: usize = 2;
const GAP: usize = 2;

/// The ships of one size, and where they are drawn.
struct Group {
    size: usize,
    afloat: usize,
    bar_width: usize,
    x: usize,
    line: usize,
}

pub struct FleetWidget {
    groups: Vec<Group>,
}

impl FleetWidget {
    /// With no chart, the widget is empty. `tile` is the size of the board's tiles.
    pub fn new(chart: Option<&Chart>, width: usize, tile: Size) -> Self {
        let scale = if tile.height > 1 { 2 } else { 1 };
        let mut groups = Vec::new();
        let (mut x, mut line) = (0, 0);
        let Some(chart) = chart else { return Self { groups } };
        for ships in chart.sizes().chunk_by(usize::eq) {
            let (size, bar_width) = (ships[0], ships[0] * scale);
            let length = bar_width + 1 + ships.len().to_string().len();
            if x > 0 && x + length > width {
                (x, line) = (0, line + 1);
            }
            let afloat = chart.afloat().iter().filter(|&&other| other == size).count();
            groups.push(Group { size, afloat, bar_width, x, line });
            x += length + GAP;
        }
        Self { groups }
    }

    pub fn height(&self) -> usize {
        self.groups.last().map_or(0, |last| ROWS_PER_LINE * (last.line + 1).min(MAX_LINES))
    }

    pub fn draw(&self, canvas: &mut Canvas, left: usize, top: usize) {
        let mut end = left;
        for group in &self.groups {
            if group.line == MAX_LINES {
                canvas.put(end, top + self.height() - 1, "+", Style::BOLD);
                return;
            }
            let (x, y) = (left + group.x, top + ROWS_PER_LINE * group.line + 1);
            let tile = if group.afloat == 0 { Tile::Sunk } else { Tile::Hull };
            let style = tile.style(Cell::default());
            let bar = canvas.put(x, y, &tile.glyph().to_string().repeat(group.bar_width), style);
            // Reversed, the number looks like a part of the hull even without colour.
            let on_hull = Style {
                colours: style.colours.map(|hull| Colours { background: BLACK, ..hull }),
                emphasis: Emphasis::Reversed,
            };
            canvas.put(
                x,
                y,
                &group.size.to_string(),
                if group.afloat == 0 { style } else { on_hull },
            );
            end = canvas.put(bar.end, y, &format!("×{}", group.afloat), Style::PLAIN).end;
        }
    }
}

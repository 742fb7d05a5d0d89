//! A fleet drawn as little ships under its board. Each starts with its length, and is struck out
//! when it sinks.

use crate::board::cell::Cell;
use crate::play::battleship::chart::{Chart, FleetShip};
use crate::play::screen::canvas::{Canvas, Size};
use crate::play::screen::style::{Emphasis, Style};
use crate::play::screen::tile::Tile;

/// A longer fleet is cut short, so that it leaves room for the board.
const MAX_LINES: usize = 3;
/// An empty row stands above each line of ships, so that the hulls do not join.
const ROWS_PER_LINE: usize = 2;

pub struct FleetWidget {
    lines: Vec<Vec<FleetShip>>,
    /// The columns that each cell of a ship takes.
    cell_width: usize,
}

impl FleetWidget {
    /// With no chart, the widget is empty. `tile` is the size of the board's tiles.
    pub fn new(chart: Option<&Chart>, width: usize, tile: Size) -> Self {
        let cell_width = if tile.height > 1 { 2 } else { 1 };
        let mut ships = chart.map(Chart::fleet).unwrap_or_default();
        let mut lines = break_into_lines(&ships, width, cell_width);
        if lines.len() > MAX_LINES {
            // Not all can be shown, so the ships that are still afloat go first.
            ships.sort_by_key(|ship| ship.is_sunk);
            lines = break_into_lines(&ships, width, cell_width);
            lines.resize(lines.len().max(MAX_LINES), Vec::new());
        }
        Self { lines, cell_width }
    }

    pub fn height(&self) -> usize {
        ROWS_PER_LINE * self.lines.len().min(MAX_LINES)
    }

    pub fn draw(&self, canvas: &mut Canvas, left: usize, top: usize) {
        for (index, line) in self.lines.iter().take(MAX_LINES).enumerate() {
            let y = top + ROWS_PER_LINE * index + 1;
            let mut x = left;
            for ship in line {
                let (tile, emphasis) = match ship.is_sunk {
                    true => (Tile::Sunk, Emphasis::StruckOut),
                    false => (Tile::Hull, Emphasis::None),
                };
                let digits =
                    canvas.put(x, y, &ship.size.to_string(), Style { emphasis, ..Style::PLAIN });
                let width = width_of(*ship, self.cell_width);
                let hull = tile.glyph().to_string().repeat(width.saturating_sub(digits.len()));
                canvas.put(digits.end, y, &hull, Style { emphasis, ..tile.style(Cell::default()) });
                x += width + 1;
            }
            if index + 1 == MAX_LINES && self.lines.len() > MAX_LINES {
                canvas.put(x - 1, y, "+", Style::BOLD);
            }
        }
    }
}

/// Even the shortest ship has room for a glyph after its digit.
fn width_of(ship: FleetShip, cell_width: usize) -> usize {
    (ship.size * cell_width).max(2)
}

/// There is one empty column between two ships on a line.
fn break_into_lines(ships: &[FleetShip], width: usize, cell_width: usize) -> Vec<Vec<FleetShip>> {
    let mut lines: Vec<Vec<_>> = Vec::new();
    let mut columns_used = 0;
    for &ship in ships {
        let length = width_of(ship, cell_width);
        match lines.last_mut() {
            Some(line) if columns_used + 1 + length <= width => {
                line.push(ship);
                columns_used += 1 + length;
            }
            _ => {
                lines.push(vec![ship]);
                columns_used = length;
            }
        }
    }
    lines
}

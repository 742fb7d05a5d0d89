//! How each state of a cell looks. Every state has a glyph of its own, so none needs colour.

use crate::board::cell::Cell;
use crate::play::battleship::rules::Opponent;
use crate::play::screen::canvas::{Canvas, Size};
use crate::play::screen::style::{Colours, Emphasis, Style};

/// The sizes of a tile, from the smallest. A character is about twice as tall as it is wide, so
/// these are about square.
pub const TILE_SIZES: [Size; 7] = [
    Size { width: 2, height: 1 },
    Size { width: 3, height: 1 },
    Size { width: 4, height: 2 },
    Size { width: 5, height: 2 },
    Size { width: 6, height: 3 },
    Size { width: 7, height: 3 },
    Size { width: 9, height: 4 },
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    // Minesweeper.
    Closed,
    /// Open ground, with the number of mines around it.
    Open(usize),
    Flag,
    WrongFlag,
    Mine,
    Explosion,
    // Battleship.
    Sea,
    /// No ship can be here, because it would touch another one.
    ProvenWater,
    Hull,
    /// A duel and a game against the computer have different marks for a miss.
    Miss(Opponent),
    Hit,
    Sunk,
    InSalvo,
    // Placing a fleet.
    Fits,
    DoesNotFit,
    Fault,
}

/// A mark is drawn inside its own tile, so two marks never collide.
#[derive(Clone, Copy)]
pub enum Mark {
    Cursor,
    LatestShot,
}

pub const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// The colours that the numbers from 0 to 8 have in most games of Minesweeper.
const NUMBER_COLOURS: [u8; 9] = [BLACK, 20, 22, 160, 54, 88, 23, BLACK, 239];

impl Tile {
    pub fn glyph(self) -> char {
        match self {
            Self::Closed => '■',
            Self::Open(0) => ' ',
            Self::Open(count) => char::from(b'0' + count as u8),
            Self::Flag | Self::Fault => '!',
            Self::WrongFlag | Self::Hit => 'X',
            Self::Mine => '@',
            Self::Explosion | Self::Sunk => '*',
            Self::Sea => '~',
            Self::ProvenWater => '-',
            Self::Hull => '█',
            Self::Miss(opponent) => opponent.miss_mark(),
            Self::InSalvo => '+',
            Self::Fits => 'O',
            Self::DoesNotFit => 'x',
        }
    }

    /// Large areas have two shades, like a chessboard, so that their cells can be counted.
    pub fn style(self, cell: Cell) -> Style {
        let shade = |shades: [u8; 2]| shades[(cell.row + cell.column) % 2];
        let (text, background) = match self {
            Self::Closed => (shade([71, 65]), shade([113, 107])),
            Self::Open(count) => (NUMBER_COLOURS[count], shade([223, 187])),
            Self::Flag | Self::DoesNotFit | Self::Fault => (WHITE, 160),
            Self::WrongFlag | Self::InSalvo => (WHITE, 127),
            Self::Mine => (WHITE, 238),
            Self::Explosion | Self::Hit => (BLACK, 208),
            Self::Sea => (75, shade([26, 25])),
            Self::ProvenWater => (111, shade([19, 18])),
            Self::Hull => (248, 248),
            Self::Miss(_) => (18, 153),
            Self::Sunk => (WHITE, 124),
            Self::Fits => (BLACK, 83),
        };
        Style { colours: Some(Colours { text, background }), emphasis: Emphasis::Bold }
    }

    /// Draws the tile of a cell with its top left corner at `x` and `y`.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (usize, usize), size: Size, cell: Cell) {
        let style = self.style(cell);
        let glyph = self.glyph().to_string();
        let filling = if self == Self::Hull { &glyph } else { " " };
        for row in 0..size.height {
            canvas.put(x, y + row, &filling.repeat(size.width), style);
        }
        canvas.put(x + (size.width - 1) / 2, y + (size.height - 1) / 2, &glyph, style);
    }
}

impl Mark {
    /// Draws the mark over the tile of a cell.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        (x, y): (usize, usize),
        size: Size,
        tile: Tile,
        cell: Cell,
    ) {
        let middle = (size.height - 1) / 2;
        let (style, rows) = match self {
            Self::Cursor => (Style::CURSOR, 0..size.height),
            Self::LatestShot => (tile.style(cell), middle..middle + 1),
        };
        let [left, right] = match (self, size.width) {
            // A sign beside the narrowest tile would be read with the next one, so all of it is lit.
            (Self::Cursor, 2) => [tile.glyph(), ' '],
            (Self::Cursor, _) => ['[', ']'],
            (Self::LatestShot, 2) => [tile.glyph(), '\''],
            (Self::LatestShot, _) => ['(', ')'],
        };
        for row in rows {
            canvas.put(x, y + row, &left.to_string(), style);
            canvas.put(x + size.width - 1, y + row, &right.to_string(), style);
        }
    }
}

//! Chooses the largest tiles with which the boards fit, and where each board goes.

use crate::play::screen::board_widget::{BoardWidget, Placement, Scroll};
use crate::play::screen::canvas::{Canvas, Size, centred};
use crate::play::screen::tile::TILE_SIZES;

/// The empty columns between two boards side by side.
const GAP_WIDTH: usize = 3;

#[derive(Clone, Copy)]
enum Arrangement {
    SideBySide,
    OneAboveTheOther,
}

#[derive(Clone, Copy)]
pub struct Layout {
    arrangement: Arrangement,
    count: usize,
    tile: Size,
    /// The room of each board.
    each: Size,
    title_rows: usize,
}

impl Layout {
    pub fn new(boards: &[BoardWidget<'_>], room: Size) -> Self {
        let title_rows =
            |width| boards.iter().map(|board| board.title_lines(width).len()).max().unwrap_or(0);
        let whole = |tile: Size, arrangement: Arrangement| {
            let sizes = || boards.iter().map(|board| board.size(tile));
            let width = sizes().map(|size| size.width).max().unwrap_or(0);
            let height = sizes().map(|size| size.height).max().unwrap_or(0);
            Self {
                arrangement,
                count: boards.len(),
                tile,
                each: Size { width, height },
                title_rows: title_rows(width),
            }
        };
        for tile in TILE_SIZES.into_iter().rev() {
            for arrangement in [Arrangement::SideBySide, Arrangement::OneAboveTheOther] {
                let layout = whole(tile, arrangement);
                if layout.size().width <= room.width && layout.size().height <= room.height {
                    return layout;
                }
            }
        }
        // Not even the smallest tiles fit, so the boards share the room and scroll.
        let mut layout = whole(TILE_SIZES[0], Arrangement::SideBySide);
        let share = ((room.width + GAP_WIDTH) / boards.len().max(1)).saturating_sub(GAP_WIDTH);
        layout.each.width = layout.each.width.min(share);
        layout.title_rows = title_rows(layout.each.width);
        layout.each.height =
            (layout.each.height + layout.title_rows.saturating_sub(1)).min(room.height);
        layout
    }

    /// How far right and how far down the next board starts.
    fn step(self) -> Size {
        match self.arrangement {
            Arrangement::SideBySide => Size { width: self.each.width + GAP_WIDTH, height: 0 },
            Arrangement::OneAboveTheOther => Size { width: 0, height: self.each.height + 1 },
        }
    }

    /// The size of all the boards together.
    pub fn size(self) -> Size {
        let steps = self.count.saturating_sub(1);
        Size {
            width: self.each.width + steps * self.step().width,
            height: self.each.height + steps * self.step().height,
        }
    }

    /// The first of the `scrolls` belongs to the board that has the cursor.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        top: usize,
        boards: &[BoardWidget<'_>],
        scrolls: &mut [Scroll; 2],
    ) {
        let left = centred(self.size().width, canvas.width);
        for (index, board) in boards.iter().enumerate() {
            let x = left + index * self.step().width;
            let y = top + index * self.step().height;
            let scroll = &mut scrolls[usize::from(board.cursor.is_none())];
            board.draw(
                canvas,
                Placement { x, y, room: self.each, tile: self.tile, title_rows: self.title_rows },
                scroll,
            );
        }
    }
}

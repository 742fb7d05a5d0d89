//! Where the player is looking, and what the player is typing.

use std::time::Duration;

use crate::board::cell::Cell;
use crate::board::placement::layout::Ship;
use crate::play::battleship::placing::Placing;
use crate::play::screen::board_widget::Scroll;

/// The state of the screen that is not part of the game.
#[derive(Default)]
pub struct ScreenState {
    /// In a menu, the row of the cursor is the chosen option.
    pub cursor: Cell,
    pub is_vertical: bool,
    pub line: String,
    /// A message for the player, such as why the last move was refused.
    pub notice: String,
    pub shows_help: bool,
    /// Keys are dropped until this time, because they were meant for the screen before. While it
    /// is set, the screen does not ask for any key.
    pub drops_keys_until: Option<Duration>,
    /// How far the board with the cursor is scrolled, and how far the other board is.
    pub scrolls: [Scroll; 2],
}

impl ScreenState {
    /// The ship that would be placed now. Near an edge it slides back, to stay on the board.
    pub fn preview(&self, placing: &Placing) -> Option<Ship> {
        let length = placing.next_length()?;
        let last_start = placing.grid().rows().saturating_sub(length);
        let mut start = self.cursor;
        if self.is_vertical {
            start.row = start.row.min(last_start);
        } else {
            start.column = start.column.min(last_start);
        }
        Some(Ship { start, length, vertical: self.is_vertical })
    }
}

//! Where the player is looking, and what the player is typing.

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
    /// How far the board with the cursor is scrolled, and how far the player's own fleet is.
    pub scrolls: [Scroll; 2],
}

impl ScreenState {
    pub fn preview(&self, placing: &Placing) -> Option<Ship> {
        placing.next_length().map(|length| Ship {
            start: self.cursor,
            length,
            vertical: self.is_vertical,
        })
    }
}

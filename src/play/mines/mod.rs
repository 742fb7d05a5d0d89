//! The rules of Minesweeper. Start with `minefield`.

pub mod minefield;
mod neighbours;
mod no_guess;

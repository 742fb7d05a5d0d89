//! The rules of Battleship. Start with `game`, which goes from `placing` to the `battle`.

pub mod battle;
pub mod chart;
pub mod computer;
pub mod game;
pub mod placing;
pub mod rules;

pub mod battle;
pub mod chart;
pub mod computer;
pub mod game;
pub mod placing;
pub mod rules;

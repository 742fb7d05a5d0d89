//! The games as pure states and moves. Nothing here knows of the console.

pub mod battle;
pub mod chart;
pub mod gunner;
pub mod minefield;
pub mod variant;

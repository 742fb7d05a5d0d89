//! The games as pure states and moves. Nothing here knows of a terminal. Start with `session`.

pub mod battle;
pub mod chart;
pub mod contest;
pub mod fair;
pub mod gunner;
pub mod menu;
pub mod minefield;
pub mod moves;
pub mod placing;
pub mod records;
pub mod session;
pub mod variant;

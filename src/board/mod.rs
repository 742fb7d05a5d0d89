//! The rules of the game. Nothing here reads or writes. Start with `verdict`.

pub mod cell;
pub mod components;
pub mod describe;
pub mod fast;
pub mod faults;
pub mod fill;
pub mod grid;
pub mod picture;
pub mod placement;
#[cfg(test)]
mod tests;
pub mod verdict;

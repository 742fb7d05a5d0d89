//! The rules of the game. Nothing here reads or writes.

pub mod cell;
pub mod components;
pub mod faults;
pub mod layout;
mod packing;
pub mod placement;

// These go into judge submissions, so they keep to Rust 1.63 and to every edition.
#[clippy::msrv = "1.63"]
pub mod fill;
#[clippy::msrv = "1.63"]
pub mod grid;
#[clippy::msrv = "1.63"]
pub mod verdict;

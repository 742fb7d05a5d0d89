//! The rules of the game. Nothing here reads or writes. Start with `verdict`.

pub mod components;
pub mod faults;
pub mod layout;
mod packing;
pub mod placement;
#[cfg(test)]
mod tests;

// These go into judge submissions, so they keep to Rust 1.56 and to every edition.
#[clippy::msrv = "1.56"]
pub mod cell;
#[clippy::msrv = "1.56"]
pub mod fill;
#[clippy::msrv = "1.56"]
pub mod grid;
#[clippy::msrv = "1.56"]
mod small;
#[clippy::msrv = "1.56"]
mod straight;
#[clippy::msrv = "1.56"]
pub mod verdict;

//! Boards and the rule that judges them. Nothing here reads or writes. Start with `verdict`.
//!
//! The modules marked with Rust 1.56 are part of `flota submission rust`.

#[clippy::msrv = "1.56"]
pub mod cell;
#[clippy::msrv = "1.56"]
mod fast;
#[clippy::msrv = "1.56"]
pub mod fill;
#[clippy::msrv = "1.56"]
pub mod grid;
#[clippy::msrv = "1.56"]
pub mod verdict;

#[cfg(any(test, feature = "subcommands"))]
pub mod components;
#[cfg(feature = "subcommands")]
pub mod describe;
#[cfg(feature = "subcommands")]
pub mod faults;
#[cfg(any(test, feature = "subcommands"))]
mod iterate;
#[cfg(feature = "subcommands")]
pub mod picture;
#[cfg(feature = "subcommands")]
pub mod placement;
#[cfg(test)]
mod tests;

//! Turns bytes into cases. The plain way has four steps, each in its own file:
//!
//! ```text
//! input      opens a file and undoes its encoding
//! scanner    cuts the bytes into tokens
//! case       reads the tokens of one case
//! reader     reads a whole file: its title, its cases and its closing 0
//! ```
//!
//! The `fast` folder holds only shortcuts, and a first reading can skip it. The modules marked
//! with Rust 1.56 are part of `flota submission rust`.

#[clippy::msrv = "1.56"]
pub mod case;
pub mod encoding;
pub mod error;
pub mod fast;
pub mod input;
pub mod reader;
#[clippy::msrv = "1.56"]
pub mod scanner;
#[clippy::msrv = "1.56"]
pub mod spaces;
#[cfg(test)]
mod tests;
pub mod warning;

#[cfg(feature = "subcommands")]
pub mod limits;

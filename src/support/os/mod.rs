//! The calls to the operating system that `std` lacks, or that differ between systems.
//!
//! `unix` and `windows` offer the same names, so the rest of the program does not choose.

#[cfg(feature = "subcommands")]
mod terminal_modes;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(feature = "subcommands")]
pub use terminal_modes::{InputMode, TerminalEvent};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

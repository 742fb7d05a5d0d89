//! The command line: what a command is, and how its options are read.

pub mod arguments;
pub mod command;
pub mod environment;
pub mod error;
pub mod typo;

#[cfg(feature = "subcommands")]
pub mod numbers;

//! What `flota` asks of the operating system, but for reading its input.

pub mod output;

//! What `flota` asks of the operating system.

pub mod files;
#[allow(unsafe_code)]
pub mod os;
pub mod output;
pub mod process;
pub mod scratch;
pub mod state;
pub mod terminal;
pub mod wildcards;

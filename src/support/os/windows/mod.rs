//! The calls for Windows.

mod files;
#[cfg(feature = "subcommands")]
mod process_tree;
#[cfg(feature = "subcommands")]
mod signals;
#[cfg(feature = "subcommands")]
mod terminal;

pub use files::*;
#[cfg(feature = "subcommands")]
pub use {process_tree::*, signals::*, terminal::*};

//! From bytes to cases. Start with `cases`.

pub mod bare;
pub mod case;
pub mod encoding;
pub mod error;
pub mod fast;
pub mod input;
pub mod limits;
pub mod messages;
pub mod options;
pub mod reader;
pub mod scanner;
#[cfg(test)]
mod tests;
pub mod warning;

//! From bytes to cases. Start with `cases`.

pub mod bare;
pub mod complaint;
mod decode;
pub mod exact;
pub mod feed;
pub mod file;
pub mod format;
mod guess;
pub mod limits;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod warning;

// These go into judge submissions, so they keep to Rust 1.56 and to every edition.
#[clippy::msrv = "1.56"]
pub mod cases;
#[clippy::msrv = "1.56"]
pub mod kernel;
#[clippy::msrv = "1.56"]
pub mod scanner;
#[clippy::msrv = "1.56"]
pub mod shortcuts;

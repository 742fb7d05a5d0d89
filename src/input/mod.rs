//! From bytes to cases.

pub mod bare;
mod complaint;
mod decode;
pub mod feed;
mod file;
pub mod format;
pub mod limits;
#[cfg(test)]
mod tests;

// These go into judge submissions, so they keep to Rust 1.63 and to every edition.
#[clippy::msrv = "1.63"]
pub mod cases;
#[clippy::msrv = "1.63"]
pub mod kernel;
#[clippy::msrv = "1.63"]
pub mod scanner;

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
#[cfg(target_arch = "x86_64")]
#[clippy::msrv = "1.63"]
#[allow(unsafe_code)]
mod avx2;
#[clippy::msrv = "1.63"]
pub mod cases;
#[clippy::msrv = "1.63"]
pub mod kernel;
#[clippy::msrv = "1.63"]
mod portable;
#[clippy::msrv = "1.63"]
pub mod scanner;

//! The calls to the operating system that `std` lacks, or makes differently on each.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A device and a file on it: the same under any name.
pub type FileId = (u64, u64);

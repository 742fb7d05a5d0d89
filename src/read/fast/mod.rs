//! Shortcuts for reading. The program gives the same answers without any of them.
//!
//! A shortcut only ever accepts text that is right. It leaves everything else to the plain way,
//! so every error and every warning comes from one place.

mod case_start;
#[clippy::msrv = "1.56"]
pub mod header;
#[clippy::msrv = "1.56"]
pub mod kernel;
pub mod threads;

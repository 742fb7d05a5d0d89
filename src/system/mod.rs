//! What `flota` asks of the operating system.

#[allow(unsafe_code)]
pub mod os;
pub mod output;

//! Puts ships on a board so that they do not touch. Start with `placer`.

pub mod error;
pub mod layout;
pub mod packing;
pub mod placer;

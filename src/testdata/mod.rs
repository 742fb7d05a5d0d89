//! Test cases whose answers are known from how they were built. Nothing here reads or writes.

pub mod deck;
pub mod draft;
mod figures;
pub mod maker;
mod rework;

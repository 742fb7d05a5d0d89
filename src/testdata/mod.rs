//! Test cases whose answers are known from how they were built. Nothing here reads or writes.

pub mod deck;
pub mod draft;
mod figures;
pub mod grade;
pub mod maker;
pub mod report;
mod rework;
pub mod shrink;
pub mod solutions;
pub mod suite;
pub mod write;

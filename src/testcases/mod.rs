//! Test cases whose answers are known from how they were built. Nothing here reads or writes.

pub mod builder;
pub mod generator;
pub mod plan;
pub mod shapes;
pub mod solutions;
pub mod spoil;
pub mod suite;
pub mod write;

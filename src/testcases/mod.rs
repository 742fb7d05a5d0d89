//! Test cases whose answers are known from how they were built. Nothing here reads or writes.
//!
//! ```text
//! plan        what a case is meant to show, such as a bend in a corner
//! shapes      builds a case from a plan, with the tools in `builder`
//! generator   picks a side for each plan, for `flota generate`
//! suite       the fixed list of cases that `flota stress` runs
//! ```

mod builder;
mod error;
pub mod generator;
pub mod plan;
mod shapes;
mod small_boards;
pub mod solutions;
mod spoil;
pub mod suite;
pub mod write;

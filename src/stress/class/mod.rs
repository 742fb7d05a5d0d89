//! Finds out who has handed in what: `listing` -> `owners` -> `find` -> `names`.
//!
//! Only `listing` looks into folders. Every later step sees only the files that it is given.

pub mod advice;
pub mod find;
pub mod java_names;
pub mod listing;
pub mod names;
mod owners;
mod platform;
pub mod source;
#[cfg(test)]
mod tests;

//! Finds out who has handed in what: `listing` -> `owners` -> `rows` -> `names`.
//! `find` takes what the command line names through these steps.
//!
//! Only `listing` looks into folders, and it leaves out the `outputs` of the run. Every later step
//! sees only the files that it is given.

pub mod advice;
pub mod file_kinds;
pub mod find;
pub mod java_names;
pub mod listing;
pub mod missing;
pub mod names;
pub mod outputs;
mod owned;
mod owners;
pub mod platform;
pub mod rows;
pub mod source;
#[cfg(test)]
mod tests;
mod versions;

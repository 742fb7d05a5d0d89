//! Finds out who has handed in what.

pub mod find;
pub mod folders;
pub mod java_names;
pub mod source;
pub mod submission;

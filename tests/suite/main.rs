//! Drives the built binary from outside.

mod support;

mod errors;
mod forms;
mod rule;
mod samples;
mod streaming;
mod submission;

//! Drives the built binary from outside.

mod support;

mod bare;
mod bare_labels;
mod bare_many;
mod bare_refusals;
mod errors;
mod explain;
mod files;
mod forms;
mod generate;
mod languages;
mod layout;
mod lint;
mod manners;
mod package;
mod play;
mod readme;
mod released;
mod rule;
mod samples;
mod streaming;
mod stress;
mod submission;
mod threads;
#[cfg(windows)]
mod windows;
mod wrong_judges;

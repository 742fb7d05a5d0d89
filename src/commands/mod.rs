//! One file or folder for each command. No command imports another.

pub mod explain;
pub mod generate;
pub mod judge;
pub mod lint;
pub mod package;
pub mod play;
pub mod stress;
pub mod submission;

//! Runs a program, and finds out where and why it fails.

mod answers;
pub mod cause;
pub mod crash;
pub mod diagnose;
pub mod jobs;
pub mod outcome;
pub mod pairs;
pub mod process;
pub mod progress;
pub mod runner;
pub mod score;
pub mod shrink;
pub mod tester;
pub mod verdict;

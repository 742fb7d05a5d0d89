//! Why a command stops early.

use std::fmt::Display;
use std::io;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Nobody reads our output any more, which is no error.
    ClosedPipe,
    Error(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Error(message.to_string())
    }

    /// Such as `boards.in: cannot read: Permission denied`.
    pub fn io(name: &str, verb: &str, error: &io::Error) -> Self {
        let text = error.to_string();
        let reason = text.split(" (os error").next().unwrap_or(&text);
        Self::Error(format!("{name}: cannot {verb}: {reason}"))
    }
}

//! Why a command stops early. Errors carry their facts, and `show` words them.

use super::escape;
use super::options::error::{ExpectedValue, UsageError};
use crate::board::faults::Findings;
use crate::board::grid::Grid;
use crate::read::error::FormatError;
use crate::testcases::generator::GenerateError;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    /// Nobody reads our output any more, which is no error.
    ClosedPipe,
    Error(Box<ErrorDetails>),
}

/// Names and users' words in here are already escaped.
#[derive(Debug, PartialEq, Eq)]
pub enum ErrorDetails {
    Io {
        name: String,
        verb: FileAction,
        kind: ErrorKind,
        reason: String,
    },
    /// Another error, and the command or option that may have been meant.
    Typo {
        error: Box<ErrorDetails>,
        meant: String,
    },
    UsageError {
        command: &'static str,
        what: UsageError,
    },
    Variable {
        name: &'static str,
        wanted: ExpectedValue,
        found: String,
    },
    NoAvx2,
    /// `written` is the same file as `other`, which this run reads or writes too.
    SameFile {
        written: String,
        other: String,
        verb: FileAction,
    },
    Input {
        name: String,
        line: u64,
        what: FormatError,
        looks_bare: bool,
    },
    NoSuchCase {
        name: String,
        wanted: u64,
        count: u64,
    },
    GenerateError(GenerateError),
    /// A folder with no program in it.
    NoSources(String),
    NotEmpty(String),
    NoTool {
        name: String,
        tool: String,
    },
    BoardSize {
        name: String,
        rows: usize,
        columns: usize,
        side: usize,
    },
    WrongBoard {
        name: String,
        fleet: Vec<u32>,
        grid: Grid,
        findings: Findings,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Read,
    Write,
    Run,
}

impl From<ErrorDetails> for Error {
    fn from(error: ErrorDetails) -> Self {
        Self::Error(Box::new(error))
    }
}

impl Error {
    pub fn at_path(path: impl AsRef<OsStr>, verb: FileAction, error: &io::Error) -> Self {
        Self::io(&escape::name(path.as_ref()), verb, error)
    }

    pub fn io(name: &str, verb: FileAction, error: &io::Error) -> Self {
        let text = error.to_string();
        let reason = text.split(" (os error").next().unwrap_or(&text).to_owned();
        ErrorDetails::Io { name: name.to_owned(), verb, kind: error.kind(), reason }.into()
    }
}

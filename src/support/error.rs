//! Why a command stops early. Errors carry their facts, and `show` words them.


use crate::board::faults::Findings;
use crate::board::grid::Grid;
use crate::read::error::Complaint;
use crate::testcases::generator::Unfit;
use std::ffi::OsStr;
use std::io::{ErrorKind, self};
use super::escape;
use super::options::error::{Misuse, Wanted};

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Nobody reads our output any more, which is no error.
    ClosedPipe,
    Error(Box<Error>),
}

/// Names and users' words in here are already escaped.
#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Io {
        name: String,
        verb: Verb,
        kind: ErrorKind,
        reason: String,
    },
    /// Another error, and the command or option that may have been meant.
    Typo {
        error: Box<Error>,
        meant: String,
    },
    Misuse {
        command: &'static str,
        what: Misuse,
    },
    Variable {
        name: &'static str,
        wanted: Wanted,
        found: String,
    },
    NoAvx2,
    /// `written` is the same file as `other`, which this run reads or writes too.
    SameFile {
        written: String,
        other: String,
        verb: Verb,
    },
    Input {
        name: String,
        line: u64,
        what: Complaint,
        looks_bare: bool,
    },
    NoSuchCase {
        name: String,
        wanted: u64,
        count: u64,
    },
    Unfit(Unfit),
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
pub enum Verb {
    Read,
    Write,
    Run,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(Box::new(error))
    }
}

impl Failure {
    pub fn at_path(path: impl AsRef<OsStr>, verb: Verb, error: &io::Error) -> Self {
        Self::io(&escape::name(path.as_ref()), verb, error)
    }

    pub fn io(name: &str, verb: Verb, error: &io::Error) -> Self {
        let text = error.to_string();
        let reason = text.split(" (os error").next().unwrap_or(&text).to_owned();
        Error::Io { name: name.to_owned(), verb, kind: error.kind(), reason }.into()
    }
}

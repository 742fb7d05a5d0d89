//! Why a command stops early.
//!
//! Each feature has error types and words of its own. It hands them over as a `Message`, so this
//! module does not need to know any feature.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};

use crate::support::escape;
use crate::support::language::{Language, Message, phrases};

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    /// Nobody reads our output any more, as in `flota | head`. The program ends quietly.
    ClosedPipe,
    Io(Box<IoError>),
    /// The command line is wrong. The dispatch adds where to find the help.
    Usage(Message),
    Other(Message),
}

#[derive(Debug, PartialEq, Eq)]
pub struct IoError {
    /// The name of the file, already escaped.
    pub name: String,
    pub action: FileAction,
    pub kind: ErrorKind,
    /// The operating system's own words.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Read,
    Write,
}

phrases! {
    pub expected_but_found(expected: &str, found: &str)
        "se esperaba {expected}, pero hay {found}"
        "s'esperava {expected}, però hi ha {found}"
        "expected {expected}, found {found}"
    cannot_read() "no se puede leer" "no es pot llegir" "cannot read"
    cannot_write() "no se puede escribir" "no es pot escriure" "cannot write"
}

impl Error {
    pub fn new(text: impl Fn(Language) -> String) -> Self {
        Self::Other(Message::new(text))
    }

    pub fn usage(text: impl Fn(Language) -> String) -> Self {
        Self::Usage(Message::new(text))
    }

    pub fn at_path(path: impl AsRef<OsStr>, action: FileAction, error: &io::Error) -> Self {
        Self::io(&escape::name(path.as_ref()), action, error)
    }

    /// `name` must already be escaped.
    pub fn io(name: &str, action: FileAction, error: &io::Error) -> Self {
        let name = name.to_owned();
        Self::Io(Box::new(IoError { name, action, kind: error.kind(), reason: reason(error) }))
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::ClosedPipe => String::new(),
            Self::Io(error) => {
                let failure = match error.action {
                    FileAction::Read => cannot_read(language),
                    FileAction::Write => cannot_write(language),
                };
                format!("{}: {failure}: {}", error.name, error.reason)
            }
            Self::Usage(message) | Self::Other(message) => message.text(language),
        }
    }
}

/// The operating system's words for an error, without its number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

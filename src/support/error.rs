//! Why a command stops early.
//!
//! Each feature has error types and words of its own. It hands them over as a `Message`, so this
//! module does not need to know any feature.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::support::language::{Language, Message, phrases};
use crate::support::{escape, wildcards};

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    /// Nobody reads our output any more, as in `flota | head`. The program ends quietly.
    ClosedPipe,
    Io(Box<IoError>),
    /// The command line is wrong. The dispatch adds where to find the help.
    Usage(Message),
    /// An input is not in its format. This has its escaped name, and the whole message.
    Format(Box<(String, Message)>),
    Other(Message),
}

#[derive(Debug, PartialEq, Eq)]
pub struct IoError {
    /// The name of the file, already escaped.
    pub name: String,
    pub action: FileAction,
    pub kind: ErrorKind,
    pub reason: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Read,
    Write,
}

phrases! {
    pub expected_but_found(expected: &str, found: &str)
        "se esperaba {expected}, pero se ha encontrado {found}"
        "s'esperava {expected}, però s'ha trobat {found}"
        "expected {expected}, found {found}"
    is_a_folder(name: &str)
        "{name}: es una carpeta, no un fichero"
        "{name}: és una carpeta, no un fitxer"
        "{name}: this is a folder, not a file"
    nothing_matches(name: &str)
        "{name}: ningún fichero coincide con este patrón"
        "{name}: cap fitxer no coincideix amb aquest patró"
        "{name}: no file matches this pattern"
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

    /// `name` must already be escaped.
    pub fn at_line(name: &str, line: u64, text: impl Fn(Language) -> String) -> Self {
        let message = Message::new(|language| format!("{name}:{line}: {}", text(language)));
        Self::Format(Box::new((name.to_owned(), message)))
    }

    /// For `map_err`: this path could not be read.
    pub fn reading(path: impl AsRef<Path> + Copy) -> impl Fn(io::Error) -> Self + Copy {
        move |error| Self::at_path(path.as_ref(), FileAction::Read, &error)
    }

    /// For `map_err`: this path could not be written.
    #[cfg(feature = "subcommands")]
    pub fn writing(path: impl AsRef<Path> + Copy) -> impl Fn(io::Error) -> Self + Copy {
        move |error| Self::at_path(path.as_ref(), FileAction::Write, &error)
    }

    fn at_path(path: &Path, action: FileAction, error: &io::Error) -> Self {
        let name = escape::name(path);
        // Windows says "Access denied" of a folder, and "Invalid name" of a wildcard.
        if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && path.read_dir().is_ok() {
            Self::new(|language| is_a_folder(&name, language))
        } else if cfg!(windows) && action == FileAction::Read && wildcards::is_pattern(path) {
            Self::new(|language| nothing_matches(&name, language))
        } else {
            Self::io(&name, action, error)
        }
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
                format!("{}: {failure}: {}", error.name, error.reason.text(language))
            }
            Self::Format(error) => error.1.text(language),
            Self::Usage(message) | Self::Other(message) => message.text(language),
        }
    }
}

/// The operating system's English words for an error, without its number. We translate the usual ones.
pub fn reason(error: &io::Error) -> Message {
    let text = error.to_string();
    let english = text.split(" (os error").next().unwrap_or(&text);
    let [spanish, catalan] = match error.kind() {
        ErrorKind::NotFound => {
            ["no existe el fichero o la carpeta", "el fitxer o la carpeta no existeix"]
        }
        ErrorKind::PermissionDenied => ["no tienes permiso", "no tens permís"],
        ErrorKind::IsADirectory => ["es una carpeta", "és una carpeta"],
        ErrorKind::NotADirectory => {
            ["una parte de la ruta no es una carpeta", "una part del camí no és una carpeta"]
        }
        ErrorKind::StorageFull => ["el disco está lleno", "el disc és ple"],
        _ => [english; 2],
    };
    Message::new(|language| [spanish, catalan, english][language as usize].to_owned())
}

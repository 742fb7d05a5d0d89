//! What a build gives: a program that is ready to run, or the compiler's objections.

use crate::stress::build::launcher::Launcher;
use crate::stress::build::warning::Warning;
use crate::stress::class::advice::no_main;
use crate::stress::class::source::{SourceFile, SourceLine};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, Message, say};

pub enum NotBuilt {
    Compile(CompileError),
    /// It is not clear which files are the program. The message says what to do.
    Unclear(Message),
    /// `flota` or the machine had trouble.
    Trouble(Error),
}

impl From<Error> for NotBuilt {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

pub struct Built {
    pub launcher: Launcher,
    /// The user's files that the program is made of, with the main file first.
    pub sources: Vec<SourceFile>,
    pub warnings: Vec<Warning>,
    /// The compiler's command that builds it again, as `SCORED_PROGRAM`, with no checks of memory
    /// and no buffer for its output.
    pub build_for_score: Option<Launcher>,
}

impl Built {
    pub fn new(launcher: Launcher, sources: Vec<SourceFile>) -> Self {
        Self { launcher, sources, warnings: Vec::new(), build_for_score: None }
    }
}

pub struct CompileError {
    /// What the compiler said.
    pub message: String,
    pub hints: Vec<CompileHint>,
}

/// A well-known reason why a program compiles at home and not here.
pub enum CompileHint {
    VisualStudio(&'static str),
    Utf16,
    NotUtf8,
    AccentInName(SourceLine),
    /// A header is included with other capitals than its file has. Both names are escaped.
    OtherCase {
        included: String,
        file: String,
    },
}

impl CompileError {
    pub fn new(message: String) -> Self {
        Self { message, hints: Vec::new() }
    }

    /// The lines of the message from its first error on.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let is_error = |line: &str| line.contains("error") || line.contains("undefined reference");
        self.message.lines().skip(self.message.lines().position(is_error).unwrap_or(0))
    }
}

impl CompileHint {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::VisualStudio(name) => say! { language;
                "{name} solo existe en Visual Studio o en Windows. El juez solo tiene C y C++ estándar."
                "{name} només existeix a Visual Studio o a Windows. El jutge només té C i C++ estàndard."
                "{name} exists only in Visual Studio or on Windows. A judge has only standard C and C++."
            },
            Self::Utf16 => say! { language;
                "El fichero está guardado como UTF-16. Guárdalo como UTF-8."
                "El fitxer està desat com a UTF-16. Desa'l com a UTF-8."
                "The file is saved as UTF-16. Save it as UTF-8."
            },
            Self::NotUtf8 => say! { language;
                "El fichero no está guardado como UTF-8. Guárdalo como UTF-8."
                "El fitxer no està desat com a UTF-8. Desa'l com a UTF-8."
                "The file is not saved as UTF-8. Save it as UTF-8."
            },
            Self::OtherCase { included, file } => say! { language;
                "Incluye {included}, pero el fichero se llama {file}. En el juez, las mayúsculas cuentan."
                "Inclou {included}, però el fitxer es diu {file}. Al jutge, les majúscules compten."
                "It includes {included}, but the file is called {file}. On a judge, capitals matter."
            },
            Self::AccentInName(line) => {
                let place = line.place();
                say! { language;
                    "{place} tiene una ñ o una tilde en un nombre. Usa solo letras del inglés en los nombres."
                    "{place} té una ñ, una ç o un accent en un nom. Fes servir només lletres de l'anglès als noms."
                    "{place} has an ñ or an accent in a name. Use only English letters in names."
                }
            }
        }
    }
}

pub fn no_main_error(source: &SourceFile) -> NotBuilt {
    NotBuilt::Unclear(Message::new(|language| no_main(&escape::file_name(&source.name), language)))
}

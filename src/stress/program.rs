//! The programs that a command line names.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::error::{Error, FileAction};
use crate::support::escape;
use crate::support::language::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceKind {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

pub enum Program {
    Source(PathBuf, SourceKind),
    Executable(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Program {
    /// The file itself, or each source under a folder.
    pub fn at(path: &OsStr) -> Result<Vec<Self>, Error> {
        let path = PathBuf::from(path);
        if !path.is_dir() {
            return Ok(vec![source(&path).unwrap_or(Self::Executable(path))]);
        }
        let mut programs = Vec::new();
        gather(&path, &mut programs)?;
        if programs.is_empty() {
            let name = escape::name(path.as_os_str());
            Err(Error::new(|language| {
                say! { language;
                    "{name}: no contiene ficheros .c, .cpp, .cc, .java, .py ni .rs"
                    "{name}: no conté fitxers .c, .cpp, .cc, .java, .py ni .rs"
                    "{name}: there is no .c, .cpp, .cc, .java, .py or .rs file in it"
                }
            }))
        } else {
            Ok(programs)
        }
    }

    pub fn name(&self) -> OsString {
        match self {
            Self::Source(path, _) | Self::Executable(path) => path.into(),
            Self::Command(words) => words.join(OsStr::new(" ")),
        }
    }
}

fn source(path: &Path) -> Option<Program> {
    let source = match path.extension()?.to_ascii_lowercase().to_str()? {
        "c" => SourceKind::C,
        "cpp" | "cc" | "cxx" | "c++" => SourceKind::Cpp,
        "java" => SourceKind::Java,
        "py" => SourceKind::Python,
        "rs" => SourceKind::Rust,
        _ => return None,
    };
    Some(Program::Source(path.into(), source))
}

/// In order of name. Hidden entries are left out, and links to folders are not followed.
fn gather(folder: &Path, programs: &mut Vec<Program>) -> Result<(), Error> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| Error::at_path(folder, FileAction::Read, &error))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => gather(&entry.path(), programs)?,
            _ => programs.extend(source(&entry.path()).filter(|_| entry.path().is_file())),
        }
    }
    Ok(())
}

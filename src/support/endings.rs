//! What the ending of a file's name says that it holds.

use std::path::Path;

use SourceKind::{C, Cpp, Java, Python, Rust};

/// The endings of the sources that `flota stress` can build, and below them the kind of each.
pub const SOURCES: [&str; 8] = ["c", "cpp", "cc", "cxx", "c++", "java", "py", "rs"];
const KINDS: [SourceKind; 8] = [C, Cpp, Cpp, Cpp, Cpp, Java, Python, Rust];
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
/// The endings of the sources that it cannot build.
const OTHER_LANGUAGES: [&str; 12] =
    ["js", "ts", "kt", "cs", "go", "rb", "php", "pas", "hs", "swift", "scala", "ipynb"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceKind {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceKind {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = extension(path);
        Some(KINDS[SOURCES.iter().position(|known| *known == ending)?])
    }
}

/// The ending of a file's name in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings.contains(&extension(path).as_str())
}

pub fn is_header(path: &Path) -> bool {
    has_ending(path, &HEADERS)
}

pub fn is_source_or_header(path: &Path) -> bool {
    has_ending(path, &SOURCES) || is_header(path)
}

pub fn is_other_language(path: &Path) -> bool {
    has_ending(path, &OTHER_LANGUAGES)
}

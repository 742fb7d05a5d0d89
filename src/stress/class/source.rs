//! A source file, and the few things that can be told from its text without a compiler.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use crate::read::encoding::{self, Encoding};
use crate::support::endings::SourceKind;
use crate::support::error::Error;
use crate::support::escape;
use crate::support::text::utf8_or_latin1;

/// No judge takes a source of anything near this size.
const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// `path` is where a file is. `name` is what its author called it, before a platform renamed it.
#[derive(Clone)]
pub struct OwnFile {
    pub path: PathBuf,
    pub name: PathBuf,
}

impl OwnFile {
    pub fn new(path: PathBuf) -> Self {
        Self { name: path.clone(), path }
    }

    pub fn is_renamed(&self) -> bool {
        self.name != self.path
    }
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    /// The name for messages.
    pub name: PathBuf,
    /// A header counts as C++.
    pub kind: SourceKind,
    /// The text as UTF-8, whatever its encoding was, and without a byte order mark.
    pub text: String,
    /// The text with its comments and strings replaced by spaces. Its lines stay where they were.
    pub code: String,
    pub saved_as: SavedAs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedAs {
    Plain,
    Utf8WithMark,
    Utf16,
}

/// A line in one of the user's files.
#[derive(Clone)]
pub struct SourceLine {
    pub name: PathBuf,
    pub number: usize,
    pub text: String,
}

impl SourceLine {
    /// The line as `mio.cpp:12`.
    pub fn place(&self) -> String {
        format!("{}:{}", escape::name(&self.name), self.number)
    }
}

impl SourceFile {
    pub fn read(file @ OwnFile { path, .. }: &OwnFile) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES).read_to_end(&mut bytes))
            .map_err(Error::reading(path))?;
        Ok(Self::new(file, &bytes))
    }

    pub fn new(OwnFile { path, name }: &OwnFile, bytes: &[u8]) -> Self {
        let (text, saved_as) = decode(bytes);
        let kind = SourceKind::of(path).unwrap_or(SourceKind::Cpp);
        let code = without_comments_and_strings(&text, kind);
        Self { path: path.clone(), name: name.clone(), kind, text, code, saved_as }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The name of the file without its folder and its ending.
    pub fn stem(&self) -> String {
        self.name.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Lines are counted from 1.
    pub fn line(&self, number: usize) -> SourceLine {
        let text = self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        SourceLine { name: self.name.clone(), number, text: text.trim().to_owned() }
    }

    /// Each line as its text and its code.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.lines().zip(self.code.lines())
    }

    /// The first line that has some code and passes the test, which gets its text and its code.
    pub fn find_line(&self, mut test: impl FnMut(&str, &str) -> bool) -> Option<SourceLine> {
        let index =
            self.lines().position(|(text, code)| !code.trim().is_empty() && test(text, code))?;
        Some(self.line(index + 1))
    }

    /// Whether a program can start in this file. In Python, any statement at the top level can.
    pub fn has_main(&self) -> bool {
        if self.kind == SourceKind::Python {
            let only_defines = |line: &str| {
                let first_word = names(line).next().unwrap_or_default();
                !line.starts_with(char::is_alphabetic)
                    || ["def", "class", "import", "from"].contains(&first_word)
                    || (line.contains('=') && !line.contains(['(', ':']))
            };
            return !self.code.lines().all(only_defines);
        }
        let before_brackets = self.code.rsplit('(').skip(1).map(str::trim_end);
        let mut called = before_brackets.filter_map(|text| text.rsplit(is_outside_names).next());
        called.any(|name| name == "main" || name == "_tmain")
    }

    /// The modules that a Python file imports, each split at its dots.
    pub fn imported_names(&self) -> impl Iterator<Item = &str> {
        let is_import = |code: &&str| matches!(names(code).next(), Some("import" | "from"));
        self.python_lines().map(|(_, code)| code).filter(is_import).flat_map(names)
    }

    /// Each line of code as Python sees it, with the number of the line on which it starts. It goes
    /// on in the next line while a round bracket is open, and after a backslash.
    pub fn python_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut found = Vec::new();
        let (mut first_line, mut start, mut end) = (1, 0, 0);
        let mut open_brackets = 0;
        for (line, number) in self.code.split_inclusive('\n').zip(1..) {
            end += line.len();
            open_brackets += line.matches('(').count();
            open_brackets = open_brackets.saturating_sub(line.matches(')').count());
            let goes_on = open_brackets > 0 || line.trim_end().ends_with('\\');
            if !goes_on || end == self.code.len() {
                found.push((first_line, &self.code[start..end]));
                (first_line, start) = (number + 1, end);
            }
        }
        found.into_iter()
    }

    /// The names that `mod name;` declares in a Rust file.
    pub fn module_names(&self) -> impl Iterator<Item = &str> {
        self.code.lines().filter_map(|line| {
            line.trim().trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        })
    }

    /// The files that a compiler or Python would open by itself, if this file were at `place`.
    pub fn named_files(&self, place: &Path) -> Vec<PathBuf> {
        let names: Vec<String> = match self.kind {
            SourceKind::Python => self.imported_names().map(|name| format!("{name}.py")).collect(),
            SourceKind::Rust => self.module_names().map(|name| format!("{name}.rs")).collect(),
            _ => self.included_files().map(str::to_owned).collect(),
        };
        let follow = |mut path: PathBuf, part: Component<'_>| {
            if part == Component::ParentDir {
                path.pop();
            } else {
                path.push(part);
            }
            path
        };
        names
            .iter()
            .map(|name| {
                Path::new(name)
                    .components()
                    .filter(|part| *part != Component::CurDir)
                    .fold(place.with_file_name(""), follow)
            })
            .collect()
    }

    /// The files that a C or C++ file includes with quotes.
    pub fn included_files(&self) -> impl Iterator<Item = &str> {
        let is_include =
            |code: &str| code.trim().starts_with('#') && names(code).next() == Some("include");
        self.lines()
            .filter(move |(_, code)| is_include(code))
            .filter_map(|(text, _)| text.split('"').nth(1))
    }
}

fn is_outside_names(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The identifiers and keywords in some code.
pub fn names(code: &str) -> impl Iterator<Item = &str> {
    code.split(is_outside_names).filter(|name| !name.is_empty())
}

fn decode(bytes: &[u8]) -> (String, SavedAs) {
    let (text, saved_as) = match encoding::detect(bytes) {
        Some((Encoding::Utf16(join), mark)) => {
            let units: Vec<_> =
                bytes[mark..].chunks_exact(2).map(|two| join([two[0], two[1]])).collect();
            (String::from_utf16_lossy(&units), SavedAs::Utf16)
        }
        Some((_, mark @ 1..)) => (utf8_or_latin1(&bytes[mark..]), SavedAs::Utf8WithMark),
        _ => (utf8_or_latin1(bytes), SavedAs::Plain),
    };
    (text.replace("\r\n", "\n").replace('\r', "\n"), saved_as)
}

fn without_comments_and_strings(text: &str, kind: SourceKind) -> String {
    let delimiters: &[(&str, &str)] = match kind {
        SourceKind::Python => {
            &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
        }
        _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")],
    };
    let mut code = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let length = match delimiters.iter().find(|(start, _)| rest.starts_with(start)) {
            Some((start, end)) => {
                let length = start.len() + length_up_to(end, &rest[start.len()..]);
                code.extend(
                    rest[..length].chars().map(|hidden| if hidden == '\n' { '\n' } else { ' ' }),
                );
                length
            }
            None => {
                code.push(next);
                next.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    code
}

/// The length of the rest of a comment or a string, including its `end`. A string in single
/// quotation marks also ends with its line, so one stray mark cannot hide a whole file.
fn length_up_to(end: &str, text: &str) -> usize {
    let is_string = end.ends_with(['"', '\'']);
    let mut is_escaped = false;
    for (at, character) in text.char_indices() {
        if !is_escaped && text[at..].starts_with(end) {
            return at + end.len();
        }
        if character == '\n' && end.len() == 1 {
            return at;
        }
        is_escaped = is_string && !is_escaped && character == '\\';
    }
    text.len()
}

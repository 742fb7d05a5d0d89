//! Reads what a compiler or a crashed program has written.

use std::path::PathBuf;

use crate::stress::class::source::{SourceFile, SourceLine};
use crate::support::escape;
use crate::support::text::list;

/// What stands before and after the name of something that is missing, and the ending of its file.
/// The messages are from GCC, Clang, `javac` three times, and `rustc`.
const MISSING_FILE: [(&str, &str, &str); 6] = [
    ("fatal error: ", ": No such file", ""),
    ("fatal error: '", "' file not found", ""),
    ("error: package ", " does not exist", ""),
    ("symbol: class ", "\n", ".java"),
    ("symbol: variable ", "\n", ".java"),
    ("file not found for module `", "`", ".rs"),
];

/// The files for the headers, packages, classes and modules that a compiler has not found.
pub fn missing_files(message: &str) -> Vec<PathBuf> {
    let name_in = |line: &str, (start, end, ending): (&str, &str, &str)| {
        let name = line.split_once(start)?.1.split_once(end)?.0;
        // `javac` takes the class in `Tablero.leer()` for a variable. A class starts with a capital.
        (ending != ".java" || name.starts_with(char::is_uppercase))
            .then(|| format!("{name}{ending}").into())
    };
    let lines = message.lines().map(|line| list(line.split_whitespace(), " ") + "\n");
    lines
        .filter_map(|line| MISSING_FILE.into_iter().find_map(|marks| name_in(&line, marks)))
        .collect()
}

/// The number that follows a file's name in a message, as in `src/mio.cpp:12:5` or in Python's
/// `File "mio.py", line 12`.
pub fn line_number_in(message: &str, file_name: &str) -> Option<usize> {
    message.match_indices(file_name).find_map(|(at, _)| {
        let is_whole_name = at == 0 || message[..at].ends_with(['/', '\\', '(', ' ', '"']);
        let after = &message[at + file_name.len()..];
        let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        number
            .split(|next: char| !next.is_ascii_digit())
            .next()?
            .parse()
            .ok()
            .filter(|_| is_whole_name)
    })
}

/// Each of a compiler's messages that has this label and is about one of the user's lines.
pub fn compiler_messages(
    output: &str,
    label: &str,
    sources: &[SourceFile],
) -> Vec<(SourceLine, String)> {
    let locate = |line: &str| {
        let (place, message) = line.split_once(label)?;
        let in_source = |source: &SourceFile| {
            Some(source.line(line_number_in(place, &source.path.file_name()?.to_string_lossy())?))
        };
        Some((sources.iter().find_map(in_source)?, message.to_owned()))
    };
    output.lines().filter_map(locate).collect()
}

/// Escapes and shortens a line that a program or a compiler has written.
pub fn escape_line(text: impl AsRef<[u8]>) -> String {
    const MAX_SHOWN_LINE_BYTES: usize = 200;
    let text = text.as_ref();
    let tab_to_space = |&byte: &u8| if byte == b'\t' { b' ' } else { byte };
    let start: Vec<_> = text.iter().take(MAX_SHOWN_LINE_BYTES).map(tab_to_space).collect();
    let ellipsis = if text.len() > MAX_SHOWN_LINE_BYTES { "..." } else { "" };
    escape::escaped(&start, &['\\', '"', '\'']) + ellipsis
}

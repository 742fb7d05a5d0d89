//! Makes users' text safe to print: one line, with nothing that a terminal would act on.

use std::ffi::OsStr;

const MAX_QUOTE_BYTES: usize = 20;

/// Escapes a file name. The result is complete and has no quotes around it.
pub fn name(text: impl AsRef<OsStr>) -> String {
    escaped(text.as_ref().as_encoded_bytes(), &['\\', '"', '\''])
}

/// Escapes the last part of a path.
#[cfg(feature = "subcommands")]
pub fn file_name(path: &std::path::Path) -> String {
    name(path.file_name().unwrap_or(path.as_os_str()))
}

/// Escapes a word of the user's, shortens it and puts it in double quotes.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    quoted_up_to(text.as_ref(), MAX_QUOTE_BYTES)
}

/// The name of an input in messages. The path `-` is stdin.
pub fn input_name(path: &OsStr) -> String {
    if path == "-" { "<stdin>".to_owned() } else { name(path) }
}

pub fn quoted_up_to(text: &[u8], longest: usize) -> String {
    if text.len() <= longest {
        return format!("\"{}\"", escaped(text, &['\'']));
    }
    let starts_a_character = |&at: &usize| text[at] & 0xc0 != 0x80;
    let cut = (longest - 3..=longest).rfind(starts_a_character);
    format!("\"{}...\"", escaped(&text[..cut.unwrap_or(longest)], &['\'']))
}

/// Replaces control characters and invalid UTF-8 with escapes such as `\u{1b}` and `\xff`. The
/// characters in `kept` are left as they are.
pub fn escaped(text: &[u8], kept: &[char]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            if kept.contains(&character) {
                shown.push(character);
            } else {
                shown.extend(character.escape_debug());
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

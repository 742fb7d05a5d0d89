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
/// characters in `kept` are left as they are, and so are the combining marks of a letter.
pub fn escaped(text: &[u8], kept: &[char]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        let mut follows_letter = false;
        for character in chunk.valid().chars() {
            let is_mark = is_combining_mark(character);
            if !is_mark {
                follows_letter = character.is_alphabetic() && character.escape_debug().len() == 1;
            }
            if kept.contains(&character) || is_mark && follows_letter {
                shown.push(character);
            } else {
                shown.extend(character.escape_debug());
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// Whether a character is a visible mark on the letter before it, and takes no column of its own.
/// A Mac writes the `é` of a file name as `e` and such a mark.
pub fn is_combining_mark(character: char) -> bool {
    // These are marks too, but they have no shape. Most are variation selectors.
    let is_invisible = matches!(
        character,
        '\u{34f}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
    );
    // `std` escapes a combining mark when it is alone, and leaves it as it is after a letter.
    let is_escaped_alone = character.escape_debug().len() > 1;
    is_escaped_alone && !is_invisible && format!("a{character}").escape_debug().count() == 2
}

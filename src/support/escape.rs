//! Makes users' text safe to print: one line, with nothing that a terminal would act on.

use std::ffi::OsStr;

const MAX_QUOTE_BYTES: usize = 20;

/// A file name, whole and without quotes.
pub fn name(text: &OsStr) -> String {
    escaped(text.as_encoded_bytes(), &['\\', '"', '\''])
}

/// Shortened, and in double quotes.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    quoted_up_to(text.as_ref(), MAX_QUOTE_BYTES)
}

pub fn quoted_up_to(text: &[u8], longest: usize) -> String {
    if text.len() <= longest {
        return format!("\"{}\"", escaped(text, &['\'']));
    }
    let starts_a_character = |&at: &usize| text[at] & 0xc0 != 0x80;
    let cut = (longest - 3..=longest).rfind(starts_a_character);
    format!("\"{}...\"", escaped(&text[..cut.unwrap_or(longest)], &['\'']))
}

/// A line that a program has written, shortened and without quotes.
pub fn line(text: &[u8]) -> String {
    const MAX_SHOWN_LINE_BYTES: usize = 200;
    let start: Vec<_> = text
        .iter()
        .take(MAX_SHOWN_LINE_BYTES)
        .map(|&byte| if byte == b'\t' { b' ' } else { byte })
        .collect();
    escaped(&start, &['\\', '"', '\'']) + if text.len() > MAX_SHOWN_LINE_BYTES { "..." } else { "" }
}

/// A JSON string, with its quotes. It is ASCII, so that no console can change it.
pub fn json(text: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(mark @ (b'"' | b'\\')) => format!("\\{}", char::from(mark)),
        Ok(b'\n') => "\\n".to_owned(),
        Ok(plain @ b' '..=b'~') => char::from(plain).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(unit).collect::<String>())
}

fn escaped(text: &[u8], kept: &[char]) -> String {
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

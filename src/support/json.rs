//! Writes the pieces of JSON that need care.

/// A JSON string, with its quotes. It is all ASCII, so that no console can change it.
pub fn string(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit) {
        Ok(mark @ (b'"' | b'\\')) => format!("\\{}", char::from(mark)),
        Ok(b'\n') => "\\n".to_owned(),
        Ok(plain @ b' '..=b'~') => char::from(plain).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escape_unit).collect::<String>())
}

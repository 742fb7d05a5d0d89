//! Turns lists and numbers into text, and back.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The items with a separator between them: `list([3, 2], ", ")` is `3, 2`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Reads a number that is written in digits alone, with no sign, if it lies in the range.
pub fn parse_number<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    if text.starts_with('+') {
        return None;
    }
    text.parse().ok().filter(|value| range.contains(value))
}

/// Bytes that are not UTF-8 are taken as Latin-1, which has `ñ` and `·`.
pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

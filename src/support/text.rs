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

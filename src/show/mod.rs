//! Pictures, and every message in each language. Nothing here reads or writes.

mod bare;
pub mod errors;
pub mod findings;
mod games;
pub mod input;
pub mod language;
pub mod lint;
mod mistakes;
mod options;
pub mod picture;
pub mod stress;
pub mod text;

/// Every screen fits this many columns.
pub const SCREEN: usize = 80;

/// Breaks a line between words to fit the screen, indenting what is carried over.
pub fn wrap(line: &str) -> String {
    // A short item of a list, such as `B3 agua,`, stays in one piece.
    let words = line
        .split_inclusive(", ")
        .flat_map(|item| item.split_inclusive(move |next| next == ' ' && item.len() > 20));
    fill(words)
}

/// A title and its items, with commas between, broken only between items.
pub fn wrap_list(title: &str, items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    items.iter_mut().rev().skip(1).for_each(|item| *item += ", ");
    fill([title].into_iter().chain(items.iter().map(String::as_str)))
}

fn fill<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for word in words {
        if used + word.trim_end().chars().count() > SCREEN {
            text.truncate(text.trim_end().len());
            text += "\n    ";
            used = 4;
        }
        text += word;
        used += word.chars().count();
    }
    text + "\n"
}

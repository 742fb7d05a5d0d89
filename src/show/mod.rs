//! Boards and faults as text. Nothing here reads or writes.

pub mod findings;
mod games;
pub mod input;
pub mod language;
pub mod picture;
pub mod text;

/// Every screen fits this many columns.
pub const SCREEN: usize = 80;

/// Breaks a line between words to fit the screen, indenting what is carried over.
pub fn wrap(line: &str) -> String {
    let (mut text, mut used) = (String::new(), 0_usize);
    // A short item of a list, such as `B3 agua,`, stays in one piece.
    let words = line
        .split_inclusive(", ")
        .flat_map(|item| item.split_inclusive(move |next| next == ' ' && item.len() > 20));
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

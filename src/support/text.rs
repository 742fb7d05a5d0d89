//! Pictures, and every message in each language. Nothing here reads or writes.

/// Every screen fits this many columns.
pub const MAX_LINE_WIDTH: usize = 80;

/// Breaks a line between words to fit the screen, indenting what is carried over.
pub fn wrap(line: &str) -> String {
    wrap_to(line, MAX_LINE_WIDTH)
}

pub fn wrap_to(line: &str, width: usize) -> String {
    fill(line.split_inclusive(' '), width)
}

/// A title and its items, with commas between, broken only between items.
pub fn wrap_list(title: &str, items: impl IntoIterator<Item = String>) -> String {
    wrap_list_to(title, items, MAX_LINE_WIDTH)
}

pub fn wrap_list_to(title: &str, items: impl IntoIterator<Item = String>, width: usize) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    items.iter_mut().rev().skip(1).for_each(|item| *item += ", ");
    fill([title].into_iter().chain(items.iter().map(String::as_str)), width)
}

fn fill<'a>(words: impl Iterator<Item = &'a str>, width: usize) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for word in words {
        if used + word.trim_end().chars().count() > width {
            text.truncate(text.trim_end().len());
            text += "\n    ";
            used = 4;
        }
        text += word;
        used += word.chars().count();
    }
    text + "\n"
}

//! Breaks long lines between words. The lines after the first are indented.

/// Reports and pictures are wrapped to this width. Messages on stderr and JSON are not.
pub const MAX_LINE_WIDTH: usize = 80;
const INDENT: &str = "    ";

pub fn wrap(text: &str) -> String {
    wrap_to(text, MAX_LINE_WIDTH)
}

pub fn wrap_to(text: &str, width: usize) -> String {
    text.lines().map(|line| join_into_lines(line.split_inclusive(' '), width)).collect()
}

/// A title and its items, with commas between the items. No item is broken in two.
pub fn wrap_list(title: &str, items: impl IntoIterator<Item = String>, width: usize) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    for item in items.iter_mut().rev().skip(1) {
        *item += ", ";
    }
    join_into_lines([title].into_iter().chain(items.iter().map(String::as_str)), width)
}

/// Each word must carry the space that follows it.
fn join_into_lines<'a>(words: impl Iterator<Item = &'a str>, width: usize) -> String {
    let mut text = String::new();
    let mut columns_used = 0;
    for word in words {
        if columns_used + word.trim_end().chars().count() > width {
            text.truncate(text.trim_end().len());
            text += "\n";
            text += INDENT;
            columns_used = INDENT.len();
        }
        text += word;
        columns_used += word.chars().count();
    }
    text + "\n"
}

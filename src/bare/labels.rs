//! Labels are fields that count up or down: `1 2 3`, `A B C`, `3 2 1` or `C1 C2 C3`.

use crate::bare::symbols::{Field, Symbols};
use crate::board::cell::column_index;

/// The text before the number of a label, and that number. `A` is 1, and `AA` is 27.
fn label(text: &str) -> Option<(&str, i64)> {
    let text = text.strip_suffix(".0").or(text.strip_suffix([':', '.'])).unwrap_or(text);
    let prefix = text.trim_end_matches(|digit: char| digit.is_ascii_digit());
    if let Ok(number) = text[prefix.len()..].parse() {
        return Some((prefix, number));
    }
    let is_letters =
        matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z']);
    let column = column_index(text).filter(|_| is_letters)?;
    Some(("letters", column as i64 + 1))
}

/// By how much the second label is greater than the first. After 9 they may start again at 0.
fn step((first, second): (&Field, &Field)) -> Option<i64> {
    let ((prefix, from), (same_prefix, to)) = (label(first.text())?, label(second.text())?);
    let are_alike = prefix == same_prefix && first.text().len().abs_diff(second.text().len()) < 2;
    are_alike.then_some(if (from, to) == (9, 0) { 1 } else { to - from })
}

/// Whether there are two or more fields, and they count.
pub fn counts<'a>(fields: impl Iterator<Item = &'a Field> + Clone) -> bool {
    // Most rows repeat a symbol at once, and that is quicker to see than what their numbers are.
    let mut start = fields.clone();
    let [first, second, third] = [start.next(), start.next(), start.next()];
    if first == second || second == third || first == third {
        return false;
    }
    let mut steps = fields.clone().zip(fields.clone().skip(1)).map(step);
    let Some(Some(direction @ (1 | -1))) = steps.next() else { return false };
    // Only two often count by chance: two cells such as 0 and 1, or the label 2 and the ship 1.
    let is_cell = |field: &Field| field.is_named || matches!(field.text(), "0" | "1");
    let is_chance = third.is_none() && (direction == -1 || fields.clone().all(is_cell));
    !is_chance && steps.all(|step| step == Some(direction))
}

/// Whether a line holds the labels of the columns. They may stand side by side, after a corner such
/// as `row`, or between two walls.
pub fn is_header(fields: &[Field], symbols: &Symbols) -> bool {
    let written = || fields.iter().filter(|field| !field.is_empty());
    let count = written().count();
    let is_run = |field: &Field| {
        let characters: Vec<Field> = symbols.characters(field.text()).collect();
        let has_labels = !characters.iter().all(|character| character.is_named);
        has_labels && (field.text().contains("123456789") || counts(characters.iter()))
    };
    counts(written())
        || (count > 3 && counts(written().skip(1)))
        || (count > 4 && counts(written().skip(1).take(count - 2)))
        || (count == 1 && written().all(is_run))
}

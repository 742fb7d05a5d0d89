//! Labels are fields that count up or down: `1 2 3`, `A B C`, `3 2 1` or `C1 C2 C3`.

use crate::bare::symbols::{Field, Symbols};
use crate::board::cell::column_index;

/// The text before the number of a label, and that number. `A` is 1, and `AA` is 27.
pub fn label(text: &str) -> Option<(&str, i64)> {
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

/// Whether one label comes just before or just after the other, as `A` and `B` do.
pub fn are_neighbours(first: &Field, second: &Field) -> bool {
    matches!(step((first, second)), Some(1 | -1))
}

/// Whether the first three fields differ from each other. If there are two, those must differ.
pub fn start_differently<'a>(mut fields: impl Iterator<Item = &'a Field>) -> bool {
    let [first, second, third] = [fields.next(), fields.next(), fields.next()];
    first != second && second != third && first != third
}

/// Whether there are two or more fields, and they count.
pub fn counts<'a>(fields: impl Iterator<Item = &'a Field> + Clone) -> bool {
    // Most rows repeat a symbol at once, and that is quicker to see than what their numbers are.
    if !start_differently(fields.clone()) {
        return false;
    }
    let mut steps = fields.clone().zip(fields.clone().skip(1)).map(step);
    let Some(Some(direction @ (1 | -1))) = steps.next() else { return false };
    // Only two often count by chance: two cells such as 0 and 1, or the label 2 and the ship 1.
    let is_cell = |field: &Field| field.is_named || matches!(field.text(), "0" | "1");
    let is_chance = fields.clone().count() == 2 && (direction == -1 || fields.clone().all(is_cell));
    !is_chance && steps.all(|step| step == Some(direction))
}

/// How many labels of columns a line holds, if it holds nothing else. They may stand side by side,
/// after a corner such as `row`, or between two walls.
pub fn count_labels(words: &[&str], fields: &[Field], symbols: &Symbols) -> Option<usize> {
    let written = fields.iter().filter(|field| !field.is_empty());
    let total = written.clone().count();
    // Named symbols are cells, as `0 1 2` is in a game in progress, except in a line like `,0,1,2`.
    let has_corner =
        || fields[0].is_empty() && fields.split(Field::is_empty).any(|part| part.len() == total);
    if written.clone().all(|field| field.is_named) && !has_corner() {
        None
    } else if total == 1 {
        let word = words.concat();
        let marks: Vec<Field> = symbols.characters(&word).collect();
        let are_labels = word.contains("123456789") || marks.len() > 2 && counts(marks.iter());
        // From 10 on, a label takes two digits.
        let count = if word.contains("8910") { marks.len() / 2 + 5 } else { marks.len() };
        (are_labels && !marks.iter().all(|mark| mark.is_named)).then_some(count)
    } else {
        let counts_inside =
            |count: &usize| *count > 2 && counts(written.clone().skip(1).take(*count));
        counts(written.clone()).then_some(total).or((0..total).rev().take(2).find(counts_inside))
    }
}

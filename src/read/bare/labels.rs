//! Takes off the labels of the columns and of the rows, which count from 0, 1 or A.

use super::error::{BareError, Located};
use super::row::Row;
use super::symbols::Symbols;
use crate::board::cell::{column_index, column_name};
use crate::support::escape::quoted;

#[derive(Clone, Copy, Default)]
pub struct Labels {
    /// How many columns the header names. The header is gone from the rows.
    pub columns: Option<usize>,
    /// Whether each row's first word is its label.
    pub rows: bool,
}

#[derive(Clone, Copy)]
enum Count {
    From(usize),
    Letters,
}

impl Count {
    fn starting_with(label: &str) -> Option<Self> {
        [Self::From(0), Self::From(1), Self::Letters]
            .into_iter()
            .find(|count| count.is_at(0, label))
    }

    fn is_at(self, index: usize, label: &str) -> bool {
        // As in `3:`, `3.`, and R's `[3,]`, `[,3]` and `V3`.
        let label =
            label.trim_start_matches(['[', ',']).trim_end_matches([':', '.', ')', ']', ',']);
        match self {
            Self::From(first) => {
                label.strip_prefix(['V', 'X']).unwrap_or(label) == (first + index).to_string()
            }
            Self::Letters => column_index(label) == Some(index),
        }
    }

    fn name(self, index: usize) -> String {
        match self {
            Self::From(first) => (first + index).to_string(),
            Self::Letters => column_name(index),
        }
    }
}

fn counts(labels: &[&str]) -> bool {
    let count = labels.first().and_then(|first| Count::starting_with(first));
    count.is_some_and(|count| {
        labels.iter().enumerate().all(|(index, label)| count.is_at(index, label))
    })
}

/// The column labels, if that is what the row has after `corner` words. Some may be left blank.
fn header<'a>(row: &'a Row, corner: usize, symbols: &Symbols) -> Option<Vec<&'a str>> {
    let names = row.cells(corner, symbols);
    let named = names.iter().rposition(|name| !name.is_empty())? + 1;
    // Packed numbers have room for their last digit only.
    let is_digits = named > 9
        && ["0123456789", "1234567890"].iter().any(|digits| {
            names.iter().copied().eq(digits.split_inclusive(|_| true).cycle().take(named))
        });
    let is_enough = corner == 0 || row.first_word().is_empty() || row.words().count() > 2;
    let may_end_blank = named == names.len() || column_index(names[0]).is_some();
    ((counts(&names[..named]) || is_digits) && is_enough && may_end_blank).then_some(names)
}

pub fn is_header(row: &Row, symbols: &Symbols) -> bool {
    header(row, 0, symbols).or_else(|| header(row, 1, symbols)).is_some()
}

pub fn remove(rows: &mut Vec<Row>, symbols: &Symbols) -> Located<Labels> {
    let labels = match on_both_axes(rows, symbols)? {
        Some(labels) => labels,
        None => on_one_axis(rows, symbols)?,
    };
    rows.drain(..usize::from(labels.columns.is_some()));
    // Under labels, a line of commas alone is no row.
    rows.retain(|row| !labels.rows || !row.is_empty());
    Ok(labels)
}

fn first_words(rows: &[Row]) -> Vec<&str> {
    rows.iter().filter(|row| !row.is_empty()).map(Row::first_word).collect()
}

/// `0 1` and `1 2 3` can be cells. A longer count is no sensible row, whatever the symbols.
fn could_be_cells(labels: &[&str], symbols: &Symbols) -> bool {
    labels.len() <= 4
        && labels
            .iter()
            .all(|label| symbols.is_familiar(label) || symbols.meaning(label) == Some(true))
}

fn on_both_axes(rows: &[Row], symbols: &Symbols) -> Located<Option<Labels>> {
    let Some((top, body)) = rows.split_first() else { return Ok(None) };
    let Some(first) = body.iter().find(|row| !row.is_empty()) else { return Ok(None) };
    let width = first.cells(1, symbols).len();
    let fits = |corner| {
        header(top, corner, symbols)
            .filter(|names| names.len() == width)
            .map(|names| (corner, names))
    };
    let (Some((corner, names)), Some(count)) =
        (fits(0).or_else(|| fits(1)), Count::starting_with(first.first_word()))
    else {
        return Ok(None);
    };
    let labelled = body.iter().filter(|row| !row.is_empty());
    let wrong = labelled.enumerate().find(|(index, row)| !count.is_at(*index, row.first_word()));
    // A header that is shorter than the rows is no row. With a corner it may be one.
    let is_row = corner == 1 && could_be_cells(&names, symbols);
    let is_cells = is_row && could_be_cells(&first_words(body), symbols);
    let has_more_empty = || body.iter().any(|row| row.words().any(str::is_empty));
    match (wrong, top.first_word()) {
        (Some(_), corner_word) if is_row || (corner == 1 && symbols.is_familiar(corner_word)) => {
            Ok(None)
        }
        (Some((index, row)), _) => Err((
            row.line,
            BareError::RowLabel { expected: count.name(index), found: quoted(row.first_word()) },
        )),
        (None, "") if is_cells && width == 1 => Ok(None),
        (None, "") if is_cells && has_more_empty() => Err((top.line, BareError::LabelsOrCells)),
        (None, word) if is_cells && symbols.is_familiar(word) => Ok(None),
        (None, _) => Ok(Some(Labels { columns: Some(width), rows: true })),
    }
}

fn on_one_axis(rows: &[Row], symbols: &Symbols) -> Located<Labels> {
    let Some(top) = rows.first() else { return Ok(Labels::default()) };
    let size = (rows.len(), top.cells(0, symbols).len());
    let indented = || {
        header(top, 1, symbols)
            .filter(|names| top.first_word().is_empty() && !could_be_cells(names, symbols))
    };
    if let Some(names) = header(top, 0, symbols).or_else(indented) {
        if are_labels(&names, size, (size.0 - 1, size.1), symbols)
            .ok_or((top.line, BareError::LabelsOrCells))?
        {
            return Ok(Labels { columns: Some(names.len()), rows: false });
        }
    }
    let labels = first_words(rows);
    let width = top.cells(1, symbols).len();
    let is_packed = width >= size.1;
    let has_labels = counts(&labels)
        && width > 0
        && (is_packed
            || are_labels(&labels, size, (size.0, width), symbols)
                .ok_or((top.line, BareError::LabelsOrCells))?);
    Ok(Labels { columns: None, rows: has_labels })
}

type Size = (usize, usize);

/// Whether a count on one axis alone is labels, by the board's size with it and without it.
/// `None` if there is no telling.
fn are_labels(labels: &[&str], with: Size, without: Size, symbols: &Symbols) -> Option<bool> {
    let is_square = |(rows, columns): Size| rows == columns;
    let all_of = |digits: &[&str]| labels.iter().all(|label| digits.contains(label));
    if all_of(&["0", "1", "0.", "1."]) {
        Some(false)
    } else if could_be_cells(labels, symbols) {
        (is_square(with) || !is_square(without)).then_some(false)
    } else if all_of(&["0", "1", "2", "3"]) {
        // These may be a game in progress, given without its option.
        is_square(without).then_some(true)
    } else {
        Some(true)
    }
}

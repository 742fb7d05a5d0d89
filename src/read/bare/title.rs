//! Takes off the lines above the board, but never one that could be a row.

use super::error::{BareError, Located};
use super::labels::is_header;
use super::row::{Row, Separator};
use super::symbols::Symbols;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Returns the title's lines, if there is one.
pub fn remove(rows: &mut Vec<Row>, symbols: &Symbols) -> Located<Option<RangeInclusive<u64>>> {
    let is_title =
        |row: &Row| row.is_empty() || (is_text(row, symbols) && !is_header(row, symbols));
    let first = rows.iter().position(|row| !is_title(row)).unwrap_or(rows.len());
    let mut end = first + usize::from(is_underline(rows, first, symbols)?);
    while end > first && rows.get(end).is_some_and(is_title) {
        end += 1;
    }
    // Under a header of labels the board starts for certain.
    let model = rows
        .get(end)
        .or(rows.last())
        .filter(|row| !is_header(row, symbols) || is_cells(row, symbols));
    let width = model.map_or(0, |row| row.cells(0, symbols).len());
    let is_underlined =
        |index: usize| end > first && (first.saturating_sub(1)..=first).contains(&index);
    for index in
        (0..end).filter(|&index| width > 0 && !rows[index].is_empty() && !is_underlined(index))
    {
        if could_be_a_row(&rows[index], &rows[index + 1..], width, symbols)? {
            end = index;
            break;
        }
    }
    // A line of commas just above the board is a row of water, unless it heads a markdown table.
    let is_heading =
        |index: usize| rows[index].separator == Separator::Bars && is_only_rule(rows, index + 1);
    let title: Vec<_> = (0..end).filter(|&index| !rows[index].is_empty()).collect();
    let kept = (0..end).rfind(|&index| !rows[index].is_empty() || is_heading(index));
    let lines =
        title.first().zip(title.last()).map(|(&first, &last)| rows[first].line..=rows[last].line);
    let is_labelled =
        rows.get(end).is_some_and(|row| is_header(row, symbols) && !is_cells(row, symbols));
    rows.drain(..if is_labelled { end } else { kept.map_or(0, |last| last + 1) });
    Ok(lines)
}

/// Whether this row has a rule above it that neither it nor the row above shares with the rest.
fn is_only_rule(rows: &[Row], index: usize) -> bool {
    let has_rule = |index: usize| rows.get(index).is_some_and(|row| row.gap.rules > 0);
    has_rule(index) && !has_rule(index + 1) && (!has_rule(index - 1) || index + 1 < rows.len())
}

fn is_cells(row: &Row, symbols: &Symbols) -> bool {
    row.words().all(|word| word.is_empty() || symbols.is_cells(word))
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<BTreeSet<_>>().len()
}

/// Whether some letters in it read as a word. `XOOO`, `SSS` and `lmr` do not.
fn has_word(text: &str, symbols: &Symbols) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|letters| {
        let has_vowel =
            letters.contains(|letter: char| "aeiouyAEIOUY".contains(letter) || !letter.is_ascii());
        let is_varied = distinct(letters.chars()) >= letters.chars().count().clamp(2, 3);
        has_vowel && is_varied && !symbols.is_cells(letters)
    })
}

/// Words, an equation such as `N=3`, or punctuation that is no symbol.
fn is_text(row: &Row, symbols: &Symbols) -> bool {
    let is_marks = |word: &str| {
        !word.contains(char::is_alphanumeric)
            && !symbols.unpack(word).iter().any(|mark| symbols.is_familiar(mark))
    };
    let is_words =
        |word: &str| has_word(word, symbols) || (word.contains('=') && !symbols.is_cells(word));
    !row.is_listed() && (row.words().any(is_words) || row.words().all(is_marks))
}

/// Whether a line of text may be a row after all, which the next stages then read or refuse.
fn could_be_a_row(row: &Row, below: &[Row], width: usize, symbols: &Symbols) -> Located<bool> {
    let cells = row.cells(0, symbols);
    let words: Vec<_> = row.words().filter(|word| !word.is_empty()).collect();
    if cells.len() == width && symbols.is_open() {
        let mut unseen: BTreeSet<_> =
            words.iter().copied().filter(|word| has_word(word, symbols)).collect();
        for word in below.iter().flat_map(Row::words) {
            unseen.remove(word);
        }
        let is_sure = unseen.is_empty()
            || distinct(&words) < words.len()
            || words.iter().any(|word| word.len() > 1 && symbols.is_familiar(word));
        return if is_sure { Ok(true) } else { Err((row.line, BareError::TitleOrRow)) };
    }
    // With a comment or a name beside it, a row shows as a run of cells.
    let marks = [' ', '[', ']', '{', '}', '(', ')', '"', '\'', '/', ':'];
    let parts: Vec<_> =
        words.iter().flat_map(|word| word.split(marks)).filter(|part| !part.is_empty()).collect();
    let is_packed = |part: &&str| symbols.is_cells(part) && symbols.unpack(part).len() == width;
    let has_run = parts
        .chunk_by(|a, b| symbols.is_familiar(a) && symbols.is_familiar(b))
        .any(|run| run.len() >= width.max(2));
    let familiar = parts.iter().filter(|part| symbols.is_familiar(part)).count();
    let has_water =
        cells.iter().any(|cell| !cell.is_empty() && symbols.meaning(cell) == Some(false));
    let is_prose = match words[..] {
        [_] if row.words().count() == 1 => !has_water && distinct(&cells) > 2,
        _ => distinct(&words) == words.len() && 2 * familiar < words.len(),
    };
    let reads_as_text = is_prose
        && words.iter().any(|word| has_word(word, symbols) || word.len() > 1 && word.contains('='));
    Ok(has_run
        || (width > 1 && parts.iter().any(is_packed))
        || (familiar > 1 && 2 * familiar > parts.len())
        || (cells.len() == width && !reads_as_text))
}

/// Whether the first row is a line such as `-----` that only decorates the title.
fn is_underline(rows: &[Row], first: usize, symbols: &Symbols) -> Located<bool> {
    let Some((row, below @ [next, ..])) = rows[first..].split_first() else { return Ok(false) };
    let marks = symbols.unpack(row.first_word());
    let is_line = marks.len() > 2 && distinct(&marks) == 1 && "-_*~#".contains(marks[0]);
    if !is_line || row.words().count() > 1 || row.is_listed() {
        return Ok(false);
    }
    let title =
        rows[..first].last().filter(|title| title.line + 1 == row.line && !title.is_empty());
    let used: BTreeSet<_> =
        below.iter().flat_map(|row| BTreeSet::from_iter(row.cells(0, symbols))).collect();
    let is_replaced = !used.contains(marks[0])
        && used.iter().any(|other| symbols.meaning(other) == symbols.meaning(marks[0]));
    let is_foreign = is_replaced || is_header(next, symbols) && !is_cells(next, symbols);
    let fits = next.cells(0, symbols).len() == marks.len();
    match title.map(|title| title.words().map(|word| word.chars().count() + 1).sum::<usize>() - 1) {
        None => Ok("*_".contains(marks[0]) && is_foreign),
        Some(_) if is_foreign || !fits => Ok(true),
        Some(length) if length == marks.len() && "-*".contains(marks[0]) => {
            Err((row.line, BareError::UnderlineOrRow))
        }
        Some(_) => Ok(false),
    }
}

//! Rule 5 for `--water " "`, where each character is a cell and short lines end in water.
//!
//! ```text
//!   A B C
//! 1 X X        With labels above them, the cells are the characters under those labels.
//! 2
//! 3     X
//! ```

use crate::bare::block::Block;
use crate::bare::error::{Located, frame_of_ships, not_under_a_label};
use crate::bare::labels::counts;
use crate::bare::line::Line;
use crate::bare::symbols::{Field, Symbols};
use crate::bare::table::Table;

pub fn find<'a>(block: &'a Block, symbols: &Symbols) -> Located<Table<'a>> {
    let mut table = Table::new(block);
    let written: Vec<&Line> = block.rows.iter().filter(|row| !row.is_blank()).collect();
    let first_words: Vec<(String, usize)> = written
        .iter()
        .filter_map(|row| {
            words(
                &row.fields
                    .iter()
                    .map(|field| if field.is_empty() { " " } else { field.text() })
                    .collect::<String>(),
            )
            .into_iter()
            .next()
        })
        .collect();
    let labels: Vec<Field> = first_words.iter().map(|(word, _)| symbols.field(word)).collect();
    let label_ends = first_words.iter().map(|&(_, end)| end + 2);
    let margin = label_ends.max().filter(|_| counts(labels.iter())).unwrap_or(0);
    let width = block.rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    table.columns = match &block.header {
        Some(header) => label_places(&header.text),
        None => (margin..width).collect(),
    };
    for row in &written {
        if (margin..row.fields.len())
            .any(|at| row.fields[at].is_ship() && table.columns.binary_search(&at).is_err())
        {
            return Err(row.refusal(not_under_a_label));
        }
    }
    if let [top, _, .., bottom] = written[..] {
        let is_wall =
            |row: &&Line| row.written().next() == top.written().next() && row.written().count() > 1;
        if top.is_rule && top.fields.iter().eq(bottom.fields.iter()) && written.iter().all(is_wall)
        {
            return Err(top.refusal(frame_of_ships));
        }
    }
    // Empty lines at the end of a file are not rows.
    table.rows = &block.rows
        [..block.rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1)];
    (table.cells, table.margins) = (margin..width, [margin, 0]);
    table.list_symbols()?;
    Ok(table)
}

/// Each word of a line, with the place of its last character.
fn words(text: &str) -> Vec<(String, usize)> {
    let mut start = 0;
    let mut found = Vec::new();
    for word in text.replace('|', " ").split(' ') {
        start += word.chars().count() + 1;
        if !word.is_empty() {
            found.push((word.to_owned(), start - 2));
        }
    }
    found
}

fn label_places(header: &str) -> Vec<usize> {
    match &words(header)[..] {
        [(run, end)] => (end + 1 - run.chars().count()..=*end).collect(),
        labels => labels.iter().map(|&(_, end)| end).collect(),
    }
}

//! Rules 4 and 6 for `--water " "`, where each character is a cell and short lines end in water.
//!
//! ```text
//!   A B C
//! 1 X X        With labels above them, the cells are the characters under those labels.
//! 2
//! 3     X
//! ```

use crate::bare::block::Block;
use crate::bare::error::{Cause, Located};
use crate::bare::labels::counts;
use crate::bare::line::Line;
use crate::bare::table::Table;

pub fn find(block: &Block) -> Located<Table<'_>> {
    let mut table = Table::new(block);
    let written: Vec<&Line> = block.rows.iter().filter(|row| !row.is_blank()).collect();
    let has_labels = counts(block.first_words());
    let start = |row: &Line| word_ends(row).next().filter(|_| has_labels).map_or(0, |end| end + 2);
    let margin = block.rows.iter().map(start).fold(0, usize::max);
    let width = block.rows.iter().map(Line::len).fold(margin + 1, usize::max);
    // Empty lines at the end of a file are not rows.
    while let [rows @ .., last] = table.rows {
        if !last.is_blank() {
            break;
        }
        table.rows = rows;
    }
    let mut inner_rows = table.rows.iter().skip_while(|row| row.is_blank());
    if let Some(blank) = inner_rows.find(|row| has_labels && row.is_blank()) {
        return Err(blank.refusal(Cause::PartedRows));
    }
    table.cells = margin..width;
    table.list_cells()?;
    let header = &block.header.line;
    let ends: Vec<usize> = word_ends(header).collect();
    match (block.labels(), &ends[..]) {
        (None, _) => remove_spacing(&mut table)?,
        (Some(count), &[end]) => table.columns = ((end + 1).saturating_sub(count)..=end).collect(),
        (Some(count), _) => table.columns = ends[ends.len().saturating_sub(count)..].to_vec(),
    }

    for row in &written {
        let is_stray = |at: usize| row[at].is_ship() && table.columns.binary_search(&at).is_err();
        // The label 10 may have pushed its row to the right. Rows of one length show that it has not.
        let is_pushed = block.labels().is_none() && start(row) < margin && row.len() < width;
        if is_pushed || Some(&margin) > table.columns.first() || (start(row)..width).any(is_stray) {
            return Err(row.refusal(Cause::NotLinedUp));
        }
    }
    let (top, bottom) = (written[0], written[written.len() - 1]);
    let has_frame = written.len() > 2
        && top.is_rule
        && top.range(0..width).eq(bottom.range(0..width))
        && written.iter().all(|row| {
            row.written().first() == top.written().first() && word_ends(row).next_back() > Some(0)
        });
    // Ships that are drawn as letters may look like labels above the others.
    let header_may_be_ships =
        !has_labels && header.written().iter().any(|label| table.symbols.contains(label));
    table.refuse_if(has_frame || header_may_be_ships, Cause::EdgeOrCells)?;
    Ok(table)
}

/// The place of the last character of each word of a line.
fn word_ends(line: &Line) -> impl DoubleEndedIterator<Item = usize> {
    (0..line.len()).filter(|&at| !line[at].is_empty() && line[at + 1].is_empty())
}

/// Ships that are only in every second column may have been printed with a space between the cells.
/// `X X` is then one ship, and not two. A wide board may have two or three such spaces.
fn remove_spacing(table: &mut Table<'_>) -> Located<()> {
    let (rows, cells) = (&table.block.rows, table.cells.clone());
    let has_ship = |rows: &[Line], at: usize| rows.iter().any(|row| row[at].is_ship());
    let used: Vec<usize> = cells.clone().filter(|&at| has_ship(rows, at)).collect();
    let widest_step = if cells.len() > rows.len() { 4 } else { 2 };
    for step in 2..=widest_step {
        let is_kept = |at: &usize| used.first().is_some_and(|first| at % step == first % step);
        if !used.iter().all(is_kept) {
            continue;
        }
        let columns: Vec<usize> = cells.clone().filter(is_kept).collect();
        let mut parts = rows.split(|row| row.len() == 0).filter(|part| !part.is_empty());
        if let (2, Some(square), None) = (step, parts.next(), parts.next()) {
            // Two lines have one length by chance too often, if empty lines may be rows as well.
            let is_sure = square.len() > 2 || square.len() == rows.len();
            if is_sure
                && square.len() == columns.len()
                && square.iter().all(|row| row.len() == cells.end)
            {
                (table.rows, table.columns) = (square, columns);
                return Ok(());
            }
        }
        // The two readings give the same ships, unless two of those would touch.
        for pair in rows.chunks(2).chain(rows[1..].chunks(2)) {
            if used.iter().any(|&at| has_ship(pair, at) && has_ship(pair, at + step)) {
                return Err(pair[usize::from(pair[0].is_blank())].refusal(Cause::SpacedShips));
            }
        }
    }
    Ok(())
}

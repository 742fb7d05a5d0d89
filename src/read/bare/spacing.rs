//! Refuses a board whose blanks or line breaks may mean something other than what was read.

use super::error::{BareError, Located};
use super::labels::Labels;
use super::row::{Row, Separator};
use crate::board::cell::Cell;
use crate::board::grid::Grid;

pub fn check(rows: &[Row], labels: Labels, grid: &Grid) -> Located<()> {
    if labels.rows {
        return Ok(());
    }
    let has_water = grid.cells().any(|cell| !grid.get(cell));
    let ensure =
        |doubtful: Option<&Row>, problem| doubtful.map_or(Ok(()), |row| Err((row.line, problem)));
    if labels.columns.is_none() && !has_water {
        ensure(blanks_for_water(rows, grid), BareError::Blanks)?;
    }
    ensure(odd_rule(rows), BareError::SecondBoard)?;
    if let Some(row) = doubtful_gap(rows, grid) {
        return Err((row.line - 1, BareError::EmptyLine));
    }
    // Cells that would fill a square, on one line. With no water they are a ship.
    let cells = grid.rows() * grid.columns();
    let line = rows[0].line;
    let is_told = labels.columns.is_some() || rows[0].separator == Separator::List { nested: true };
    match cells.isqrt() {
        side @ 2.. if grid.rows() == 1 && side * side == cells && has_water && !is_told => {
            Err((line, BareError::OneLine { cells, side }))
        }
        _ => Ok(()),
    }
}

/// In a board of ships alone, the first row where blanks could be the water.
fn blanks_for_water<'a>(rows: &'a [Row], grid: &Grid) -> Option<&'a Row> {
    rows.iter().enumerate().find_map(|(index, row)| {
        let Separator::Blanks { wide, .. } = row.separator else { return None };
        let is_picture = !row.first_word().starts_with(char::is_alphanumeric)
            || row.first_word().eq_ignore_ascii_case("x");
        let is_shifted =
            row.separator != rows[0].separator || row.words().count() != rows[0].words().count();
        let is_apart = index > 0 && row.gap.empty_lines > 0;
        let is_open = (is_picture && row.words().count() > 1)
            || (is_apart && (is_picture || grid.columns() == 1));
        (wide || is_shifted || is_open).then_some(row)
    })
}

/// Rules stand under the first row of a table, or under every row. Any other parts two boards.
fn odd_rule(rows: &[Row]) -> Option<&Row> {
    let is_ruled = rows.iter().skip(1).all(|row| row.gap.rules == 1);
    let is_odd = |&(index, row): &(usize, &Row)| match row.gap.rules {
        0 => false,
        1 => !is_ruled && (index > 1 || row.separator != Separator::Bars),
        _ => true,
    };
    rows.iter().enumerate().skip(1).find(is_odd).map(|(_, row)| row)
}

/// The first row under an empty line that may be a row of water, or part two boards.
fn doubtful_gap<'a>(rows: &'a [Row], grid: &Grid) -> Option<&'a Row> {
    let apart: Vec<_> = (1..rows.len()).filter(|&row| rows[row].gap.empty_lines > 0).collect();
    let first = &rows[*apart.first()?];
    let (height, width) = (grid.rows(), grid.columns());
    // Only where ships meet across a gap would a row of water there change the verdict.
    let meets = |row: usize, column: usize| {
        let cell = Cell { row, column };
        grid.get(cell) && (-1..=1).any(|right| grid.ship_at(cell, (-1, right)).is_some())
    };
    let matters = apart.iter().any(|&row| (0..width).any(|column| meets(row, column)));
    let is_double_spaced = rows[1..].iter().all(|row| row.gap == first.gap);
    let would_be_square =
        height as u64 + first.gap.empty_lines * apart.len() as u64 == width as u64;
    let is_sure = !matters || height == width || (height > 2 && width > 1 && !would_be_square);
    (!is_double_spaced || !is_sure).then_some(first)
}

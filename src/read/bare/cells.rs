//! Turns the words of the rows into cells.

use super::error::{BareError, Located};
use super::labels::Labels;
use super::row::{MAX_BARE_SIDE, Row, Separator};
use super::symbols::{Symbols, plain};
use super::text;
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::support::escape::quoted;

/// How many different symbols an error lists.
const MAX_LISTED_SYMBOLS: usize = 12;

pub fn read(rows: &[Row], labels: Labels, symbols: &Symbols) -> Located<Grid> {
    let cells = |index: usize| rows[index].cells(usize::from(labels.rows), symbols);
    let first = rows.first().ok_or((1, BareError::NoRows))?;
    let width = labels.columns.unwrap_or_else(|| cells(0).len());
    if !(1..=MAX_BARE_SIDE).contains(&width) {
        return Err((first.line, BareError::Width(width)));
    } else if let Some(row) = rows.get(MAX_BARE_SIDE) {
        return Err((row.line, BareError::TooTall));
    }
    let mut grid = Grid::new(rows.len(), width);
    let mut has_water = false;
    for (row, &Row { line, .. }) in rows.iter().enumerate() {
        let words = cells(row);
        for (column, word) in words.iter().enumerate() {
            let Some(ship) = symbols.meaning(word) else {
                // If each word is a run of cells, it is the blanks between them that are odd.
                let odd = words
                    .iter()
                    .position(|word| symbols.meaning(word).is_none() && !is_run(word, symbols));
                let all = (0..rows.len()).flat_map(cells);
                return Err((
                    line,
                    match (odd, rows[row].separator) {
                        (None, Separator::Blanks { .. }) => BareError::Blanks,
                        _ => unknown(row, odd.unwrap_or(column), words[odd.unwrap_or(column)], all),
                    },
                ));
            };
            has_water |= !ship;
            if ship && column < width {
                grid.set(Cell { row, column }, true);
            }
        }
        if words.len() != width {
            let length = words.len();
            let by_header = labels.columns.is_some();
            return Err((
                line,
                BareError::Length { row: row + 1, length, width, by_header, no_water: !has_water },
            ));
        }
    }
    Ok(grid)
}

/// For `--water ' '`: each character is a cell, and a short line ends in water.
pub fn drawn_with_blanks(text: impl Iterator<Item = char>, symbols: &Symbols) -> Located<Grid> {
    let mut wide = Grid::new(0, MAX_BARE_SIDE);
    let mut width = 0;
    for line in text::lines(text) {
        let (line, text) = line?;
        let row = wide.rows();
        let words: Vec<_> = text.trim_end().split_inclusive(|_| true).collect();
        if row == MAX_BARE_SIDE {
            return Err((line, BareError::TooTall));
        } else if words.len() > MAX_BARE_SIDE {
            return Err((line, BareError::Width(words.len())));
        }
        wide.push_row();
        width = width.max(text.chars().count().min(MAX_BARE_SIDE));
        for (column, word) in words.iter().enumerate() {
            // A tab has no one width.
            let ship = symbols.meaning(word).filter(|_| *word != "\t");
            let ship =
                ship.ok_or_else(|| (line, unknown(row, column, word, words.iter().copied())))?;
            wide.set(Cell { row, column }, ship);
        }
    }
    match wide.rows() {
        0 => Err((1, BareError::NoRows)),
        rows => Ok(Grid::from_fn(rows, width.max(1), |cell| wide.get(cell))),
    }
}

fn is_run(word: &str, symbols: &Symbols) -> bool {
    let cells = symbols.unpack(word);
    cells.len() > 1 && cells.iter().all(|cell| symbols.meaning(cell).is_some())
}

fn unknown<'a>(
    row: usize,
    column: usize,
    word: &str,
    all: impl Iterator<Item = &'a str>,
) -> BareError {
    let mut found = Vec::new();
    for word in all.map(plain).filter(|word| !word.is_empty()) {
        if found.len() < MAX_LISTED_SYMBOLS && !found.contains(&word) {
            found.push(word);
        }
    }
    let found = found.into_iter().map(quoted).collect();
    BareError::Unknown { row: row + 1, column: column + 1, symbol: quoted(plain(word)), found }
}

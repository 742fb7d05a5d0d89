//! Reads a board whose water is drawn as spaces, for `--water " "`.
//!
//! Each character is a cell, and a short line ends in water. Labels show where the cells are:
//!
//! ```text
//!   A B C     the cells are under the letters
//! 1 X X       a label is not a cell
//! ```

use crate::bare::error::{
    Located, long_line, not_under_a_label, refusal, too_tall, unknown_symbol,
};
use crate::bare::labels::{counts, header};
use crate::bare::line::{Line, are_familiar};
use crate::bare::reading::{BareBoard, Reading};
use crate::bare::symbols::Symbols;
use crate::bare::text::{Piece, Text};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::MAX_SIDE;

const MAX_LENGTH: usize = MAX_SIDE as usize;

/// Returns `None` if the input is empty.
pub fn read(text: &mut Text<'_>, symbols: &Symbols) -> Located<Option<BareBoard>> {
    let mut pieces = std::iter::from_fn(|| text.next_piece().transpose());
    let mut start = pieces.by_ref().take(3).collect::<Located<Vec<_>>>()?;
    let mut reading = Reading::default();
    let positions = start.first().and_then(|piece| column_positions(&piece.text, symbols));
    if positions.is_some() {
        reading.set_aside(start.remove(0).line);
    }
    let label_width = label_width(&start, symbols);
    reading.margins[0] = usize::from(label_width > 0);
    let mut wide = Grid::new(0, MAX_LENGTH);
    let mut width = positions.as_ref().map_or(1, Vec::len);
    for piece in start.into_iter().map(Ok).chain(pieces) {
        let piece = piece?;
        let mut characters: Vec<_> = piece.text.split_inclusive(|_| true).collect();
        if label_width > 0 {
            let words = characters.iter_mut().skip_while(|mark| **mark == " ");
            words.take_while(|mark| **mark != " ").for_each(|label| *label = " ");
        }
        let mut cells = match &positions {
            Some(positions) => cells_under_labels(&characters, positions)
                .ok_or_else(|| refusal(piece.line, not_under_a_label))?,
            None => characters.split_off(label_width.min(characters.len())),
        };
        let length = cells.iter().rposition(|cell| *cell != " ").map_or(0, |last| last + 1);
        let row = wide.rows();
        if row == MAX_LENGTH {
            return Err(refusal(piece.line, too_tall));
        } else if length > MAX_LENGTH || !piece.ends_line {
            return Err(refusal(piece.line, long_line));
        }
        wide.push_row();
        cells.truncate(MAX_LENGTH);
        width = width.max(cells.len());
        let mut line = Line::default();
        for (column, cell) in cells.iter().enumerate() {
            line.push_word(cell, symbols);
            // A tab is not a cell, because it has no fixed width.
            match reading.count_cell(&line, line.words[column], symbols) {
                Some(is_ship) if *cell != "\t" => wide.set(Cell { row, column }, is_ship),
                _ => {
                    let reason =
                        |language| unknown_symbol(Cell { row, column }, cell, &[], None, language);
                    return Err(refusal(piece.line, reason));
                }
            }
        }
    }
    reading.first_line = 1 + u64::from(positions.is_some());
    let grid = Grid::from_fn(wide.rows(), width, |cell| wide.get(cell));
    Ok((grid.rows() > 0).then(|| reading.finish(grid, symbols)))
}

/// Where each label of a header ends, if the line is a header that no option has named as cells.
fn column_positions(text: &str, symbols: &Symbols) -> Option<Vec<usize>> {
    let line = Line::split(0, text.to_owned(), symbols);
    let names =
        header(&line).filter(|header| header.corner.is_none() && header.names.len() > 2)?.names;
    let is_apart = text.starts_with(' ') || !line.is_packed || names.len() > 4;
    (is_apart && !are_familiar(names))
        .then(|| names.iter().map(|word| text[..word.end as usize].chars().count() - 1).collect())
}

/// Returns `None` if the line has a mark that is under no label.
fn cells_under_labels<'a>(characters: &[&'a str], positions: &[usize]) -> Option<Vec<&'a str>> {
    let cells: Vec<_> =
        positions.iter().map(|&at| characters.get(at).copied().unwrap_or(" ")).collect();
    let count_marks = |marks: &[&str]| marks.iter().filter(|mark| **mark != " ").count();
    (count_marks(&cells) == count_marks(characters)).then_some(cells)
}

/// If the first rows start with words that count, returns how many characters their labels take.
fn label_width(rows: &[Piece], symbols: &Symbols) -> usize {
    let mut column = Line::default();
    let mut ends = Vec::new();
    for row in rows {
        let word = row.text.split_whitespace().next().unwrap_or_default();
        column.push_word(word, symbols);
        ends.push(row.text[..row.text.find(word).unwrap_or(0) + word.len()].chars().count());
    }
    ends.dedup();
    match ends[..] {
        [end]
            if rows.len() > 1 && counts(&column, &column.words) && !are_familiar(&column.words) =>
        {
            end + 1
        }
        _ => 0,
    }
}

//! Reads what a player types, already trimmed and in lower case.

use crate::games::minefield::LARGEST_SIDE;
use crate::rules::cell::{Cell, column_index};
use crate::rules::layout::Ship;
use crate::show::language::Language;

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

pub fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub fn option<T: Copy>(text: &str, choices: &[T]) -> Option<T> {
    choices.get(number(text.strip_suffix('.').unwrap_or(text))?.checked_sub(1)?).copied()
}

pub fn is_undo(text: &str) -> bool {
    matches!(text, "undo" | "deshacer" | "desfer" | "desfés")
}

/// Runs of letters and runs of digits: `b3 h` is `b`, `3`, `h`.
fn parts(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for mut word in text.split(is_separator) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|next: char| next.is_ascii_digit() != first.is_ascii_digit());
            let (part, rest) = word.split_at(end.unwrap_or(word.len()));
            parts.push(part);
            word = rest;
        }
    }
    parts
}

/// A board's rows and columns.
pub type Size = (usize, usize);

fn cell_of(parts: &[&str], (rows, columns): Size, language: Language) -> Result<Cell, String> {
    let read = |letters: &str, digits: &str| {
        column_index(letters).filter(|_| letters.len() <= 2).zip(number(digits))
    };
    let found = match *parts {
        [a, b] => read(a, b).or_else(|| read(b, a)),
        _ => None,
    };
    match found {
        Some((column, row)) if column < columns && (1..=rows).contains(&row) => {
            Ok(Cell { row: row - 1, column })
        }
        Some(_) => Err(language.off_board(Cell { row: rows - 1, column: columns - 1 })),
        None => Err(language.not_a_cell()),
    }
}

/// `b3`, `b 3`, `3b` or `3,b`.
pub fn cell(text: &str, size: Size, language: Language) -> Result<Cell, String> {
    cell_of(&parts(text), size, language)
}

/// One cell or more, up to `most`.
pub fn cells(text: &str, most: usize, size: Size, language: Language) -> Result<Vec<Cell>, String> {
    let parts = parts(text);
    match parts.len() {
        length if length <= 2 || most == 1 => Ok(vec![cell_of(&parts, size, language)?]),
        length if length > 2 * most => Err(language.too_many_shots(most)),
        _ => parts.chunks(2).map(|pair| cell_of(pair, size, language)).collect(),
    }
}

/// A cell and then `h` or `v`, which a ship of one cell can do without.
pub fn ship(text: &str, length: usize, side: usize, language: Language) -> Result<Ship, String> {
    let parts = parts(text);
    let (cell, way) = parts.split_at(parts.len().min(2));
    let bow = cell_of(cell, (side, side), language)?;
    let upright = match way {
        ["h" | "horizontal" | "horitzontal"] => false,
        ["v" | "vertical"] => true,
        [] if length == 1 => false,
        _ => return Err(language.which_way(bow)),
    };
    Ok(Ship { bow, length, upright })
}

/// A minefield's rows by columns, such as `9x9`, with room for a mine and a free cell.
pub fn field_size(text: &str) -> Option<Size> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).or_else(|| text.split_once(is_separator))?;
    let side = |text: &str| number(text.trim()).filter(|side| (1..=LARGEST_SIDE).contains(side));
    side(rows).zip(side(columns)).filter(|&size| size != (1, 1))
}

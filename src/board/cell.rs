//! A cell by its row and column, and by its name.

use std::fmt::{self, Display, Formatter};

/// Rows and columns are counted from 0. Cells are ordered as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// A move of so many rows down and so many columns right.
pub type Step = (isize, isize);

pub const SIDES: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
pub const CORNERS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Cell {
    /// Returns `None` if the step leaves the board by the top or the left.
    #[inline]
    pub fn step(self, down: isize, right: isize) -> Option<Cell> {
        let (row, column) = (self.row as isize + down, self.column as isize + right);
        (row >= 0 && column >= 0).then(|| Cell { row: row as usize, column: column as usize })
    }
}

/// `B3` is column B, row 3.
impl Display for Cell {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.column), self.row + 1)
    }
}

/// `A` is 0, and `AA` follows `Z`.
pub fn column_name(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

// `testcases/solutions/mod.rs` cuts this file here, by these words. A judge needs nothing below.

crate::support::language::phrases! {
    pub row_and_column(row: usize, column: usize)
        "fila {row}, columna {column}" "fila {row}, columna {column}" "row {row}, column {column}"
}

/// The column that has this name, which is one or two letters in upper or lower case.
pub fn column_index(name: &str) -> Option<usize> {
    let is_name =
        matches!(name.len(), 1 | 2) && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    is_name.then(|| name.bytes().fold(0, |index, letter| index * 26 + value(letter)) - 1)
}

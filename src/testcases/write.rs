//! Cases as text, in the statement's layout: the count, the sizes and the side on a line each.

use std::iter::once;

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::read::case::Case;
use crate::support::text::list;

pub const CLOSING: &str = "0\n";

/// The header, and then each row.
pub fn pieces(fleet: &[u32], grid: &Grid) -> impl Iterator<Item = Vec<u8>> {
    let side = grid.rows();
    let row = move |row: usize| {
        let mut line = vec![b' '; 2 * side];
        (0..side)
            .for_each(|column| line[2 * column] = b'0' + u8::from(grid.get(Cell { row, column })));
        line[2 * side - 1] = b'\n';
        line
    };
    once(format!("{}\n{}\n{side}\n", fleet.len(), list(fleet, " ")).into_bytes())
        .chain((0..side).map(row))
}

/// A whole input, with its closing 0.
pub fn input(cases: &[Case]) -> String {
    let bytes = cases.iter().flat_map(|case| pieces(&case.fleet, &case.grid)).flatten();
    bytes.map(char::from).collect::<String>() + CLOSING
}

pub fn answer(valid: bool) -> &'static str {
    if valid { "SI\n" } else { "NO\n" }
}

pub fn answers(valid: impl IntoIterator<Item = bool>) -> String {
    valid.into_iter().map(answer).collect()
}

//! Cells as people name them: `B3` is column B, row 3, and `AA` follows `Z`.

use crate::rules::cell::Cell;
use crate::rules::placement::NoFit;
use std::fmt::{self, Display, Formatter};

pub fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}

impl Display for Cell {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.column), self.row + 1)
    }
}

pub fn list<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}

/// Why `what`, such as "the fleet", was not placed.
pub fn no_fit(what: &str, side: usize, reason: NoFit) -> String {
    match reason {
        NoFit::Impossible => format!("{what} cannot fit on {side}x{side} without touching"),
        NoFit::GaveUp => format!(
            "found no way to fit {what} on {side}x{side}; \
             the search gave up without proof that there is none"
        ),
    }
}

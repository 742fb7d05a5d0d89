//! Says why a token is wrong for its place in a case.

use super::cases::{Field, LARGEST_SIDE, LONGEST_NUMBER, MOST_SHIPS};
use crate::escape::quoted;
use crate::rules::cell::Cell;

/// Such as `, row 3, column 4: expected 0 or 1, found "2"`. An empty token is the end of input.
pub fn complaint(mut field: Field, mut token: &[u8], side: usize) -> String {
    let all_digits = token.iter().all(u8::is_ascii_digit);
    // In a row typed without spaces, point at the digit.
    let wrong_digit =
        token.iter().position(|&digit| digit > b'1').filter(|_| all_digits && token.len() == side);
    if let (Field::Cell(Cell { row, column: 0 }), Some(column)) = (field, wrong_digit) {
        (field, token) = (Field::Cell(Cell { row, column }), &token[column..=column]);
    }
    let (place, expected) = match field {
        Field::Ships => (String::new(), format!("the number of ships (0 to {MOST_SHIPS})")),
        Field::Size { ship } => {
            (format!(", ship {}", ship + 1), format!("a size (1 to {})", u32::MAX))
        }
        Field::Side => (String::new(), format!("the side (0 to {LARGEST_SIDE})")),
        Field::Cell(Cell { row, column }) => {
            (format!(", row {}, column {}", row + 1, column + 1), "0 or 1".to_owned())
        }
    };
    if token.is_empty() {
        return format!("{place}: expected {expected}, found the end of the input");
    }
    let is_binary = token.iter().all(|&byte| byte | 1 == b'1');
    let hint = match field {
        _ if token.contains(&0) => NUL_HINT.to_owned(),
        _ if token.contains(&b',') || token.contains(&b';') => SEPARATOR_HINT.to_owned(),
        Field::Cell(Cell { column: 0, .. }) if is_binary && side > 1 => {
            format!("; a row without spaces needs exactly {side} digits")
        }
        Field::Cell(_) => String::new(),
        _ if all_digits && token.len() > LONGEST_NUMBER => {
            format!("; a number has at most {LONGEST_NUMBER} characters")
        }
        _ => String::new(),
    };
    format!("{place}: expected {expected}, found {}{hint}", quoted(token))
}

pub const NUL_HINT: &str = "; NUL bytes mean a binary file, or UTF-16 without a byte order mark";
const SEPARATOR_HINT: &str = "; separate with spaces, not commas or semicolons: \
                              an empty field would shift the board unseen";

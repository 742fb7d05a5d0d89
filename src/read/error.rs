//! Why an input cannot be read.

use super::bare::error::BareError;
use super::case::{Field, MAX_NUMBER_LENGTH};
use crate::board::cell::Cell;
use crate::support::escape::quoted;

#[derive(Debug, PartialEq, Eq)]
pub enum FormatError {
    /// `found` is `None` at the end of the input.
    Token {
        case: u64,
        field: Field,
        found: Option<String>,
        hint: Option<Hint>,
    },
    /// A title, by its first word, and no case.
    OnlyText(String),
    Bare(BareError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nul,
    Separators,
    RowLength(usize),
    LongNumber,
}

impl FormatError {
    /// Of a token that is wrong for its field. An empty one is the end of the input.
    pub fn token(case: u64, mut field: Field, mut token: &[u8], side: usize) -> Self {
        let all_digits = token.iter().all(u8::is_ascii_digit);
        // In a row typed without spaces, point at the digit.
        let wrong_digit = token
            .iter()
            .position(|&digit| digit > b'1')
            .filter(|_| all_digits && token.len() == side);
        if let (Field::Cell(Cell { row, column: 0 }), Some(column)) = (field, wrong_digit) {
            (field, token) = (Field::Cell(Cell { row, column }), &token[column..=column]);
        }
        let is_binary = token.iter().all(|byte| b"01".contains(byte));
        let hint = match field {
            _ if token.is_empty() => None,
            _ if token.contains(&0) => Some(Hint::Nul),
            _ if token.contains(&b',') || token.contains(&b';') => Some(Hint::Separators),
            Field::Cell(at) => {
                (at.column == 0 && is_binary && side > 1).then_some(Hint::RowLength(side))
            }
            _ => (all_digits && token.len() > MAX_NUMBER_LENGTH).then_some(Hint::LongNumber),
        };
        Self::Token { case, field, found: (!token.is_empty()).then(|| quoted(token)), hint }
    }
}

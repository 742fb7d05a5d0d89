//! One label of a row or a column, such as `3`, `C`, `03` or `C3`.

use crate::bare::symbols::whole_number;
use crate::board::cell::{column_index, column_name};
use crate::read::case::MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    pub is_letter: bool,
    /// The letter A is 1.
    value: i64,
}

impl Label {
    /// A label may have a prefix and punctuation, as in `3:`, `(3)`, `fila3` and R's `[,3]`. It
    /// may also be written as a real number, such as `3.0`.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.trim_start_matches(['[', '(', ',']).trim_end_matches([':', ')', ']', ',']);
        let word = word.strip_suffix('.').unwrap_or(word);
        if let Some(index) = column_index(word) {
            return Some(Self { is_letter: true, value: index as i64 + 1 });
        }
        let digits =
            word.trim_start_matches(|next: char| next.is_alphabetic() || "_ ".contains(next));
        let number = whole_number(digits).filter(|&number| number <= MAX_SIDE + 1)?;
        Some(Self { is_letter: false, value: number.into() })
    }

    pub fn plus(self, step: i64) -> Self {
        Self { value: self.value + step, ..self }
    }

    pub fn last_digit(self) -> Self {
        Self { value: self.value % 10, ..self }
    }

    pub fn is_first(self) -> bool {
        self.value <= 1
    }

    pub fn name(self) -> String {
        if self.is_letter {
            column_name(self.value.max(1) as usize - 1)
        } else {
            self.value.to_string()
        }
    }
}

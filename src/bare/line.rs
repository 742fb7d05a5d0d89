//! One line of the input, after it has been cut into fields.
//!
//! A `Field` takes 16 bytes, so the largest board would take 256 MiB. But a row repeats a few
//! symbols. So a line keeps each different field once, and one byte for each place:
//!
//! ```text
//! 7 . . X X .      fields: (empty) 7 . X      places: 1 2 2 3 3 2
//! ```

use std::ops::{Index, Range};

use crate::bare::cut::{CLOSING_QUOTE, EMPTY_CELL, OPENING_QUOTE, has_byte, is_rule};
use crate::bare::error::{BareError, Cause, Refusal};
use crate::bare::symbols::Field;
use crate::support::escape::quoted_up_to;

const QUOTED_BYTES: usize = 60;
/// A line may have this many different fields, with the empty one. Any further field is no cell, so
/// a row that has one is refused.
const MAX_FIELDS: usize = 255;

/// How the cells of a row are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Apart,
    SideBySide,
    /// The row is a list that opens with this bracket.
    List(char),
    /// Each character is a cell, because spaces are water.
    Drawn,
}

impl Form {
    pub fn is_side_by_side(self) -> bool {
        matches!(self, Self::SideBySide | Self::List(OPENING_QUOTE) | Self::Drawn)
    }
}

/// All that is known of a line except its text, which for the largest board may be 400 MiB.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    /// How the line is written, if it may be a row.
    pub form: Option<Form>,
    /// How many labels of columns it holds. `1;2;;;3;` may be three labels or a row, and the lines
    /// above it decide.
    pub labels: Option<usize>,
    /// This is the label or the name of a row, if the row has one.
    pub first_word: Field,
    /// Whether words stand before the cells, as in `Row 2: X . .`.
    pub follows_words: bool,
    /// Whether this is only the text before or after a list in the same line.
    pub is_beside_list: bool,
    /// An empty line is a rule too. A line such as `-----` is both a rule and a row.
    pub is_rule: bool,
    pub has_bars: bool,
    fields: Vec<Field>,
    places: Vec<u8>,
    /// The start of the text, for an error to quote.
    quote: Vec<u8>,
}

/// A line with the whole of its text.
#[derive(Clone, Default)]
pub struct TextLine {
    pub line: Line,
    pub text: String,
}

impl Line {
    pub fn new(form: Option<Form>, text: &str, all_fields: &[Field]) -> Self {
        let start = text.trim();
        let mut fields = Vec::with_capacity(4);
        fields.push(Field::EMPTY);
        let place = |field: &Field| {
            fields.iter().position(|known| known == field).unwrap_or_else(|| {
                fields.truncate(MAX_FIELDS);
                fields.push(if fields.len() < MAX_FIELDS { *field } else { Field::UNKNOWN });
                fields.len() - 1
            }) as u8
        };
        Self {
            form,
            is_rule: !matches!(form, Some(Form::Apart | Form::List(_))) && is_rule(text),
            has_bars: has_byte(text, |byte| byte == b'|'),
            places: all_fields.iter().map(place).collect(),
            first_word: *fields.get(1).unwrap_or(&Field::EMPTY),
            fields,
            quote: start.as_bytes()[..start.len().min(2 * QUOTED_BYTES)].into(),
            ..Self::default()
        }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Some(Form::List(_)))
    }

    pub fn is_blank(&self) -> bool {
        self.quote.is_empty()
    }

    pub fn range(&self, range: Range<usize>) -> impl Iterator<Item = &Field> + Clone {
        range.map(|at| &self[at])
    }

    /// Each different field that is not empty, in the order in which they first come.
    pub fn written(&self) -> &[Field] {
        self.fields.get(1..).unwrap_or_default()
    }

    /// An error that quotes this line.
    pub fn refusal(&self, cause: Cause) -> BareError {
        let text = String::from_utf8_lossy(&self.quote)
            .replace([EMPTY_CELL, OPENING_QUOTE, CLOSING_QUOTE], "");
        let quote = Some(quoted_up_to(text.trim().as_bytes(), QUOTED_BYTES));
        BareError::Refused(Box::new(Refusal { line: self.number, quote, cause }))
    }
}

/// Past its end, a line has empty fields.
impl Index<usize> for Line {
    type Output = Field;

    #[inline]
    fn index(&self, at: usize) -> &Field {
        self.places.get(at).map_or(&Field::EMPTY, |&place| &self.fields[usize::from(place)])
    }
}

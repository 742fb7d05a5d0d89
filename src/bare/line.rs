//! One line of the input, after it has been cut into fields.

use crate::bare::cut::{CLOSING_QUOTE, EMPTY_CELL, OPENING_QUOTE, is_rule};
use crate::bare::error::{BareError, refusal};
use crate::bare::symbols::Field;
use crate::bare::text::MAX_SIDE;
use crate::support::escape::quoted_up_to;
use crate::support::language::Language;

/// A long row keeps only this many fields at each end. See `Line::new`.
pub const END_FIELDS: usize = 4;
const MAX_WHOLE_FIELDS: usize = 40;
/// A line keeps about this many bytes of its text, and a long row keeps fewer to save memory.
const KEPT_TEXT_BYTES: usize = 250;
const KEPT_TEXT_BYTES_OF_LONG_ROW: usize = 70;
/// Where spaces are water, only this many characters of a line are read. That is enough for the
/// widest board and a label, and a longer line is still seen to be too wide.
pub const MAX_DRAWN_LENGTH: usize = MAX_SIDE + 63;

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

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Row(Form),
    Labels,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub kind: Kind,
    /// The start of the text.
    pub text: Box<str>,
    pub fields: Box<[Field]>,
    /// How many fields the whole line has.
    pub length: usize,
    /// One bit for each field of the whole line. A block moves them to its grid, into row `place`.
    pub ships: Box<[u64]>,
    pub place: usize,
    /// Whether words stand before the cells, as in `Row 2: X . .`.
    pub follows_words: bool,
    /// Whether this is only the text before or after a list in the same line.
    pub is_beside_list: bool,
}

impl Line {
    /// The largest board would not fit in memory as fields. So the middle of a long row is kept as
    /// bits, and two of its fields stand for it: a ship, and one that is unknown or else water.
    pub fn new(number: u64, kind: Kind, text: &str, mut fields: Vec<Field>) -> Self {
        let length = fields.len();
        let add = |bits, field: &Field| bits << 1 | u64::from(field.is_ship());
        let ships = fields.chunks(64).map(|chunk| chunk.iter().rev().fold(0, add)).collect();
        let mut kept_bytes = KEPT_TEXT_BYTES;
        if length > MAX_WHOLE_FIELDS {
            let middle = END_FIELDS..length - END_FIELDS;
            let sample = |is_wanted: fn(&&Field) -> bool| {
                fields[middle.clone()].iter().find(is_wanted).copied()
            };
            let other = sample(|field| !field.is_cell())
                .or_else(|| sample(|field| field.is_written_water()));
            let samples = [sample(|field| field.is_ship()), other]
                .map(|field| field.unwrap_or(fields[END_FIELDS]));
            fields.splice(middle, samples);
            kept_bytes = KEPT_TEXT_BYTES_OF_LONG_ROW;
        }
        let end = (kept_bytes..text.len()).find(|&end| text.is_char_boundary(end));
        let text = text[..end.unwrap_or(text.len())].into();
        Self { number, kind, text, fields: fields[..].into(), length, ships, ..Self::default() }
    }

    pub fn form(&self) -> Option<Form> {
        if let Kind::Row(form) = self.kind { Some(form) } else { None }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Row(Form::List(_)))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// An empty line is a rule too. A line such as `-----` is both a rule and a row.
    pub fn is_rule(&self) -> bool {
        self.kind != Kind::Row(Form::Apart) && !self.is_list() && is_rule(&self.text)
    }

    /// The fields that are not empty.
    pub fn written(&self) -> impl Iterator<Item = &Field> + Clone {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    /// Whether every field is empty, as in `,,,`.
    pub fn has_nothing_written(&self) -> bool {
        self.fields.iter().all(Field::is_empty)
    }

    /// An error that quotes this line.
    pub fn refusal(&self, cause: impl Fn(Language) -> String) -> BareError {
        let text = quoted_up_to(
            self.text.replace([EMPTY_CELL, OPENING_QUOTE, CLOSING_QUOTE], "").trim().as_bytes(),
            60,
        );
        refusal(self.number, |language| format!("{text}: {}", cause(language)))
    }
}

//! One line of the input, after it has been cut into fields.

use crate::bare::cut::{CLOSING_QUOTE, EMPTY_CELL, OPENING_QUOTE, is_rule};
use crate::bare::error::{BareError, refusal};
use crate::bare::fields::Fields;
use crate::bare::symbols::Field;
use crate::support::escape::quoted_up_to;
use crate::support::language::Language;

const QUOTED_BYTES: usize = 60;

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

/// All that is known of a line except its text, which for the largest board may be 400 MiB.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub kind: Kind,
    pub fields: Fields,
    /// Whether words stand before the cells, as in `Row 2: X . .`.
    pub follows_words: bool,
    /// Whether this is only the text before or after a list in the same line.
    pub is_beside_list: bool,
    /// An empty line is a rule too. A line such as `-----` is both a rule and a row.
    pub is_rule: bool,
    pub has_bars: bool,
    /// The start of the text, for an error to quote.
    quote: Box<str>,
}

/// A line with the whole of its text.
#[derive(Clone, Default)]
pub struct TextLine {
    pub line: Line,
    pub text: String,
}

impl TextLine {
    pub fn new(number: u64, kind: Kind, text: &str, fields: Vec<Field>) -> Self {
        let start = text.trim();
        let end = (2 * QUOTED_BYTES..start.len()).find(|&end| start.is_char_boundary(end));
        let line = Line {
            number,
            kind,
            fields: Fields::new(fields),
            is_rule: !matches!(kind, Kind::Row(Form::Apart | Form::List(_))) && is_rule(text),
            has_bars: text.contains('|'),
            quote: start[..end.unwrap_or(start.len())].into(),
            ..Line::default()
        };
        Self { line, text: text.into() }
    }
}

impl Line {
    pub fn form(&self) -> Option<Form> {
        if let Kind::Row(form) = self.kind { Some(form) } else { None }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Row(Form::List(_)))
    }

    pub fn is_blank(&self) -> bool {
        self.quote.is_empty()
    }

    /// The fields that are not empty.
    pub fn written(&self) -> impl Iterator<Item = &Field> + Clone {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    /// Whether every field is empty, as in `,,,`.
    pub fn has_nothing_written(&self) -> bool {
        self.written().next().is_none()
    }

    /// An error that quotes this line.
    pub fn refusal(&self, cause: impl Fn(Language) -> String) -> BareError {
        let text = self.quote.replace([EMPTY_CELL, OPENING_QUOTE, CLOSING_QUOTE], "");
        let text = quoted_up_to(text.trim().as_bytes(), QUOTED_BYTES);
        refusal(self.number, |language| format!("{text}: {}", cause(language)))
    }
}

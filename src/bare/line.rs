//! Rule 3: a line is cut at its separators, or is one run of cells side by side.
//!
//! ```text
//! 1, 0, 0        apart           1 0 0
//! A | ##. |      side by side    A # # . and an empty field
//! Row 2: X . .   apart           X . .
//! Player 1       not a row
//! ```

use crate::bare::error::{BareError, refusal};
use crate::bare::labels::is_header;
use crate::bare::symbols::{Field, Meaning, Symbols, is_box_drawing};
use crate::bare::text::MAX_SIDE;
use crate::support::escape::quoted_up_to;
use crate::support::language::Language;

/// The brackets that may hold a row. Quotes round a row are replaced by the last pair, which are
/// control characters.
pub const OPENING: [char; 4] = ['[', '{', '(', OPENING_QUOTE];
pub const CLOSING: [char; 4] = [']', '}', ')', CLOSING_QUOTE];
pub const OPENING_QUOTE: char = '\u{2}';
pub const CLOSING_QUOTE: char = '\u{3}';
/// This stands for a cell that is written as `""` or `[ ]`. The input itself never holds it.
pub const EMPTY_CELL: char = '\0';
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

    pub fn read(number: u64, text: &str, symbols: &Symbols) -> Self {
        let cells = without_leading_words(text, symbols);
        let words = split(cells);
        let mut fields: Vec<Field> = words.iter().map(|word| symbols.field(word)).collect();
        let is_drawing = |mark| matches!(mark, '+' | '=' | ':') || is_box_drawing(mark);
        let kind = if is_rule(text) && text.contains(is_drawing) && !fields[0].is_named {
            Kind::Other
        } else if is_header(&fields, symbols) {
            Kind::Labels
        } else if is_drawn(text, symbols) {
            fields = symbols.characters(&text.replace('|', " ")).take(MAX_DRAWN_LENGTH).collect();
            Kind::Row(Form::Drawn)
        } else {
            row_form(&words, &mut fields, symbols).map_or(Kind::Other, Kind::Row)
        };
        Self { follows_words: cells.len() < text.len(), ..Self::new(number, kind, text, fields) }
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

/// Cuts a line at its separators and spaces. Brackets count as spaces. Two separators with nothing
/// between them give an empty word.
pub fn split(text: &str) -> Vec<&str> {
    let has = |wanted: u8| text.bytes().fold(false, |found, byte| found | (byte == wanted));
    // A sheet that writes the number 1 as `1,0` has semicolons or tabs between its cells.
    let is_decimal = |word: &&str| matches!(word.trim().split_once(','), Some(("0" | "1", zeros)) if zeros.parse() == Ok(0));
    let has_decimal_commas =
        (has(b';') || has(b'\t')) && text.split([';', '\t']).filter(is_decimal).count() > 1;
    let commas_separate = !has_decimal_commas;
    // Where there are other separators, a tab is only a wide space.
    let has_other_separator = || has(b';') || has(b'|') || has(b',') && commas_separate;
    let has_only_spaces_inside = || !text.trim().contains('\t') && text.trim().contains(' ');
    let tabs_separate = has(b'\t') && !has_other_separator() && !has_only_spaces_inside();
    let mut words = Vec::with_capacity(text.len().min(MAX_WHOLE_FIELDS));
    let (mut start, mut words_before_field) = (0, 0);
    for at in 0..=text.len() {
        let is_separator = match text.as_bytes().get(at) {
            None | Some(b';' | b'|') => true,
            Some(b',') if commas_separate => true,
            Some(b'\t') => tabs_separate,
            Some(&byte) if byte == b' ' || byte == b'\n' || is_bracket(byte) => false,
            Some(_) => continue,
        };
        if start < at || is_separator && words.len() == words_before_field {
            let is_empty_cell = matches!(text.as_bytes()[start..at], [0]);
            words.push(if is_empty_cell { "" } else { &text[start..at] });
        }
        if is_separator {
            words_before_field = words.len();
        }
        start = at + 1;
        // A longer row is refused, so the rest of it does not matter.
        if words.len() > 2 * MAX_SIDE {
            break;
        }
    }
    words
}

pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | 2 | 3)
}

/// Removes a prompt or a name, such as `Your move?` or `Row 2:`.
fn without_leading_words<'a>(text: &'a str, symbols: &Symbols) -> &'a str {
    let ends_words = |pair: &[u8]| matches!(pair, [b':' | b'?' | b'>' | b'=', b' ' | b'\t']);
    let starts_with_word = |start: &str| {
        split(start)
            .iter()
            .find(|word| !word.is_empty())
            .is_some_and(|word| !symbols.field(word).is_cell())
    };
    match text.as_bytes().windows(2).rposition(ends_words) {
        Some(end) if starts_with_word(&text[..=end]) => &text[end + 2..],
        _ => text,
    }
}

/// A rule has only the marks that draw lines, and at most one of those that may be cells.
fn is_rule(text: &str) -> bool {
    let is_drawing =
        |mark: char| "=+:|".contains(mark) || mark.is_whitespace() || is_box_drawing(mark);
    let mut marks = text.chars().filter(|&mark| !is_drawing(mark));
    marks.next().is_none_or(|first| "-_~*#".contains(first) && marks.all(|mark| mark == first))
}

/// Even where spaces are water, a table with separators is read as a table.
fn is_drawn(text: &str, symbols: &Symbols) -> bool {
    symbols.spaces_are_water
        && !text.contains([',', ';', '\t', '[', ']'])
        && !text.contains("---")
        && text.matches('|').count() < 3
        && !symbols.has_word(text)
}

/// Returns `None` if the line is not a row. If its longest word is a run of cells, the field of
/// that word is replaced by those cells.
fn row_form(words: &[&str], fields: &mut Vec<Field>, symbols: &Symbols) -> Option<Form> {
    let cells = fields.iter().filter(|field| field.is_cell()).count();
    if cells == fields.len() {
        return (words != [""]).then_some(Form::Apart);
    }
    let unknown = || (0..fields.len()).filter(|&at| !fields[at].is_cell());
    let longest = unknown().max_by_key(|&at| words[at].len())?;

    let is_only_run = unknown().all(|at| at == longest || words[at] != words[longest]);
    if words[longest].chars().count() >= cells && is_only_run && !symbols.has_word(words[longest]) {
        let run: Vec<Field> = symbols.characters(words[longest]).take(2 * MAX_SIDE).collect();
        if run.iter().all(Field::is_cell) {
            fields.splice(longest..=longest, run);
            return Some(Form::SideBySide);
        }
    }
    // The first word may be the name of the row, unless it is a title among empty fields.
    let written_cells = fields.iter().filter(|field| field.is_cell() && !field.is_empty()).count();
    let first_word = words.iter().position(|word| !word.is_empty()).filter(|_| written_cells > 1);
    if 2 * cells < fields.len()
        || unknown().any(|at| Some(at) != first_word && symbols.has_word(words[at]))
    {
        return None;
    }
    // Where every other symbol is a ship, ships may be numbered past 9.
    for field in
        fields.iter_mut().filter(|field| !field.is_cell() && symbols.others == Meaning::Ship)
    {
        if field.text().parse().is_ok_and(|number: u8| number > 9) {
            field.meaning = Meaning::Ship;
        }
    }
    Some(Form::Apart)
}

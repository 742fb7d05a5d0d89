//! Rule 3: a line is cut at its separators, or is one run of cells side by side.
//!
//! ```text
//! 1, 0, 0        apart           1 0 0
//! A | ##. |      side by side    A # # . and an empty field
//! Row 2: X . .   apart           X . .
//! Player 1       not a row
//! ```

use crate::bare::cut::{is_rule, split, without_leading_words};
use crate::bare::labels::is_header;
use crate::bare::line::{Form, Kind, TextLine};
use crate::bare::symbols::{Field, Meaning, Symbols, is_box_drawing};

pub fn read_line(number: u64, text: &str, symbols: &Symbols) -> TextLine {
    let cells = without_leading_words(text, symbols);
    let words = split(cells);
    let mut fields: Vec<Field> = words.iter().map(|word| symbols.field(word)).collect();
    let is_drawing = |mark| matches!(mark, '+' | '=' | ':') || is_box_drawing(mark);
    let kind = if is_rule(text) && text.contains(is_drawing) && !fields[0].is_named {
        Kind::Other
    } else if is_header(&fields, symbols) {
        Kind::Labels
    } else if is_drawn(text, symbols) {
        fields = symbols.characters(&text.replace('|', " ")).collect();
        Kind::Row(Form::Drawn)
    } else {
        row_form(&words, &mut fields, symbols).map_or(Kind::Other, Kind::Row)
    };
    let mut read = TextLine::new(number, kind, text, fields);
    read.line.follows_words = cells.len() < text.len();
    read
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
        let run: Vec<Field> = symbols.characters(words[longest]).collect();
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

//! Rule 3: a line is cut at its separators, or is one run of cells side by side.
//!
//! ```text
//! 1, 0, 0        apart           1 0 0
//! A | ##. |      side by side    A # # . and an empty field
//! Row 2: X . .   apart           X . .
//! Player 1       not a row
//! ```

use crate::bare::cut::{is_rule, split, without_leading_words};
use crate::bare::labels::count_labels;
use crate::bare::line::{Form, Line};
use crate::bare::symbols::{Field, Meaning, Symbols, is_box_drawing};

pub fn read_line(text: &str, symbols: &Symbols) -> Line {
    let cells = without_leading_words(text, symbols);
    let words = split(cells);
    let mut fields: Vec<Field> = words.iter().map(|word| symbols.field(word)).collect();
    let is_drawing = |mark| matches!(mark, '+' | '=' | ':') || is_box_drawing(mark);
    let labels = count_labels(&words, &fields, symbols);
    let form = if is_rule(text) && text.contains(is_drawing) && !fields[0].is_named {
        None
    } else if is_drawn(text, symbols) && (labels.is_some() || !symbols.has_word(text)) {
        fields = symbols.characters(&text.replace('|', " ")).collect();
        Some(Form::Drawn)
    } else {
        row_form(&words, &mut fields, symbols)
    };
    let mut line = Line::new(form, text, &fields);
    line.labels = labels;
    line.follows_words = cells.len() < text.len();
    line.first_word = symbols.first_field(&if line.follows_words { split(text) } else { words });
    line
}

/// Even where spaces are water, a table with separators is read as a table.
fn is_drawn(text: &str, symbols: &Symbols) -> bool {
    symbols.spaces_are_water
        && !text.contains([',', ';', '\t', '[', ']'])
        && !text.contains("---")
        && text.matches('|').count() < 3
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
        if field.text().parse::<u8>().is_ok() && !field.text().starts_with(['0', '+']) {
            field.meaning = Meaning::Ship;
        }
    }
    Some(Form::Apart)
}

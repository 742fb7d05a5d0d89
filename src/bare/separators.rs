//! Finds what separates the words of a line: spaces, commas, tabs, bars or brackets.

use crate::bare::symbols::{Symbols, UNFAMILIAR};

pub const BARS: [char; 3] = ['|', '│', '║'];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LineKind {
    /// A line such as `+---+---+`.
    Rule,
    /// A markdown fence, or the end of a list of rows.
    End,
    #[default]
    Spaces,
    Tabs,
    /// Commas or semicolons separate the words.
    Commas,
    /// The fields before the first bar and after the last are words too.
    Bars,
    /// A row from some code. It is `nested` if it lies in a list of rows.
    List {
        nested: bool,
    },
}

/// Finds what separates the words of a line, and hands each word to `add`.
pub fn cut<'a>(text: &'a str, symbols: &Symbols, mut add: impl FnMut(&'a str)) -> LineKind {
    let trimmed = text.trim();
    if trimmed.starts_with("```") {
        return LineKind::End;
    } else if is_rule(trimmed, symbols) {
        return LineKind::Rule;
    } else if text.contains(BARS) {
        return cut_at_bars(text, symbols, add);
    } else if let Some(cells) = bracketed_cells(trimmed) {
        cells.into_iter().for_each(add);
        return LineKind::Commas;
    }
    // R writes its labels as `[,1]` and `[1,]`, with commas that separate nothing.
    let delimiter =
        [';', ',', '\t'].into_iter().find(|&mark| text.contains(mark) && !trimmed.starts_with('['));
    match delimiter {
        Some(delimiter) if delimiter != '\t' || has_tab_fields(text, symbols) => {
            text.split(delimiter).for_each(add);
            if delimiter == '\t' { LineKind::Tabs } else { LineKind::Commas }
        }
        _ => {
            trimmed.split_ascii_whitespace().for_each(&mut add);
            LineKind::Spaces
        }
    }
}

fn cut_at_bars<'a>(text: &'a str, symbols: &Symbols, add: impl FnMut(&'a str)) -> LineKind {
    let filled: Vec<_> = text.split(BARS).map(unquoted).filter(|field| !field.is_empty()).collect();
    // The bars may be only a frame around the cells, or only set the labels apart.
    let is_one_packed_row =
        matches!(filled[..], [word] if word.chars().count() > 1 && symbols.id(word) == UNFAMILIAR);
    if (is_one_packed_row && text.matches(BARS).count() <= 2)
        || filled.iter().any(|field| field.contains([' ', '\t']))
    {
        filled.into_iter().flat_map(str::split_whitespace).for_each(add);
        return LineKind::Spaces;
    }
    text.split(BARS).for_each(add);
    LineKind::Bars
}

/// The cells of a line such as `[1][0][ ]`, after its label if it has one.
fn bracketed_cells(text: &str) -> Option<Vec<&str>> {
    let (open, close) = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find(|&(_, close)| text.ends_with(close))?;
    let (label, rest) = text.split_once(open)?;
    let mut cells = Vec::from_iter(label.strip_suffix(' ').map(str::trim));
    for cell in rest.split(open) {
        cells.push(cell.trim_end().strip_suffix(close)?.trim());
    }
    // A title such as `Board (1)` has a word and one pair of brackets.
    let has_label = label.ends_with(' ') && cells.len() > 2;
    ((label.is_empty() || has_label) && !cells.iter().any(|cell| cell.contains([' ', ','])))
        .then_some(cells)
}

/// Tabs around a whole row only indent it or trail it, but `10<tab><tab>` is row 10 of a table.
fn has_tab_fields(text: &str, symbols: &Symbols) -> bool {
    let word = unquoted(text);
    let is_whole_row =
        !word.contains('\t') && word.chars().count() > 1 && symbols.id(word) == UNFAMILIAR;
    let is_label = text.starts_with(word) && text.ends_with("\t\t");
    let has_spaces = text.contains(' ') && text.split('\t').any(|field| field.trim().contains(' '));
    !has_spaces && (!is_whole_row || is_label)
}

pub fn unquoted(word: &str) -> &str {
    let word = word.trim_ascii();
    match word.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => word[1..word.len() - 1].trim_ascii(),
        _ => word,
    }
}

/// Whether this is a line such as `+---+---+` or `|:--|--:|`, which no row can be.
fn is_rule(text: &str, symbols: &Symbols) -> bool {
    let is_box = |mark: char| ('\u{2500}'..='\u{257f}').contains(&mark) && !BARS.contains(&mark);
    let is_drawing = |mark: char| "+-=: ".contains(mark) || BARS.contains(&mark) || is_box(mark);
    if !text.chars().all(is_drawing)
        || text.split_inclusive(|_| true).all(|mark| symbols.id(mark) != UNFAMILIAR)
    {
        return false;
    }
    let has_joint = text.contains(['+', ':']) || text.trim_matches(BARS).contains(BARS);
    let has_stroke = ["--", "==", "-+", "-:", ":-"].iter().any(|stroke| text.contains(stroke));
    (has_joint && has_stroke) || text.contains(is_box)
}

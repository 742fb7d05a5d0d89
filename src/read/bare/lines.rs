//! Tables and pictures, where each line is a row: CSV, TSV, markdown, or cells and blanks.

use super::error::Located;
use super::row::{self, Gap, Row, Separator};
use super::symbols::Symbols;
use super::text;
use std::mem::take;

const BARS: [char; 3] = ['|', '│', '║'];

pub fn read(text: impl Iterator<Item = char>, symbols: &Symbols) -> Located<Vec<Row>> {
    let mut rows = Vec::new();
    let mut gap = Gap::default();
    for line in text::lines(text) {
        let (number, line) = line?;
        let row = split(number, &line);
        if row.words().next().is_none() {
            gap.empty_lines += 1;
        } else if is_rule(line.trim(), symbols) {
            gap.rules += 1;
        } else {
            row::push(&mut rows, row.after(take(&mut gap)))?;
        }
    }
    Ok(without_ruling(rows, symbols))
}

pub fn split(number: u64, line: &str) -> Row {
    let (words, separator) =
        barred(line).or_else(|| delimited(line)).unwrap_or_else(|| spaced(line));
    let mut row = Row::new(number, &words, separator);
    row.has_bars = line.contains(BARS);
    row
}

type Words<'a> = (Vec<&'a str>, Separator);

fn barred(line: &str) -> Option<Words<'_>> {
    let line = Some(line.trim()).filter(|line| line.contains(BARS))?;
    let inside = line.strip_prefix(BARS).unwrap_or(line);
    let inside = inside.strip_suffix(BARS).unwrap_or(inside);
    let fields: Vec<_> = inside.split(BARS).map(unquoted).collect();
    // The bars may be only a frame, or set off the labels.
    if fields.len() == 1 || fields.iter().any(|field| field.contains(' ')) {
        let (_, spacing) = spaced(inside);
        return Some((fields.into_iter().flat_map(str::split_whitespace).collect(), spacing));
    }
    Some((fields, Separator::Bars))
}

fn delimited(line: &str) -> Option<Words<'_>> {
    // R's labels, `[,1]` and `[1,]`, have commas that separate nothing.
    let is_from_r = line.trim_start().starts_with('[');
    let delimiter = [';', ',', '\t'].into_iter().find(|&mark| line.contains(mark) && !is_from_r)?;
    let fields: Vec<_> = line.split(delimiter).map(unquoted).collect();
    if delimiter != '\t' {
        return Some((fields, Separator::Commas));
    }
    // Tabs around a whole row only indent or trail it, but `10<tab><tab>` is row 10.
    let row = line.trim();
    let is_whole = !row.contains('\t') && unquoted(row).chars().count() > 1;
    let is_first_field = line.starts_with(row) && fields.len() > 2;
    let is_cell = Symbols::default().unpack(unquoted(row)).len() == 1;
    let has_blanks = fields.iter().any(|field| field.contains(' '));
    (!has_blanks && (!is_whole || is_first_field || is_cell)).then_some((fields, Separator::Tabs))
}

fn spaced(line: &str) -> Words<'_> {
    let indent = line.len() - line.trim_start().len();
    let separator = Separator::Blanks { indent, wide: line.trim().contains("  ") };
    (line.split_whitespace().map(unquoted).collect(), separator)
}

fn unquoted(word: &str) -> &str {
    let word = word.trim();
    let inside = |quote: char| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(word, str::trim)
}

/// A fence, or a line such as `+---+---+` or `|:--|--:|`, which no row can be.
fn is_rule(line: &str, symbols: &Symbols) -> bool {
    let is_box = |mark: char| ('\u{2500}'..='\u{257f}').contains(&mark) && !BARS.contains(&mark);
    let is_ruling = |mark: char| "+-=: ".contains(mark) || BARS.contains(&mark) || is_box(mark);
    let has_joint = line.contains(['+', ':']) || line.trim_matches(BARS).contains(BARS);
    let has_stroke = ["--", "==", "-+", "-:", ":-"].iter().any(|stroke| line.contains(stroke));
    let is_drawn = (has_joint && has_stroke) || line.contains(is_box);
    line.starts_with("```") || (is_drawn && line.chars().all(is_ruling) && !symbols.is_cells(line))
}

/// Takes out the lines that only the rest of the table shows to be no rows.
fn without_ruling(rows: Vec<Row>, symbols: &Symbols) -> Vec<Row> {
    let Some(model) = rows.iter().rfind(|row| !row.is_empty() && !is_dashes(row)) else {
        return rows;
    };
    let separator = model.separator;
    let width = model.words().count();
    let is_barred = model.has_bars;
    let others = || rows.iter().filter(|row| !is_dashes(row)).flat_map(|row| row.cells(0, symbols));
    // Under its heading, a markdown table may have `|-|-|`. That is a row if dashes are the water.
    let may_be_markdown = separator == Separator::Bars
        && others().all(|cell| cell != "-")
        && others().any(|cell| symbols.meaning(cell) == Some(false));
    let mut kept = Vec::new();
    let mut gap = Gap::default();
    for row in rows {
        gap += row.gap;
        let is_under_heading =
            kept.iter().rev().take_while(|above: &&Row| above.has_bars).take(2).count() == 1;
        let fits = row.separator == separator && row.words().count() == width;
        if row.is_empty() && row.separator == Separator::Tabs && !fits {
            gap.empty_lines += 1;
        } else if is_barred
            && is_dashes(&row)
            && (!row.has_bars || (may_be_markdown && is_under_heading))
        {
            gap.rules += 1;
        } else {
            kept.push(row.after(take(&mut gap)));
        }
    }
    kept
}

fn is_dashes(row: &Row) -> bool {
    row.words().all(|word| !word.is_empty() && word.trim_matches(['-', '=']).is_empty())
}

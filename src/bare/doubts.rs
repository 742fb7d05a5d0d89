//! Rule 6, for the block itself: the ways in which a row or a column may have been lost or gained.

use crate::bare::cut::split;
use crate::bare::error::{self, Located};
use crate::bare::line::{Form, Line, TextLine};
use crate::bare::symbols::Field;
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;
use crate::support::language::Language;

/// Refuses the line, if there is one, for this cause.
fn refuse(line: Option<&Line>, cause: fn(Language) -> String) -> Located<()> {
    line.map_or(Ok(()), |line| Err(line.refusal(cause)))
}

/// Refuses a table that has a second reading, whatever its shape is.
pub fn check_any(table: &Table<'_>) -> Located<()> {
    let (block, rows, symbols) = (table.block, table.rows, &table.symbols);
    let first_if = |is_so: bool| rows.first().filter(|_| is_so);
    refuse(first_if(table.columns.len() > MAX_SIDE), error::long_line)?;
    refuse(
        first_if(symbols.len() > 3 && !symbols.iter().any(|symbol| symbol.is_named)),
        error::no_named_symbol,
    )?;
    refuse(rows.last().filter(|_| block.is_opened() && !block.is_closed()), error::open_list)?;
    // This is the end of an earlier row, which could not be read.
    refuse(
        Some(&block.before.line)
            .filter(|_| rows[0].is_list() && block.before.text.trim_end().ends_with("],")),
        error::stray_row,
    )?;
    if table.form() == Form::Drawn {
        return Ok(());
    } else if !symbols.iter().any(Field::is_written_water) {
        // A large block of ships that is evenly spaced is only lined up.
        let is_small = rows.len().min(table.columns.len()) < 3;
        let has_wide_gap = |at: usize| {
            block.texts.get(at).map_or(is_small, |text| {
                is_small && (text.starts_with(' ') || text.trim_end().contains("  "))
                    || is_uneven(text, table)
            })
        };
        if symbols.iter().all(Field::is_ship) {
            let row = (0..block.rows.len()).find(|&at| has_wide_gap(at));
            refuse(row.map(|at| &block.rows[at]), error::spaces_or_water)?;
        }
        return refuse(
            first_if(block.between.as_ref().is_some_and(|rule| rule.line.is_blank())),
            error::parted_rows,
        );
    }
    // Text outside the outer bar of one row takes the place of an empty field.
    let has_blank = |row: &&Line| row.has_bars && table.cells_of(row).any(Field::is_empty);
    refuse(rows.iter().find(has_blank), error::stray_row)?;
    // A first column with no label above it holds labels, although they do not count.
    let has_one_label_less =
        |header: &TextLine| header.line.written().count() + 1 == table.columns.len();
    refuse(
        first_if(
            table.set_aside.is_empty() && block.header.as_ref().is_some_and(has_one_label_less),
        ),
        error::edge_or_cells,
    )
}

/// Refuses a table that is not square and that has a second reading.
pub fn check_not_square(table: &Table<'_>, has_many: bool) -> Located<()> {
    let (block, rows) = (table.block, table.rows);
    let first_if = |is_so: bool| rows.first().filter(|_| is_so);
    refuse(first_if(has_odd_edge(table) || has_odd_labels(table)), error::edge_or_cells)?;
    refuse(first_if(may_be_flat(table, has_many)), error::flat)?;
    if block.is_closed() {
        return Ok(());
    }
    let some_have_no_words = rows.iter().any(|row| !row.follows_words);
    refuse(rows.iter().find(|row| row.follows_words && some_have_no_words), error::title_or_row)?;
    let is_grid = |rule: &TextLine| !rule.line.is_blank() && rows[0].has_bars;
    refuse(first_if(!block.between.as_ref().is_none_or(is_grid)), error::parted_rows)?;
    refuse(first_if(has_gap(table)), error::gap)
}

/// Whether the outer rows or columns have ships, and share no symbol with the other cells. They may
/// be a part of a frame, a title or a list of totals.
fn has_odd_edge(table: &Table<'_>) -> bool {
    let is_odd = |edge_rows: &[usize], edge_columns: &[usize]| {
        let mut parts = [Vec::new(), Vec::new()];
        for (row, line) in table.rows.iter().enumerate() {
            for at in table.cells.clone().filter(|&at| !line.fields[at].is_empty()) {
                let part =
                    &mut parts[usize::from(edge_rows.contains(&row) || edge_columns.contains(&at))];
                if !part.contains(&line.fields[at]) {
                    part.push(line.fields[at]);
                }
            }
        }
        let [inside, edge] = parts;
        edge.iter().any(Field::is_ship)
            && !inside.is_empty()
            && !edge.iter().any(|symbol| inside.contains(symbol))
    };
    let (rows, columns) = ([0, table.rows.len() - 1], [table.cells.start, table.cells.end - 1]);
    table.symbols.len() > 2
        && [0..1, 1..2, 0..2]
            .into_iter()
            .any(|sides| is_odd(&rows[sides.clone()], &[]) || is_odd(&[], &columns[sides]))
}

/// Whether labels may have been taken for cells, or cells for labels.
fn has_odd_labels(table: &Table<'_>) -> bool {
    let may_be_ships = |labels: Vec<&Field>| {
        // With `--water 0`, the labels 3 2 1 may be ships, but not if every other ship is an X.
        let ships: Vec<&Field> = table.symbols.iter().filter(|symbol| symbol.is_ship()).collect();
        labels.iter().all(|label| label.is_cell())
            && labels.iter().any(|label| label.is_ship())
            && !matches!(ships[..], [only] if !only.is_digit())
    };
    match (&table.block.header, &table.set_aside[..]) {
        // One or two rows are too few to show that their labels count.
        (Some(header), []) => table.rows.len() < 3 || may_be_ships(header.line.written().collect()),
        (Some(header), [_, _, ..]) => header.line.written().count() != table.columns.len(),
        (None, &[at]) => may_be_ships(table.column(at).collect()),
        _ => false,
    }
}

/// Whether each row may be a whole board in one line. A single row must be in a list of rows.
fn may_be_flat(table: &Table<'_>, has_many: bool) -> bool {
    let (height, length) = (table.rows.len(), table.columns.len());
    let is_square =
        length >= 9 && length.isqrt().pow(2) == length && !table.symbols.iter().all(Field::is_ship);
    if table.rows[0].is_list() && height == 1 {
        return !table.block.before.text.ends_with(['[', '{']);
    }
    is_square && !table.block.is_closed() && (height == 1 || has_many && length > height + 4)
}

/// Whether an empty column or a wider space may part two boards that stand side by side.
fn has_gap(table: &Table<'_>) -> bool {
    let is_wide = table.columns.len() >= 2 * table.rows.len().max(3);
    table.symbols.iter().any(Field::is_written_water)
        && (table.cells.clone().any(|at| table.is_empty_column(at))
            || is_wide && table.block.texts.first().is_some_and(|text| is_uneven(text, table)))
}

/// Whether the text between two cells of a row is not always the same.
fn is_uneven(mut rest: &str, table: &Table<'_>) -> bool {
    let mut gaps = Vec::new();
    for word in split(rest).into_iter().filter(|word| !word.is_empty()).take(table.cells.end) {
        let Some((gap, after)) = rest.split_once(word) else { break };
        gaps.push(gap);
        rest = after;
    }
    gaps.windows(2).skip(table.cells.start + 1).any(|pair| pair[0] != pair[1])
}

/// Refuses a run of square boards with nothing between them, if it can be cut in another way. A
/// rule between boards may look like a row, and an empty column may be water or a margin.
pub fn check_run(table: &Table<'_>) -> Located<()> {
    let (rows, side) = (table.rows, table.columns.len());
    let may_be_rule = |row: &Line| row.is_rule || row.written().all(|field| field.text() == "-");
    let has_rules = |(first, period): (usize, usize)| {
        (rows.len() + 2) % period <= 2 && rows.iter().skip(first).step_by(period).all(may_be_rule)
    };
    let has_second_cut = [(0, side + 1), (side, side + 1), (0, side + 2)]
        .into_iter()
        .any(has_rules)
        || [table.cells.start, table.cells.end - 1].into_iter().any(|at| table.is_empty_column(at));
    refuse(rows.first().filter(|_| has_second_cut), error::uneven_run)
}

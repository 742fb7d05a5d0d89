//! Rule 8, for the block itself: the ways in which a row or a column may have been lost or gained.

use std::collections::HashSet;

use crate::bare::cut::split;
use crate::bare::error::{Cause, Located};
use crate::bare::labels::{counts, label, start_differently};
use crate::bare::line::{Form, Line};
use crate::bare::symbols::{Field, Symbols};
use crate::bare::table::Table;
use crate::bare::text::MAX_SIDE;

/// Refuses the line, if there is one, for this cause.
fn refuse(line: Option<&Line>, cause: Cause) -> Located<()> {
    line.map_or(Ok(()), |line| Err(line.refusal(cause)))
}

/// Refuses a table that has a second reading, whatever its shape is.
pub fn check_any(table: &Table<'_>, named: &Symbols) -> Located<()> {
    let Table { block, rows, symbols, .. } = table;
    table.refuse_if(table.columns.len() > MAX_SIDE, Cause::LongLine)?;
    refuse(rows.last().filter(|_| block.is_opened() && !block.is_closed()), Cause::OpenList)?;
    // This is the end of an earlier row, which could not be read.
    if rows[0].is_list() && block.before.text.trim_end().ends_with("],") {
        return Err(block.before.line.refusal(Cause::StrayRow));
    }
    table.refuse_if(has_unread_ships(table, named), Cause::UnreadShips)?;
    refuse(odd_name(table), Cause::TitleOrRow)?;
    refuse(rows.last().filter(|row| may_be_text(table.cells_of(row))), Cause::EdgeOrCells)?;
    table.refuse_if(
        may_be_text(table.cells_of(&rows[0]))
            || may_be_text(table.column(table.cells.start))
            || labels_may_be_ships(table),
        Cause::EdgeOrCells,
    )?;
    table.refuse_if(named.has_ship_option && has_doubled_cells(table), Cause::DoubledCells)?;
    if table.form() == Form::Drawn {
        return Ok(());
    } else if symbols.iter().any(Field::is_written_water) {
        // Text outside the outer bar of one row takes the place of an empty field.
        let has_blank = |row: &&Line| row.has_bars && table.cells_of(row).any(Field::is_empty);
        return refuse(rows.iter().find(has_blank), Cause::StrayRow);
    } else if symbols.iter().all(Field::is_ship) {
        // A large block of ships that is evenly spaced is only lined up.
        let is_small = rows.len().min(table.columns.len()) < 3;
        for (row, text) in block.rows.iter().zip(&block.texts) {
            if is_small && (text.starts_with(' ') || text.trim_end().contains("  "))
                || is_uneven(text, table)
            {
                return Err(row.refusal(Cause::SpacesOrWater));
            }
        }
    }
    // Each cell of `|X||X|| |` has its own two bars, and nothing is between two cells.
    let has_double_bars = block.texts.iter().any(|text| text.contains("||"))
        && table.cells.clone().skip(1).step_by(2).all(|at| table.is_empty_column(at));
    table.refuse_if(has_double_bars, Cause::SpacedShips)?;
    refuse(
        block.between.as_ref().map(|rule| &rule.line).filter(|rule| rule.is_blank()),
        Cause::PartedRows,
    )
}

/// Refuses a table that is not square and that has a second reading.
pub fn check_not_square(table: &Table<'_>, has_many: bool) -> Located<()> {
    let Table { block, rows, .. } = table;
    if block.labels().is_some() && !table.set_aside.is_empty() {
        // Labels above and at the side have settled every row and column.
        return Ok(());
    }
    table.refuse_if(has_odd_edge(table) || counts(table.cells_of(&rows[0])), Cause::EdgeOrCells)?;
    table.refuse_if(may_be_flat(table, has_many), Cause::Flat)?;
    if block.is_closed() {
        return Ok(());
    }
    let between = block.between.as_ref().map(|rule| &rule.line);
    refuse(between.filter(|rule| rule.is_blank() || !rows[0].has_bars), Cause::PartedRows)?;
    table.refuse_if(has_gap(table), Cause::Gap)
}

/// Whether no cell is a ship, although the text has a symbol of `--ship`, or the water has a hole.
/// A symbol such as `██` or `[]` has then been cut apart.
fn has_unread_ships(table: &Table<'_>, named: &Symbols) -> bool {
    let has_hole = table.symbols.len() > 1 && table.symbols.contains(&Field::EMPTY);
    !table.symbols.iter().any(Field::is_ship)
        && (has_hole || table.block.texts.iter().any(|text| named.has_chosen_ship(text)))
}

/// Whether the table may be a square board in which each cell is drawn twice, to make it look
/// square on a screen. A label above each column shows that it is not.
///
/// ```text
/// ▓▓░░░░                ▓░░
/// ░░░░░░    may mean    ░░░
/// ░░▓▓▓▓                ░▓▓
/// ```
fn has_doubled_cells(table: &Table<'_>) -> bool {
    let Table { block, rows, columns, .. } = table;
    let has_no_separators = || match table.form() {
        Form::Apart => false,
        Form::SideBySide | Form::Drawn => true,
        // A list may be written as `"##.."` or as `"#,#,.,."`.
        Form::List(_) => block.texts.iter().any(|text| split(text).len() < columns.len()),
    };
    rows.len() >= 3
        && columns.len() == 2 * rows.len()
        && block.labels().is_none()
        && has_no_separators()
        && columns.chunks(2).all(|two| table.column(two[0]).eq(table.column(two[1])))
}

/// A row whose words are not like those of the others, as `Total:` is not like `Row 3:`. In a square
/// board, a prompt may stand before any row but the last.
fn odd_name<'a>(table: &Table<'a>) -> Option<&'a Line> {
    let name = |row: &Line| {
        row.follows_words.then(|| label(row.first_word.text()).is_none().then_some(row.first_word))
    };
    let (rows, last) = (table.rows, table.rows.len() - 1);
    let suspects = &rows[if table.is_square() { last } else { 0 }..];
    suspects.iter().find(|row| !table.block.is_closed() && name(row) != name(&rows[last / 2]))
}

/// Whether an edge has no named water, and three different symbols in a row that no option names.
/// It may be labels in another alphabet, a title with spaced letters, or a list of numbers.
fn may_be_text<'a>(edge: impl Iterator<Item = &'a Field>) -> bool {
    let edge: Vec<Field> = edge.copied().collect();
    let is_odd = |three: &[Field]| {
        three.iter().all(|cell| !cell.is_named && !cell.is_empty())
            && start_differently(three.iter())
    };
    edge.windows(3).any(is_odd) && edge[1..].iter().all(|cell| cell.is_ship() || !cell.is_named)
}

/// Whether the outer rows or columns have ships, and share no symbol with the other cells. They may
/// be a part of a frame, a title or a list of totals.
fn has_odd_edge(table: &Table<'_>) -> bool {
    let is_odd = |edge_rows: &[usize], edge_columns: &[usize]| {
        let part = |is_edge: bool| {
            let places = (0..table.rows.len())
                .flat_map(|row| table.cells.clone().map(move |column| (row, column)));
            places
                .filter(move |(row, column)| {
                    is_edge == (edge_rows.contains(row) || edge_columns.contains(column))
                })
                .map(|(row, column)| table.rows[row][column])
                .filter(|cell| !cell.is_empty())
        };
        let edge: HashSet<Field> = part(true).collect();
        edge.iter().any(Field::is_ship)
            && part(false).next().is_some()
            && !part(false).any(|cell| edge.contains(&cell))
    };
    let (rows, columns) = ([0, table.rows.len() - 1], [table.cells.start, table.cells.end - 1]);
    table.symbols.len() > 2
        && [0..1, 1..2, 0..2]
            .into_iter()
            .any(|sides| is_odd(&rows[sides.clone()], &[]) || is_odd(&[], &columns[sides]))
}

/// Whether a column that was taken for labels may be cells, and nothing shows that it is not.
fn labels_may_be_ships(table: &Table<'_>) -> bool {
    // With `--water 0`, the labels 3 2 1 may be ships, but not if every other ship is an X.
    let ships: Vec<&Field> = table.symbols.iter().filter(|symbol| symbol.is_ship()).collect();
    let has_one_ship_symbol = matches!(ships[..], [only] if !only.is_digit());
    let may_be_ships = |&at: &usize| {
        table.column(at).all(|label| label.is_named || label.is_cell() && !has_one_ship_symbol)
            && table.column(at).any(Field::is_ship)
    };
    // A few cells may count by chance, even if the rest is square without them.
    table.block.labels().is_none()
        && !(table.is_square() && table.rows.len() > 4)
        && table.set_aside.iter().any(may_be_ships)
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
fn is_uneven(mut text: &str, table: &Table<'_>) -> bool {
    let mut gaps = Vec::new();
    for word in split(text).into_iter().filter(|word| !word.is_empty()).take(table.cells.end) {
        let Some((between, rest)) = text.split_once(word) else { break };
        gaps.push(between);
        text = rest;
    }
    gaps.windows(2).skip(table.cells.start + 1).any(|pair| pair[0] != pair[1])
}

/// Refuses a run of square boards with nothing between them, if it can be cut in another way. A
/// rule between boards may look like a row, and an empty column may be water or a margin.
pub fn check_run(table: &Table<'_>) -> Located<()> {
    let (rows, side) = (table.rows, table.columns.len());
    let may_be_rule =
        |row: &Line| row.is_rule || row.written().iter().all(|field| field.text() == "-");
    let has_rules = |(first, period): (usize, usize)| {
        (rows.len() + 2) % period <= 2 && rows.iter().skip(first).step_by(period).all(may_be_rule)
    };
    let has_second_cut =
        [(0, side + 1), (side, side + 1), (0, side + 2)].into_iter().any(has_rules)
            || table.is_empty_column(table.cells.start)
            || table.is_empty_column(table.cells.end - 1);
    table.refuse_if(has_second_cut, Cause::UnevenRun)
}

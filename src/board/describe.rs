//! A board's faults in words, and its picture with the faulty cells marked.

use super::cell::Cell;
use super::faults::{Fault, Findings, MAX_LISTED_SHIPS};
use super::fill::Component;
use super::grid::Grid;
use super::picture::{Colour, Glyph, Viewport};
use crate::board::cell::row_and_column;
use crate::support::language::{Language, phrases};
use crate::support::text::list;
use crate::support::wrap::{MAX_LINE_WIDTH, wrap, wrap_list};

phrases! {
    bent(size: usize, cells: &str)
        "no es recto: {size} casillas unidas no están en una misma fila o columna: {cells}"
        "no és recte: {size} caselles unides no són en una mateixa fila o columna: {cells}"
        "bent: {size} joined cells are not in one row or column: {cells}"
    touching(upper: Cell, lower: Cell)
        "contacto: {upper} y {lower} se tocan por una esquina"
        "contacte: {upper} i {lower} es toquen per una cantonada"
        "touching: {upper} and {lower} meet at a corner"
    one_missing(length: u32)
        "falta: 1 barco de longitud {length}"
        "falta: 1 vaixell de llargada {length}"
        "missing: 1 ship of length {length}"
    many_missing(count: usize, length: u32)
        "faltan: {count} barcos de longitud {length}"
        "falten: {count} vaixells de llargada {length}"
        "missing: {count} ships of length {length}"
    one_extra(length: u32, ships: &str)
        "sobra: 1 barco de longitud {length}: {ships}"
        "sobra: 1 vaixell de llargada {length}: {ships}"
        "extra: 1 ship of length {length}: {ships}"
    many_extra(count: usize, length: u32, ships: &str)
        "sobran: {count} barcos de longitud {length}: {ships}"
        "sobren: {count} vaixells de llargada {length}: {ships}"
        "extra: {count} ships of length {length}: {ships}"
    pub more(count: usize)
        "y {count} más"
        "i {count} més"
        "and {count} more"
    declared() "flota declarada:" "flota declarada:" "fleet declared:"
    found() "barcos encontrados:" "vaixells trobats:" "ships found:"
    no_ships() "ninguno" "cap" "none"
    across(row: usize, first: usize, last: usize)
        "fila {row}, columnas {first}-{last}"
        "fila {row}, columnes {first}-{last}"
        "row {row}, columns {first}-{last}"
    down(first: usize, last: usize, column: usize)
        "filas {first}-{last}, columna {column}"
        "files {first}-{last}, columna {column}"
        "rows {first}-{last}, column {column}"
    too_wide(rows: usize, columns: usize)
        "(el tablero, de {rows}x{columns}, es demasiado ancho para dibujarlo)"
        "(el tauler, de mida {rows}x{columns}, és massa ample per dibuixar-lo)"
        "(the {rows}x{columns} board is too wide to draw)"
}

/// From this column on, the names have two letters and are hard to find, so the numbers are given
/// too.
const PAST_Z: usize = 26;
/// The size of the part of a wide board that is drawn around a fault.
const CROPPED_ROWS: usize = 7;
const CROPPED_COLUMNS: usize = 13;

/// The sizes that were declared, and the ships that are on the board.
pub fn inventory(fleet: &[u32], findings: &Findings, language: Language) -> String {
    let line = |title: String, mut items: Vec<String>, all: usize| {
        if all > items.len() {
            items.push(more(all - items.len(), language));
        } else if all == 0 {
            items.push(no_ships(language));
        }
        wrap_list(&format!("  {title} "), items, MAX_LINE_WIDTH)
    };
    let sizes = fleet.iter().take(MAX_LISTED_SHIPS).map(u32::to_string).collect();
    let ships = findings.ships.iter().map(|found| ship(found, language)).collect();
    line(declared(language), sizes, fleet.len())
        + &line(found(language), ships, findings.ship_count)
}

fn ship(&Component { ends: [first, last], size }: &Component, language: Language) -> String {
    let name = span(&[first, last]);
    let row = first.row + 1;
    let column = first.column + 1;
    let place = match size {
        _ if last.column < PAST_Z => return format!("{name} ({size})"),
        1 => row_and_column(row, column, language),
        _ if first.row == last.row => across(row, column, last.column + 1, language),
        _ => down(row, last.row + 1, column, language),
    };
    format!("{name} ({size}; {place})")
}

fn span([first, last]: &[Cell; 2]) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

/// A line with the row and column numbers of the fault's cells that lie past column Z, if there are
/// any.
fn far_cells(fault: &Fault, language: Language) -> String {
    let mut cells = match fault {
        Fault::Bent { cells, .. } => cells.clone(),
        Fault::Touching(pair) => pair.to_vec(),
        Fault::Extra { ends, .. } => ends.concat(),
        Fault::Missing { .. } => Vec::new(),
    };
    cells.retain(|cell| cell.column >= PAST_Z);
    cells.dedup();
    let numbered = |cell: &Cell| {
        format!("{cell} ({})", row_and_column(cell.row + 1, cell.column + 1, language))
    };
    if cells.is_empty() {
        String::new()
    } else {
        wrap_list("    ", cells.iter().map(numbered), MAX_LINE_WIDTH)
    }
}

/// Writes a line for each fault and then draws the board. If the board is too wide, the part around
/// each fault is drawn instead.
pub fn describe(findings: &Findings, grid: &Grid, language: Language, coloured: bool) -> String {
    let glyph = |cell: Cell| -> Glyph {
        match (grid.get(cell), findings.faulty.get(cell)) {
            (_, true) => ('!', Colour::Red),
            (true, _) => ('#', Colour::Plain),
            _ => ('.', Colour::Faint),
        }
    };
    let whole = Viewport::whole(grid.rows(), grid.columns());
    let fits = whole.fits_screen();
    let mut cropped = false;
    let mut text = String::new();
    for fault in &findings.faults {
        text += &wrap(&format!("  {}", words(fault, language)));
        text += &far_cells(fault, language);
        if let Some(viewport) = crop(fault, grid).filter(|_| !fits) {
            text += &viewport.draw(coloured, glyph);
            cropped = true;
        }
    }
    if findings.omitted > 0 {
        text += &format!("  {}\n", more(findings.omitted, language));
    }
    if fits && grid.rows() > 0 {
        text += &whole.draw(coloured, glyph);
    } else if !fits && !cropped {
        text += &format!("  {}\n", too_wide(grid.rows(), grid.columns(), language));
    }
    text
}

pub fn words(fault: &Fault, language: Language) -> String {
    let ellipsis = |listed: usize, all: usize| if listed < all { ", ..." } else { "" };
    match *fault {
        Fault::Bent { size, ref cells, .. } => {
            bent(size, &(list(cells, ", ") + ellipsis(cells.len(), size)), language)
        }
        Fault::Touching([upper, lower]) => touching(upper, lower, language),
        Fault::Missing { length, count: 1 } => one_missing(length, language),
        Fault::Missing { length, count } => many_missing(count, length, language),
        Fault::Extra { length, count, ref ends } => {
            let ships = list(ends.iter().map(span), ", ") + ellipsis(ends.len(), count);
            match count {
                1 => one_extra(length, &ships, language),
                _ => many_extra(count, length, &ships, language),
            }
        }
    }
}

fn crop(fault: &Fault, grid: &Grid) -> Option<Viewport> {
    let centre = match *fault {
        Fault::Bent { turn, .. } => turn,
        Fault::Touching([upper, _]) => upper,
        Fault::Extra { ref ends, .. } => ends[0][0],
        Fault::Missing { .. } => return None,
    };
    let mut viewport = Viewport::at(Cell {
        row: centre.row.saturating_sub(CROPPED_ROWS / 2),
        column: centre.column.saturating_sub(CROPPED_COLUMNS / 2),
    });
    viewport.scroll_to(centre, (CROPPED_ROWS, CROPPED_COLUMNS), (grid.rows(), grid.columns()));
    Some(viewport)
}

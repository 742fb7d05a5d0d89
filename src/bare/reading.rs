//! How a bare board was read, so that the user can see it.

use crate::bare::line::{Form, Line};
use crate::bare::symbols::{USUAL_SHIP, USUAL_WATER};
use crate::bare::table::Table;
use crate::board::grid::Grid;
use crate::support::escape::quoted;
use crate::support::language::{Language, phrases};
use crate::support::text::list;

const MAX_LISTED_RANGES: usize = 6;

pub struct BareBoard {
    pub grid: Grid,
    pub reading: Reading,
}

/// The first and last line of each of the first few runs of lines that were set aside.
#[derive(Default)]
pub struct LinesAside(pub Vec<(u64, u64)>);

impl LinesAside {
    pub(super) fn add(&mut self, line: u64) {
        let has_room = self.0.len() <= MAX_LISTED_RANGES;
        match self.0.last_mut() {
            Some((_, last)) if *last + 1 >= line => *last = line,
            _ if has_room => self.0.push((line, line)),
            _ => {}
        }
    }
}

pub struct Reading {
    pub rows: usize,
    pub columns: usize,
    /// The symbols that were taken for ship and for water.
    pub ship: Vec<String>,
    pub water: Vec<String>,
    pub lines_aside: LinesAside,
    /// How many columns were set aside at the left and at the right.
    pub margins: [usize; 2],
    /// The first and the last line of the rows.
    pub first_line: u64,
    last_line: u64,
    /// Whether the cells are the characters that stand under a line of labels.
    pub(super) is_under_labels: bool,
    /// Whether each character is a cell, as with `--water " "`, which does not go with `--many`.
    is_drawn: bool,
    /// Whether the board is one of a stream, and is not square.
    is_odd_in_stream: bool,
}

phrases! {
    read_as(size: &str, ship: &str, water: &str)
        "leído como {size}; barco: {ship}; agua: {water}"
        "llegit com a {size}; vaixell: {ship}; aigua: {water}"
        "read as {size}; ship: {ship}; water: {water}"
    no_symbol() "nada" "res" "none"
    lines_set_aside(lines: &str) "; líneas apartadas: {lines}" "; línies apartades: {lines}" "; lines set aside: {lines}"
    columns_set_aside(left: usize, right: usize)
        "; columnas apartadas: {left} a la izquierda, {right} a la derecha"
        "; columnes apartades: {left} a l'esquerra, {right} a la dreta"
        "; columns set aside: {left} left, {right} right"
    use_many() "si son varios tableros, usa --many" "si són diversos taulers, fes servir --many" "if these are several boards, use --many"
    a_file_each()
        "si son varios tableros, pon cada uno en su fichero"
        "si són diversos taulers, posa cadascun al seu fitxer"
        "if these are several boards, give each a file"
    not_square(first: u64, last: u64)
        "este tablero, de la línea {first} a la {last}, no es cuadrado"
        "aquest tauler, de la línia {first} a la {last}, no és quadrat"
        "this board, from line {first} to line {last}, is not square"
    use_symbols()
        "si no es así, indica los símbolos con --ship y --water"
        "si no és així, indica els símbols amb --ship i --water"
        "if that is wrong, name the symbols with --ship and --water"
}

/// Whether a table could be two or more square boards, one above another.
pub(super) fn is_several_squares_tall(rows: usize, columns: usize) -> bool {
    columns > 1 && rows > columns && rows % columns == 0
}

impl Reading {
    /// The board is these `rows` of the table.
    pub(super) fn new(
        table: &Table<'_>,
        rows: &[Line],
        lines_aside: LinesAside,
        is_in_stream: bool,
    ) -> Self {
        let [ship, water] = [true, false].map(|is_ship| {
            let symbols = table.symbols.iter().filter(|symbol| symbol.is_ship() == is_ship);
            symbols.map(|symbol| symbol.text().to_owned()).collect()
        });
        Self {
            rows: rows.len(),
            columns: table.columns.len(),
            ship,
            water,
            lines_aside,
            margins: table.margins(),
            first_line: rows[0].number,
            last_line: rows[rows.len() - 1].number,
            is_under_labels: table.form() == Form::Drawn && table.block.labels().is_some(),
            is_drawn: table.form() == Form::Drawn,
            is_odd_in_stream: is_in_stream && rows.len() != table.columns.len(),
        }
    }

    /// Whether the board was a plain grid, which can be read in only one way.
    pub fn is_plain(&self) -> bool {
        let is_usual = |used: &[String], usual: [&str; 8]| {
            used.len() <= 1 && used.iter().all(|symbol| usual.contains(&&symbol[..]))
        };
        is_usual(&self.ship, USUAL_SHIP)
            && is_usual(&self.water, USUAL_WATER)
            && self.lines_aside.0.is_empty()
            && self.margins == [0, 0]
            && !is_several_squares_tall(self.rows, self.columns)
            && !self.is_odd_in_stream
    }

    /// Whether this reading has the same size and margins as the other, and no symbol that the
    /// other lacks. Showing it would then tell the user nothing new.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.rows, self.columns, self.margins) == (other.rows, other.columns, other.margins)
            && self.ship.iter().all(|symbol| other.ship.contains(symbol))
            && self.water.iter().all(|symbol| other.water.contains(symbol))
    }

    pub fn size(&self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    pub fn describe(&self, language: Language) -> String {
        let [ship, water] = [&self.ship, &self.water].map(|symbols| {
            if symbols.is_empty() {
                no_symbol(language)
            } else {
                list(symbols.iter().map(quoted), " ")
            }
        });
        let mut text = read_as(&self.size(), &ship, &water, language);
        let range = |&(first, last): &(u64, u64)| {
            if first == last { first.to_string() } else { format!("{first}-{last}") }
        };
        if !self.lines_aside.0.is_empty() {
            let more = (self.lines_aside.0.len() > MAX_LISTED_RANGES).then(|| "...".to_owned());
            text += &lines_set_aside(
                &list(
                    self.lines_aside.0.iter().take(MAX_LISTED_RANGES).map(range).chain(more),
                    ", ",
                ),
                language,
            );
        }
        if self.margins != [0, 0] {
            text += &columns_set_aside(self.margins[0], self.margins[1], language);
        }
        text
    }

    /// The option that would change this reading.
    pub fn advice(&self, language: Language) -> String {
        if self.is_odd_in_stream {
            not_square(self.first_line, self.last_line, language)
        } else if is_several_squares_tall(self.rows, self.columns) {
            if self.is_drawn { a_file_each(language) } else { use_many(language) }
        } else {
            use_symbols(language)
        }
    }
}

//! How a bare board was read, so that a wrong guess can be seen and corrected.

use std::cmp::Reverse;

use crate::bare::alphabet::Alphabet;
use crate::bare::line::{Line, Word};
use crate::bare::symbols::{Symbols, UNFAMILIAR, USUAL_SHIP, USUAL_WATER};
use crate::board::grid::Grid;
use crate::support::escape::quoted;
use crate::support::language::{Language, phrases};
use crate::support::text::list;

const MAX_LISTED_RANGES: usize = 6;

pub struct BareBoard {
    pub grid: Grid,
    pub reading: Reading,
}

#[derive(Clone, Default)]
pub struct Reading {
    pub rows: usize,
    pub columns: usize,
    /// The symbols that were taken for ship and for water, with the commonest first.
    pub ship: Vec<String>,
    pub water: Vec<String>,
    /// The first and last line of each of the first few runs of lines that were set aside.
    pub lines_aside: Vec<(u64, u64)>,
    /// How many columns were set aside at the left and at the right.
    pub margins: [usize; 2],
    /// The first and the last line of the rows.
    pub first_line: u64,
    pub(super) last_line: u64,
    /// Whether the board is one of a stream, and is not square.
    pub(super) is_odd_in_stream: bool,
    pub(super) title: Option<(u64, u64)>,
    pub(super) ignored_gap: Option<u64>,
    pub(super) has_water: bool,
    alphabet: Alphabet,
}

phrases! {
    pub board_label(number: u64) "tablero {number}" "tauler {number}" "board {number}"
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
    not_square(first: u64, last: u64)
        "este tablero, de la línea {first} a la {last}, no es cuadrado"
        "aquest tauler, de la línia {first} a la {last}, no és quadrat"
        "this board, from line {first} to line {last}, is not square"
    use_water(symbol: &str)
        "si solo {symbol} es agua, usa --water {symbol}"
        "si només {symbol} és aigua, fes servir --water {symbol}"
        "if only {symbol} is water, use --water {symbol}"
    use_symbols()
        "si no es así, indica los símbolos con --ship y --water"
        "si no és així, indica els símbols amb --ship i --water"
        "if that is wrong, name the symbols with --ship and --water"
}

impl Reading {
    pub(super) fn set_aside(&mut self, line: u64) {
        let has_room = self.lines_aside.len() <= MAX_LISTED_RANGES;
        match self.lines_aside.last_mut() {
            Some((_, last)) if *last + 1 == line => *last = line,
            _ if has_room => self.lines_aside.push((line, line)),
            _ => {}
        }
    }

    /// Records a cell, and returns whether it is a ship, or `None` if the word is not a cell.
    #[inline]
    pub(super) fn count_cell(
        &mut self,
        line: &Line,
        cell: Word,
        symbols: &Symbols,
    ) -> Option<bool> {
        let is_ship = symbols.is_ship(cell.id)?;
        self.has_water |= !is_ship;
        self.alphabet.add(line, cell);
        // A piece of code that has not been understood is never a cell.
        let text = line.text_of(cell);
        let is_code = cell.id == UNFAMILIAR
            && text.len() > 1
            && text.contains(['[', ']', '{', '}', '(', ')']);
        (!is_code).then_some(is_ship)
    }

    pub(super) fn finish(mut self, grid: Grid, symbols: &Symbols) -> BareBoard {
        (self.rows, self.columns) = (grid.rows(), grid.columns());
        self.alphabet.0.sort_by_key(|used| (Reverse(used.cells), used.id));
        [self.ship, self.water] = [true, false].map(|ship| {
            self.alphabet.symbols_for(ship, symbols).map(|used| used.text.clone()).collect()
        });
        self.lines_aside.sort_unstable();
        BareBoard { grid, reading: self }
    }

    fn is_several_squares_tall(&self) -> bool {
        self.columns > 1 && self.rows > self.columns && self.rows % self.columns == 0
    }

    /// Whether the board was a plain grid, which can be read in only one way.
    pub fn is_plain(&self) -> bool {
        let is_usual = |used: &[String], usual: [&str; 8]| {
            used.len() <= 1 && used.iter().all(|symbol| usual.contains(&&symbol[..]))
        };
        is_usual(&self.ship, USUAL_SHIP)
            && is_usual(&self.water, USUAL_WATER)
            && self.lines_aside.is_empty()
            && self.margins == [0, 0]
            && !self.is_several_squares_tall()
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
        if !self.lines_aside.is_empty() {
            let more = (self.lines_aside.len() > MAX_LISTED_RANGES).then(|| "...".to_owned());
            text += &lines_set_aside(
                &list(self.lines_aside.iter().take(MAX_LISTED_RANGES).map(range).chain(more), ", "),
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
        match &self.water[..] {
            _ if self.is_odd_in_stream => not_square(self.first_line, self.last_line, language),
            _ if self.is_several_squares_tall() => use_many(language),
            [commonest, _, ..] if !commonest.is_empty() => use_water(&quoted(commonest), language),
            _ => use_symbols(language),
        }
    }
}

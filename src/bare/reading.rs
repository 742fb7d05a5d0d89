//! How a bare board was read, so that a wrong guess can be seen and corrected.

use std::ops::RangeInclusive;

use crate::bare::line::{Line, Word};
use crate::bare::symbols::{Symbols, without_decimals};
use crate::support::escape::quoted;
use crate::support::language::{Language, phrases};
use crate::support::text::list;

pub const MAX_LISTED_SYMBOLS: usize = 12;
const MAX_LISTED_RANGES: usize = 6;

#[derive(Clone, Default)]
pub struct Reading {
    pub rows: usize,
    pub columns: usize,
    /// The symbols that were taken for ship and for water, with the commonest first.
    pub ship: Vec<String>,
    pub water: Vec<String>,
    /// The first ranges of lines that were set aside.
    pub lines_aside: Vec<RangeInclusive<u64>>,
    /// How many columns were set aside at the left and at the right.
    pub margins: [usize; 2],
    /// The first and the last line of the rows.
    pub first_line: u64,
    pub(super) last_line: u64,
    pub(super) title: Option<(u64, u64)>,
    pub(super) ignored_gap: Option<u64>,
    pub(super) has_water: bool,
    has_only_default_symbols: bool,
    /// How often each familiar symbol occurs, and the first few other symbols.
    counts: Vec<usize>,
    other_symbols: Vec<String>,
}

phrases! {
    pub board_label(number: u64) "tablero {number}" "tauler {number}" "board {number}"
    read_as(rows: usize, columns: usize, ship: &str, water: &str)
        "leído como {rows}x{columns}; barco: {ship}; agua: {water}"
        "llegit com a {rows}x{columns}; vaixell: {ship}; aigua: {water}"
        "read as {rows}x{columns}; ship: {ship}; water: {water}"
    no_symbol() "nada" "res" "none"
    lines_set_aside(lines: &str) "; líneas apartadas: {lines}" "; línies apartades: {lines}" "; lines set aside: {lines}"
    columns_set_aside(left: usize, right: usize)
        "; columnas apartadas: {left} a la izquierda, {right} a la derecha"
        "; columnes apartades: {left} a l'esquerra, {right} a la dreta"
        "; columns set aside: {left} left, {right} right"
    use_many() "si son varios tableros, usa --many" "si són diversos taulers, fes servir --many" "if these are several boards, use --many"
    use_water(symbol: &str)
        "si solo {symbol} es agua, usa --water {symbol}"
        "si només {symbol} és aigua, fes servir --water {symbol}"
        "if only {symbol} is water, use --water {symbol}"
    use_symbols()
        "si no es así, indica los símbolos con --ship y --water"
        "si no és així, indica els símbols amb --ship i --water"
        "if that is wrong, name the symbols with --ship and --water"
}

/// A piece of code that has not been understood is never a cell.
pub fn is_code(word: &str) -> bool {
    word.len() > 1 && word.contains(['[', ']', '{', '}', '(', ')'])
}

impl Reading {
    pub(super) fn new(margins: [usize; 2], symbols: &Symbols) -> Self {
        Self { margins, counts: vec![0; symbols.familiar.len()], ..Self::default() }
    }

    pub(super) fn set_aside(&mut self, line: u64) {
        let has_room = self.lines_aside.len() <= MAX_LISTED_RANGES;
        match self.lines_aside.last_mut() {
            Some(range) if range.end() + 1 == line => *range = *range.start()..=line,
            _ if has_room => self.lines_aside.push(line..=line),
            _ => {}
        }
    }

    /// Records a run of equal cells, and returns whether they are ships, or `None` if the word is
    /// not a cell.
    #[inline(always)]
    pub(super) fn count_cells(
        &mut self,
        line: &Line,
        same: &[Word],
        symbols: &Symbols,
    ) -> Option<bool> {
        let cell = same[0];
        let is_ship = symbols.is_ship(cell.id)?;
        self.has_water |= !is_ship;
        match self.counts.get_mut(usize::from(cell.id)) {
            Some(count) => *count += same.len(),
            None => self.note_other_symbol(line, cell)?,
        }
        Some(is_ship)
    }

    fn note_other_symbol(&mut self, line: &Line, cell: Word) -> Option<()> {
        let text = without_decimals(line.text_of(cell));
        if self.other_symbols.len() < MAX_LISTED_SYMBOLS
            && !self.other_symbols.iter().any(|other| other == text)
        {
            self.other_symbols.push(text.to_owned());
        }
        (!is_code(text)).then_some(())
    }

    pub(super) fn symbols_seen(&self, symbols: &Symbols) -> Vec<String> {
        let seen = symbols
            .familiar
            .iter()
            .zip(&self.counts)
            .filter(|&(symbol, &count)| count > 0 && !symbol.text.is_empty());
        seen.map(|(symbol, _)| &symbol.text).chain(&self.other_symbols).cloned().collect()
    }

    pub(super) fn finish(&mut self, rows: usize, columns: usize, symbols: &Symbols) {
        (self.rows, self.columns) = (rows, columns);
        let mut seen: Vec<_> =
            symbols.familiar.iter().zip(&self.counts).filter(|&(_, &count)| count > 0).collect();
        seen.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
        self.has_only_default_symbols =
            self.other_symbols.is_empty() && seen.iter().all(|(symbol, _)| symbol.is_default);
        for (symbol, _) in seen {
            if symbol.is_ship == Some(true) { &mut self.ship } else { &mut self.water }
                .push(symbol.text.clone());
        }
        if symbols.others_are_ship == Some(true) { &mut self.ship } else { &mut self.water }
            .append(&mut self.other_symbols);
        self.lines_aside.sort_by_key(|range| *range.start());
    }

    fn is_several_squares_tall(&self) -> bool {
        self.columns > 1 && self.rows > self.columns && self.rows % self.columns == 0
    }

    /// Whether the board was a plain grid, which can be read in only one way.
    pub fn is_plain(&self) -> bool {
        let has_one_symbol_each =
            self.has_only_default_symbols && self.ship.len() <= 1 && self.water.len() <= 1;
        has_one_symbol_each
            && self.lines_aside.is_empty()
            && self.margins == [0, 0]
            && !self.is_several_squares_tall()
    }

    /// Whether this reading has the same size and margins as the other, and no symbol that the
    /// other lacks. Showing it would then tell the user nothing new.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_same_symbols =
            |one: &[String], other: &[String]| one.iter().all(|symbol| other.contains(symbol));
        (self.rows, self.columns, self.margins) == (other.rows, other.columns, other.margins)
            && has_same_symbols(&self.ship, &other.ship)
            && has_same_symbols(&self.water, &other.water)
    }

    pub fn describe(&self, language: Language) -> String {
        let [ship, water] = [&self.ship, &self.water].map(|symbols| {
            if symbols.is_empty() {
                no_symbol(language)
            } else {
                list(symbols.iter().map(quoted), " ")
            }
        });
        let mut text = read_as(self.rows, self.columns, &ship, &water, language);
        let range = |range: &RangeInclusive<u64>| {
            if range.start() == range.end() {
                range.start().to_string()
            } else {
                format!("{}-{}", range.start(), range.end())
            }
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
            _ if self.is_several_squares_tall() => use_many(language),
            [commonest, _, ..] if !commonest.is_empty() => use_water(&quoted(commonest), language),
            _ => use_symbols(language),
        }
    }
}

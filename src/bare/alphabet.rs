//! The symbols that a board uses: all the familiar ones, and the first few others.

use crate::bare::line::{Line, Word};
use crate::bare::symbols::{SymbolId, Symbols, UNFAMILIAR, without_decimals};

const MAX_LISTED_SYMBOLS: usize = 12;

#[derive(Clone)]
pub struct UsedSymbol {
    pub id: SymbolId,
    pub text: String,
    pub cells: usize,
}

/// The symbols are in the order in which they first occur.
#[derive(Clone, Default)]
pub struct Alphabet(pub Vec<UsedSymbol>);

impl Alphabet {
    #[inline]
    pub fn add(&mut self, line: &Line, cell: Word) {
        let id = cell.id;
        let text = || without_decimals(line.text_of(cell));
        let has_room = id != UNFAMILIAR || self.0.len() < MAX_LISTED_SYMBOLS;
        match self
            .0
            .iter_mut()
            .find(|used| used.id == id && (id != UNFAMILIAR || used.text == text()))
        {
            Some(used) => used.cells += 1,
            None if has_room => self.0.push(UsedSymbol { id, text: text().to_owned(), cells: 1 }),
            None => {}
        }
    }

    /// Whether this is a familiar symbol that the board uses.
    pub fn has(&self, id: SymbolId) -> bool {
        id != UNFAMILIAR && self.0.iter().any(|used| used.id == id)
    }

    pub fn symbols_for(&self, ship: bool, symbols: &Symbols) -> impl Iterator<Item = &UsedSymbol> {
        self.0.iter().filter(move |used| symbols.is_ship(used.id) == Some(ship))
    }
}

//! Which words are ship and which are water.
//!
//! A *familiar* word is one of the usual symbols or one that an option has named. Each has a
//! number, so that the text of a cell is compared only once.

use crate::bare::text::EMOJI_STYLE;

pub type SymbolId = u16;

/// The number of every word that is not familiar.
pub const UNFAMILIAR: SymbolId = SymbolId::MAX;
/// The number of an empty field, which is always water.
pub const EMPTY: SymbolId = 0;

const USUAL_WATER: [&str; 8] = ["0", ".", "·", "~", "-", "_", "□", "false"];
const USUAL_SHIP: [&str; 8] = ["1", "#", "X", "x", "*", "!", "■", "true"];

pub struct Symbol {
    pub text: String,
    /// This is `None` for a usual symbol that the options have ruled out.
    pub is_ship: Option<bool>,
    /// Whether it means what it would mean with no options.
    pub is_default: bool,
}

pub struct Symbols {
    pub familiar: Vec<Symbol>,
    /// The number of each word of one ASCII character.
    by_byte: [SymbolId; 256],
    /// If only one of `--ship` and `--water` is given, every other word is of the other kind.
    pub others_are_ship: Option<bool>,
}

impl Symbols {
    /// In a game that is `in_progress`, 2 is a miss and 3 is a hit.
    pub fn new(ship: Option<Vec<String>>, water: Option<Vec<String>>, in_progress: bool) -> Self {
        let has_options = ship.is_some() || water.is_some();
        let others_are_ship = (ship.is_some() != water.is_some()).then_some(water.is_some());
        let mut symbols =
            Self { familiar: Vec::new(), by_byte: [UNFAMILIAR; 256], others_are_ship };
        symbols.add("", Some(false));
        for (names, is_ship) in [(ship, true), (water, false)] {
            names.iter().flatten().for_each(|name| symbols.add(name, Some(is_ship)));
        }
        if in_progress {
            symbols.add("2", Some(false));
            symbols.add("3", Some(true));
        }
        for (usual, is_ship) in [(USUAL_WATER, false), (USUAL_SHIP, true)] {
            usual.iter().for_each(|text| {
                symbols.add(text, if has_options { others_are_ship } else { Some(is_ship) })
            });
        }
        symbols
    }

    fn add(&mut self, text: &str, is_ship: Option<bool>) {
        if self.familiar.iter().any(|symbol| symbol.text == text)
            || self.familiar.len() == UNFAMILIAR.into()
        {
            return;
        }
        if let [byte] = *text.as_bytes() {
            self.by_byte[usize::from(byte)] = self.familiar.len() as SymbolId;
        }
        let is_default =
            if is_ship == Some(true) { USUAL_SHIP } else { USUAL_WATER }.contains(&text);
        self.familiar.push(Symbol { text: text.to_owned(), is_ship, is_default });
    }

    /// Reads the value of `--ship` or `--water`. An item that is only spaces stands for the space.
    pub fn list(text: &str) -> Option<Vec<String>> {
        let item = |item: &str| match item.replace(EMOJI_STYLE, "").trim() {
            "" => (!item.is_empty()).then(|| " ".to_owned()),
            word => Some(without_decimals(word).to_owned()),
        };
        text.split(',').map(item).collect()
    }

    pub fn spaces_are_water(&self) -> bool {
        self.id(" ") != UNFAMILIAR
    }

    #[inline]
    pub fn id(&self, word: &str) -> SymbolId {
        match *word.as_bytes() {
            [] => EMPTY,
            [byte] => self.by_byte[usize::from(byte)],
            _ => self.id_of_long_word(without_decimals(word)),
        }
    }

    fn id_of_long_word(&self, word: &str) -> SymbolId {
        let find = |word: &str| self.familiar.iter().position(|symbol| symbol.text == word);
        let in_any_case =
            || find(["true", "false"].into_iter().find(|usual| usual.eq_ignore_ascii_case(word))?);
        find(word).or_else(in_any_case).map_or(UNFAMILIAR, |id| id as SymbolId)
    }

    /// Whether `other` is a written, familiar symbol that means what `id` means.
    pub fn are_synonyms(&self, other: SymbolId, id: SymbolId) -> bool {
        other != UNFAMILIAR && other != EMPTY && self.is_ship(other) == self.is_ship(id)
    }

    /// Whether a word is a ship, or `None` if it is not a cell at all.
    #[inline]
    pub fn is_ship(&self, id: SymbolId) -> Option<bool> {
        self.familiar.get(usize::from(id)).map_or(self.others_are_ship, |symbol| symbol.is_ship)
    }
}

/// A digit that is written as a real number, such as `1.`, `1,0` or `1.000e+00`, becomes the digit.
#[inline]
pub fn without_decimals(word: &str) -> &str {
    let [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] = word.as_bytes() else { return word };
    let (digit, rest) = word.split_at(1);
    let rest = rest.strip_prefix(['.', ',']).map_or(rest, |rest| rest.trim_start_matches('0'));
    let power = rest.strip_prefix(['e', 'E']).map(|power| power.trim_start_matches(['+', '-']));
    let is_zero = |power: &str| !power.is_empty() && power.bytes().all(|byte| byte == b'0');
    if rest.is_empty() || power.is_some_and(is_zero) { digit } else { word }
}

//! Which words are ship and which are water.
//!
//! A *familiar* word is one of the usual symbols or one that an option has named. Each has a
//! number, so that the text of a cell is compared only once.

pub type SymbolId = usize;

/// The number of every word that is not familiar.
pub const UNFAMILIAR: SymbolId = SymbolId::MAX;
/// The number of an empty field, which is always water.
pub const EMPTY: SymbolId = 0;

pub const USUAL_WATER: [&str; 8] = ["0", ".", "·", "~", "-", "_", "□", "false"];
pub const USUAL_SHIP: [&str; 8] = ["1", "#", "X", "x", "*", "!", "■", "true"];
/// This character asks for the coloured form of an emoji, and is not a cell.
pub const EMOJI_STYLE: char = '\u{fe0f}';

pub struct Symbols {
    /// Each familiar word, and whether it is a ship. That is `None` for a usual symbol that the
    /// options have ruled out.
    familiar: Vec<(String, Option<bool>)>,
    /// If only one of `--ship` and `--water` is given, every other word is of the other kind.
    pub others_are_ship: Option<bool>,
}

impl Symbols {
    /// In a game that is `in_progress`, 2 is a miss and 3 is a hit.
    pub fn new(ship: Option<Vec<String>>, water: Option<Vec<String>>, in_progress: bool) -> Self {
        let has_options = ship.is_some() || water.is_some();
        let others_are_ship = (ship.is_some() != water.is_some()).then_some(water.is_some());
        let mut familiar = vec![(String::new(), Some(false))];
        let progress = |symbol: &str| in_progress.then(|| vec![symbol.to_owned()]);
        // The first entry for a word is the one that counts.
        for (names, is_ship) in
            [(ship, true), (water, false), (progress("2"), false), (progress("3"), true)]
        {
            familiar.extend(names.into_iter().flatten().map(|name| (name, Some(is_ship))));
        }
        for (usual, is_ship) in [(USUAL_WATER, false), (USUAL_SHIP, true)] {
            let meaning = if has_options { others_are_ship } else { Some(is_ship) };
            familiar.extend(usual.map(|text| (text.to_owned(), meaning)));
        }
        Self { familiar, others_are_ship }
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
        // The first byte is compared first, because that is faster and nearly always decides.
        let find = |word: &str| {
            self.familiar.iter().position(|(text, _)| {
                text.as_bytes().first() == word.as_bytes().first() && text == word
            })
        };
        let in_any_case =
            || find(["true", "false"].into_iter().find(|usual| usual.eq_ignore_ascii_case(word))?);
        find(without_decimals(word)).or_else(in_any_case).unwrap_or(UNFAMILIAR)
    }

    /// Whether `other` is a written, familiar symbol that means what `id` means.
    pub fn are_synonyms(&self, other: SymbolId, id: SymbolId) -> bool {
        other != UNFAMILIAR && other != EMPTY && self.is_ship(other) == self.is_ship(id)
    }

    /// Whether a word is a ship, or `None` if it is not a cell at all.
    #[inline]
    pub fn is_ship(&self, id: SymbolId) -> Option<bool> {
        self.familiar.get(id).map_or(self.others_are_ship, |symbol| symbol.1)
    }
}

/// A digit that is written as a real number, such as `1.`, `1,0` or `1.000e+00`, becomes the digit.
pub fn without_decimals(word: &str) -> &str {
    match word.as_bytes() {
        [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..]
            if whole_number(word) == Some(u32::from(digit - b'0')) =>
        {
            &word[..1]
        }
        _ => word,
    }
}

/// Reads a whole number that may be written as a real one, such as `12`, `12,0` or `1.2e+01`.
pub fn whole_number(text: &str) -> Option<u32> {
    text.bytes().next().filter(u8::is_ascii_digit)?;
    let number: f64 = text.parse().or_else(|_| text.replace(',', ".").parse()).ok()?;
    (number.fract() == 0.0).then_some(number as u32)
}

//! Which symbols are ship and which are water.

pub const USUAL_WATER: [&str; 8] = ["0", ".", "·", "~", "-", "_", "□", "false"];
pub const USUAL_SHIP: [&str; 8] = ["1", "#", "X", "x", "*", "!", "■", "true"];
/// This character asks for the coloured form of an emoji, and is not a cell.
pub const EMOJI_STYLE: char = '\u{fe0f}';

pub const KEPT_BYTES: usize = 13;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Meaning {
    Unknown,
    #[default]
    Water,
    Ship,
}

/// One item of a line: a cell, a label or a word. It keeps the start of its text in place, so that
/// a cell needs no allocation.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Field {
    bytes: [u8; KEPT_BYTES],
    length: u8,
    pub meaning: Meaning,
    /// Whether an option names this symbol or, with no option, it is one of the usual ones.
    pub is_named: bool,
}

impl Field {
    /// This stands for the fields that a line has no room for. Messages show it as `...`.
    pub const UNKNOWN: Self =
        Self { bytes: [b'.'; KEPT_BYTES], length: 3, meaning: Meaning::Unknown, is_named: false };
    pub const EMPTY: Self =
        Self { bytes: [0; KEPT_BYTES], length: 0, meaning: Meaning::Water, is_named: false };

    pub fn text(&self) -> &str {
        // A long text may have been cut inside a character.
        std::str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or("…")
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn is_cell(&self) -> bool {
        self.meaning != Meaning::Unknown
    }

    pub fn is_ship(&self) -> bool {
        self.meaning == Meaning::Ship
    }

    pub fn is_digit(&self) -> bool {
        self.length == 1 && self.bytes[0].is_ascii_digit()
    }

    pub fn is_written_water(&self) -> bool {
        self.meaning == Meaning::Water && !self.is_empty()
    }
}

pub struct Symbols {
    /// Each symbol with a known meaning, after its `key`.
    named: Vec<(u128, String, Meaning)>,
    /// The field of each ASCII character, since most cells are one.
    ascii: Vec<Field>,
    /// If only one of `--ship` and `--water` is given, every other symbol is of the other kind.
    pub others: Meaning,
    /// If an option names a word, other words are symbols too. If not, a symbol is one character.
    has_words: bool,
    pub spaces_are_water: bool,
    /// Whether an option has named any symbol.
    pub are_chosen: bool,
    pub has_ship_option: bool,
    pub has_water_option: bool,
}

impl Symbols {
    /// In a game that is `in_progress`, 2 is a miss and 3 is a hit.
    pub fn new(ship: Option<Vec<String>>, water: Option<Vec<String>>, in_progress: bool) -> Self {
        let others = match (&ship, &water) {
            (Some(_), None) => Meaning::Water,
            (None, Some(_)) => Meaning::Ship,
            _ => Meaning::Unknown,
        };
        let (has_ship_option, has_water_option) = (ship.is_some(), water.is_some());
        let mut named = Vec::new();
        for (names, meaning) in [(ship, Meaning::Ship), (water, Meaning::Water)] {
            named.extend(names.into_iter().flatten().map(|name| (name, meaning)));
        }
        let has_words = named.iter().any(|(name, _)| name.chars().count() > 1);
        let spaces_are_water = named.iter().any(|(name, _)| name == " ");
        let are_chosen = in_progress || !named.is_empty();
        if named.is_empty() {
            for (water, ship) in USUAL_WATER.into_iter().zip(USUAL_SHIP) {
                named.extend([(water.into(), Meaning::Water), (ship.into(), Meaning::Ship)]);
            }
        }
        if in_progress {
            named.extend([("2".into(), Meaning::Water), ("3".into(), Meaning::Ship)]);
        }
        let named = named.into_iter().map(|(name, meaning)| (key(&name), name, meaning)).collect();
        let mut symbols = Self {
            named,
            ascii: Vec::new(),
            others,
            has_words,
            spaces_are_water,
            are_chosen,
            has_ship_option,
            has_water_option,
        };
        symbols.ascii =
            (0..128).map(|byte| symbols.look_up(&char::from(byte).to_string())).collect();
        symbols
    }

    /// Reads the value of `--ship` or `--water`. An item that is only spaces stands for the space.
    pub fn list(text: &str) -> Option<Vec<String>> {
        let item = |item: &str| match item.replace(EMOJI_STYLE, "").trim() {
            "" => (!item.is_empty()).then(|| " ".to_owned()),
            word => Some(plain_spelling(word).to_owned()),
        };
        text.split(',').map(item).collect()
    }

    #[inline]
    pub fn field(&self, text: &str) -> Field {
        if let &[byte] = text.as_bytes() {
            self.ascii[usize::from(byte)]
        } else {
            self.look_up(text)
        }
    }

    fn look_up(&self, text: &str) -> Field {
        let text = plain_spelling(text);
        let key = key(text);
        let named = self
            .named
            .iter()
            .find(|(other, name, _)| *other == key && (text.len() < KEPT_BYTES || name == text));
        let meaning = match named {
            Some(&(_, _, meaning)) => meaning,
            None if text.is_empty() => Meaning::Water,
            None if self.may_be_symbol(text) => self.others,
            None => Meaning::Unknown,
        };
        let bytes = key.to_le_bytes().first_chunk().copied().unwrap_or_default();
        Field {
            bytes,
            length: text.len().min(KEPT_BYTES) as u8,
            meaning,
            is_named: named.is_some(),
        }
    }

    /// The field of the first word that is not empty.
    pub fn first_field(&self, words: &[&str]) -> Field {
        self.field(words.iter().find(|word| !word.is_empty()).unwrap_or(&""))
    }

    /// The field of each character.
    pub fn characters(&self, text: &str) -> impl Iterator<Item = Field> {
        text.chars().map(|mark| {
            if mark == ' ' { Field::EMPTY } else { self.field(mark.encode_utf8(&mut [0; 4])) }
        })
    }

    pub fn has_chosen_ship(&self, text: &str) -> bool {
        self.are_chosen
            && self
                .named
                .iter()
                .any(|(_, name, meaning)| *meaning == Meaning::Ship && text.contains(name))
    }

    fn may_be_symbol(&self, text: &str) -> bool {
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => !is_box_drawing(only) && !"\"'`".contains(only),
            _ => {
                self.has_words
                    && (text.chars().all(char::is_alphanumeric)
                        || self.named.iter().any(|(_, name, _)| name.len() == text.len()))
            }
        }
    }

    /// A word has three different letters in a row that are not named symbols. So `Mapa` is a word,
    /// but `XOOX` and `AA.BB.CC` are not. A measure such as `0.001` counts as a word too.
    pub fn has_word(&self, text: &str) -> bool {
        if text.starts_with("0.") && text.parse().is_ok_and(|number: f64| number > 0.0) {
            return true;
        }
        let mut letters = Vec::new();
        for letter in text.chars() {
            if !letter.is_alphabetic() || self.field(letter.encode_utf8(&mut [0; 4])).is_named {
                letters.clear();
            } else if !letters.contains(&letter) {
                letters.push(letter);
            }
            if letters.len() == 3 {
                return true;
            }
        }
        false
    }
}

/// The start of a text as one number, which is quick to compare.
#[inline]
fn key(text: &str) -> u128 {
    text.bytes().take(KEPT_BYTES).rev().fold(0, |key, byte| key << 8 | u128::from(byte))
}

pub fn is_box_drawing(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}')
}

/// `TRUE` becomes `true`, and a digit that is written as a real number, such as `1.`, `1,0` or
/// `1.000e+00`, becomes the digit.
#[inline]
fn plain_spelling(word: &str) -> &str {
    if let [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] = word.as_bytes() {
        let rest = &word[1..];
        let exponent = rest.strip_prefix(['.', ',']).unwrap_or(rest).trim_start_matches('0');
        if matches!(exponent, "" | "e+00" | "E+00") {
            return &word[..1];
        }
    }
    ["true", "false"].into_iter().find(|usual| usual.eq_ignore_ascii_case(word)).unwrap_or(word)
}

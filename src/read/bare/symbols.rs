//! Which words are ship and which are water.

use super::text::EMOJI_STYLE;

#[derive(Clone, Default)]
pub struct Symbols {
    /// 2 is a miss and 3 a hit.
    in_progress: bool,
    ship: Option<Vec<String>>,
    water: Option<Vec<String>>,
}

impl Symbols {
    /// With one list, every other word is of the other kind. With none, the usual ones hold.
    pub fn new(ship: Option<Vec<String>>, water: Option<Vec<String>>, in_progress: bool) -> Self {
        Self { in_progress, ship, water }
    }

    /// A list as an option gives it. An item of blanks alone is the blank.
    pub fn list(text: &str) -> Option<Vec<String>> {
        let item = |item: &str| match item.replace(EMOJI_STYLE, "").trim() {
            "" => (!item.is_empty()).then(|| " ".to_owned()),
            word => Some(plain(word).to_owned()),
        };
        text.split(',').map(item).collect()
    }

    pub fn blanks_are_water(&self) -> bool {
        self.water.iter().flatten().any(|word| word == " ")
    }

    /// Whether any word at all is a cell.
    pub fn is_open(&self) -> bool {
        self.ship.is_some() != self.water.is_some()
    }

    /// Whether a word is a ship, or `None` if it is no cell.
    #[inline]
    pub fn meaning(&self, word: &str) -> Option<bool> {
        let word = plain(word);
        self.told(word).or_else(|| match (&self.ship, &self.water) {
            (None, None) => usual(word),
            (Some(_), Some(_)) => None,
            // A piece of code that has not been understood is no cell.
            _ if word.len() > 1 && word.contains(['[', ']', '{', '}', '(', ')']) => None,
            (_, water) => Some(water.is_some()),
        })
    }

    /// Whether a word is a sign that its line is a row: it has been named, or is a usual symbol.
    pub fn is_familiar(&self, word: &str) -> bool {
        let word = plain(word);
        !word.is_empty() && self.told(word).or_else(|| usual(word)).is_some()
    }

    fn told(&self, word: &str) -> Option<bool> {
        let names = |list: &Option<Vec<String>>| list.iter().flatten().any(|name| name == word);
        match word {
            _ if names(&self.ship) => Some(true),
            _ if word.is_empty() || names(&self.water) => Some(false),
            "2" | "3" if self.in_progress => Some(word == "3"),
            _ => None,
        }
    }

    /// The cells of a row that is one word: its characters, unless it only makes sense whole.
    pub fn unpack<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let characters: Vec<_> = word.split_inclusive(|_| true).collect();
        let is_whole =
            self.is_familiar(word) && !characters.iter().all(|one| self.is_familiar(one));
        if is_whole || word.is_empty() { vec![word] } else { characters }
    }

    /// Whether a word is one familiar symbol, or a row of them.
    pub fn is_cells(&self, word: &str) -> bool {
        self.unpack(word).iter().all(|cell| self.is_familiar(cell))
    }
}

fn usual(word: &str) -> Option<bool> {
    match word {
        "1" | "#" | "X" | "x" | "*" | "!" | "■" => Some(true),
        "0" | "." | "·" | "~" | "-" | "_" | "□" => Some(false),
        _ if word.eq_ignore_ascii_case("true") => Some(true),
        _ => word.eq_ignore_ascii_case("false").then_some(false),
    }
}

/// A digit written as a real number, such as `1.`, `1,0` or `1.000e+00`, becomes that digit.
#[inline]
pub fn plain(word: &str) -> &str {
    let [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] = word.as_bytes() else { return word };
    let (digit, rest) = word.split_at(1);
    let rest = rest.strip_prefix(['.', ',']).map_or(rest, |rest| rest.trim_start_matches('0'));
    let power = rest.strip_prefix(['e', 'E']).map(|power| power.trim_start_matches(['+', '-']));
    let is_zero = |power: &str| !power.is_empty() && power.bytes().all(|byte| byte == b'0');
    if rest.is_empty() || power.is_some_and(is_zero) { digit } else { word }
}

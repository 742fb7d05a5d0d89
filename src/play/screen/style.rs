//! How characters are coloured, and what is left of that on a terminal that can show less.

use std::env;

use crate::support::accents::without_accent;

/// Both numbers are from the fixed part of the 256-colour palette, which a theme does not change.
/// They are always set together, so a tile reads the same on a light and on a dark theme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colours {
    pub text: u8,
    pub background: u8,
}

/// These need no colour. Each value is the number in a terminal's escape sequences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None = 0,
    Bold = 1,
    Reversed = 7,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// With `None`, the terminal uses its own two colours.
    pub colours: Option<Colours>,
    pub emphasis: Emphasis,
}

impl Style {
    pub const PLAIN: Self = Self { colours: None, emphasis: Emphasis::None };
    pub const BOLD: Self = Self { colours: None, emphasis: Emphasis::Bold };
    pub const HIGHLIGHTED: Self = Self { colours: None, emphasis: Emphasis::Reversed };
    /// Once it is reversed, this is black on yellow.
    pub const CURSOR: Self =
        Self { colours: Some(Colours { text: 226, background: 16 }), emphasis: Emphasis::Reversed };

    pub fn escape(self, abilities: Abilities) -> String {
        let emphasis = self.emphasis as u8;
        match self.colours.filter(|_| abilities.has_colour) {
            Some(Colours { text, background }) => {
                format!("\x1b[0;{emphasis};38;5;{text};48;5;{background}m")
            }
            None => format!("\x1b[0;{emphasis}m"),
        }
    }
}

/// What the terminal may be sent.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub has_colour: bool,
    pub has_unicode: bool,
}

/// The signs of the tiles and of our languages, with what stands for them in ASCII.
const ASCII_FORMS: [(&str, char); 5] =
    [("█■", '#'), ("·", '.'), ("×", 'x'), ("«»", '"'), ("¡¿", ' ')];

impl Abilities {
    /// One character always stays one column, so nothing slides out of its place.
    pub fn printable(self, character: char) -> char {
        if self.has_unicode {
            return character;
        }
        let plain = without_accent(character);
        match ASCII_FORMS.iter().find(|(signs, _)| signs.contains(character)) {
            Some(&(_, ascii)) => ascii,
            None if plain.is_ascii() => plain,
            None => '?',
        }
    }
}

/// A Windows console always shows Unicode. Elsewhere the locale says whether the terminal does.
pub fn locale_has_unicode() -> bool {
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8")
}

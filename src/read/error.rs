//! Why an input cannot be read.

use super::case::{Field, MAX_NUMBER_LENGTH};
use crate::board::cell::{Cell, row_and_column};
use crate::read::case::{MAX_SHIPS, MAX_SIDE};
use crate::support::error::expected_but_found;
use crate::support::escape::quoted;
use crate::support::language::{Language, phrases, say};

#[derive(Debug, PartialEq, Eq)]
pub enum FormatError {
    /// A token is wrong for its field. `found` is `None` at the end of the input.
    Token { case: u64, field: Field, found: Option<String>, hint: Option<Hint> },
    /// The input has a title and no case. This is the title's first word.
    OnlyText(String),
}

/// A likely reason for a wrong token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nul,
    Separators,
    RowLength(usize),
    LongNumber,
}

impl FormatError {
    /// The error for a token that is wrong for its field. An empty token is the end of the input.
    pub fn token(case: u64, mut field: Field, mut token: &[u8], side: usize) -> Self {
        let all_digits = token.iter().all(u8::is_ascii_digit);
        // If the token is a whole row typed without spaces, the error points at the wrong digit.
        let wrong_digit = token
            .iter()
            .position(|&digit| digit > b'1')
            .filter(|_| all_digits && token.len() == side);
        if let (Field::Cell(Cell { row, column: 0 }), Some(column)) = (field, wrong_digit) {
            field = Field::Cell(Cell { row, column });
            token = &token[column..=column];
        }
        let is_binary = token.iter().all(|byte| b"01".contains(byte));
        let hint = match field {
            _ if token.is_empty() => None,
            _ if token.contains(&0) => Some(Hint::Nul),
            _ if token.contains(&b',') || token.contains(&b';') => Some(Hint::Separators),
            Field::Cell(at) => {
                (at.column == 0 && is_binary && side > 1).then_some(Hint::RowLength(side))
            }
            _ => (all_digits && token.len() > MAX_NUMBER_LENGTH).then_some(Hint::LongNumber),
        };
        Self::Token { case, field, found: (!token.is_empty()).then(|| quoted(token)), hint }
    }
}

phrases! {
    pub use_fleet()
        "; si es un tablero suelto, indica sus barcos con --fleet, como --fleet 4,3,3,2"
        "; si és un tauler solt, indica'n els vaixells amb --fleet, com ara --fleet 4,3,3,2"
        "; if this is a bare board, give its ships with --fleet, such as --fleet 4,3,3,2"
    pub case_label(number: u64) "caso {number}" "cas {number}" "case {number}"
    pub zero_or_one() "0 o 1" "0 o 1" "0 or 1"
}

impl FormatError {
    /// If the input `looks_bare`, the advice to use `--fleet` replaces any other hint.
    pub fn message(&self, looks_bare: bool, language: Language) -> String {
        let (problem, hint) = match self {
            Self::Token { case, field, found, hint } => {
                let (place, wanted) = describe_field(*field, language);
                let problem = match found {
                    Some(found) => expected_but_found(&wanted, found, language),
                    None => say! { language;
                        "se esperaba {wanted}, pero la entrada se ha acabado"
                        "s'esperava {wanted}, però l'entrada s'ha acabat"
                        "expected {wanted}, found the end of the input"
                    },
                };
                (format!("{}{place}: {problem}", case_label(*case, language)), *hint)
            }
            Self::OnlyText(word) => {
                let problem = say! { language;
                    "no hay ningún caso tras el texto que empieza por {word}"
                    "no hi ha cap cas després del text que comença per {word}"
                    "no case follows the text at {word}"
                };
                (problem, None)
            }
        };
        match hint {
            _ if looks_bare => problem + &use_fleet(language),
            Some(hint) => format!("{problem}; {}", describe_hint(hint, language)),
            None => problem,
        }
    }
}

/// Returns where in its case a field is, and what belongs there.
fn describe_field(field: Field, language: Language) -> (String, String) {
    match field {
        Field::Ships => {
            let wanted = say! { language;
            "el número de barcos (de 0 a {MAX_SHIPS})"
            "el nombre de vaixells (de 0 a {MAX_SHIPS})"
            "the number of ships (0 to {MAX_SHIPS})" };
            (String::new(), wanted)
        }
        Field::Size { ship } => {
            let ship = ship + 1;
            let most = u32::MAX;
            let wanted = say! { language;
            "un tamaño (de 1 a {most})" "una mida (d'1 a {most})" "a size (1 to {most})" };
            (say! { language; ", barco {ship}" ", vaixell {ship}" ", ship {ship}" }, wanted)
        }
        Field::Side => {
            let wanted = say! { language;
            "el lado (de 0 a {MAX_SIDE})"
            "el costat (de 0 a {MAX_SIDE})"
            "the side (0 to {MAX_SIDE})" };
            (String::new(), wanted)
        }
        Field::Cell(at) => (
            format!(", {}", row_and_column(at.row + 1, at.column + 1, language)),
            zero_or_one(language),
        ),
    }
}

pub fn describe_hint(hint: Hint, language: Language) -> String {
    match hint {
        Hint::Nul => say! { language;
        "los bytes nulos indican un fichero binario, o UTF-16 sin marca de orden de bytes"
        "els bytes nuls indiquen un fitxer binari, o UTF-16 sense marca d'ordre de bytes"
        "NUL bytes mean a binary file, or UTF-16 without a byte order mark" },
        Hint::Separators => say! { language;
        "separa con espacios, no con comas ni puntos y comas: \
         un campo vacío desplazaría el tablero sin que se notara"
        "separa amb espais, no amb comes ni punts i comes: \
         un camp buit desplaçaria el tauler sense que es notés"
        "separate with spaces, not commas or semicolons: \
         an empty field would shift the board unseen" },
        Hint::RowLength(side) => say! { language;
        "una fila sin espacios debe tener exactamente {side} cifras"
        "una fila sense espais ha de tenir exactament {side} xifres"
        "a row without spaces needs exactly {side} digits" },
        Hint::LongNumber => say! { language;
        "un número tiene como mucho {MAX_NUMBER_LENGTH} caracteres"
        "un nombre té com a molt {MAX_NUMBER_LENGTH} caràcters"
        "a number has at most {MAX_NUMBER_LENGTH} characters" },
    }
}

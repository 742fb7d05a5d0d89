//! What is wrong or odd in an input, in words.

use super::case::{Field, MAX_NUMBER_LENGTH, MAX_SHIPS, MAX_SIDE};
use super::error::{FormatError, Hint};
use super::warning::{Warning, WarningKind};
use crate::support::language::{Language, phrases, say};

phrases! {
    use_fleet()
        "; si es un tablero suelto, indica sus barcos con --fleet, como --fleet 4,3,3,2"
        "; si és un tauler sol, indica'n els vaixells amb --fleet, com ara --fleet 4,3,3,2"
        "; if this is a bare board, give its ships with --fleet, such as --fleet 4,3,3,2"
    pub waiting_for_cases(keys: &str)
        "escribe los casos; acaba con 0 o con {keys} (ayuda: flota help)"
        "escriu els casos; acaba amb 0 o amb {keys} (ajuda: flota help)"
        "waiting for cases; end with 0 or {keys} (for help: flota help)"
    pub waiting_for_a_board(keys: &str)
        "escribe el tablero; acaba con {keys} en una línea nueva"
        "escriu el tauler; acaba amb {keys} en una línia nova"
        "waiting for a board; end with {keys} on a new line"
    pub seed(seed: u64) "semilla {seed}" "llavor {seed}" "seed {seed}"
    pub case(number: u64) "caso {number}" "cas {number}" "case {number}"
    pub place(row: usize, column: usize)
        "fila {row}, columna {column}" "fila {row}, columna {column}" "row {row}, column {column}"
    pub zero_or_one() "0 o 1" "0 o 1" "0 or 1"
}

pub fn complaint(complaint: &FormatError, looks_bare: bool, language: Language) -> String {
    let (what, usual_hint) = match complaint {
        FormatError::Token { case, field, found, hint } => {
            let (place, wanted) = self::field(*field, language);
            let what = match found {
                Some(found) => language.expected(&wanted, found),
                None => say! { language;
                "se esperaba {wanted}, pero se acaba la entrada"
                "s'esperava {wanted}, però s'acaba l'entrada"
                "expected {wanted}, found the end of the input" },
            };
            (format!("{}{place}: {what}", language.case(*case)), *hint)
        }
        FormatError::OnlyText(word) => {
            let what = say! { language;
            "no hay ningún caso tras el texto que empieza por {word}"
            "no hi ha cap cas després del text que comença per {word}"
            "no case follows the text at {word}" };
            (what, None)
        }
        FormatError::Bare(problem) => (super::bare::messages::problem(problem, language), None),
    };
    match usual_hint {
        _ if looks_bare => what + &language.use_fleet(),
        Some(usual) => format!("{what}; {}", hint(usual, language)),
        None => what,
    }
}

/// Where in its case a field is, and what belongs there.
fn field(field: Field, language: Language) -> (String, String) {
    match field {
        Field::Ships => {
            let wanted = say! { language;
            "el número de barcos (de 0 a {MAX_SHIPS})"
            "el nombre de vaixells (de 0 a {MAX_SHIPS})"
            "the number of ships (0 to {MAX_SHIPS})" };
            (String::new(), wanted)
        }
        Field::Size { ship } => {
            let (ship, most) = (ship + 1, u32::MAX);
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
        Field::Cell(at) => {
            (format!(", {}", language.place(at.row + 1, at.column + 1)), language.zero_or_one())
        }
    }
}

pub fn hint(hint: Hint, language: Language) -> String {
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

pub fn warning(Warning { name, line, kind, looks_bare }: &Warning, language: Language) -> String {
    let what = match kind {
        WarningKind::Title { last_line } if last_line == line => say! { language;
        "se ha saltado esta línea por ser un título"
        "s'ha saltat aquesta línia perquè és un títol"
        "skipped this line as a title" },
        WarningKind::Title { last_line } => say! { language;
        "se han saltado las líneas {line} a {last_line} por ser un título"
        "s'han saltat les línies {line} a {last_line} perquè són un títol"
        "skipped lines {line} to {last_line} as a title" },
        WarningKind::Empty => say! { language;
        "la entrada está vacía: no tiene ni el 0 final"
        "l'entrada és buida: no té ni el 0 final"
        "the input is empty, without even the closing 0" },
        WarningKind::Unclosed => say! { language;
        "la entrada acaba sin el 0 final"
        "l'entrada s'acaba sense el 0 final"
        "the input ends without the closing 0" },
        WarningKind::InputAfterTheEnd => say! { language;
        "se ha ignorado lo que sigue al 0 final"
        "s'ha ignorat el que hi ha després del 0 final"
        "ignored the input after the closing 0" },
    };
    let hint = if *looks_bare { language.use_fleet() } else { String::new() };
    format!("{name}:{line}: {}: {what}{hint}", say! { language; "aviso" "avís" "warning" })
}

//! A place where test data leaves the judge's format, and how to say so.

use crate::read::error::zero_or_one;
use crate::support::error::expected_but_found;
use crate::support::language::{Language, say};

/// Lines and columns are counted from 1.
pub struct LintError {
    pub line: u64,
    pub column: usize,
    pub expected: Expected,
    pub found: Found,
}

#[derive(Clone, Copy)]
pub enum Expected {
    Ships,
    Size,
    Side,
    Cell,
    SpaceOrBreak,
    NextCell,
    BreakAfterSide,
    BreakAfterRow,
    BreakAfterZero,
    Nothing,
}

pub enum Found {
    End,
    EmptyLine,
    Break,
    Return,
    Tab,
    TrailingSpace,
    ExtraSpace,
    ByteOrderMark,
    LeadingZero(String),
    Word(String),
}

pub fn describe(name: &str, error: &LintError, language: Language) -> String {
    let expected = match error.expected {
        Expected::Size => say! { language;
        "un tamaño entre 1 y 4294967295"
        "una mida entre 1 i 4294967295"
        "a size from 1 to 4294967295" },
        Expected::Side => say! { language;
        "un lado entre 1 y 128" "un costat entre 1 i 128" "a side from 1 to 128" },
        Expected::Ships => say! { language;
        "un número de barcos entre 1 y 10, o el 0 final"
        "un nombre de vaixells entre 1 i 10, o el 0 final"
        "1 to 10 ships, or the closing 0" },
        Expected::Cell => zero_or_one(language),
        Expected::SpaceOrBreak => say! { language;
        "un espacio o un salto de línea"
        "un espai o un salt de línia"
        "a space or a line break" },
        Expected::NextCell => say! { language;
        "un espacio y otra casilla"
        "un espai i una altra casella"
        "a space and another cell" },
        Expected::BreakAfterSide => say! { language;
        "un salto de línea tras el lado"
        "un salt de línia després del costat"
        "a line break after the side" },
        Expected::BreakAfterRow => say! { language;
        "un salto de línea tras la fila"
        "un salt de línia després de la fila"
        "a line break after the row" },
        Expected::BreakAfterZero => say! { language;
        "un salto de línea tras el 0 final"
        "un salt de línia després del 0 final"
        "a line break after the closing 0" },
        Expected::Nothing => say! { language;
        "el final del fichero tras el 0 final"
        "el final del fitxer després del 0 final"
        "nothing after the closing 0" },
    };
    let found = match &error.found {
        Found::End => say! { language;
        "el final del fichero" "el final del fitxer" "the end of the file" },
        Found::EmptyLine => say! { language;
        "una línea vacía" "una línia buida" "an empty line" },
        Found::Break => say! { language;
        "un salto de línea" "un salt de línia" "a line break" },
        Found::Return => say! { language;
        "un retorno de carro (las líneas acaban solo en LF)"
        "un retorn de carro (les línies acaben només en LF)"
        "a carriage return (lines end in LF alone)" },
        Found::Tab => say! { language;
        "un tabulador" "un tabulador" "a tab" },
        Found::TrailingSpace => say! { language;
        "un espacio al final de la línea"
        "un espai al final de la línia"
        "a trailing space" },
        Found::ExtraSpace => say! { language;
        "un espacio de más" "un espai de més" "an extra space" },
        Found::ByteOrderMark => say! { language;
        "una marca de orden de bytes (BOM)"
        "una marca d'ordre de bytes (BOM)"
        "a byte order mark" },
        Found::LeadingZero(word) => say! { language;
        "{word} (un cero a la izquierda)" "{word} (un zero a l'esquerra)" "{word} (a leading zero)" },
        Found::Word(word) => word.clone(),
    };
    format!(
        "{name}:{}:{}: {}\n",
        error.line,
        error.column,
        expected_but_found(&expected, &found, language)
    )
}

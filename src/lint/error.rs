//! A place where test data leaves the judge's format, and how to say so.

use crate::support::error::expected_but_found;
use crate::support::language::{Language, Message, phrases};

/// The words for what the format has at some place.
pub type Expected = fn(Language) -> String;

/// Lines and columns are counted from 1.
pub struct LintError {
    pub line: u64,
    pub column: usize,
    pub expected: Expected,
    pub found: Message,
}

phrases! {
    // What was expected.
    pub a_size()
        "un tamaño entre 1 y 4294967295"
        "una mida entre 1 i 4294967295"
        "a size from 1 to 4294967295"
    pub a_side()
        "un lado entre 1 y 128" "un costat entre 1 i 128" "a side from 1 to 128"
    pub number_of_ships()
        "un número de barcos entre 1 y 10, o el 0 final"
        "un nombre de vaixells entre 1 i 10, o el 0 final"
        "1 to 10 ships, or the closing 0"
    pub space_or_break()
        "un espacio o un salto de línea"
        "un espai o un salt de línia"
        "a space or a line break"
    pub next_cell()
        "un espacio y otra casilla"
        "un espai i una altra casella"
        "a space and another cell"
    pub break_after_side()
        "un salto de línea tras el lado"
        "un salt de línia després del costat"
        "a line break after the side"
    pub break_after_row()
        "un salto de línea tras la fila"
        "un salt de línia després de la fila"
        "a line break after the row"
    pub break_after_zero()
        "un salto de línea tras el 0 final"
        "un salt de línia després del 0 final"
        "a line break after the closing 0"
    pub nothing()
        "el final del fichero tras el 0 final"
        "el final del fitxer després del 0 final"
        "nothing after the closing 0"

    // What was found there.
    pub end_of_file()
        "el final del fichero" "el final del fitxer" "the end of the file"
    pub empty_line()
        "una línea vacía" "una línia buida" "an empty line"
    pub line_break()
        "un salto de línea" "un salt de línia" "a line break"
    pub carriage_return()
        "un retorno de carro (las líneas acaban solo en LF)"
        "un retorn de carro (les línies acaben només en LF)"
        "a carriage return (lines end in LF alone)"
    pub tab()
        "un tabulador" "un tabulador" "a tab"
    pub trailing_space()
        "un espacio al final de la línea"
        "un espai al final de la línia"
        "a trailing space"
    pub extra_space()
        "un espacio de más" "un espai de més" "an extra space"
    pub byte_order_mark()
        "una marca de orden de bytes (BOM)"
        "una marca d'ordre de bytes (BOM)"
        "a byte order mark"
    pub leading_zero(word: &str)
        "{word} (un cero a la izquierda)" "{word} (un zero a l'esquerra)" "{word} (a leading zero)"
}

pub fn describe(name: &str, error: &LintError, language: Language) -> String {
    let LintError { line, column, expected, found } = error;
    let words = expected_but_found(&expected(language), &found.text(language), language);
    format!("{name}:{line}:{column}: {words}\n")
}

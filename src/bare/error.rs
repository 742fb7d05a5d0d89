//! Why a bare board is refused.

use crate::bare::alphabet::UsedSymbol;
use crate::board::cell::{Cell, row_and_column};
use crate::read::case::MAX_SIDE;
use crate::read::error::{Hint, describe_hint};
use crate::support::error::{Error, expected_but_found};
use crate::support::escape::{quoted, quoted_up_to};
use crate::support::language::{Language, Message, phrases, say};
use crate::support::text::list;

pub type Located<T> = Result<T, BareError>;

pub enum BareError {
    /// The input could not be read.
    Input(Error),
    Refused {
        line: u64,
        reason: Message,
    },
}

pub fn refusal(line: u64, reason: impl Fn(Language) -> String) -> BareError {
    BareError::Refused { line, reason: Message::new(reason) }
}

phrases! {
    pub spreadsheet()
        "es una hoja de cálculo u otro fichero comprimido; guárdala como CSV"
        "és un full de càlcul o un altre fitxer comprimit; desa'l com a CSV"
        "this is a spreadsheet or another packed file; save it as CSV"
    pub long_line()
        "la línea es demasiado larga: un tablero tiene como mucho {MAX_SIDE} columnas"
        "la línia és massa llarga: un tauler té com a molt {MAX_SIDE} columnes"
        "the line is too long: a board has at most {MAX_SIDE} columns"
    pub too_tall()
        "un tablero tiene como mucho {MAX_SIDE} filas"
        "un tauler té com a molt {MAX_SIDE} files"
        "a board has at most {MAX_SIDE} rows"
    pub bad_width(width: usize)
        "un tablero tiene entre 1 y {MAX_SIDE} columnas, no {width}"
        "un tauler té entre 1 i {MAX_SIDE} columnes, no {width}"
        "a board has 1 to {MAX_SIDE} columns, not {width}"
    pub no_rows()
        "no hay ninguna fila de tablero"
        "no hi ha cap fila de tauler"
        "found no rows of a board"
    pub not_under_a_label()
        "esta línea tiene un símbolo que no está bajo ninguna etiqueta de columna"
        "aquesta línia té un símbol que no és sota cap etiqueta de columna"
        "this line has a symbol that is under no column label"
    pub not_square(rows: usize, side: usize)
        "tiene {rows} filas, pero sin nada entre ellos los tableros son de {side}x{side}"
        "té {rows} files, però sense res entre ells els taulers són de {side}x{side}"
        "it has {rows} rows, but with nothing between them the boards are {side}x{side}"
    pub open_list()
        "la entrada acaba dentro de una lista"
        "l'entrada s'acaba dins d'una llista"
        "the input ends inside a list"
    pub closes_nothing()
        "se cierra una lista que no se ha abierto"
        "es tanca una llista que no s'ha obert"
        "a bracket closes nothing"
    pub empty_item()
        "un elemento de la lista está vacío"
        "un element de la llista és buit"
        "an item of the list is empty"
    pub stray_word(word: &str)
        "hay {word} fuera de las filas de la lista"
        "hi ha {word} fora de les files de la llista"
        "found {word} outside the rows of the list"
    pub second_board()
        "hay un segundo tablero; pon cada uno en su fichero o usa --many"
        "hi ha un segon tauler; posa cadascun al seu fitxer o fes servir --many"
        "a second board; give each a file, or use --many"
    pub side_by_side()
        "hay dos tableros, uno junto al otro; pon cada uno en su fichero"
        "hi ha dos taulers, l'un al costat de l'altre; posa cadascun al seu fitxer"
        "these are two boards side by side; give each a file"

    // Each of these has two readings.
    pub flat_list()
        "una lista plana es ambigua: pon cada fila en su propia lista"
        "una llista plana és ambigua: posa cada fila en una llista pròpia"
        "a flat list is ambiguous: put each row in a list of its own"
    pub one_line(cells: usize, side: usize)
        "{cells} casillas en una línea pueden ser una fila o un tablero de {side}x{side}: \
         pon cada fila en su línea, o una fila única entre [[ y ]]"
        "{cells} caselles en una línia poden ser una fila o un tauler de {side}x{side}: \
         posa cada fila a la seva línia, o una fila única entre [[ i ]]"
        "{cells} cells on one line may be one row or a flat {side}x{side} board: \
         give each row a line, or put a single row between [[ and ]]"
    pub spaces_or_water()
        "los espacios pueden ser agua o solo separar: escribe el agua con . o 0, \
         usa --water \" \" o separa con comas"
        "els espais poden ser aigua o només separar: escriu l'aigua amb . o 0, \
         fes servir --water \" \" o separa amb comes"
        "water drawn as blanks is ambiguous: write it as . or 0, or give --water \" \"; \
         if the blanks only separate cells, use commas"
    pub empty_line()
        "esta línea vacía puede ser una fila de agua, separar dos tableros o no ser nada: \
         escribe su agua, usa --many o bórrala"
        "aquesta línia buida pot ser una fila d'aigua, separar dos taulers o no ser res: \
         escriu-hi l'aigua, fes servir --many o esborra-la"
        "this empty line may be a row of water, the end of a board or nothing: \
         write its water, use --many, or delete it"
    pub title_or_row()
        "esta línea puede ser un título o una fila: bórrala, \
         o nombra sus símbolos con --ship y --water"
        "aquesta línia pot ser un títol o una fila: esborra-la, \
         o indica'n els símbols amb --ship i --water"
        "this line may be a title or a row: delete it, \
         or name its symbols with both --ship and --water"
    pub labels_or_cells()
        "la primera fila o columna puede ser de etiquetas o de casillas: \
         borra las etiquetas, o escribe las casillas con # y ."
        "la primera fila o columna pot ser d'etiquetes o de caselles: \
         esborra les etiquetes, o escriu les caselles amb # i ."
        "the first row or column may be labels or cells: \
         delete the labels, or write the cells as # and ."
}

pub fn nul_byte(language: Language) -> String {
    let found = say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
    format!("{found}; {}", describe_hint(Hint::Nul, language))
}

pub fn wrong_length(line: &str, length: usize, width: usize, language: Language) -> String {
    let quoted_line = quoted_up_to(line.trim().as_bytes(), 60);
    say! { language;
    "{quoted_line} tiene longitud {length}, pero las filas tienen {width}; \
     escribe solo el tablero, una fila en cada línea, con 1 para barco y 0 para agua"
    "{quoted_line} té llargada {length}, però les files en tenen {width}; \
     escriu només el tauler, una fila a cada línia, amb 1 per a vaixell i 0 per a aigua"
    "{quoted_line} has length {length}, but the rows have {width}; \
     write only the board, one row on each line, with 1 for ship and 0 for water" }
}

pub fn wrong_label(expected: &str, found: &str, language: Language) -> String {
    let label = say! { language;
    "la etiqueta de fila {expected}" "l'etiqueta de fila {expected}" "the row number {expected}" };
    expected_but_found(&label, &quoted(found), language)
}

/// `found` is the board's first few symbols, and `water` is its symbol for water.
pub fn unknown_symbol(
    cell: Cell,
    symbol: &str,
    found: &[UsedSymbol],
    water: Option<&str>,
    language: Language,
) -> String {
    let is_small_number = matches!(symbol, "2" | "3" | "4" | "5");
    let symbol = quoted(symbol);
    let place = row_and_column(cell.row + 1, cell.column + 1, language);
    let mut text = say! { language;
    "{place}: símbolo desconocido {symbol}" "{place}: símbol desconegut {symbol}" "{place}: unknown symbol {symbol}" };
    if !found.is_empty() {
        let found = list(found.iter().map(|used| quoted(&used.text)), ", ");
        text += &say! { language;
        "; el tablero tiene {found}" "; el tauler té {found}" "; the board has {found}" };
    }
    text += &match water.map(quoted) {
        Some(water) if is_small_number => say! { language;
        "; si 2 es un fallo y 3 un acierto, usa --in-progress; si son tamaños, --water {water}"
        "; si 2 és un tret fallat i 3 un encert, fes servir --in-progress; si són mides, --water {water}"
        "; if 2 is a miss and 3 a hit, use --in-progress; if they are sizes, --water {water}" },
        _ => say! { language;
        "; indica qué es con --ship {symbol} o --water {symbol}"
        "; indica què és amb --ship {symbol} o --water {symbol}"
        "; say what it is with --ship {symbol} or --water {symbol}" },
    };
    text + &say! { language;
    ", o bórralo si no es una casilla" ", o esborra'l si no és una casella" ", or delete it if it is not a cell" }
}

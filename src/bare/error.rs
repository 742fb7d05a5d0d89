//! Why a bare board is refused.

use crate::board::cell::row_and_column;
use crate::read::case::MAX_SIDE;
use crate::read::error::{Hint, describe_hint};
use crate::support::error::{Error, expected_but_found};
use crate::support::escape::{quoted, quoted_up_to};
use crate::support::language::{Language, say};
use crate::support::text::list;

/// An error comes with the number of its line.
pub type Located<T> = Result<T, (u64, BareError)>;

/// Rows and columns are counted from 1.
pub enum BareError {
    /// The input could not be read.
    Input(Error),
    Spreadsheet,
    Nul,
    LongLine,
    TooTall,
    Width(usize),
    NoRows,
    /// `found` is the board's first few symbols, and `water` is its symbol for water.
    Unknown {
        row: usize,
        column: usize,
        symbol: String,
        found: Vec<String>,
        water: Option<String>,
    },
    Length {
        quoted_line: String,
        length: usize,
        width: usize,
    },
    RowLabel {
        expected: String,
        found: String,
    },
    NotUnderALabel,
    NotSquare {
        rows: usize,
        side: usize,
    },
    OpenList,
    ClosesNothing,
    EmptyItem,
    Stray(String),
    SecondBoard,
    SideBySide,
    // Each of these has two readings.
    FlatList,
    OneLine {
        cells: usize,
        side: usize,
    },
    Spaces,
    EmptyLine,
    TitleOrRow,
    LabelsOrCells,
}

impl BareError {
    pub fn length(line: &str, length: usize, width: usize) -> Self {
        Self::Length { quoted_line: quoted_up_to(line.trim().as_bytes(), 60), length, width }
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Input(error) => error.message(language),
            Self::Spreadsheet => say! { language;
            "es una hoja de cálculo u otro fichero comprimido; guárdala como CSV"
            "és un full de càlcul o un altre fitxer comprimit; desa'l com a CSV"
            "this is a spreadsheet or another packed file; save it as CSV" },
            Self::Nul => {
                let found =
                    say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
                format!("{found}; {}", describe_hint(Hint::Nul, language))
            }
            Self::LongLine => say! { language;
            "la línea es demasiado larga: un tablero tiene como mucho {MAX_SIDE} columnas"
            "la línia és massa llarga: un tauler té com a molt {MAX_SIDE} columnes"
            "the line is too long: a board has at most {MAX_SIDE} columns" },
            Self::TooTall => say! { language;
            "un tablero tiene como mucho {MAX_SIDE} filas"
            "un tauler té com a molt {MAX_SIDE} files"
            "a board has at most {MAX_SIDE} rows" },
            Self::Width(width) => say! { language;
            "un tablero tiene entre 1 y {MAX_SIDE} columnas, no {width}"
            "un tauler té entre 1 i {MAX_SIDE} columnes, no {width}"
            "a board has 1 to {MAX_SIDE} columns, not {width}" },
            Self::NoRows => say! { language;
            "no hay ninguna fila de tablero" "no hi ha cap fila de tauler" "found no rows of a board" },
            Self::Unknown { row, column, symbol, found, water } => {
                let place = row_and_column(*row, *column, language);
                format!("{place}: {}", unknown(symbol, found, water.as_deref(), language))
            }
            Self::Length { quoted_line, length, width } => say! { language;
            "{quoted_line} tiene longitud {length}, pero las filas tienen {width}; \
             escribe solo el tablero, una fila en cada línea, con 1 para barco y 0 para agua"
            "{quoted_line} té llargada {length}, però les files en tenen {width}; \
             escriu només el tauler, una fila a cada línia, amb 1 per a vaixell i 0 per a aigua"
            "{quoted_line} has length {length}, but the rows have {width}; \
             write only the board, one row on each line, with 1 for ship and 0 for water" },
            Self::RowLabel { expected, found } => {
                let label = say! { language;
                "la etiqueta de fila {expected}" "l'etiqueta de fila {expected}" "the row number {expected}" };
                expected_but_found(&label, found, language)
            }
            Self::OpenList => say! { language;
            "la entrada acaba dentro de una lista"
            "l'entrada s'acaba dins d'una llista"
            "the input ends inside a list" },
            Self::ClosesNothing => say! { language;
            "se cierra una lista que no se ha abierto"
            "es tanca una llista que no s'ha obert"
            "a bracket closes nothing" },
            Self::EmptyItem => say! { language;
            "un elemento de la lista está vacío"
            "un element de la llista és buit"
            "an item of the list is empty" },
            Self::Stray(word) => say! { language;
            "hay {word} fuera de las filas de la lista"
            "hi ha {word} fora de les files de la llista"
            "found {word} outside the rows of the list" },
            Self::SecondBoard => say! { language;
            "hay un segundo tablero; pon cada uno en su fichero o usa --many"
            "hi ha un segon tauler; posa cadascun al seu fitxer o fes servir --many"
            "a second board; give each a file, or use --many" },
            Self::FlatList => say! { language;
            "una lista plana es ambigua: pon cada fila en su propia lista"
            "una llista plana és ambigua: posa cada fila en una llista pròpia"
            "a flat list is ambiguous: put each row in a list of its own" },
            Self::OneLine { cells, side } => say! { language;
            "{cells} casillas en una línea pueden ser una fila o un tablero de {side}x{side}: \
             pon cada fila en su línea, o una fila única entre [[ y ]]"
            "{cells} caselles en una línia poden ser una fila o un tauler de {side}x{side}: \
             posa cada fila a la seva línia, o una fila única entre [[ i ]]"
            "{cells} cells on one line may be one row or a flat {side}x{side} board: \
             give each row a line, or put a single row between [[ and ]]" },
            Self::Spaces => say! { language;
            "los espacios pueden ser agua o solo separar: escribe el agua con . o 0, \
             usa --water \" \" o separa con comas"
            "els espais poden ser aigua o només separar: escriu l'aigua amb . o 0, \
             fes servir --water \" \" o separa amb comes"
            "water drawn as blanks is ambiguous: write it as . or 0, or give --water \" \"; \
             if the blanks only separate cells, use commas" },
            Self::EmptyLine => say! { language;
            "esta línea vacía puede ser una fila de agua, separar dos tableros o no ser nada: \
             escribe su agua, usa --many o bórrala"
            "aquesta línia buida pot ser una fila d'aigua, separar dos taulers o no ser res: \
             escriu-hi l'aigua, fes servir --many o esborra-la"
            "this empty line may be a row of water, the end of a board or nothing: \
             write its water, use --many, or delete it" },
            Self::TitleOrRow => say! { language;
            "esta línea puede ser un título o una fila: bórrala, \
             o nombra sus símbolos con --ship y --water"
            "aquesta línia pot ser un títol o una fila: esborra-la, \
             o indica'n els símbols amb --ship i --water"
            "this line may be a title or a row: delete it, \
             or name its symbols with both --ship and --water" },
            Self::NotUnderALabel => say! { language;
                "esta línea tiene un símbolo que no está bajo ninguna etiqueta de columna"
                "aquesta línia té un símbol que no és sota cap etiqueta de columna"
                "this line has a symbol that is under no column label"
            },
            Self::NotSquare { rows, side } => say! { language;
                "tiene {rows} filas, pero sin nada entre ellos los tableros son de {side}x{side}"
                "té {rows} files, però sense res entre ells els taulers són de {side}x{side}"
                "it has {rows} rows, but with nothing between them the boards are {side}x{side}"
            },
            Self::SideBySide => say! { language;
                "hay dos tableros, uno junto al otro; pon cada uno en su fichero"
                "hi ha dos taulers, l'un al costat de l'altre; posa cadascun al seu fitxer"
                "these are two boards side by side; give each a file"
            },
            Self::LabelsOrCells => say! { language;
            "la primera fila o columna puede ser de etiquetas o de casillas: \
             borra las etiquetas, o escribe las casillas con # y ."
            "la primera fila o columna pot ser d'etiquetes o de caselles: \
             esborra les etiquetes, o escriu les caselles amb # i ."
            "the first row or column may be labels or cells: \
             delete the labels, or write the cells as # and ." },
        }
    }
}

fn unknown(symbol: &str, found: &[String], water: Option<&str>, language: Language) -> String {
    let is_small_number = matches!(symbol, "2" | "3" | "4" | "5");
    let symbol = quoted(symbol);
    let mut text = say! { language;
    "símbolo desconocido {symbol}" "símbol desconegut {symbol}" "unknown symbol {symbol}" };
    if !found.is_empty() {
        let found = list(found.iter().map(quoted), ", ");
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
    ", o bórralo si no es una casilla" ", o esborra'l si no és una casella" ", or delete it if it is no cell" }
}

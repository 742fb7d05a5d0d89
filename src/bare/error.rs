//! Why a bare board is refused. `advice` adds what to do, where that depends on the options.

use crate::read::case::MAX_SIDE;
use crate::read::error::{Hint, describe_hint};
use crate::support::error::Error;
use crate::support::language::{Language, say};

/// A result whose error says where the input went wrong.
pub type Located<T> = Result<T, BareError>;

pub enum BareError {
    /// The input could not be read.
    Input(Error),
    Refused(Box<Refusal>),
}

#[derive(Debug)]
pub struct Refusal {
    pub line: u64,
    /// The start of that line, in quotes and already escaped.
    pub quote: Option<String>,
    pub cause: Cause,
}

pub fn refusal(line: u64, cause: Cause) -> BareError {
    BareError::Refused(Box::new(Refusal { line, quote: None, cause }))
}

/// A word or a symbol in one of these is in quotes and already escaped.
#[derive(Debug)]
pub enum Cause {
    NulByte,
    Spreadsheet,
    LongLine,
    TooTall,
    NoRows,
    SecondBoard,
    UnevenRun,
    Flat,
    FrameOfShips,
    DoubledCells,
    OnlySeparators,
    OpenList,
    EndsInList,
    TextAtTheRight { word: String },
    UnreadShips,
    NotLinedUp,
    OtherLength { line: u64 },
    OtherWidth,
    OtherKind,
    StrayRow,
    CutOffRow { line: u64 },
    PartOfABoard { line: u64 },
    SpacesOrWater,
    SpacedShips,
    PartedRows,
    TitleOrRow,
    EdgeOrCells,
    Gap,
    UnknownSymbol { symbol: String },
}

/// The advice that follows the words of a cause.
#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The words themselves say what to do.
    None,
    /// The cause is not sure, so the board should be written in a plainer way.
    WritePlainly,
    /// The words have a remedy for the likeliest cause, and writing plainly is the other one.
    OrWritePlainly,
    ReadSpacesAsWater,
    SeparateBoards,
}

impl Cause {
    pub fn advice(&self) -> Advice {
        match self {
            Self::NulByte
            | Self::Spreadsheet
            | Self::LongLine
            | Self::TooTall
            | Self::NoRows
            | Self::UnevenRun
            | Self::Flat
            | Self::FrameOfShips
            | Self::DoubledCells
            | Self::OnlySeparators
            | Self::OpenList
            | Self::EndsInList
            | Self::TextAtTheRight { .. } => Advice::None,
            Self::UnreadShips
            | Self::NotLinedUp
            | Self::OtherLength { .. }
            | Self::OtherWidth
            | Self::OtherKind
            | Self::StrayRow
            | Self::PartOfABoard { .. }
            | Self::SpacedShips
            | Self::PartedRows
            | Self::TitleOrRow
            | Self::EdgeOrCells
            | Self::Gap => Advice::WritePlainly,
            Self::CutOffRow { .. } | Self::UnknownSymbol { .. } => Advice::OrWritePlainly,
            Self::SpacesOrWater => Advice::ReadSpacesAsWater,
            Self::SecondBoard => Advice::SeparateBoards,
        }
    }

    pub fn words(&self, language: Language) -> String {
        match self {
            Self::NulByte => {
                let found =
                    say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
                format!("{found}; {}", describe_hint(Hint::Nul, language))
            }
            Self::Spreadsheet => say! { language;
                "es una hoja de cálculo u otro fichero comprimido; guárdala como CSV"
                "és un full de càlcul o un altre fitxer comprimit; desa'l com a CSV"
                "this is a spreadsheet or another packed file; save it as CSV"
            },
            Self::LongLine => say! { language;
                "la línea es demasiado larga: un tablero tiene como mucho {MAX_SIDE} columnas"
                "la línia és massa llarga: un tauler té com a molt {MAX_SIDE} columnes"
                "the line is too long: a board has at most {MAX_SIDE} columns"
            },
            Self::TooTall => say! { language;
                "un tablero tiene como mucho {MAX_SIDE} filas"
                "un tauler té com a molt {MAX_SIDE} files"
                "a board has at most {MAX_SIDE} rows"
            },
            Self::NoRows => say! { language;
                "no hay ninguna fila de tablero; escribe cada fila en una línea, como 1 0 0"
                "no hi ha cap fila de tauler; escriu cada fila en una línia, com ara 1 0 0"
                "found no rows of a board; write each row on a line, such as 1 0 0"
            },
            Self::SecondBoard => say! { language;
                "aquí empieza un segundo tablero"
                "aquí comença un segon tauler"
                "a second board starts here"
            },
            Self::UnevenRun => say! { language;
                "no se sabe dónde acaba cada tablero; si son cuadrados, pon una línea vacía tras cada uno; \
                 si no, pon cada uno en su fichero y quita --many"
                "no se sap on acaba cada tauler; si són quadrats, posa una línia buida després de cadascun; \
                 si no, posa cadascun al seu fitxer i treu --many"
                "it is not clear where each board ends; if they are square, put an empty line after each; \
                 if not, give each a file and leave out --many"
            },
            Self::Flat => say! { language;
                "puede ser una fila o un tablero entero; si es un tablero, pon cada fila en su línea; \
                 si no, pon las filas de cada tablero en una lista entre [[ y ]]"
                "pot ser una fila o un tauler sencer; si és un tauler, posa cada fila a la seva línia; \
                 si no, posa les files de cada tauler en una llista entre [[ i ]]"
                "this may be one row or a whole board; if it is a board, give each row a line; \
                 if not, put the rows of each board in a list between [[ and ]]"
            },
            Self::FrameOfShips => say! { language;
                "el marco puede ser de barcos; si lo es, escribe los barcos como X; si no, quítalo"
                "el marc pot ser de vaixells; si ho és, escriu els vaixells com a X; si no, treu-lo"
                "the frame may be ships; if it is, write the ships as X; if not, remove it"
            },
            Self::DoubledCells => say! { language;
                "todas las columnas están repetidas, así que puede que cada casilla esté dibujada dos veces; \
                 si es así, escribe cada casilla una vez; si no, pon comas entre las casillas"
                "totes les columnes estan repetides, així que potser cada casella està dibuixada dues vegades; \
                 si és així, escriu cada casella una vegada; si no, posa comes entre les caselles"
                "every column is doubled, so each cell may be drawn twice; \
                 if it is, write each cell once; if not, put commas between the cells"
            },
            Self::OnlySeparators => say! { language;
                "es una línea vacía con separadores, que puede ser una fila de agua; quita las líneas así, o escribe su agua"
                "és una línia buida amb separadors, que pot ser una fila d'aigua; treu les línies així, o escriu-ne l'aigua"
                "this is an empty line with separators, which may be a row of water; remove such lines, or write their water"
            },
            Self::OpenList => say! { language;
                "la lista no se cierra tras esta fila; ciérrala, y no pongas nada entre sus filas"
                "la llista no es tanca després d'aquesta fila; tanca-la, i no posis res entre les files"
                "the list is not closed after this row; close it, and put nothing between its rows"
            },
            Self::EndsInList => say! { language;
                "la entrada acaba dentro de una lista; ciérrala"
                "l'entrada s'acaba dins d'una llista; tanca-la"
                "the input ends inside a list; close it"
            },
            Self::TextAtTheRight { word } => say! { language;
                "hay texto a la derecha del tablero, desde {word}; quita ese texto, y deja las casillas de la línea"
                "hi ha text a la dreta del tauler, des de {word}; treu aquest text, i deixa les caselles de la línia"
                "there is text to the right of the board, from {word}; remove that text, and keep the cells of the line"
            },
            Self::UnreadShips => say! { language;
                "los barcos de este tablero no se han podido leer como casillas"
                "els vaixells d'aquest tauler no s'han pogut llegir com a caselles"
                "the ships of this board could not be read as cells"
            },
            Self::NotLinedUp => say! { language;
                "las casillas no están alineadas con las etiquetas"
                "les caselles no estan alineades amb les etiquetes"
                "the cells are not lined up with the labels"
            },
            Self::OtherLength { line } => say! { language;
                "esta fila y la de la línea {line} no tienen las mismas casillas"
                "aquesta fila i la de la línia {line} no tenen les mateixes caselles"
                "this row and the one in line {line} differ in their number of cells"
            },
            Self::OtherWidth => say! { language;
                "las filas no tienen una casilla por cada una de las etiquetas de arriba, \
                 o sus propias etiquetas no van en orden"
                "les files no tenen una casella per cadascuna de les etiquetes de dalt, \
                 o les seves etiquetes no van en ordre"
                "the rows do not have one cell for each of the labels above them, \
                 or their own labels are not in order"
            },
            Self::OtherKind => say! { language;
                "este bloque tiene otro tamaño que el tablero anterior, y está escrito de otra manera"
                "aquest bloc té una altra mida que el tauler anterior, i està escrit d'una altra manera"
                "this block has another size than the board before it, and is written in another way"
            },
            Self::StrayRow => say! { language;
                "parece una fila, pero no encaja en ningún tablero"
                "sembla una fila, però no encaixa en cap tauler"
                "this looks like a row, but fits no board"
            },
            Self::CutOffRow { line } => say! { language;
                "la línea vacía {line} separa esta fila de un tablero; si está dentro de él, quítala"
                "la línia buida {line} separa aquesta fila d'un tauler; si hi és a dins, treu-la"
                "the empty line {line} separates this row from a board; if it is inside that board, remove it"
            },
            Self::PartOfABoard { line } => say! { language;
                "puede ser otro tablero, o seguir al que llega hasta la línea {line}"
                "pot ser un altre tauler, o continuar el que arriba fins a la línia {line}"
                "this may be another board, or more of the one that reaches line {line}"
            },
            Self::SpacesOrWater => say! { language;
                "los espacios pueden ser agua o solo separar"
                "els espais poden ser aigua o només separar"
                "the spaces may be water or only separate"
            },
            Self::SpacedShips => say! { language;
                "las columnas en blanco entre los barcos pueden ser agua o solo separar"
                "les columnes en blanc entre els vaixells poden ser aigua o només separar"
                "the blank columns between the ships may be water or only separate"
            },
            Self::PartedRows => say! { language;
                "la línea que hay entre dos filas puede ser agua, el final de un tablero o nada"
                "la línia que hi ha entre dues files pot ser aigua, el final d'un tauler o res"
                "the line between two rows may be water, the end of a board or nothing"
            },
            Self::TitleOrRow => say! { language;
                "puede ser un título, un total o una fila"
                "pot ser un títol, un total o una fila"
                "this may be a title, a total or a row"
            },
            Self::EdgeOrCells => say! { language;
                "un borde de este tablero puede ser de casillas, o un marco o etiquetas"
                "una vora d'aquest tauler pot ser de caselles, o un marc o etiquetes"
                "an edge of this board may be cells, or a frame or labels"
            },
            Self::Gap => say! { language;
                "un hueco entre las casillas puede separar dos tableros"
                "un buit entre les caselles pot separar dos taulers"
                "a gap between the cells may separate two boards"
            },
            Self::UnknownSymbol { symbol } => say! { language;
                "símbolo desconocido {symbol}; si es un barco, indica todos los símbolos de barco con --ship, \
                 separados por comas"
                "símbol desconegut {symbol}; si és un vaixell, indica tots els símbols de vaixell amb --ship, \
                 separats per comes"
                "unknown symbol {symbol}; if it is a ship, list every symbol for a ship after --ship, \
                 with commas between them"
            },
        }
    }
}

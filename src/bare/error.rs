//! Why a bare board is refused, and what to do about it.

use crate::read::case::MAX_SIDE;
use crate::read::error::{Hint, describe_hint};
use crate::support::error::Error;
use crate::support::language::{Language, Message, phrases, say};

/// A result whose error says where the input went wrong.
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

// Where the cause is not sure, this is the advice, because it works for every file.
const PLAIN_ES: &str = "escribe filas de # y ., una línea vacía entre tableros, y nada más";
const PLAIN_CA: &str = "escriu files de # i ., una línia buida entre taulers, i res més";
const PLAIN_EN: &str = "write rows of # and ., an empty line between boards, and nothing else";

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
    pub no_rows()
        "no hay ninguna fila de tablero; escribe cada fila en una línea, como 1 0 0"
        "no hi ha cap fila de tauler; escriu cada fila en una línia, com ara 1 0 0"
        "found no rows of a board; write each row on a line, such as 1 0 0"
    pub second_board()
        "aquí empieza un segundo tablero; pon cada uno en su fichero o usa --many"
        "aquí comença un segon tauler; posa cadascun al seu fitxer o fes servir --many"
        "a second board starts here; give each a file, or use --many"
    pub uneven_run()
        "no se sabe dónde acaba cada tablero; pon una línea vacía tras cada uno o, \
         si no son cuadrados, pon cada uno en su fichero y quita --many"
        "no se sap on acaba cada tauler; posa una línia buida després de cadascun o, \
         si no són quadrats, posa cadascun al seu fitxer i treu --many"
        "it is not clear where each board ends; put an empty line after each or, \
         if they are not square, give each a file and leave out --many"
    pub flat()
        "puede ser una fila o un tablero entero; pon cada fila en su línea, o una fila única entre [[ y ]]"
        "pot ser una fila o un tauler sencer; posa cada fila a la seva línia, o una fila única entre [[ i ]]"
        "this may be one row or a whole board; give each row a line, or put a single row between [[ and ]]"
    pub open_list()
        "la lista no se cierra tras esta fila; ciérrala, y no pongas nada entre sus filas"
        "la llista no es tanca després d'aquesta fila; tanca-la, i no posis res entre les files"
        "the list is not closed after this row; close it, and put nothing between its rows"
    pub ends_in_list()
        "la entrada acaba dentro de una lista; ciérrala"
        "l'entrada s'acaba dins d'una llista; tanca-la"
        "the input ends inside a list; close it"
    pub text_at_the_right(word: &str)
        "hay texto a la derecha del tablero, desde {word}; quita ese texto, y deja las casillas de la línea"
        "hi ha text a la dreta del tauler, des de {word}; treu aquest text, i deixa les caselles de la línia"
        "there is text to the right of the board, from {word}; remove that text, and keep the cells of the line"

    // The cause of each of these is not sure.
    pub unread_ships()
        "los barcos de este tablero no se han podido leer como casillas; {PLAIN_ES}"
        "els vaixells d'aquest tauler no s'han pogut llegir com a caselles; {PLAIN_CA}"
        "the ships of this board could not be read as cells; {PLAIN_EN}"
    pub not_lined_up()
        "las casillas no están alineadas con las etiquetas; {PLAIN_ES}"
        "les caselles no estan alineades amb les etiquetes; {PLAIN_CA}"
        "the cells are not lined up with the labels; {PLAIN_EN}"
    pub other_length(line: u64)
        "esta fila y la de la línea {line} no tienen las mismas casillas; {PLAIN_ES}"
        "aquesta fila i la de la línia {line} no tenen les mateixes caselles; {PLAIN_CA}"
        "this row and the one in line {line} differ in their number of cells; {PLAIN_EN}"
    pub other_width()
        "las filas no tienen una casilla por cada una de las etiquetas de arriba, \
         o sus propias etiquetas no van en orden; {PLAIN_ES}"
        "les files no tenen una casella per cadascuna de les etiquetes de dalt, \
         o les seves etiquetes no van en ordre; {PLAIN_CA}"
        "the rows do not have one cell for each of the labels above them, \
         or their own labels are not in order; {PLAIN_EN}"
    pub other_kind()
        "este bloque tiene otro tamaño que el tablero anterior, y está escrito de otra manera; {PLAIN_ES}"
        "aquest bloc té una altra mida que el tauler anterior, i està escrit d'una altra manera; {PLAIN_CA}"
        "this block has another size than the board before it, and is written in another way; {PLAIN_EN}"
    pub stray_row()
        "parece una fila, pero no encaja en ningún tablero; {PLAIN_ES}"
        "sembla una fila, però no encaixa en cap tauler; {PLAIN_CA}"
        "this looks like a row, but fits no board; {PLAIN_EN}"
    pub part_of_a_board(line: u64)
        "puede ser otro tablero, o seguir al que llega hasta la línea {line}; {PLAIN_ES}"
        "pot ser un altre tauler, o continuar el que arriba fins a la línia {line}; {PLAIN_CA}"
        "this may be another board, or more of the one that reaches line {line}; {PLAIN_EN}"
    pub spaces_or_water()
        "los espacios pueden ser agua o solo separar; si son agua, usa --water \" \"; \
         o bien, {PLAIN_ES}"
        "els espais poden ser aigua o només separar; si són aigua, fes servir --water \" \"; \
         o bé, {PLAIN_CA}"
        "the spaces may be water or only separate; if they are water, give --water \" \"; \
         or else, {PLAIN_EN}"
    pub spaced_ships()
        "las columnas en blanco entre los barcos pueden ser agua o solo separar; {PLAIN_ES}"
        "les columnes en blanc entre els vaixells poden ser aigua o només separar; {PLAIN_CA}"
        "the blank columns between the ships may be water or only separate; {PLAIN_EN}"
    pub parted_rows()
        "la línea que hay entre dos filas puede ser agua, el final de un tablero o nada; {PLAIN_ES}"
        "la línia que hi ha entre dues files pot ser aigua, el final d'un tauler o res; {PLAIN_CA}"
        "the line between two rows may be water, the end of a board or nothing; {PLAIN_EN}"
    pub title_or_row()
        "puede ser un título, un total o una fila; {PLAIN_ES}"
        "pot ser un títol, un total o una fila; {PLAIN_CA}"
        "this may be a title, a total or a row; {PLAIN_EN}"
    pub edge_or_cells()
        "un borde de este tablero puede ser de casillas, o un marco o etiquetas; {PLAIN_ES}"
        "una vora d'aquest tauler pot ser de caselles, o un marc o etiquetes; {PLAIN_CA}"
        "an edge of this board may be cells, or a frame or labels; {PLAIN_EN}"
    pub frame_of_ships()
        "el marco puede ser de barcos; {PLAIN_ES}"
        "el marc pot ser de vaixells; {PLAIN_CA}"
        "the frame may be ships; {PLAIN_EN}"
    pub gap()
        "un hueco entre las casillas puede separar dos tableros; {PLAIN_ES}"
        "un buit entre les caselles pot separar dos taulers; {PLAIN_CA}"
        "a gap between the cells may separate two boards; {PLAIN_EN}"
    pub unknown_symbol(symbol: &str)
        "símbolo desconocido {symbol}; si es un barco, indica todos los símbolos de barco con --ship, \
         separados por comas; o bien, {PLAIN_ES}"
        "símbol desconegut {symbol}; si és un vaixell, indica tots els símbols de vaixell amb --ship, \
         separats per comes; o bé, {PLAIN_CA}"
        "unknown symbol {symbol}; if it is a ship, list every symbol for a ship after --ship, \
         with commas between them; or else, {PLAIN_EN}"
}

pub fn nul_byte(language: Language) -> String {
    let found = say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
    format!("{found}; {}", describe_hint(Hint::Nul, language))
}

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

/// Where the cause is not sure, this mark ends the reason. What is put in its place depends on the
/// whole file. No text of the user's can hold it, because that is escaped.
pub const ADVICE: char = '\u{1}';

phrases! {
    pub write_plainly()
        "escribe filas de # y ., una línea vacía entre tableros, y nada más"
        "escriu files de # i ., una línia buida entre taulers, i res més"
        "write rows of # and ., an empty line between boards, and nothing else"
    pub one_board_each()
        "pon cada tablero en su fichero, con las filas seguidas e igual de largas, y léelo sin --many"
        "posa cada tauler al seu fitxer, amb les files seguides i igual de llargues, i llegeix-lo sense --many"
        "give each board a file, with rows of one length and no empty line, and read it without --many"
    pub without_symbols()
        "; y no uses --ship ni --water" "; i no facis servir --ship ni --water" "; and leave out --ship and --water"
    pub under_labels()
        "las casillas están bajo las etiquetas, y el agua parece escrita con espacios; \
         usa --water \" \", que lee un tablero por fichero, sin --many"
        "les caselles són sota les etiquetes, i l'aigua sembla escrita amb espais; \
         fes servir --water \" \", que llegeix un tauler per fitxer, sense --many"
        "the cells stand under the labels, and the water seems to be spaces; \
         give --water \" \", which reads one board from each file, without --many"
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
        "no se sabe dónde acaba cada tablero; si son cuadrados, pon una línea vacía tras cada uno; \
         si no, pon cada uno en su fichero y quita --many"
        "no se sap on acaba cada tauler; si són quadrats, posa una línia buida després de cadascun; \
         si no, posa cadascun al seu fitxer i treu --many"
        "it is not clear where each board ends; if they are square, put an empty line after each; \
         if not, give each a file and leave out --many"
    pub flat()
        "puede ser una fila o un tablero entero; si es un tablero, pon cada fila en su línea; \
         si no, pon las filas de cada tablero en una lista entre [[ y ]]"
        "pot ser una fila o un tauler sencer; si és un tauler, posa cada fila a la seva línia; \
         si no, posa les files de cada tauler en una llista entre [[ i ]]"
        "this may be one row or a whole board; if it is a board, give each row a line; \
         if not, put the rows of each board in a list between [[ and ]]"
    pub frame_of_ships()
        "el marco puede ser de barcos; si lo es, escribe los barcos como X; si no, quítalo"
        "el marc pot ser de vaixells; si ho és, escriu els vaixells com a X; si no, treu-lo"
        "the frame may be ships; if it is, write the ships as X; if not, remove it"
    pub only_separators()
        "es una línea vacía con separadores, que puede ser una fila de agua; quita las líneas así, o escribe su agua"
        "és una línia buida amb separadors, que pot ser una fila d'aigua; treu les línies així, o escriu-ne l'aigua"
        "this is an empty line with separators, which may be a row of water; remove such lines, or write their water"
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
        "los barcos de este tablero no se han podido leer como casillas; {ADVICE}"
        "els vaixells d'aquest tauler no s'han pogut llegir com a caselles; {ADVICE}"
        "the ships of this board could not be read as cells; {ADVICE}"
    pub not_lined_up()
        "las casillas no están alineadas con las etiquetas; {ADVICE}"
        "les caselles no estan alineades amb les etiquetes; {ADVICE}"
        "the cells are not lined up with the labels; {ADVICE}"
    pub other_length(line: u64)
        "esta fila y la de la línea {line} no tienen las mismas casillas; {ADVICE}"
        "aquesta fila i la de la línia {line} no tenen les mateixes caselles; {ADVICE}"
        "this row and the one in line {line} differ in their number of cells; {ADVICE}"
    pub other_width()
        "las filas no tienen una casilla por cada una de las etiquetas de arriba, \
         o sus propias etiquetas no van en orden; {ADVICE}"
        "les files no tenen una casella per cadascuna de les etiquetes de dalt, \
         o les seves etiquetes no van en ordre; {ADVICE}"
        "the rows do not have one cell for each of the labels above them, \
         or their own labels are not in order; {ADVICE}"
    pub other_kind()
        "este bloque tiene otro tamaño que el tablero anterior, y está escrito de otra manera; {ADVICE}"
        "aquest bloc té una altra mida que el tauler anterior, i està escrit d'una altra manera; {ADVICE}"
        "this block has another size than the board before it, and is written in another way; {ADVICE}"
    pub stray_row()
        "parece una fila, pero no encaja en ningún tablero; {ADVICE}"
        "sembla una fila, però no encaixa en cap tauler; {ADVICE}"
        "this looks like a row, but fits no board; {ADVICE}"
    pub cut_off_row(line: u64)
        "la línea vacía {line} separa esta fila de un tablero; si está dentro de él, quítala; o bien, {ADVICE}"
        "la línia buida {line} separa aquesta fila d'un tauler; si hi és a dins, treu-la; o bé, {ADVICE}"
        "the empty line {line} separates this row from a board; if it is inside that board, remove it; or else, {ADVICE}"
    pub part_of_a_board(line: u64)
        "puede ser otro tablero, o seguir al que llega hasta la línea {line}; {ADVICE}"
        "pot ser un altre tauler, o continuar el que arriba fins a la línia {line}; {ADVICE}"
        "this may be another board, or more of the one that reaches line {line}; {ADVICE}"
    pub spaces_or_water()
        "los espacios pueden ser agua o solo separar; si son agua, usa --water \" \", sin --many; \
         o bien, {ADVICE}"
        "els espais poden ser aigua o només separar; si són aigua, fes servir --water \" \", sense --many; \
         o bé, {ADVICE}"
        "the spaces may be water or only separate; if they are water, give --water \" \", without --many; \
         or else, {ADVICE}"
    pub spaced_ships()
        "las columnas en blanco entre los barcos pueden ser agua o solo separar; {ADVICE}"
        "les columnes en blanc entre els vaixells poden ser aigua o només separar; {ADVICE}"
        "the blank columns between the ships may be water or only separate; {ADVICE}"
    pub parted_rows()
        "la línea que hay entre dos filas puede ser agua, el final de un tablero o nada; {ADVICE}"
        "la línia que hi ha entre dues files pot ser aigua, el final d'un tauler o res; {ADVICE}"
        "the line between two rows may be water, the end of a board or nothing; {ADVICE}"
    pub title_or_row()
        "puede ser un título, un total o una fila; {ADVICE}"
        "pot ser un títol, un total o una fila; {ADVICE}"
        "this may be a title, a total or a row; {ADVICE}"
    pub edge_or_cells()
        "un borde de este tablero puede ser de casillas, o un marco o etiquetas; {ADVICE}"
        "una vora d'aquest tauler pot ser de caselles, o un marc o etiquetes; {ADVICE}"
        "an edge of this board may be cells, or a frame or labels; {ADVICE}"
    pub gap()
        "un hueco entre las casillas puede separar dos tableros; {ADVICE}"
        "un buit entre les caselles pot separar dos taulers; {ADVICE}"
        "a gap between the cells may separate two boards; {ADVICE}"
    pub unknown_symbol(symbol: &str)
        "símbolo desconocido {symbol}; si es un barco, indica todos los símbolos de barco con --ship, \
         separados por comas; o bien, {ADVICE}"
        "símbol desconegut {symbol}; si és un vaixell, indica tots els símbols de vaixell amb --ship, \
         separats per comes; o bé, {ADVICE}"
        "unknown symbol {symbol}; if it is a ship, list every symbol for a ship after --ship, \
         with commas between them; or else, {ADVICE}"
}

pub fn nul_byte(language: Language) -> String {
    let found = say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
    format!("{found}; {}", describe_hint(Hint::Nul, language))
}

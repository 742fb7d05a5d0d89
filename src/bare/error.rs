//! Why a bare board is refused, and what to do about it.

use crate::read::case::MAX_SIDE;
use crate::read::error::{Hint, describe_hint};
use crate::support::error::Error;
use crate::support::escape::quoted;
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
    pub no_named_symbol()
        "este bloque no tiene ningún símbolo de --ship o --water; bórralo si no es un tablero"
        "aquest bloc no té cap símbol de --ship o --water; esborra'l si no és un tauler"
        "this block has no symbol of --ship or --water; delete it if it is not a board"
    pub not_under_a_label()
        "hay un símbolo que no está bajo ninguna etiqueta; alinéalo o borra las etiquetas"
        "hi ha un símbol que no és sota cap etiqueta; alinea'l o esborra les etiquetes"
        "a symbol is under no column label; line it up, or delete the labels"
    pub open_list()
        "la lista no se cierra tras esta fila; ciérrala, o borra lo que haya entre sus filas"
        "la llista no es tanca després d'aquesta fila; tanca-la, o esborra el que hi hagi entre les files"
        "the list is not closed after this row; close it, or delete what stands between its rows"
    pub ends_in_list()
        "la entrada acaba dentro de una lista; ciérrala o bórrala"
        "l'entrada s'acaba dins d'una llista; tanca-la o esborra-la"
        "the input ends inside a list; close it, or delete it"
    pub second_board()
        "aquí empieza un segundo tablero; pon cada uno en su fichero o usa --many"
        "aquí comença un segon tauler; posa cadascun al seu fitxer o fes servir --many"
        "a second board starts here; give each a file, or use --many"
    pub other_size_and_form()
        "este bloque no tiene ni el tamaño ni la forma del tablero anterior; \
         ponlo en otro fichero, o bórralo si no es un tablero"
        "aquest bloc no té ni la mida ni la forma del tauler anterior; \
         posa'l en un altre fitxer, o esborra'l si no és un tauler"
        "this block has neither the size nor the form of the board before it; \
         give it a file of its own, or delete it if it is not a board"
    pub stray_row()
        "parece una fila, pero no encaja en ningún tablero; si lo es, escríbela como las demás, \
         con las mismas casillas y junto a ellas; si no, bórrala"
        "sembla una fila, però no encaixa en cap tauler; si ho és, escriu-la com les altres, \
         amb les mateixes caselles i al seu costat; si no, esborra-la"
        "this looks like a row, but fits no board; if it is one, write it like the others, \
         with as many cells and next to them; if not, delete it"

    // Each of these has two readings.
    pub part_of_a_board(line: u64)
        "puede ser otro tablero, o seguir al que llega hasta la línea {line}; \
         borra las líneas que los separan, o pon cada tablero en su fichero"
        "pot ser un altre tauler, o continuar el que arriba fins a la línia {line}; \
         esborra les línies que els separen, o posa cada tauler al seu fitxer"
        "this may be another board, or more of the one that reaches line {line}; \
         delete the lines between them, or give each board a file"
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
    pub spaces_or_water()
        "los espacios pueden ser agua o solo separar; usa --water \" \", o deja uno solo entre casillas"
        "els espais poden ser aigua o només separar; fes servir --water \" \", o deixa'n només un entre caselles"
        "the spaces may be water or only separate; give --water \" \", or leave just one between cells"
    pub parted_rows()
        "las líneas que hay entre las filas pueden ser agua, separar tableros o no ser nada; \
         escribe su agua o bórralas"
        "les línies que hi ha entre les files poden ser aigua, separar taulers o no ser res; \
         escriu-hi l'aigua o esborra-les"
        "the lines between the rows may be water, the ends of boards or nothing; \
         write their water, or delete them"
    pub title_or_row()
        "puede ser un título o una fila; borra la línea, o solo sus palabras"
        "pot ser un títol o una fila; esborra la línia, o només les paraules"
        "this may be a title or a row; delete the line, or only its words"
    pub edge_or_cells()
        "un borde de este tablero puede ser de casillas, o un marco o etiquetas; \
         bórralo, o escribe todas las casillas con # y ."
        "una vora d'aquest tauler pot ser de caselles, o un marc o etiquetes; \
         esborra-la, o escriu totes les caselles amb # i ."
        "an edge of this board may be cells, or a frame or labels; \
         delete it, or write all the cells as # and ."
    pub frame_of_ships()
        "el marco puede ser de barcos; bórralo, o escribe los barcos con 1 y el agua con 0"
        "el marc pot ser de vaixells; esborra'l, o escriu els vaixells amb 1 i l'aigua amb 0"
        "the frame may be ships; delete it, or write the ships as 1 and the water as 0"
    pub gap()
        "un hueco entre las casillas puede separar dos tableros; pon cada uno en su fichero, \
         o deja un solo separador entre casillas"
        "un buit entre les caselles pot separar dos taulers; posa cadascun al seu fitxer, \
         o deixa un sol separador entre caselles"
        "a gap between the cells may part two boards; give each a file, \
         or leave just one separator between cells"
}

pub fn nul_byte(language: Language) -> String {
    let found = say! { language; "hay un byte nulo" "hi ha un byte nul" "found a NUL byte" };
    format!("{found}; {}", describe_hint(Hint::Nul, language))
}

pub fn unknown_symbol(symbol: &str, language: Language) -> String {
    let symbol = quoted(symbol);
    say! { language;
    "símbolo desconocido {symbol}; indica todos los símbolos de barco con --ship, separados por comas, \
     o bórralo si no es una casilla"
    "símbol desconegut {symbol}; indica tots els símbols de vaixell amb --ship, separats per comes, \
     o esborra'l si no és una casella"
    "unknown symbol {symbol}; list every symbol for a ship after --ship, with commas between them, \
     or delete it if it is not a cell" }
}

//! The whole text of a refusal. Its advice fits the file and the options that were given, so it is
//! never what the user has done already, and never an option that would be refused.

use crate::bare::error::{Advice, Refusal};
use crate::bare::symbols::Symbols;
use crate::support::language::{Language, phrases};

phrases! {
    plain_boards()
        "escribe filas de # y ., una línea vacía entre tableros, y nada más"
        "escriu files de # i ., una línia buida entre taulers, i res més"
        "write rows of # and ., an empty line between boards, and nothing else"
    plain_board()
        "escribe un solo tablero, con filas de # y ., y nada más"
        "escriu un sol tauler, amb files de # i ., i res més"
        "write one board, in rows of # and ., and nothing else"
    one_board_each()
        "pon cada tablero en su fichero, con las filas seguidas e igual de largas, y léelo sin --many"
        "posa cada tauler al seu fitxer, amb les files seguides i igual de llargues, i llegeix-lo sense --many"
        "give each board a file, with rows of one length and no empty line, and read it without --many"
    even_rows()
        "escribe un solo tablero, con las filas seguidas e igual de largas"
        "escriu un sol tauler, amb les files seguides i igual de llargues"
        "write one board, with rows of one length and no empty line"
    or_else() "o bien," "o bé," "or else,"
    without(option: &str) "; y no uses {option}" "; i no facis servir {option}" "; and leave out {option}"
    without_both()
        "; y no uses --ship ni --water" "; i no facis servir --ship ni --water" "; and leave out --ship and --water"
    if_water() "si son agua," "si són aigua," "if they are water,"
    give_water() "usa --water \" \"" "fes servir --water \" \"" "give --water \" \""
    without_many()
        ", que lee un tablero por fichero, sin --many"
        ", que llegeix un tauler per fitxer, sense --many"
        ", which reads one board from each file, without --many"
    under_labels()
        "las casillas están bajo las etiquetas, y el agua parece escrita con espacios"
        "les caselles són sota les etiquetes, i l'aigua sembla escrita amb espais"
        "the cells stand under the labels, and the water seems to be spaces"
    a_file_each() "pon cada uno en su fichero" "posa cadascun al seu fitxer" "give each a file"
    or_use_many() " o usa --many" " o fes servir --many" ", or use --many"
}

/// What the advice depends on.
pub struct Situation<'a> {
    pub symbols: &'a Symbols,
    pub has_many: bool,
    /// Whether the command has the option `--many` at all.
    pub offers_many: bool,
    /// Whether the input has only `#`, `.` and line breaks.
    pub is_plain: bool,
}

impl Situation<'_> {
    pub fn message(&self, Refusal { quote, cause, .. }: &Refusal, language: Language) -> String {
        let quote = quote.as_ref().map(|quote| format!("{quote}: ")).unwrap_or_default();
        let start = quote + &cause.words(language);
        let plainly = self.write_plainly(language);
        let or_plainly = format!("{} {plainly}", or_else(language));
        let spaces_are_water = self.symbols.spaces_are_water;
        let advice = match cause.advice() {
            Advice::None => return start,
            Advice::WritePlainly => plainly,
            Advice::OrWritePlainly => or_plainly,
            Advice::ReadSpacesAsWater if spaces_are_water => plainly,
            Advice::ReadSpacesAsWater => {
                format!("{} {}; {or_plainly}", if_water(language), self.give_water(language))
            }
            Advice::SeparateBoards if spaces_are_water || !self.offers_many => {
                a_file_each(language)
            }
            Advice::SeparateBoards => a_file_each(language) + &or_use_many(language),
        };
        format!("{start}; {advice}")
    }

    /// This takes the place of any other message, if `--water " "` would read a board under labels.
    pub fn spaces_under_labels(&self, language: Language) -> String {
        format!("{}; {}", under_labels(language), self.give_water(language))
    }

    fn give_water(&self, language: Language) -> String {
        let advice = give_water(language);
        if self.has_many { advice + &without_many(language) } else { advice }
    }

    fn write_plainly(&self, language: Language) -> String {
        let advice = match (self.is_plain, self.has_many) {
            (true, true) => one_board_each(language),
            (true, false) => even_rows(language),
            (false, true) => plain_boards(language),
            (false, false) => plain_board(language),
        };
        let symbols = self.symbols;
        if symbols.field("#").is_ship() && !symbols.field(".").is_ship() {
            return advice;
        }
        let leave_out = match (symbols.has_ship_option, symbols.has_water_option) {
            (true, true) => without_both(language),
            (true, false) => without("--ship", language),
            (false, _) => without("--water", language),
        };
        advice + &leave_out
    }
}

//! The whole text of a refusal. Its advice fits the file, and is never what that does already.

use crate::bare::error::{Advice, Refusal};
use crate::bare::symbols::Symbols;
use crate::support::language::{Language, phrases};

phrases! {
    write_plainly()
        "escribe filas de # y ., una línea vacía entre tableros, y nada más"
        "escriu files de # i ., una línia buida entre taulers, i res més"
        "write rows of # and ., an empty line between boards, and nothing else"
    one_board_each()
        "pon cada tablero en su fichero, con las filas seguidas e igual de largas, y léelo sin --many"
        "posa cada tauler al seu fitxer, amb les files seguides i igual de llargues, i llegeix-lo sense --many"
        "give each board a file, with rows of one length and no empty line, and read it without --many"
    or_else() "o bien," "o bé," "or else,"
    without_symbols()
        "; y no uses --ship ni --water" "; i no facis servir --ship ni --water" "; and leave out --ship and --water"
    pub under_labels()
        "las casillas están bajo las etiquetas, y el agua parece escrita con espacios; \
         usa --water \" \", que lee un tablero por fichero, sin --many"
        "les caselles són sota les etiquetes, i l'aigua sembla escrita amb espais; \
         fes servir --water \" \", que llegeix un tauler per fitxer, sense --many"
        "the cells stand under the labels, and the water seems to be spaces; \
         give --water \" \", which reads one board from each file, without --many"
}

/// What the advice depends on.
pub struct Situation<'a> {
    pub symbols: &'a Symbols,
    /// Whether the input has only `#`, `.` and line breaks.
    pub is_plain: bool,
}

impl Situation<'_> {
    pub fn message(&self, Refusal { quote, cause, .. }: &Refusal, language: Language) -> String {
        let quote = quote.as_ref().map(|quote| format!("{quote}: ")).unwrap_or_default();
        let start = quote + &cause.words(language);
        let plainly = self.write_plainly(language);
        match cause.advice() {
            Advice::None => start,
            Advice::WritePlainly => format!("{start}; {plainly}"),
            Advice::OrWritePlainly => format!("{start}; {} {plainly}", or_else(language)),
        }
    }

    fn write_plainly(&self, language: Language) -> String {
        let mut advice =
            if self.is_plain { one_board_each(language) } else { write_plainly(language) };
        if !self.symbols.field("#").is_ship() || self.symbols.field(".").is_ship() {
            advice += &without_symbols(language);
        }
        advice
    }
}

//! What is wrong or odd in an input, in words.

use super::language::{Language, say};
use crate::input::warning::{Oddity, Warning};

pub fn warning(Warning { name, line, oddity }: &Warning, language: Language) -> String {
    let what = match oddity {
        Oddity::Title { last_line } if last_line == line => say! { language;
        "se ha saltado esta línea por ser un título"
        "s'ha saltat aquesta línia perquè és un títol"
        "skipped this line as a title" },
        Oddity::Title { last_line } => say! { language;
        "se han saltado las líneas {line} a {last_line} por ser un título"
        "s'han saltat les línies {line} a {last_line} perquè són un títol"
        "skipped lines {line} to {last_line} as a title" },
        Oddity::Empty => say! { language;
        "la entrada está vacía: no tiene ni el 0 final"
        "l'entrada és buida: no té ni el 0 final"
        "the input is empty, without even the closing 0" },
        Oddity::Unclosed => say! { language;
        "la entrada acaba sin el 0 final"
        "l'entrada s'acaba sense el 0 final"
        "the input ends without the closing 0" },
        Oddity::InputAfterTheEnd => say! { language;
        "se ha ignorado lo que sigue al 0 final"
        "s'ha ignorat el que hi ha després del 0 final"
        "ignored the input after the closing 0" },
    };
    format!("{name}:{line}: {}: {what}", say! { language; "aviso" "avís" "warning" })
}

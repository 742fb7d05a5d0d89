//! What is odd about an input that can still be read.

use crate::read::error::use_fleet;
use crate::support::language::{Language, Message, phrases, say};

pub enum Warning {
    Title { first_line: u64, last_line: u64 },
    Empty,
    Unclosed,
    InputAfterTheEnd,
}

phrases! {
    pub warning_label() "aviso" "avís" "warning"
    name_the_files()
        "; si son varios ficheros, indica sus nombres: flota a.in b.in"
        "; si són diversos fitxers, indica'n els noms: flota a.in b.in"
        "; if these are several files, name them: flota a.in b.in"
}

pub fn warning_at(name: &str, line: u64, text: impl Fn(Language) -> String) -> Message {
    Message::new(|language| {
        format!("{name}:{line}: {}: {}", warning_label(language), text(language))
    })
}

impl Warning {
    /// The warning as it is printed for a line of a file. If the file `looks_bare`, the advice to
    /// use `--fleet` is added.
    pub fn at(&self, name: &str, line: u64, looks_bare: bool) -> Message {
        warning_at(name, line, |language| {
            let advice = match self {
                _ if looks_bare => use_fleet(language),
                Self::InputAfterTheEnd => name_the_files(language),
                _ => String::new(),
            };
            self.message(language) + &advice
        })
    }

    fn message(&self, language: Language) -> String {
        match self {
            Self::Title { first_line, last_line } if last_line == first_line => say! { language;
            "se ha saltado esta línea por ser un título"
            "s'ha saltat aquesta línia perquè és un títol"
            "skipped this line as a title" },
            Self::Title { first_line, last_line } => say! { language;
            "se han saltado las líneas {first_line} a {last_line} por ser un título"
            "s'han saltat les línies {first_line} a {last_line} perquè són un títol"
            "skipped lines {first_line} to {last_line} as a title" },
            Self::Empty => say! { language;
            "la entrada está vacía: no tiene ni el 0 final"
            "l'entrada és buida: no té ni el 0 final"
            "the input is empty, without even the closing 0" },
            Self::Unclosed => say! { language;
            "la entrada acaba sin el 0 final"
            "l'entrada s'acaba sense el 0 final"
            "the input ends without the closing 0" },
            Self::InputAfterTheEnd => say! { language;
            "se ha ignorado lo que sigue al 0 final"
            "s'ha ignorat el que hi ha després del 0 final"
            "ignored the input after the closing 0" },
        }
    }
}

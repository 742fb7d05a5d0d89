//! Whether a stream is a terminal, and which language its user reads.

use super::language::{LANGUAGES, Language};
use super::os;
use std::env;
use std::io::{self, IsTerminal};

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::Stderr => io::stderr().is_terminal(),
        }
    }
}

/// The user's language, if it is one of ours.
pub fn locale() -> Option<Language> {
    language(|name| env::var(name).ok(), os::display_language())
}

/// Chooses a language as GNU gettext does: the list in `LANGUAGE` comes first, unless the locale is
/// C. `display` is the number of the display language on Windows.
fn language(variable: impl Fn(&str) -> Option<String>, display: Option<u16>) -> Option<Language> {
    let set = |name: &str| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let list = set("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    let known = |name: &str| {
        let code = name.split(|next: char| !next.is_ascii_alphabetic()).next()?;
        LANGUAGES.iter().find(|(own, _)| *own == code).map(|&(_, language)| language)
    };
    let displayed = || match display? & 0x3ff {
        0x03 => Some(Language::Catalan),
        0x09 => Some(Language::English),
        0x0a => Some(Language::Spanish),
        _ => None,
    };
    let listed = list.and_then(|list| list.split(':').find_map(known));
    listed.or_else(|| locale.as_deref().map_or_else(displayed, known))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::*;

    #[test]
    fn the_list_then_the_locale_then_the_display_language() {
        let es_es = 0x0c0a;
        let ca_es = 0x0403;
        let en_gb = 0x0809;
        let fr_fr = 0x040c;
        for (variables, display, expected) in [
            ("LANGUAGE=gl:ca:es LANG=es_ES.UTF-8", None, Some(Catalan)),
            ("LANGUAGE=gl LANG=es_ES", None, Some(Spanish)),
            ("LANGUAGE=es LC_ALL=C", None, None),
            ("LC_ALL= LANG=ca_ES@valencia", Some(es_es), Some(Catalan)),
            ("LANG=fr_FR", Some(es_es), None),
            ("", Some(es_es), Some(Spanish)),
            ("", Some(ca_es), Some(Catalan)),
            ("", Some(en_gb), Some(English)),
            ("", Some(fr_fr), None),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(language(variable, display), expected, "{variables} {display:?}");
        }
    }
}

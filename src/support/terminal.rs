//! What the user's terminal can show, and in which language.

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

    /// Whether escape sequences work here, once they are switched on where that is needed.
    pub fn supports_escapes(self) -> bool {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        supports_escapes(self.is_terminal(), is_dumb, || os::enable_escapes(self))
    }
}

fn supports_escapes(is_terminal: bool, is_dumb: bool, enable: impl FnOnce() -> bool) -> bool {
    is_terminal && !is_dumb && enable()
}

/// The user's language, if it is one of ours.
pub fn locale() -> Option<Language> {
    language(|name| env::var(name).ok(), os::display_language())
}

/// As GNU gettext chooses: the list in `LANGUAGE` comes first, unless the locale is C.
/// `display` is a language identifier of Windows.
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
        let (es_es, ca_es, en_gb, fr_fr) = (0x0c0a, 0x0403, 0x0809, 0x040c);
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

    #[test]
    fn a_console_that_refuses_escapes_gets_none_and_a_pipe_is_left_alone() {
        assert!(supports_escapes(true, false, || true) && !supports_escapes(true, false, || false));
        assert!(!supports_escapes(false, false, || unreachable!()));
        assert!(!supports_escapes(true, true, || unreachable!()));
    }
}

//! The mistakes that the command line of any command can have.

use crate::support::error::{Error, expected_but_found};
use crate::support::language::{Language, Message, phrases, say};

/// The user's words in here are already escaped and quoted.
#[derive(Debug)]
pub enum UsageError {
    UnknownOption {
        found: String,
        meant: Option<&'static str>,
    },
    NeedsValue(&'static str),
    TakesNoValue(&'static str),
    /// The value in `--option=VALUE` is not Unicode, so it cannot be cut from the name.
    NeedsSpace(&'static str),
    /// If there is no option, it is the operand that is wrong.
    WrongValue {
        option: Option<&'static str>,
        expected: Message,
        found: String,
    },
    /// There is one operand too many.
    Unexpected(String),
    /// The option only has a meaning together with the other one.
    Needs {
        option: &'static str,
        other: &'static str,
    },
}

phrases! {
    pub did_you_mean(meant: &str)
        "; ¿querías decir «{meant}»?" "; volies dir «{meant}»?" "; did you mean \"{meant}\"?"
    pub number_between(least: &str, most: &str)
        "un número entre {least} y {most}"
        "un nombre entre {least} i {most}"
        "a number from {least} to {most}"
}

impl UsageError {
    fn message(&self, language: Language) -> String {
        match self {
            Self::UnknownOption { found, meant } => {
                let unknown =
                    say! { language; "opción desconocida" "opció desconeguda" "unknown option" };
                let suggestion = meant.map(|meant| did_you_mean(meant, language));
                format!("{unknown} {found}{}", suggestion.unwrap_or_default())
            }
            Self::NeedsValue(option) => say! { language;
                "{option} necesita un valor" "{option} necessita un valor" "{option} needs a value"
            },
            Self::TakesNoValue(option) => say! { language;
                "{option} no lleva valor" "{option} no porta cap valor" "{option} takes no value"
            },
            Self::NeedsSpace(option) => say! { language;
                "{option} necesita este valor tras un espacio"
                "{option} necessita aquest valor després d'un espai"
                "{option} needs this value after a space"
            },
            Self::WrongValue { option, expected, found } => {
                let prefix = option.map(|option| format!("{option}: ")).unwrap_or_default();
                prefix + &expected_but_found(&expected.text(language), found, language)
            }
            Self::Unexpected(word) => {
                say! { language; "sobra {word}" "sobra {word}" "unexpected {word}" }
            }
            Self::Needs { option, other } => say! { language;
                "{option} necesita {other}" "{option} necessita {other}" "{option} needs {other}"
            },
        }
    }
}

impl From<UsageError> for Error {
    fn from(error: UsageError) -> Self {
        Self::usage(|language| error.message(language))
    }
}

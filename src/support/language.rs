//! The three languages, and ways to write a message that only compile with all three.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Spanish,
    Catalan,
    English,
}

/// Each language with the code that `--lang` takes.
pub const LANGUAGES: [(&str, Language); 3] =
    [("es", Language::Spanish), ("ca", Language::Catalan), ("en", Language::English)];

/// A text that is ready in all three languages, so that whoever prints it can choose one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<[String; 3]>);

impl Message {
    pub fn new(text: impl Fn(Language) -> String) -> Self {
        Self::from_text(&text)
    }

    /// This is not generic, so it is compiled once and not for every closure.
    fn from_text(text: &dyn Fn(Language) -> String) -> Self {
        Self(Box::new(LANGUAGES.map(|(_, language)| text(language))))
    }

    pub fn text(&self, language: Language) -> String {
        self.0[language as usize].clone()
    }
}

/// Formats one text in a language. The three texts are Spanish, Catalan and English, and each
/// may name local variables as `format!` allows.
///
/// ```text
/// say! { language; "caso {number}" "cas {number}" "case {number}" }
/// ```
macro_rules! say {
    ($language:expr; $es:literal $ca:literal $en:literal) => {
        $crate::support::language::choose(
            $language,
            &[format_args!($es), format_args!($ca), format_args!($en)],
        )
    };
}
pub(crate) use say;

/// Writes `3 of 5`. Catalan shortens `de` before a number that is spoken with a vowel first.
#[cfg(feature = "subcommands")]
pub fn out_of(part: impl fmt::Display, all: impl fmt::Display, language: Language) -> String {
    let de = if matches!(&all.to_string()[..], "1" | "11") { "d'" } else { "de " };
    say! { language; "{part} de {all}" "{part} {de}{all}" "{part} of {all}" }
}

/// One call for each text compiles faster than three calls of `format!`.
#[inline(never)]
pub fn choose(language: Language, texts: &[fmt::Arguments<'_>; 3]) -> String {
    fmt::format(texts[language as usize])
}

/// Defines a function for each phrase. The function takes the phrase's values and then a language.
///
/// ```text
/// phrases! { pub case(number: u64) "caso {number}" "cas {number}" "case {number}" }
///
/// case(3, Language::Catalan) == "cas 3"
/// ```
macro_rules! phrases {
    ($(
        $visibility:vis $name:ident($($value:ident: $type:ty),*)
        $es:literal $ca:literal $en:literal
    )*) => {$(
        $visibility fn $name(
            $($value: $type,)*
            language: $crate::support::language::Language,
        ) -> String {
            $crate::support::language::say! { language; $es $ca $en }
        }
    )*};
}
pub(crate) use phrases;

//! The three languages, and a way to write a phrase that needs all three to compile.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Spanish,
    Catalan,
    English,
}

pub const LANGUAGES: [(&str, Language); 3] =
    [("es", Language::Spanish), ("ca", Language::Catalan), ("en", Language::English)];

/// Makes each phrase a method of `Language`, from its Spanish, Catalan and English.
macro_rules! phrases {
    ($($visibility:vis $name:ident($($value:ident: $type:ty),*) $es:literal $ca:literal $en:literal)*) => {
        impl $crate::support::language::Language {
            $($visibility fn $name(self, $($value: $type),*) -> String {
                $crate::support::language::say! { self; $es $ca $en }
            })*
        }
    };
}
pub(crate) use phrases;

/// One text in the language, from its Spanish, Catalan and English, as `format!` takes them.
macro_rules! say {
    ($language:expr; $es:literal $ca:literal $en:literal) => {
        match $language {
            $crate::support::language::Language::Spanish => format!($es),
            $crate::support::language::Language::Catalan => format!($ca),
            $crate::support::language::Language::English => format!($en),
        }
    };
}
pub(crate) use say;

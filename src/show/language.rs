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
        impl $crate::show::language::Language {
            $($visibility fn $name(self, $($value: $type),*) -> String {
                $crate::show::language::say! { self; $es $ca $en }
            })*
        }
    };
}
pub(crate) use phrases;

/// One text in the language, from its Spanish, Catalan and English, as `format!` takes them.
macro_rules! say {
    ($language:expr; $es:literal $ca:literal $en:literal) => {
        match $language {
            $crate::show::language::Language::Spanish => format!($es),
            $crate::show::language::Language::Catalan => format!($ca),
            $crate::show::language::Language::English => format!($en),
        }
    };
}
pub(crate) use say;

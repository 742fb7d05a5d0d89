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
                match self {
                    Self::Spanish => format!($es),
                    Self::Catalan => format!($ca),
                    Self::English => format!($en),
                }
            })*
        }
    };
}
pub(crate) use phrases;

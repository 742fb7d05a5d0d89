//! The letters of Spanish and Catalan that are not in ASCII.

const PLAIN_LETTERS: [(&str, char); 7] =
    [("àá", 'a'), ("èé", 'e'), ("íï", 'i'), ("òó", 'o'), ("úü", 'u'), ("ñ", 'n'), ("ç", 'c')];

/// `é` becomes `e`, and `Ñ` becomes `N`. Any other character stays as it is.
pub fn without_accent(character: char) -> char {
    let small = character.to_lowercase().next().unwrap_or(character);
    match PLAIN_LETTERS.iter().find(|(accented, _)| accented.contains(small)) {
        Some(&(_, plain)) if character.is_uppercase() => plain.to_ascii_uppercase(),
        Some(&(_, plain)) => plain,
        None => character,
    }
}

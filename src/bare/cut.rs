//! Cuts the text of a line into words. It does not know what the words mean for a board.

use crate::bare::symbols::{Symbols, is_box_drawing};

/// The brackets that may hold a row. Quotes round a row are replaced by the last pair, which are
/// control characters.
pub const OPENING: [char; 4] = ['[', '{', '(', OPENING_QUOTE];
pub const CLOSING: [char; 4] = [']', '}', ')', CLOSING_QUOTE];
pub const OPENING_QUOTE: char = '\u{2}';
pub const CLOSING_QUOTE: char = '\u{3}';
/// This stands for a cell that is written as `""` or `[ ]`. The input itself never holds it.
pub const EMPTY_CELL: char = '\0';

/// Room for this many words is enough for most lines.
const USUAL_WORDS: usize = 40;

/// Cuts a line at its separators and spaces. Brackets count as spaces. Two separators with nothing
/// between them give an empty word.
pub fn split(text: &str) -> Vec<&str> {
    let has = |wanted: u8| has_byte(text, |byte| byte == wanted);
    let has_tabs = has(b'\t');
    // A sheet that writes the number 1 as `1,0` has semicolons or tabs between its cells.
    let is_decimal = |word: &&str| matches!(word.trim().split_once(','), Some(("0" | "1", zeros)) if zeros.parse() == Ok(0));
    let has_decimal_commas =
        (has(b';') || has_tabs) && text.split([';', '\t']).filter(is_decimal).count() > 1;
    let commas_separate = !has_decimal_commas;
    // Where there are other separators, a tab is only a wide space.
    let has_other_separator = || has(b';') || has(b'|') || has(b',') && commas_separate;
    let has_only_spaces_inside = || !text.trim().contains('\t') && text.trim().contains(' ');
    let tabs_separate = has_tabs && !has_other_separator() && !has_only_spaces_inside();
    let mut words = Vec::with_capacity(text.len().min(USUAL_WORDS));
    let (mut start, mut words_before_field) = (0, 0);
    for at in 0..=text.len() {
        let is_separator = match text.as_bytes().get(at) {
            None | Some(b';' | b'|') => true,
            Some(b',') if commas_separate => true,
            Some(b'\t') => tabs_separate,
            Some(&byte) if byte == b' ' || byte == b'\n' || is_bracket(byte) => false,
            Some(_) => continue,
        };
        if start < at || is_separator && words.len() == words_before_field {
            let is_empty_cell = matches!(text.as_bytes()[start..at], [0]);
            words.push(if is_empty_cell { "" } else { &text[start..at] });
        }
        if is_separator {
            words_before_field = words.len();
        }
        start = at + 1;
    }
    words
}

/// This reads every byte, which is quicker than stopping early, because it takes many at a time.
#[inline]
pub fn has_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |found, byte| found | is_wanted(byte))
}

#[inline]
pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | 2 | 3)
}

/// Removes a prompt or a name, such as `Your move?` or `Row 2:`.
pub fn without_leading_words<'a>(text: &'a str, symbols: &Symbols) -> &'a str {
    if !has_byte(text, |byte| matches!(byte, b':'..=b'?')) {
        return text;
    }
    let ends_words = |pair: &[u8]| matches!(pair, [b':' | b'?' | b'>' | b'=', b' ' | b'\t']);
    // In `2;;;;X = ship`, what stands before the sign is a row.
    let are_words = |words: Vec<&str>| {
        let cells = words.iter().filter(|word| symbols.field(word).is_cell()).count();
        cells < 3 && !symbols.first_field(&words).is_cell()
    };
    match text.as_bytes().windows(2).rposition(ends_words) {
        Some(end) if are_words(split(&text[..=end])) => &text[end + 2..],
        _ => text,
    }
}

/// A rule has only the marks that draw lines, and at most one of those that may be cells.
pub fn is_rule(text: &str) -> bool {
    let is_drawing =
        |mark: char| "=+:|".contains(mark) || mark.is_whitespace() || is_box_drawing(mark);
    let mut marks = text.chars().filter(|&mark| !is_drawing(mark));
    marks.next().is_none_or(|first| "-_~*#".contains(first) && marks.all(|mark| mark == first))
}

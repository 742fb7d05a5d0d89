//! Recognises the labels of rows and columns: `1 2 3`, `A B C`, `01 02 03`, `C1 C2 C3`, `5 4 3`.

use crate::bare::label::Label;
use crate::bare::line::{Line, Word};
use crate::bare::symbols::{EMPTY, SymbolId, Symbols, UNFAMILIAR, without_decimals};

/// A short line such as `1 2 3` may be three ships. A longer one that counts is taken for labels.
pub const MAX_SHORT_COUNT: usize = 4;

/// Whether the words count up from 0, 1 or A, or down to one of them.
pub fn counts(line: &Line, words: &[Word]) -> bool {
    let label = |index: usize| words.get(index).and_then(|&word| Label::parse(line.text_of(word)));
    let Some(first) = label(0) else { return false };
    let step = if words.len() > 2 && label(1) == Some(first.plus(-1)) { -1 } else { 1 };
    // A packed line of numbers has room only for the last digit of each.
    let is_at = |index: usize| {
        let expected = first.plus(step * index as i64);
        label(index).is_some_and(|found| {
            found == expected || (line.is_packed && found == expected.last_digit())
        })
    };
    let lowest = if step > 0 { first } else { first.plus(1 - words.len() as i64) };
    // `0 0001` is a label and its row, because padded numbers all have the same length.
    let length = |word: &Word| line.text_of(*word).len();
    let is_padded_evenly = |word: &Word| {
        length(word) == 1
            || length(word) == length(&words[0])
            || !line.text_of(*word).starts_with('0')
    };
    lowest.is_first() && (1..words.len()).all(is_at) && words.iter().all(is_padded_evenly)
}

/// A line that could be the labels of the columns.
pub struct Header<'a> {
    /// The word above the labels of the rows, if there is one.
    pub corner: Option<Word>,
    pub names: &'a [Word],
    /// This includes any columns at the end that have no name.
    pub width: usize,
}

pub fn header(line: &Line) -> Option<Header<'_>> {
    let filled = line.filled();
    let after = |skipped: usize| {
        let names = line.words.get(skipped..filled.end)?;
        let corner = line.words[..skipped].last().copied();
        let width = line.words.len() - skipped;
        // One word is a header only if it is one character, so that `Player 1` is not, and only
        // above one column, so that the row `C,,,` is not.
        let is_long_enough = match names {
            [only] => {
                only.end - only.start == 1
                    && width == 1
                    && corner.is_none_or(|corner| corner.id == EMPTY)
            }
            _ => true,
        };
        (is_long_enough && counts(line, names)).then_some(Header { corner, names, width })
    };
    after(filled.start).or_else(|| after(filled.start + 1))
}

/// Decides whether a row or a column that counts is labels, when the other axis has none.
/// `is_square_without` says whether the board is square without it. Returns `None` if it could
/// be either.
pub fn are_labels(
    names: &[(&str, SymbolId)],
    is_square_without: bool,
    symbols: &Symbols,
) -> Option<bool> {
    let all_among =
        |digits: &[&str]| names.iter().all(|(name, _)| digits.contains(&without_decimals(name)));
    let is_short = names.len() <= MAX_SHORT_COUNT;
    if all_among(&["0", "1"]) {
        Some(false)
    } else if names.iter().all(|&(_, id)| id != UNFAMILIAR) {
        // The user has said that these are cells, so only the shape can speak against that.
        if is_square_without { (!is_short).then_some(true) } else { Some(false) }
    } else if symbols.others_are_ship == Some(true)
        && is_short
        && names.iter().all(|(name, _)| name.len() == 1)
    {
        Some(is_square_without)
    } else if symbols.others_are_ship.is_none() && all_among(&["0", "1", "2", "3"]) {
        // These may be a game in progress that was given without `--in-progress`.
        is_square_without.then_some(true)
    } else {
        Some(true)
    }
}

//! What a line looks like by itself, before anything is known about the board.

use crate::bare::label::Label;
use crate::bare::labels::header;
use crate::bare::line::{Line, Look, Word, are_familiar};
use crate::bare::separators::LineKind;
use crate::bare::symbols::{EMPTY, Symbols, UNFAMILIAR};

const MAX_LABEL_LENGTH: usize = 4;

impl Line {
    /// Finishes a line whose words have been cut.
    pub fn classified(mut self, symbols: &Symbols) -> Self {
        if let [word] = self.words[..] {
            self.words = self.unpack(word, symbols);
            self.is_packed = self.words.len() > 1;
        }
        self.label = self.words.first().and_then(|&word| Label::parse(self.text_of(word)));
        // Most rows are familiar words, perhaps after a short label. `Player 1,,,` is a title.
        let has_label =
            self.label.is_some() && self.words.len() > 2 && self.text_of(self.words[0]).len() <= 2;
        self.look = match &self.words[usize::from(has_label)..] {
            cells @ [_, ..] if are_familiar(cells) => Look::Row,
            _ if header(&self).is_some_and(|header| !are_familiar(header.names)) => Look::Header,
            _ if self.looks_like_a_row(symbols) => Look::Row,
            _ => Look::Other,
        };
        self
    }

    /// Whether the line looks like a row, and not also like a drawing.
    pub fn is_sure_row(&self) -> bool {
        self.look == Look::Row && self.is_filled() && !self.is_stroke()
    }

    /// Whether programs print such a line around boards, although it could be a row: a stroke,
    /// empty fields, one word such as `True`, or one or two numbers such as `10 10`.
    pub fn is_weak(&self) -> bool {
        let is_number = |word: &str| (2..8).contains(&word.len()) && word.parse::<u32>().is_ok();
        let is_short = self.words.len() == 1 || self.text.trim().splitn(2, ' ').all(is_number);
        !self.is_listed() && (is_short || self.is_stroke() || !self.is_filled())
    }

    /// Whether the line is only one mark repeated, as `-----` and `|-|-|` are.
    pub fn is_stroke(&self) -> bool {
        let is_drawn = self.words.len() == 1 || self.is_packed || self.kind == LineKind::Bars;
        if !is_drawn || self.text.len() < 3 || self.is_listed() {
            return false;
        }
        let mut marks = self.words.iter().flat_map(|&word| self.text_of(word).chars());
        marks
            .next()
            .is_some_and(|first| "-_*~#=+".contains(first) && marks.all(|mark| mark == first))
    }

    /// How many of these words are familiar or occur again among them. In a row nearly all do,
    /// even if its symbols are unusual. In a title few do.
    pub fn count_usual(&self, words: &[Word]) -> usize {
        let unfamiliar = words.iter().filter(|word| word.id == UNFAMILIAR);
        let mut texts: Vec<_> = unfamiliar.map(|&word| self.text_of(word)).collect();
        texts.sort_unstable();
        let is_unusual = |same: &&[&str]| same.len() == 1 || is_decoration(same[0]);
        words.len()
            - texts.chunk_by(|a, b| a == b).filter(is_unusual).map(<[_]>::len).sum::<usize>()
    }

    /// Whether the line starts with a name, as `Ships: 1 1 2` and `Round 1 - 0` do. A name is too
    /// long to be a label or a mistyped cell, or it has only an equals sign after it, as in `A =`.
    pub fn starts_with_a_name(&self, symbols: &Symbols) -> bool {
        let [first, second, ..] = self.words[..] else { return false };
        let is_assigned = self.words.len() == 2
            && self.text_of(second) == "="
            && symbols.is_ship(second.id).is_none();
        let text = self.text_of(first);
        let is_long =
            text.chars().count() > 3 && text.trim_end_matches(':').chars().all(char::is_alphabetic);
        // With only one of `--ship` and `--water`, a word such as `Ship` may be a cell.
        let is_capitalised =
            symbols.others_are_ship.is_none() && text.starts_with(char::is_uppercase);
        first.id == UNFAMILIAR
            && self.kind == LineKind::Spaces
            && (is_assigned || (is_long && (text.ends_with(':') || is_capitalised)))
    }

    /// Whether most cells are usual. The first word may be a label, and the cells may be packed
    /// into one word that has only labels and marks beside it, as in `B * 0110 *`.
    pub fn looks_like_a_row(&self, symbols: &Symbols) -> bool {
        if are_familiar(&self.words) {
            return !self.words.is_empty();
        } else if self.starts_with_a_name(symbols) {
            return false;
        } else if self.is_listed() && !self.is_packed {
            return 2 * self.count_usual(&self.words) >= self.words.len();
        }
        let mut cells = self.words.clone();
        cells.retain(|word| word.id != EMPTY);
        let is_label = |word: &Word| {
            let text = self.text_of(*word);
            text.chars().count() == 1
                || (text.len() <= MAX_LABEL_LENGTH && text.contains(char::is_numeric))
        };
        let first = self.text_of(cells[0]);
        let may_be_label =
            (first.len() <= MAX_LABEL_LENGTH && !is_decoration(first)) || self.label.is_some();
        // In `C,,,` the only word is a label, and the cells are water.
        if !self.is_packed
            && self.words.len() > 1
            && (is_label(&cells[0]) || (may_be_label && cells.len() > 1))
        {
            cells.remove(0);
            if let Some(&longest) = cells.iter().max_by_key(|word| word.end - word.start) {
                let characters = self.unpack(longest, symbols);
                let is_alone =
                    cells.iter().all(|word| word.start == longest.start || is_label(word));
                if is_alone && characters.len() >= cells.len().max(2) {
                    cells = characters;
                }
            }
        }
        // With `--water` alone, a short row may show its ship only once, as `. B .` does, or show
        // nothing else, as `B B` does. `5 5` is more often the size of the board.
        let is_named = |word: &Word| symbols.is_ship(word.id) != symbols.others_are_ship;
        let is_size =
            || self.text.contains(' ') && self.text.replace(' ', "").parse::<u32>().is_ok();
        let is_one_symbol = cells.iter().all(|&word| self.text_of(word) == first);
        let may_show_one = symbols.others_are_ship.is_some()
            && cells.iter().all(|word| is_named(word) || is_label(word))
            && (cells.iter().chain(&self.words).any(is_named) || (is_one_symbol && !is_size()));
        4 * (self.count_usual(&cells) + usize::from(may_show_one)) >= 3 * cells.len()
    }
}

/// Whether a word is like the `---` or `===` around a title.
fn is_decoration(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_punctuation())
}

//! One line cut into words, whatever separates them. It may yet turn out to be a title or labels.

use std::ops::Range;

use crate::bare::label::Label;
use crate::bare::separators::{LineKind, cut, unquoted};
use crate::bare::symbols::{EMPTY, SymbolId, Symbols, UNFAMILIAR};

#[derive(Clone, Copy)]
pub struct Word {
    pub start: u32,
    pub end: u32,
    pub id: SymbolId,
}

/// How a line is written: its number of words, whether it is packed, and whether it is listed.
pub type Shape = (usize, bool, bool);

/// What a line looks like by itself. `look.rs` decides it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    /// Column labels that cannot be a row, as `A B C` is. `0 1` could be a row.
    Header,
    Row,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub kind: LineKind,
    pub text: String,
    pub words: Vec<Word>,
    /// The line was one word, such as `##..`, and each of its characters has become a word.
    pub is_packed: bool,
    pub look: Look,
    /// The first word, if it can be a label.
    pub label: Option<Label>,
}

impl Line {
    pub fn split(number: u64, text: String, symbols: &Symbols) -> Self {
        let mut words = Vec::with_capacity(text.len().min(64));
        let kind = cut(&text, symbols, |word| {
            let word = unquoted(word);
            let start = (word.as_ptr() as usize - text.as_ptr() as usize) as u32;
            words.push(Word { start, end: start + word.len() as u32, id: symbols.id(word) });
        });
        Self { number, kind, text, words, ..Self::default() }.classified(symbols)
    }

    /// Adds a word to a line that is being put together from code.
    #[inline]
    pub fn push_word(&mut self, word: &str, symbols: &Symbols) {
        self.text.push(' ');
        let start = self.text.len() as u32;
        self.text += word;
        self.words.push(Word { start, end: self.text.len() as u32, id: symbols.id(word) });
    }

    /// A word for each character of this word, unless it only makes sense whole, as `true` and
    /// the counter `2/12` do.
    pub fn unpack(&self, word: Word, symbols: &Symbols) -> Vec<Word> {
        let text = self.text_of(word);
        let character = |(at, character): (usize, char)| {
            let end = at + character.len_utf8();
            Word {
                start: word.start + at as u32,
                end: word.start + end as u32,
                id: symbols.id(&text[at..end]),
            }
        };
        // In `[1][0]` the brackets only separate the cells.
        let brackets = if text.starts_with('[') && text.contains("][") { "[]" } else { "" };
        let cells = text.char_indices().filter(|&(_, mark)| !brackets.contains(mark));
        let characters: Vec<_> = cells.map(character).collect();
        let is_fraction =
            text.split_once('/').is_some_and(|(_, total)| total.parse::<u32>().is_ok());
        let is_whole = is_fraction || (word.id != UNFAMILIAR && !are_familiar(&characters));
        if is_whole || characters.is_empty() { vec![word] } else { characters }
    }

    #[inline]
    pub fn text_of(&self, word: Word) -> &str {
        &self.text[word.start as usize..word.end as usize]
    }

    /// Whether the line has any word that is not an empty field.
    pub fn is_filled(&self) -> bool {
        self.is_listed() || !self.filled().is_empty()
    }

    /// Whether the line has no words and is not a rule such as `+---+`.
    pub fn is_gap(&self) -> bool {
        self.words.is_empty() && self.kind != LineKind::Rule
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.kind, LineKind::List { .. })
    }

    pub fn shape(&self) -> Shape {
        (self.words.len(), self.is_packed, self.is_listed())
    }

    /// The words from the first to the last that is not an empty field. Without one, it is empty.
    pub fn filled(&self) -> Range<usize> {
        let is_empty = |word: &&Word| word.id == EMPTY;
        let end = self.words.len() - self.words.iter().rev().take_while(is_empty).count();
        self.words.iter().take_while(is_empty).count()..end
    }
}

pub fn are_familiar(words: &[Word]) -> bool {
    words.iter().all(|word| word.id != UNFAMILIAR)
}

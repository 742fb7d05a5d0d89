//! One line cut into words, whatever separates them. It may yet turn out to be a title or labels.

use crate::bare::separators::{LineKind, cut, unquoted};
use crate::bare::symbols::{EMPTY, SymbolId, Symbols, UNFAMILIAR};

const MAX_LABEL_LENGTH: usize = 4;

#[derive(Clone, Copy)]
pub struct Word {
    pub start: u32,
    pub end: u32,
    pub id: SymbolId,
}

pub struct Line {
    pub number: u64,
    pub kind: LineKind,
    pub text: String,
    pub words: Vec<Word>,
    /// The line was one word, such as `##..`, and each of its characters has become a word.
    pub is_packed: bool,
}

impl Line {
    pub fn without_words(number: u64, kind: LineKind) -> Self {
        Self { number, kind, text: String::new(), words: Vec::new(), is_packed: false }
    }

    pub fn split(number: u64, text: String, symbols: &Symbols) -> Self {
        let mut words = Vec::with_capacity(text.len().min(64));
        let kind = cut(&text, symbols, |word| {
            let word = unquoted(word);
            let start = (word.as_ptr() as usize - text.as_ptr() as usize) as u32;
            words.push(Word { start, end: start + word.len() as u32, id: symbols.id(word) });
        });
        let mut line = Self { number, kind, text, words, is_packed: false };
        line.unpack_if_one_word(symbols);
        line
    }

    /// Adds a word to a line that is being put together from code.
    #[inline]
    pub fn push_word(&mut self, word: &str, symbols: &Symbols) {
        let start = self.text.len() as u32;
        self.text += word;
        self.words.push(Word { start, end: self.text.len() as u32, id: symbols.id(word) });
    }

    pub fn unpack_if_one_word(&mut self, symbols: &Symbols) {
        if let [word] = self.words[..] {
            self.words = self.unpack(word, symbols);
            self.is_packed = self.words.len() > 1;
        }
    }

    /// A word for each character of this word, unless it only makes sense whole, as `true` does.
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
        let mut characters = Vec::with_capacity(text.len());
        characters.extend(text.char_indices().map(character));
        let is_whole = word.id != UNFAMILIAR && !are_familiar(&characters);
        if is_whole || text.is_empty() { vec![word] } else { characters }
    }

    pub fn text_of(&self, word: Word) -> &str {
        &self.text[word.start as usize..word.end as usize]
    }

    /// Whether the line has any word that is not an empty field.
    pub fn is_filled(&self) -> bool {
        self.is_listed() || self.words.iter().any(|word| word.id != EMPTY)
    }

    /// Whether the line has no words and is not a rule such as `+---+`.
    pub fn is_gap(&self) -> bool {
        self.words.is_empty() && self.kind != LineKind::Rule
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.kind, LineKind::List { .. })
    }

    /// Whether the line is only one mark repeated, as `-----` and `|-|-|` are.
    pub fn is_stroke(&self) -> bool {
        let is_drawn =
            self.words.len() == 1 || self.is_packed || matches!(self.kind, LineKind::Bars { .. });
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
        words.len() - texts.chunk_by(|a, b| a == b).filter(|same| same.len() == 1).count()
    }

    /// Whether the line starts with a name, as `Ships: 1 1 2` and `Round 1 - 0` do. A name is too
    /// long to be a label or a mistyped cell.
    pub fn starts_with_a_name(&self, symbols: &Symbols) -> bool {
        let [first, _, ..] = self.words[..] else { return false };
        let text = self.text_of(first);
        let is_long =
            text.chars().count() > 3 && text.trim_end_matches(':').chars().all(char::is_alphabetic);
        // With only one of `--ship` and `--water`, a word such as `Ship` may be a cell.
        let is_capitalised =
            symbols.others_are_ship.is_none() && text.starts_with(char::is_uppercase);
        first.id == UNFAMILIAR
            && self.kind == LineKind::Spaces
            && is_long
            && (text.ends_with(':') || is_capitalised)
    }

    /// Whether the line looks like a row before anything is known about the board. The first word
    /// may be a label, and the cells after it may be packed into one word.
    pub fn looks_like_a_row(&self, symbols: &Symbols) -> bool {
        if are_familiar(&self.words) {
            return !self.words.is_empty();
        }
        if self.starts_with_a_name(symbols) {
            return false;
        } else if self.is_listed() && 2 * self.count_usual(&self.words) >= self.words.len() {
            return true;
        }
        let mut cells: Vec<_> =
            self.words.iter().copied().filter(|word| word.id != EMPTY).collect();
        if !self.is_packed {
            if cells.len() > 1 && self.text_of(cells[0]).chars().count() <= MAX_LABEL_LENGTH {
                cells.remove(0);
            }
            let longest =
                cells.iter().max_by_key(|word| word.end - word.start).filter(|_| cells.len() <= 2);
            if let Some(characters @ [_, _, ..]) =
                longest.map(|&word| self.unpack(word, symbols)).as_deref()
            {
                cells = characters.to_vec();
            }
        }
        4 * self.count_usual(&cells) >= 3 * cells.len()
    }
}

pub fn are_familiar(words: &[Word]) -> bool {
    words.iter().all(|word| word.id != UNFAMILIAR)
}

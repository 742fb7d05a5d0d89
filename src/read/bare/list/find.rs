//! Finds where in some code a board starts, by its first innermost list that looks like a row.
//!
//! ```text
//! int board[2][3] = check({{1, 1, 0}, {0, 0, 0}});
//!          ^^^^^^         ^^
//!          sizes          the board, and its first row
//! ```

use crate::read::bare::code::{Lexeme, Token, Tokens};
use crate::read::bare::lines;
use crate::read::bare::symbols::Symbols;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `[[1, 0], [0, 0]]`
    Nested,
    /// `[1, 0]` on one line and `[0, 0]` on the next, or one flat list.
    Loose,
    /// `["10", "00"]`
    Strings,
    /// `[1 0; 0 0]`
    Matrix,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub shape: Shape,
    /// The board's first bracket: how many characters come before it, and its line.
    pub at: usize,
    pub line: u64,
    /// How many brackets are open around it, and the line of the first.
    pub depth: usize,
    pub first_line: u64,
}

pub fn find(start: &str, symbols: &Symbols) -> Option<Start> {
    let tokens: Vec<_> =
        Tokens::new(start.contains(['[', '{', '(']).then_some(start)?.chars(), 1).collect();
    let mut open = Vec::<&Token>::new();
    let mut flat = None;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Lexeme::Open(_) => open.push(token),
            Lexeme::Close => drop(open.pop()),
            _ => continue,
        }
        let Some(list) = List::at(&tokens, index) else { continue };
        let Some(shape) = list.shape(open.len() > 1, symbols) else { continue };
        let depth = open.len() - if shape == Shape::Nested { 2 } else { 1 };
        let Token { at, line, .. } = *open[depth];
        let found = Start { shape, at, line, depth, first_line: open[0].line };
        // `fleet = [1, 1]` may come before the board.
        if shape == Shape::Loose && list.is_named() {
            flat = flat.or(Some(found));
        } else {
            return Some(found);
        }
    }
    flat
}

/// Whether a bracket starts sizes or an index, as in `int[3][3]`, given the token before it.
pub fn is_subscript(before: &Token, bracket: &Token) -> bool {
    let is_name =
        |word: &str| word.ends_with(|last: char| last.is_alphanumeric() || "_>".contains(last));
    bracket.kind == Lexeme::Open('[') && bracket.is_glued && before.word().is_some_and(is_name)
}

/// An innermost pair of brackets, and the tokens around it.
struct List<'a> {
    before: &'a [Token],
    bracket: &'a Token,
    inside: &'a [Token],
    after: &'a [Token],
}

impl<'a> List<'a> {
    fn at(tokens: &'a [Token], index: usize) -> Option<Self> {
        let (before, [bracket, rest @ ..]) = tokens.split_at(index) else { return None };
        let end =
            rest.iter().position(|token| matches!(token.kind, Lexeme::Open(_) | Lexeme::Close));
        let (inside, after) = rest.split_at(end.unwrap_or(rest.len()));
        let is_innermost = after.first().is_none_or(|token| token.kind == Lexeme::Close);
        let starts_with_a_word = inside.first()?.word().is_some();
        (bracket.kind != Lexeme::Close && is_innermost && starts_with_a_word).then_some(Self {
            before,
            bracket,
            inside,
            after,
        })
    }

    fn is_named(&self) -> bool {
        let is_name = |word: &str| word.ends_with(['=', ':']) || word == "return";
        self.before.last().and_then(Token::word).is_some_and(is_name)
    }

    /// Whether it is part of a type or of what is assigned to.
    fn is_size(&self) -> bool {
        let is_number =
            |token: &&Token| token.word().is_none_or(|word| word.parse::<u32>().is_ok());
        let earlier = self.before.iter().rev().take(8).find(|token| !is_number(token));
        let later = self.after.iter().take(8).find(|token| !is_number(token));
        let is_chained = self.before.last().is_some_and(|last| last.kind == Lexeme::Close)
            && self.bracket.is_glued;
        self.before.last().is_some_and(|last| is_subscript(last, self.bracket))
            || (is_chained && earlier.is_some())
            || later.and_then(Token::word).is_some_and(|word| word == "=")
    }

    fn shape(&self, is_inner: bool, symbols: &Symbols) -> Option<Shape> {
        let words: Vec<_> = self.inside.iter().filter_map(Token::word).collect();
        let familiar = words.iter().filter(|word| symbols.is_familiar(word)).count();
        let parts = || self.inside.split(|token| token.kind == Lexeme::Semicolon);
        let is_row = |token: &Token| match &token.kind {
            Lexeme::Quoted(text) => {
                lines::split(0, text).cells(0, symbols).iter().any(|cell| symbols.is_familiar(cell))
            }
            _ => false,
        };
        let last = self.before.last();
        let follows_a_bracket = last.is_some_and(|last| {
            matches!(last.kind, Lexeme::Open(_)) || last.word() == Some("vec!")
        });
        let starts_a_line = last.is_none_or(|last| last.line < self.bracket.line);
        let ends_a_line = self
            .after
            .get(1)
            .is_none_or(|next| next.line > self.after[0].line || next.kind == Lexeme::Comma);
        let is_assigned =
            self.is_named() && last.and_then(Token::word).is_some_and(|word| !word.ends_with(':'));
        let has_cells =
            words.len() > 1 && (2 * familiar >= words.len() || (familiar > 0 && symbols.is_open()));
        match parts().count() {
            _ if self.is_size() => None,
            2.. if familiar > 0 && parts().any(|part| part.len() > 1) => Some(Shape::Matrix),
            _ if words.len() > 1 && familiar == 0 && self.inside.iter().any(is_row) => {
                Some(Shape::Strings)
            }
            _ if is_inner && self.is_named() => has_cells.then_some(Shape::Loose),
            1 if is_inner && follows_a_bracket => Some(Shape::Nested),
            _ if is_inner => has_cells.then_some(Shape::Nested),
            _ if has_cells => (starts_a_line || is_assigned).then_some(Shape::Loose),
            _ => {
                (starts_a_line && ends_a_line && symbols.is_cells(words[0])).then_some(Shape::Loose)
            }
        }
    }
}

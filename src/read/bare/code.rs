//! Cuts source code into brackets, separators and words, leaving its comments out.

use super::text::MAX_LINE_BYTES;
use std::iter::Peekable;

#[derive(Clone, PartialEq, Eq)]
pub enum Lexeme {
    Open(char),
    Close,
    Comma,
    Semicolon,
    Word(String),
    Quoted(String),
}

#[derive(Clone)]
pub struct Token {
    pub kind: Lexeme,
    pub line: u64,
    /// How many characters come before it.
    pub at: usize,
    /// Whether it touches the token before it.
    pub is_glued: bool,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            Lexeme::Word(word) | Lexeme::Quoted(word) => Some(word),
            _ => None,
        }
    }
}

pub struct Tokens<I: Iterator<Item = char>> {
    pub text: Peekable<I>,
    pub line: u64,
    at: usize,
    /// After an opening bracket `#` may be a ship. After a closing one it starts a comment.
    in_row: bool,
}

impl<I: Iterator<Item = char>> Tokens<I> {
    pub fn new(text: I, line: u64) -> Self {
        Self { text: text.peekable(), line, at: 0, in_row: false }
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let taken = self.text.next_if(|&next| is_wanted(next))?;
        self.at += 1;
        self.line += u64::from(taken == '\n');
        Some(taken)
    }

    /// Adds to a word up to a character that `ends` it, or the end of the line.
    fn complete(&mut self, mut word: String, ends: impl Fn(char) -> bool) -> String {
        while let Some(next) =
            self.take_if(|next| next != '\n' && !ends(next) && word.len() <= MAX_LINE_BYTES)
        {
            word.push(next);
        }
        word
    }

    /// Skips a comment that starts with `first`, if one does.
    fn skip_comment(&mut self, first: char) -> bool {
        if first == '/' && self.take_if(|next| next == '*').is_some() {
            while let Some(next) = self.take_if(|_| true) {
                if next == '*' && self.take_if(|next| next == '/').is_some() {
                    break;
                }
            }
        } else if (first == '#' && !self.in_row) || (first == '/' && self.text.peek() == Some(&'/'))
        {
            while self.take_if(|next| next != '\n').is_some() {}
        } else {
            return false;
        }
        true
    }
}

impl<I: Iterator<Item = char>> Iterator for Tokens<I> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let start = self.at;
        let mut first = self.take_if(|_| true)?;
        while first.is_whitespace() || self.skip_comment(first) {
            first = self.take_if(|_| true)?;
        }
        let line = self.line;
        let at = self.at - 1;
        let kind =
            match first {
                '[' | '{' | '(' => Lexeme::Open(first),
                ']' | '}' | ')' => Lexeme::Close,
                ',' => Lexeme::Comma,
                ';' => Lexeme::Semicolon,
                '"' | '\'' => {
                    let text = self.complete(String::new(), |next| next == first);
                    self.take_if(|next| next == first);
                    Lexeme::Quoted(text.trim().to_owned())
                }
                _ => Lexeme::Word(self.complete(first.into(), |next| {
                    next.is_whitespace() || "[]{}(),;/".contains(next)
                })),
            };
        self.in_row = matches!(kind, Lexeme::Open(_)) || (self.in_row && kind != Lexeme::Close);
        Some(Token { kind, line, at, is_glued: at == start })
    }
}

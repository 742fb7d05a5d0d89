//! One line on a terminal's stderr, written over and over, and gone at the end.

use super::report::{building, shrinking, testing};
use crate::support::language::Language;
use crate::support::terminal::Stream;
use std::cell::Cell;
use std::io::{self, Write};

pub struct StatusLine {
    name: String,
    language: Language,
    /// The width of what is on the line.
    shown: Cell<usize>,
}

impl StatusLine {
    pub fn new(name: &str, language: Language) -> Self {
        // The end of a long name, so that the line never wraps.
        let name = name.chars().skip(name.chars().count().saturating_sub(30)).collect();
        Self { name, language, shown: Cell::new(0) }
    }

    pub fn building(&self) {
        self.show(&format!("{}: {}", self.name, building(self.language)));
    }

    pub fn testing(&self, run: usize, runs: usize) {
        self.show(&format!("{}: {}", self.name, testing(run, runs, self.language)));
    }

    pub fn shrinking(&self, attempt: usize) {
        self.show(&format!("{}: {}", self.name, shrinking(attempt, self.language)));
    }

    fn show(&self, text: &str) {
        if Stream::Stderr.is_terminal() {
            let width = self.shown.replace(text.chars().count());
            let _ = io::stderr().write_all(format!("\r{text:width$}\r").as_bytes());
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.show("");
    }
}

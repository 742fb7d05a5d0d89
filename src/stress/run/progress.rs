//! One line on a terminal's stderr that says how far the test is. It is gone at the end.

use std::io::{self, Write};
use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::support::language::{Language, out_of, phrases};
use crate::support::terminal::Stream;

phrases! {
    tested(count: &str) "probados {count}" "provats {count}" "tested {count}"
    pub building() "compilando" "compilant" "building"
    pub testing(count: &str) "prueba {count}" "prova {count}" "run {count}"
    pub shrinking(attempt: usize)
        "reduciendo, intento {attempt}" "reduint, intent {attempt}" "shrinking, try {attempt}"
    pub explaining() "buscando la causa" "buscant la causa" "looking for the cause"
}

pub struct StatusLine {
    programs: usize,
    finished: AtomicUsize,
    language: Language,
    /// The width of the text that is on the line.
    shown_width: Mutex<usize>,
}

impl StatusLine {
    pub fn new(programs: usize, language: Language) -> Self {
        Self { programs, finished: AtomicUsize::new(0), language, shown_width: Mutex::new(0) }
    }

    /// With several programs, the line only counts how many are done.
    pub fn show(&self, stage: impl Fn(Language) -> String) {
        let text = match self.programs {
            1 => stage(self.language),
            all => tested(
                &out_of(self.finished.load(Ordering::Relaxed), all, self.language),
                self.language,
            ),
        };
        self.replace_text(&text, || ());
    }

    pub fn finished_one(&self) {
        self.finished.fetch_add(1, Ordering::Relaxed);
    }

    /// Clears the line, and keeps it clear while `print` writes something else to the terminal.
    pub fn clear_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.replace_text("", print)
    }

    fn replace_text<T>(&self, text: &str, then: impl FnOnce() -> T) -> T {
        let mut shown_width = self.shown_width.lock().unwrap_or_else(PoisonError::into_inner);
        if Stream::Stderr.is_terminal() {
            let width = mem::replace(&mut *shown_width, text.chars().count());
            let _ = io::stderr().write_all(format!("\r{text:width$}\r").as_bytes());
        }
        then()
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.clear_during(|| ());
    }
}

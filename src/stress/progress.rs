//! One line on a terminal's stderr that says how far the test is. It is gone at the end.

use std::io::{self, Write};
use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::support::language::{Language, say};
use crate::support::terminal::Stream;

pub enum Stage {
    Building,
    Testing { run: usize, runs: usize },
    Shrinking { attempt: usize },
    Explaining,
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
    pub fn show(&self, stage: Stage) {
        let language = self.language;
        let all = self.programs;
        let done = self.finished.load(Ordering::Relaxed);
        let text = match stage {
            _ if all > 1 => {
                say! { language; "probados {done} de {all}" "provats {done} de {all}" "tested {done} of {all}" }
            }
            Stage::Building => say! { language; "compilando" "compilant" "building" },
            Stage::Testing { run, runs } => {
                say! { language; "prueba {run} de {runs}" "prova {run} de {runs}" "run {run} of {runs}" }
            }
            Stage::Shrinking { attempt } => say! { language;
                "reduciendo, intento {attempt}" "reduint, intent {attempt}" "shrinking, try {attempt}"
            },
            Stage::Explaining => {
                say! { language; "buscando la causa" "buscant la causa" "looking for the cause" }
            }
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

//! Stdout and stderr, each with its language. No failure to write stdout goes unnoticed.

use std::cell::RefCell;
use std::io::{self, Write};

use crate::support::error::Error;
use crate::support::files::OutputFile;
use crate::support::language::{Language, Message};
use crate::support::terminal::{Stream, locale};

/// All methods take `&self`, so that a reader can flush the output while its caller is also
/// holding it.
pub struct Output {
    /// The language that `--lang` has chosen, if it was given.
    chosen_language: Option<Language>,
    stdout: RefCell<OutputFile>,
}

impl Output {
    pub fn standard(chosen_language: Option<Language>) -> Self {
        Self { chosen_language, stdout: RefCell::new(OutputFile::stdout()) }
    }

    /// A terminal follows the locale. A pipe or a file gets English, so that scripts can rely on
    /// the words.
    pub fn language(&self, stream: Stream) -> Language {
        let from_locale = || if stream.is_terminal() { locale() } else { None };
        self.chosen_language.or_else(from_locale).unwrap_or(Language::English)
    }

    #[inline]
    pub fn write(&self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        self.stdout.borrow_mut().write(text)
    }

    #[inline]
    pub fn write_each(&self, texts: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<(), Error> {
        let mut stdout = self.stdout.borrow_mut();
        for text in texts {
            stdout.write(text)?;
        }
        Ok(())
    }

    pub fn flush(&self) -> Result<(), Error> {
        self.stdout.borrow_mut().flush()
    }

    /// Reports a warning, if there is one, after all the output that came before it.
    pub fn warn(&self, warning: Option<Message>) -> Result<(), Error> {
        if let Some(warning) = warning {
            self.flush()?;
            self.report(|language| warning.text(language));
        }
        Ok(())
    }

    /// Writes a line to stderr. If even that fails, there is nowhere left to say so.
    pub fn report(&self, text: impl FnOnce(Language) -> String) {
        let line = format!("flota: {}\n", text(self.language(Stream::Stderr)));
        let _ = io::stderr().write_all(line.as_bytes());
    }
}

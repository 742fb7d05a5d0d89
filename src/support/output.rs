//! Stdout and stderr, each in its language. Every failure to write is seen.

use super::error::Error;
use super::files::OutputFile;
use super::language::Language;
use super::os;
use crate::read::warning::Warning;
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub struct Languages {
    pub stdout: Language,
    pub stderr: Language,
}

/// It is shared, so that a reader's hook can flush what its caller wrote.
pub struct Output {
    pub languages: Languages,
    file: RefCell<OutputFile>,
}

impl Output {
    pub fn standard(languages: Languages) -> Self {
        // The standard handle adds a line buffer, and hides a descriptor that cannot be written.
        let file = match os::stream_as_file(io::stdout()) {
            Some(file) => OutputFile::stdout(file),
            None => OutputFile::stdout(io::stdout()),
        };
        Self { languages, file: RefCell::new(file) }
    }

    /// Writes to this file, if there is one, in place of stdout.
    pub fn divert(&self, file: Option<OutputFile>) {
        if let Some(file) = file {
            self.file.replace(file);
        }
    }

    #[inline]
    pub fn write(&self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        self.file.borrow_mut().write(text)
    }

    #[inline]
    pub fn write_each(&self, texts: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<(), Error> {
        let mut file = self.file.borrow_mut();
        texts.into_iter().try_for_each(|text| file.write(text))
    }

    pub fn flush(&self) -> Result<(), Error> {
        self.file.borrow_mut().flush()
    }

    /// Reports a warning, if there is one, after all the output that came before it.
    pub fn warn(&self, warning: Option<Warning>) -> Result<(), Error> {
        if let Some(warning) = warning {
            self.flush()?;
            self.report(crate::read::messages::warning(&warning, self.languages.stderr));
        }
        Ok(())
    }

    /// Writes a line to stderr. If even that fails, there is nowhere left to say so.
    pub fn report(&self, message: impl Display) {
        let _ = io::stderr().write_all(format!("flota: {message}\n").as_bytes());
    }
}

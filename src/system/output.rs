//! Buffered output whose every failure is seen.

use super::os;
use crate::escape;
use crate::failure::Failure;
use crate::input::warning::Warning;
use crate::show::{self, language::Language};
use std::cell::RefCell;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Stdout and stderr. It is shared, so that a reader's hook can flush what its caller wrote.
pub struct Output {
    writer: RefCell<BufWriter<Box<dyn Write>>>,
}

impl Output {
    pub fn standard() -> Self {
        // The standard handle adds a line buffer, and hides a descriptor that cannot be written.
        let writer: Box<dyn Write> = match os::stream_as_file(io::stdout()) {
            Some(file) => Box::new(file),
            None => Box::new(io::stdout()),
        };
        Self { writer: RefCell::new(BufWriter::with_capacity(1 << 16, writer)) }
    }

    #[inline]
    pub fn write(&self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write_each([text])
    }

    #[inline]
    pub fn write_each(&self, texts: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<(), Failure> {
        let mut writer = self.writer.borrow_mut();
        texts.into_iter().try_for_each(|text| writer.write_all(text.as_ref())).map_err(failure)
    }

    pub fn flush(&self) -> Result<(), Failure> {
        self.writer.borrow_mut().flush().map_err(failure)
    }

    /// Reports a warning, if there is one, after all the output that came before it.
    pub fn warn(&self, warning: Option<Warning>) -> Result<(), Failure> {
        if let Some(warning) = warning {
            self.flush()?;
            self.report(show::input::warning(&warning, Language::English));
        }
        Ok(())
    }

    /// Writes a line to stderr. If even that fails, there is nowhere left to say so.
    pub fn report(&self, message: impl Display) {
        let _ = io::stderr().write_all(format!("flota: {message}\n").as_bytes());
    }
}

/// A file that the user asked for.
pub struct NamedFile {
    name: String,
    writer: BufWriter<File>,
}

impl NamedFile {
    pub fn create(path: &OsStr) -> Result<Self, Failure> {
        let name = escape::name(path);
        let file = File::create(path).map_err(|error| Failure::io(&name, "write", &error))?;
        Ok(Self { name, writer: BufWriter::new(file) })
    }

    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.writer
            .write_all(text.as_bytes())
            .map_err(|error| Failure::io(&self.name, "write", &error))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(|error| Failure::io(&self.name, "write", &error))
    }
}

#[cold]
fn failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::io("<stdout>", "write", &error),
    }
}

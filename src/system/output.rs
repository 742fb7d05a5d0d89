//! Buffered output whose every failure is seen.

use crate::escape;
use crate::failure::Failure;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    messages: Box<dyn Write>,
}

impl Output {
    pub fn new(writer: impl Write + 'static, messages: impl Write + 'static) -> Self {
        let writer = Box::new(writer);
        Self { writer: BufWriter::with_capacity(1 << 16, writer), messages: Box::new(messages) }
    }

    pub fn standard() -> Self {
        // The standard handle adds a line buffer, and hides a descriptor that cannot be written.
        #[cfg(unix)]
        if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
            return Self::new(File::from(descriptor), io::stderr());
        }
        Self::new(io::stdout(), io::stderr())
    }

    #[inline]
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.writer.write_all(text.as_ref()).map_err(failure)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(failure)
    }

    /// Reports a warning, after all the output that came before it.
    pub fn warn(&mut self, place: impl Display, what: impl Display) -> Result<(), Failure> {
        self.flush()?;
        self.report(format_args!("{place}: warning: {what}"));
        Ok(())
    }

    /// Writes a line to stderr. If even that fails, there is nowhere left to say so.
    pub fn report(&mut self, message: impl Display) {
        let _ = self.messages.write_all(format!("flota: {message}\n").as_bytes());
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

//! A file that is being written, and the check that no run writes over one of its own inputs.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};

use crate::support::error::{Error, FileAction};
use crate::support::language::phrases;
use crate::support::{escape, os};

const STDOUT: &str = "<stdout>";

/// A buffered writer whose errors carry the name of the file.
pub struct OutputFile {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
}

impl OutputFile {
    /// `name` must already be escaped.
    pub fn new(name: String, writer: impl Write + 'static) -> Self {
        Self { name, writer: BufWriter::with_capacity(1 << 16, Box::new(writer)) }
    }

    pub fn stdout() -> Self {
        // The handle of `std` adds a line buffer, and hides the error of a closed descriptor.
        match os::stream_as_file(io::stdout()) {
            Some(file) => Self::new(STDOUT.to_owned(), file),
            None => Self::new(STDOUT.to_owned(), io::stdout()),
        }
    }

    #[inline]
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        self.writer.write_all(text.as_ref()).map_err(|error| self.error(&error))
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.writer.flush().map_err(|error| self.error(&error))
    }

    #[cold]
    fn error(&self, error: &io::Error) -> Error {
        match error.kind() {
            ErrorKind::BrokenPipe if self.name == STDOUT => Error::ClosedPipe,
            _ => Error::io(&self.name, FileAction::Write, error),
        }
    }
}

/// A file that a run reads or writes.
struct UsedFile {
    name: String,
    /// This is `None` for anything that is not a regular file, such as a pipe.
    id: Option<os::FileId>,
    action: FileAction,
}

phrases! {
    also_an_input(written: &str, other: &str)
        "{written}: es también una entrada ({other}); escribe en otro fichero"
        "{written}: també és una entrada ({other}); escriu en un altre fitxer"
        "{written}: this is also an input ({other}); write to another file"
    pub also_an_output(written: &str, other: &str)
        "{written}: es también otra salida ({other}); usa un fichero para cada una"
        "{written}: també és una altra sortida ({other}); fes servir un fitxer per a cadascuna"
        "{written}: this is also another output ({other}); give each a file of its own"
}

/// Refuses a run in which stdout, or one of the `written` files, is also an input or another
/// output. Stdout and stderr may be the same file. Among the inputs, `-` is stdin.
pub fn check_files_differ(inputs: &[OsString], written: &[&OsStr]) -> Result<(), Error> {
    let stream_id = |file: Option<File>| os::identity(&file?);
    let stdout = stream_id(os::stream_as_file(io::stdout()));
    if stdout.is_none() && written.is_empty() {
        return Ok(());
    }
    let mut used = Vec::new();
    for path in inputs {
        let id = match path.to_str() {
            Some("-") => stream_id(os::stream_as_file(io::stdin())),
            _ => os::identity_at(path),
        };
        used.push(UsedFile { name: escape::input_name(path), id, action: FileAction::Read });
    }
    add_output(&mut used, STDOUT.to_owned(), stdout)?;
    let stderr = stream_id(os::stream_as_file(io::stderr()));
    used.push(UsedFile { name: "<stderr>".to_owned(), id: stderr, action: FileAction::Write });
    for path in written {
        add_output(&mut used, escape::name(path), os::identity_at(path))?;
    }
    Ok(())
}

fn add_output(used: &mut Vec<UsedFile>, name: String, id: Option<os::FileId>) -> Result<(), Error> {
    if let Some(other) = used.iter().find(|other| id.is_some() && other.id == id) {
        return Err(Error::new(|language| match other.action {
            FileAction::Read => also_an_input(&name, &other.name, language),
            FileAction::Write => also_an_output(&name, &other.name, language),
        }));
    }
    used.push(UsedFile { name, id, action: FileAction::Write });
    Ok(())
}

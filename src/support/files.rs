//! Files to write. None is emptied until all are known to be writable and safe to write.

use super::error::{Error, ErrorDetails, FileAction};
use super::escape;
use super::os::{self, FileId};
use crate::read::input::display_name;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

const STDOUT: &str = "<stdout>";

pub struct OutputFile {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
}

impl OutputFile {
    fn new(name: String, writer: impl Write + 'static) -> Self {
        Self { name, writer: BufWriter::with_capacity(1 << 16, Box::new(writer)) }
    }

    pub fn stdout(writer: impl Write + 'static) -> Self {
        Self::new(STDOUT.to_owned(), writer)
    }

    #[inline]
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        self.writer.write_all(text.as_ref()).map_err(|error| self.failure(&error))
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.writer.flush().map_err(|error| self.failure(&error))
    }

    #[cold]
    fn failure(&self, error: &io::Error) -> Error {
        match error.kind() {
            ErrorKind::BrokenPipe if self.name == STDOUT => Error::ClosedPipe,
            _ => Error::io(&self.name, FileAction::Write, error),
        }
    }
}

/// Opens each of `paths` that is given, empty, for a run that reads `inputs` (`-` is stdin).
pub fn create<const N: usize>(
    inputs: &[OsString],
    paths: [Option<&OsStr>; N],
) -> Result<[Option<OutputFile>; N], Error> {
    let named: Vec<_> = paths.into_iter().flatten().collect();
    check_files_differ(inputs, &named)?;
    let new: Vec<_> = named.iter().filter(|path| !Path::new(path).exists()).collect();
    let mut files = open_all(inputs, &named)
        .inspect_err(|_| {
            for made in new.iter().filter_map(|path| fs::canonicalize(path).ok()) {
                let _ = fs::remove_file(made);
            }
        })?
        .into_iter();
    Ok(paths.map(|path| path.and_then(|_| files.next())))
}

fn open_all(inputs: &[OsString], paths: &[&OsStr]) -> Result<Vec<OutputFile>, Error> {
    let failure = |path: &OsStr, error| Error::at_path(path, FileAction::Write, &error);
    let open = |&path: &&OsStr| {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        file.map_err(|error| failure(path, error))
    };
    let files = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    // Two names of a file that did not exist can only be told now.
    check_files_differ(inputs, paths)?;
    let empty = |(file, &path): (File, &&OsStr)| {
        if os::is_regular(&file) {
            file.set_len(0).map_err(|error| failure(path, error))?;
        }
        Ok(OutputFile::new(escape::name(path), file))
    };
    files.into_iter().zip(paths).map(empty).collect()
}

/// Refuses a run in which stdout or one of `written` is a regular file that is also an input or
/// another output. Stdout and stderr may be one.
pub fn check_files_differ(inputs: &[OsString], written: &[&OsStr]) -> Result<(), Error> {
    fn of_stream(file: Option<File>) -> Option<FileId> {
        os::identity(&file?)
    }
    let stdout = of_stream(os::stream_as_file(io::stdout()));
    if stdout.is_none() && written.is_empty() {
        return Ok(());
    }
    let input = |path: &OsString| match path.to_str() {
        Some("-") => {
            (display_name(path), of_stream(os::stream_as_file(io::stdin())), FileAction::Read)
        }
        _ => (display_name(path), os::identity_at(path), FileAction::Read),
    };
    let mut used: Vec<_> = inputs.iter().map(input).collect();
    claim(&mut used, STDOUT.to_owned(), stdout)?;
    used.push((
        "<stderr>".to_owned(),
        of_stream(os::stream_as_file(io::stderr())),
        FileAction::Write,
    ));
    written.iter().try_for_each(|path| claim(&mut used, escape::name(path), os::identity_at(path)))
}

type Use = (String, Option<FileId>, FileAction);

fn claim(used: &mut Vec<Use>, written: String, id: Option<FileId>) -> Result<(), Error> {
    match used.iter().find(|(_, other, _)| id.is_some() && *other == id) {
        Some((other, _, verb)) => {
            Err(ErrorDetails::SameFile { written, other: other.clone(), verb: *verb }.into())
        }
        None => {
            used.push((written, id, FileAction::Write));
            Ok(())
        }
    }
}

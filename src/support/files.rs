//! Files to write. None is emptied until all are known to be writable and safe to write.

use crate::read::input::display_name;
use std::ffi::{OsStr, OsString};
use std::fs::{File, self};
use std::io::{BufWriter, ErrorKind, Write, self};
use std::path::Path;
use super::error::{Error, Failure, Verb};
use super::escape;
use super::os::{FileId, self};

const STDOUT: &str = "<stdout>";

pub struct NamedFile {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
}

impl NamedFile {
    fn new(name: String, writer: impl Write + 'static) -> Self {
        Self { name, writer: BufWriter::with_capacity(1 << 16, Box::new(writer)) }
    }

    pub fn stdout(writer: impl Write + 'static) -> Self {
        Self::new(STDOUT.to_owned(), writer)
    }

    #[inline]
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.writer.write_all(text.as_ref()).map_err(|error| self.failure(&error))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(|error| self.failure(&error))
    }

    #[cold]
    fn failure(&self, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe if self.name == STDOUT => Failure::ClosedPipe,
            _ => Failure::io(&self.name, Verb::Write, error),
        }
    }
}

/// Opens each of `paths` that is given, empty, for a run that reads `inputs` (`-` is stdin).
pub fn create<const N: usize>(
    inputs: &[OsString],
    paths: [Option<&OsStr>; N],
) -> Result<[Option<NamedFile>; N], Failure> {
    let named: Vec<_> = paths.into_iter().flatten().collect();
    refuse_clashes(inputs, &named)?;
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

fn open_all(inputs: &[OsString], paths: &[&OsStr]) -> Result<Vec<NamedFile>, Failure> {
    let failure = |path: &OsStr, error| Failure::at_path(path, Verb::Write, &error);
    let open = |&path: &&OsStr| {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        file.map_err(|error| failure(path, error))
    };
    let files = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    // Two names of a file that did not exist can only be told now.
    refuse_clashes(inputs, paths)?;
    let empty = |(file, &path): (File, &&OsStr)| {
        if os::is_regular(&file) {
            file.set_len(0).map_err(|error| failure(path, error))?;
        }
        Ok(NamedFile::new(escape::name(path), file))
    };
    files.into_iter().zip(paths).map(empty).collect()
}

/// Refuses a run in which stdout or one of `written` is a regular file that is also an input or
/// another output. Stdout and stderr may be one.
pub fn refuse_clashes(inputs: &[OsString], written: &[&OsStr]) -> Result<(), Failure> {
    fn of_stream(file: Option<File>) -> Option<FileId> {
        os::identity(&file?)
    }
    let stdout = of_stream(os::stream_as_file(io::stdout()));
    if stdout.is_none() && written.is_empty() {
        return Ok(());
    }
    let input = |path: &OsString| match path.to_str() {
        Some("-") => (display_name(path), of_stream(os::stream_as_file(io::stdin())), Verb::Read),
        _ => (display_name(path), os::identity_at(path), Verb::Read),
    };
    let mut used: Vec<_> = inputs.iter().map(input).collect();
    claim(&mut used, STDOUT.to_owned(), stdout)?;
    used.push(("<stderr>".to_owned(), of_stream(os::stream_as_file(io::stderr())), Verb::Write));
    written.iter().try_for_each(|path| claim(&mut used, escape::name(path), os::identity_at(path)))
}

type Use = (String, Option<FileId>, Verb);

fn claim(used: &mut Vec<Use>, written: String, id: Option<FileId>) -> Result<(), Failure> {
    match used.iter().find(|(_, other, _)| id.is_some() && *other == id) {
        Some((other, _, verb)) => {
            Err(Error::SameFile { written, other: other.clone(), verb: *verb }.into())
        }
        None => {
            used.push((written, id, Verb::Write));
            Ok(())
        }
    }
}

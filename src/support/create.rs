//! Creates the files that a command writes. No file is emptied until all of them are known to
//! be writable, and to differ from the inputs.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::Path;

use crate::support::error::{Error, FileAction};
use crate::support::files::{OutputFile, check_files_differ};
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::{escape, os};

/// Writes to a file in place of stdout.
pub const OUTPUT: CliOption = CliOption::with_value("--output");

/// The file that `--output` names, unless it names stdout with `-`.
pub fn output_path(arguments: &Arguments) -> Option<&OsStr> {
    arguments.raw(OUTPUT).filter(|&path| path != "-")
}

/// Opens an empty file for each of the `paths` that is given, in a run that reads `inputs`.
pub fn create_files<const N: usize>(
    inputs: &[OsString],
    paths: [Option<&OsStr>; N],
) -> Result<[Option<OutputFile>; N], Error> {
    let named: Vec<_> = paths.into_iter().flatten().collect();
    check_files_differ(inputs, &named)?;
    let new_paths: Vec<_> = named.iter().filter(|path| !Path::new(path).exists()).collect();
    let opened = open_all(inputs, &named).inspect_err(|_| {
        for made in new_paths.iter().filter_map(|path| fs::canonicalize(path).ok()) {
            let _ = fs::remove_file(made);
        }
    });
    let mut files = opened?.into_iter();
    Ok(paths.map(|path| path.and_then(|_| files.next())))
}

fn open_all(inputs: &[OsString], paths: &[&OsStr]) -> Result<Vec<OutputFile>, Error> {
    let mut files = Vec::new();
    for path in paths {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        files.push(file.map_err(|error| Error::at_path(path, FileAction::Write, &error))?);
    }
    // Two names for one new file can only be recognised now that the file exists.
    check_files_differ(inputs, paths)?;
    let mut emptied = Vec::new();
    for (file, path) in files.into_iter().zip(paths) {
        if os::is_regular(&file) {
            file.set_len(0).map_err(|error| Error::at_path(path, FileAction::Write, &error))?;
        }
        emptied.push(OutputFile::new(escape::name(path), file));
    }
    Ok(emptied)
}

/// Writes a whole file, and first creates the folders that lead to it.
pub fn write_with_folders(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folders.and_then(|()| fs::write(path, content));
    written.map_err(|error| Error::at_path(path, FileAction::Write, &error))
}

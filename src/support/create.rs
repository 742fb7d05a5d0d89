//! Creates the files that a command writes, so that a failed run leaves the old files as they were.
//!
//! A regular file is written under another name in the same folder, and renamed when everything
//! has been written. A device or a pipe cannot be replaced, so it is written directly.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Permissions};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use crate::support::endings::{is_other_language, is_source_or_header};
use crate::support::error::Error;
use crate::support::files::{OutputFile, also_an_output, check_files_differ};
use crate::support::language::phrases;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::random::new_seed;
use crate::support::{escape, os};

/// Writes to a file in place of stdout.
pub const OUTPUT: CliOption = CliOption::with_value("--output");

/// A longer chain of symbolic links is taken for a circle, which opening the file then reports.
const MAX_LINKS: usize = 40;

phrases! {
    not_a_file_name(name: &str)
        "{name}: es el nombre de una carpeta; indica un fichero"
        "{name}: és el nom d'una carpeta; indica un fitxer"
        "{name}: this is the name of a folder; name a file"
    folder_is_locked(name: &str)
        "{name}: no tienes permiso para escribir en su carpeta, y ahí se prepara el fichero nuevo; elige otra"
        "{name}: no tens permís per escriure a la seva carpeta, i és on es prepara el fitxer nou; tria'n una altra"
        "{name}: you may not write in its folder, where the new file is prepared; choose another folder"
    is_a_source(name: &str)
        "{name}: es un fichero fuente y no se va a sobrescribir; elige otro nombre"
        "{name}: és un fitxer font i no se sobreescriurà; tria un altre nom"
        "{name}: this is a source file, so it will not be replaced; choose another name"
}

/// A file that takes the place of the old one only when `finish_files` is called.
pub struct NewFile {
    writer: OutputFile,
    replacement: Option<Replacement>,
}

/// The temporary file is removed when this is dropped, and also if a signal ends the program.
struct Replacement {
    temporary: PathBuf,
    file: File,
    target: PathBuf,
    _on_signal: os::RemoveOnSignal,
}

impl Drop for Replacement {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

impl NewFile {
    pub fn stdout() -> Self {
        Self { writer: OutputFile::stdout(), replacement: None }
    }

    pub fn open(path: &OsStr) -> Result<Self, Error> {
        let name = escape::name(path);
        let unwritable = Error::writing(path);
        // Opening the old file checks that it may be written, and does not change it.
        match File::options().write(true).open(path) {
            Ok(file) if !os::is_regular(&file) => {
                return Ok(Self { writer: OutputFile::new(name, file), replacement: None });
            }
            Err(error) if error.kind() != ErrorKind::NotFound || path.is_empty() => {
                return Err(unwritable(error));
            }
            _ => {}
        }
        let permissions = fs::metadata(path).map(|old| old.permissions());
        // An administrator can open even a file that is marked as read-only.
        if permissions.as_ref().is_ok_and(Permissions::readonly) {
            return Err(unwritable(ErrorKind::PermissionDenied.into()));
        }
        let target = follow_links(Path::new(path));
        // The last name in `new/` and in `new/.` is `new`, but only a folder can have such a path.
        let ends_path =
            |last: &OsStr| target.as_os_str().as_encoded_bytes().ends_with(last.as_encoded_bytes());
        if !target.file_name().is_some_and(ends_path) {
            return Err(Error::new(|language| not_a_file_name(&name, language)));
        }
        let temporary = target.with_file_name(format!(".flota-{}.tmp", new_seed()));
        let _on_signal = os::RemoveOnSignal::new(&temporary);
        let file = File::create_new(&temporary).map_err(|error| match error.kind() {
            ErrorKind::PermissionDenied => Error::new(|language| folder_is_locked(&name, language)),
            _ => unwritable(error),
        })?;
        // Some file systems have no permissions, and that is no reason to stop.
        let _ = permissions.map(|old| file.set_permissions(os::for_a_new_owner(old)));
        let replacement = Replacement { temporary, file, target, _on_signal };
        let writer = OutputFile::new(name, replacement.file.try_clone().map_err(unwritable)?);
        Ok(Self { writer, replacement: Some(replacement) })
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        self.writer.write(text)
    }

    /// If the old file differs from what has been written, this returns its copy and the copy's name.
    /// That is the first of `notas.1.csv`, `notas.2.csv` and so on that is free and not `taken`.
    pub fn copy_of_old(&mut self, taken: &[PathBuf]) -> Result<Option<(Self, PathBuf)>, Error> {
        self.writer.flush()?;
        let Some(Replacement { target, temporary, .. }) = &self.replacement else {
            return Ok(None);
        };
        let read = |path| fs::read(path).map_err(Error::reading(target));
        if !target.exists() || read(target)? == read(temporary)? {
            return Ok(None);
        }
        let is_free =
            |path: &PathBuf| path.symlink_metadata().is_err() && !taken.contains(&real_path(path));
        let path = (1..).map(|number| numbered(target, number)).find(is_free).unwrap_or_default();
        let copy = Self::open(path.as_os_str())?;
        // This copies the permissions too, so private grades stay private.
        let copied =
            copy.replacement.iter().try_for_each(|new| fs::copy(target, &new.temporary).map(drop));
        copied.map_err(Error::writing(&path))?;
        Ok(Some((copy, path)))
    }

    /// Puts what has been written so far in place, and keeps the file open for more.
    pub fn publish(&mut self) -> Result<(), Error> {
        self.writer.flush()?;
        let Some(new) = self.replacement.take() else { return Ok(()) };
        let published = os::sync(&new.file).and_then(|()| fs::rename(&new.temporary, &new.target));
        published.map_err(Error::writing(&new.target))
    }
}

/// The file that `--output` names, unless it names stdout with `-`.
pub fn output_path(arguments: &Arguments) -> Option<&OsStr> {
    arguments.raw(OUTPUT).filter(|&path| path != "-")
}

/// Starts a new file for each of the `paths` that is given, in a run that reads `inputs`. It never
/// replaces a source file, because that may be the only copy of somebody's program.
pub fn create_files<const N: usize>(
    inputs: &[OsString],
    paths: [Option<&OsStr>; N],
) -> Result<[Option<NewFile>; N], Error> {
    let named: Vec<_> = paths.into_iter().flatten().collect();
    check_files_differ(inputs, &named)?;
    let mut files = [const { None }; N];
    let mut targets = Vec::new();
    for (slot, path) in files.iter_mut().zip(paths) {
        let Some(path) = path else { continue };
        if holds_a_source(Path::new(path)) {
            return Err(Error::new(|language| is_a_source(&escape::name(path), language)));
        }
        let file = NewFile::open(path)?;
        // A file that does not exist yet has no identity, so its two names are compared as paths.
        if let Some(Replacement { target, .. }) = &file.replacement {
            let place = real_path(target);
            if let Some(&(_, other)) = targets.iter().find(|(known, _)| *known == place) {
                return Err(Error::new(|language| {
                    also_an_output(&escape::name(path), &escape::name(other), language)
                }));
            }
            targets.push((place, path));
        }
        *slot = Some(file);
    }
    Ok(files)
}

/// A link counts under its own name and under that of the file that it leads to.
pub fn holds_a_source(path: &Path) -> bool {
    let is_source = |name: &Path| is_source_or_header(name) || is_other_language(name);
    fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0)
        && (is_source(path) || is_source(&follow_links(path)))
}

/// Puts the files in place. None replaces its old file unless all were written completely.
pub fn finish_files(files: impl IntoIterator<Item = NewFile>) -> Result<(), Error> {
    // Writing to a pipe may take long, and Ctrl-C must still work then. So this comes first.
    let files = flushed(files)?;
    // Ctrl-C must not come between two files that belong together.
    let signals = os::SignalGuard::new();
    finish_files_under(&signals, files)
}

/// The same, for a caller that has more to put in place before a signal may take effect.
pub fn finish_files_under(
    _signals: &os::SignalGuard,
    files: impl IntoIterator<Item = NewFile>,
) -> Result<(), Error> {
    flushed(files)?.iter_mut().try_for_each(NewFile::publish)
}

fn flushed(files: impl IntoIterator<Item = NewFile>) -> Result<Vec<NewFile>, Error> {
    files.into_iter().map(|mut file| file.writer.flush().map(|()| file)).collect()
}

/// The absolute path without links or `..`. Its last parts need not exist, and an empty path is the
/// current folder.
pub fn real_path(path: &Path) -> PathBuf {
    let mut real = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

/// The copy of `notas.csv` with the number 1 is `notas.1.csv`.
pub fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut ending = OsString::from(number.to_string());
    if let Some(old) = path.extension() {
        ending.push(".");
        ending.push(old);
    }
    path.with_extension(ending)
}

/// The path that a chain of symbolic links ends at. Nothing needs to exist there.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path = path.with_file_name("").join(next);
    }
    path
}

/// Writes a whole file, and first creates the folders that lead to it.
pub fn write_with_folders(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folders.and_then(|()| fs::write(path, content));
    written.map_err(Error::writing(path))
}

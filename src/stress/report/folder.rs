//! The folder of `--reports`. Its files change only when a run has ended well.
//!
//! The newest report has the name, and whatever had that name before is moved to `old/N`. Nothing
//! is deleted or written over, so there is no need to know whose an earlier file was.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::listing::files_around;
use crate::stress::class::outputs::{OLD_REPORTS, last_line_of_report};
use crate::stress::class::rows::Entry;
use crate::stress::options::Settings;
use crate::stress::report::file_names::{FileNames, file_names};
use crate::support::create::{holds_a_source, real_path};
use crate::support::error::Error;
use crate::support::files::also_an_output;
use crate::support::language::{Message, phrases};
use crate::support::{escape, os};

/// A run holds the lock only while it renames files. A lock that stays for this long was left by a
/// run that has been killed.
const MAX_LOCK_TIME: Duration = Duration::from_secs(20);

pub struct ReportFolder {
    path: PathBuf,
    /// The new files wait here.
    new: TempFolder,
    names: BTreeMap<String, FileNames>,
    /// This comes after `new`, so that it is dropped later.
    _created: NewFolders,
}

/// The folders that this run has created, from the inside out. Those that stay empty are removed.
struct NewFolders(Vec<PathBuf>);

impl Drop for NewFolders {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

/// While this exists, another run waits before it puts its files in place. It is a folder, because
/// on every kind of disk only one of two runs can create the same folder.
pub struct Lock(PathBuf);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_dir(&self.0);
    }
}

phrases! {
    is_somebodys_work(file: &str)
        "{file}: un informe necesita este nombre, pero es código fuente o parte de una entrega, y no se va a mover; \
         da otra carpeta a --reports"
        "{file}: un informe necessita aquest nom, però és codi font o part d'un lliurament, i no es mourà; \
         dona una altra carpeta a --reports"
        "{file}: a report needs this name, but this is source code or a student's work, so it will not be moved; \
         give --reports another folder"
    old_reports_kept(folder: &str, files: &str)
        "los informes anteriores que eran distintos se han movido a {folder}: {files}"
        "els informes anteriors que eren diferents s'han mogut a {folder}: {files}"
        "the earlier reports that were different have been moved to {folder}: {files}"
}

impl ReportFolder {
    /// Whatever would stop the reports from being put in place is refused here, before any work.
    pub fn open(path: &Path, settings: &Settings<'_>) -> Result<Self, Error> {
        let names = file_names(&settings.entries);
        let files: Vec<PathBuf> = names.values().flatten().map(|name| path.join(name)).collect();
        check_other_outputs(path, &files, &settings.outputs.files)?;
        check_can_be_moved(&files, settings)?;
        let real = real_path(path);
        let _created = NewFolders(
            real.ancestors().take_while(|folder| !folder.exists()).map(Into::into).collect(),
        );
        fs::create_dir_all(path).map_err(Error::writing(path))?;
        let old = path.join(OLD_REPORTS);
        if exists(&old) {
            // This shows that it is a folder in which we may write.
            TempFolder::inside(&old, ".flota")?;
        }
        Ok(Self { path: path.into(), new: TempFolder::inside(path, ".flota")?, names, _created })
    }

    /// `text` makes the report, given the name of the file that holds the failing `input`.
    pub fn add(
        &self,
        entry: &Entry,
        text: impl Fn(&str) -> String,
        input: Option<&str>,
    ) -> Result<(), Error> {
        let [report_file, input_file] = &self.names[&entry.name];
        self.new.write(report_file, text(input_file) + &last_line_of_report())?;
        input.map_or(Ok(()), |input| self.new.write(input_file, input).map(drop))
    }

    pub fn lock(&self) -> Result<Lock, Error> {
        let path = self.path.join(".flota-lock");
        let start = Instant::now();
        while !create_if_free(&path)? && start.elapsed() < MAX_LOCK_TIME {
            thread::sleep(Duration::from_millis(10));
        }
        Ok(Lock(path))
    }

    /// Puts the new reports in place. If it has moved earlier files, it returns which, and where to.
    pub fn finish(self) -> Result<Option<Message>, Error> {
        let is_unchanged = |name: &String| is_same(&self.new.0.join(name), &self.path.join(name));
        let changed: Vec<&FileNames> =
            self.names.values().filter(|names| !names.iter().all(is_unchanged)).collect();
        changed.iter().for_each(|names| self.take_over_permissions(names));
        let names = || changed.iter().copied().flatten().map(String::as_str);
        let earlier: Vec<&str> = names().filter(|name| exists(&self.path.join(name))).collect();
        let mut message = None;
        if !earlier.is_empty() {
            let old = self.next_old_folder()?;
            earlier.iter().try_for_each(|name| move_file(name, &self.path, &old))?;
            let (old, files) = (escape::name(old), escape::name(earlier.join(", ")));
            message = Some(Message::new(|language| old_reports_kept(&old, &files, language)));
        }
        for name in names().filter(|name| self.new.0.join(name).exists()) {
            move_file(name, &self.new.0, &self.path)?;
        }
        Ok(message)
    }

    /// A private report stays private. If there was no earlier input, the new one gets the
    /// permissions of the earlier report.
    fn take_over_permissions(&self, [report, input]: &FileNames) {
        let earlier =
            |name: &String| fs::metadata(self.path.join(name)).ok().filter(|old| old.is_file());
        for name in [report, input] {
            if let Some(old) = earlier(name).or_else(|| earlier(report)) {
                // There may be no new input, and some file systems have no permissions.
                let permissions = os::for_a_new_owner(old.permissions());
                let _ = fs::set_permissions(self.new.0.join(name), permissions);
            }
        }
    }

    /// Creates the first of `old/1`, `old/2` and so on that is free.
    fn next_old_folder(&self) -> Result<PathBuf, Error> {
        let old = self.path.join(OLD_REPORTS);
        create_if_free(&old)?;
        let mut number = 1;
        while !create_if_free(&old.join(number.to_string()))? {
            number += 1;
        }
        Ok(old.join(number.to_string()))
    }
}

/// Refuses another output that would take the place of the `folder`, of `old` or of a report.
fn check_other_outputs(folder: &Path, files: &[PathBuf], others: &[PathBuf]) -> Result<(), Error> {
    let old = real_path(&folder.join(OLD_REPORTS));
    let files: Vec<PathBuf> = files.iter().map(|file| real_path(file)).collect();
    let is_in_the_way = |other: &&PathBuf| {
        old.starts_with(other) || files.iter().any(|file| other.starts_with(file))
    };
    match others.iter().find(is_in_the_way).map(escape::name) {
        Some(other) => Err(Error::new(|language| also_an_output(&other, "--reports", language))),
        None => Ok(()),
    }
}

/// Refuses to go on if one of the `files` is a source or a student's work, or a folder with either.
fn check_can_be_moved(files: &[PathBuf], settings: &Settings<'_>) -> Result<(), Error> {
    let handed_in = settings.entries.iter().flat_map(|entry| entry.handed_in.iter());
    let named = settings.inputs.iter().map(Path::new);
    let work: Vec<PathBuf> = named.chain(handed_in.map(PathBuf::as_path)).map(real_path).collect();
    for file in files.iter().filter(|file| exists(file)) {
        let real = real_path(file);
        let inside = files_around(file.clone(), |_| true);
        if work.iter().any(|path| path.starts_with(&real))
            || holds_a_source(file)
            || inside.iter().any(|inner| holds_a_source(&inner.path))
        {
            return Err(Error::new(|language| is_somebodys_work(&escape::name(file), language)));
        }
    }
    Ok(())
}

/// A link that leads nowhere exists too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether both are files with the same bytes, or neither exists.
fn is_same(new: &Path, old: &Path) -> bool {
    let Ok(bytes) = fs::read(new) else { return !exists(new) && !exists(old) };
    old.metadata().is_ok_and(|about| about.is_file() && about.len() == bytes.len() as u64)
        && fs::read(old).is_ok_and(|old_bytes| old_bytes == bytes)
}

/// Creates a folder, and returns false if something has its name already.
fn create_if_free(folder: &Path) -> Result<bool, Error> {
    match fs::create_dir(folder) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => created.map(|()| true).map_err(Error::writing(folder)),
    }
}

fn move_file(name: &str, from: &Path, to: &Path) -> Result<(), Error> {
    fs::rename(from.join(name), to.join(name)).map_err(Error::writing(&to.join(name)))
}

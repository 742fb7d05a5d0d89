//! The folder of `--reports`. Its files change only when a run has ended well.
//!
//! A student's report replaces their last one, which `owners` finds, and no other file. If that
//! report has been edited, the run stops before it tests anything.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::rows::Entry;
use crate::stress::report::owners::{file_names, next_seals};
use crate::stress::report::seal::Seal;
use crate::support::error::Error;
use crate::support::escape;
use crate::support::files::also_an_output;
use crate::support::language::phrases;
use crate::support::text::list;

pub struct ReportFolder {
    path: PathBuf,
    /// The new files wait here.
    new: TempFolder,
    /// The seal of each report, by the name of its entry.
    seals: BTreeMap<String, Seal>,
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

phrases! {
    edited(files: &str)
        "se ha editado un informe; mueve {files}, o da otra carpeta a --reports"
        "s'ha editat un informe; mou {files}, o dona una altra carpeta a --reports"
        "a report has been edited; move {files}, or give --reports another folder"
}

impl ReportFolder {
    /// The run also writes the `other_outputs`. All these paths must have no links in them.
    pub fn open(path: &Path, entries: &[Entry], other_outputs: &[PathBuf]) -> Result<Self, Error> {
        let seals = next_seals(path, entries);
        let is_report = |file| seals.values().any(|seal| files_of(path, seal).contains(file));
        if let Some(file) =
            other_outputs.iter().find(|file| path.starts_with(file) || is_report(file))
        {
            return Err(Error::new(|language| {
                also_an_output(&escape::name(file), "--reports", language)
            }));
        }
        let _created = NewFolders(
            path.ancestors().take_while(|folder| !folder.exists()).map(Into::into).collect(),
        );
        fs::create_dir_all(path).map_err(Error::writing(path))?;
        let new = TempFolder::inside(path, ".flota")?;
        let folder = Self { path: path.into(), new, seals, _created };
        folder.check()?;
        Ok(folder)
    }

    /// Refuses to go on if a report that would be replaced has been edited.
    pub fn check(&self) -> Result<(), Error> {
        let is_changed =
            |[report, _]: &[PathBuf; 2]| !Seal::read(report).is_some_and(|(_, is_same)| is_same);
        let changed = self.seals.values().map(|seal| files_of(&self.path, seal)).filter(is_changed);
        let files = changed.flatten().filter(|file| file.symlink_metadata().is_ok());
        let names = list(files.map(escape::name), ", ");
        if names.is_empty() { Ok(()) } else { Err(Error::new(|language| edited(&names, language))) }
    }

    /// `text` makes the report, given the name of the file that holds the failing `input`.
    pub fn add(
        &self,
        entry: &Entry,
        text: impl Fn(&str) -> String,
        input: Option<&str>,
    ) -> Result<(), Error> {
        let Some(seal) = self.seals.get(&entry.name) else { return Ok(()) };
        let [report_file, input_file] = file_names(&seal.name);
        self.new.write(&report_file, seal.put_on(&text(&input_file), input.unwrap_or_default()))?;
        input.map_or(Ok(()), |input| self.new.write(&input_file, input).map(drop))
    }

    /// An earlier input is deleted if there is no new one to take its place.
    pub fn finish(self) -> Result<(), Error> {
        for name in self.seals.values().flat_map(|seal| file_names(&seal.name)) {
            let (new, old) = (self.new.0.join(&name), self.path.join(&name));
            if new.exists() {
                fs::rename(new, &old).map_err(Error::writing(&old))?;
            } else if old.exists() {
                fs::remove_file(&old).map_err(Error::writing(&old))?;
            }
        }
        Ok(())
    }
}

fn files_of(folder: &Path, seal: &Seal) -> [PathBuf; 2] {
    file_names(&seal.name).map(|name| folder.join(name))
}

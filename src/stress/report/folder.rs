//! The folder of `--reports`. Its files change only when a run has ended well.
//!
//! The last line of a report is a seal, such as `flota stress 1c9e44b0 811c9dc5`. It holds the
//! checksums of the text above it and of the failing input beside it. Only files that match a seal
//! are ever replaced or deleted, so a report that a teacher has edited is safe too.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf, is_separator};

use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::names::first_free_name;
use crate::stress::class::outputs::SEAL;
use crate::stress::class::rows::Entry;
use crate::support::create::real_path;
use crate::support::error::{Error, FileAction};
use crate::support::escape;
use crate::support::files::also_an_output;
use crate::support::language::phrases;

const MAX_FILE_NAME_BYTES: usize = 120;
/// No report or input that `flota` writes comes near this size.
const MAX_OWN_FILE_BYTES: u64 = 4 << 20;
/// Windows takes a file with one of these names, perhaps with a digit after it, for a device.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct ReportFolder {
    path: PathBuf,
    /// The new files wait here.
    new: TempFolder,
    new_files: Vec<String>,
    /// The name of each entry, and that of its files without their endings.
    names: BTreeMap<String, String>,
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
    not_a_report(name: &str)
        "{name}: no es un informe de flota, o se ha editado; muévelo, o da otra carpeta a --reports"
        "{name}: no és un informe de flota, o s'ha editat; mou-lo, o dona una altra carpeta a --reports"
        "{name}: this is not a report of flota, or it has been edited; move it, or give --reports another folder"
}

impl ReportFolder {
    /// The run also writes the `other_outputs`. All these paths must have no links in them.
    pub fn open(path: &Path, entries: &[Entry], other_outputs: &[PathBuf]) -> Result<Self, Error> {
        let names = file_names(path, entries);
        let is_report =
            |file: &Path| names.values().any(|name| files_of(path, name).contains(&file.into()));
        if let Some(file) =
            other_outputs.iter().find(|file| path.starts_with(file) || is_report(file))
        {
            return Err(Error::new(|language| {
                also_an_output(&escape::name(file.as_os_str()), "--reports", language)
            }));
        }
        let _created = NewFolders(
            path.ancestors().take_while(|folder| !folder.exists()).map(Into::into).collect(),
        );
        fs::create_dir_all(path)
            .map_err(|error| Error::at_path(path, FileAction::Write, &error))?;
        let new = TempFolder::inside(path, ".flota")?;
        let folder = Self { path: path.into(), new, new_files: Vec::new(), names, _created };
        folder.check()?;
        Ok(folder)
    }

    /// Refuses to go on if a file that is not ours has the name of one that may be written.
    pub fn check(&self) -> Result<(), Error> {
        for name in self.names.values() {
            let paths = files_of(&self.path, name);
            let own = own_files(&paths[0]);
            if let Some(path) =
                paths.iter().find(|path| path.symlink_metadata().is_ok() && !own.contains(path))
            {
                return Err(Error::new(|language| {
                    not_a_report(&escape::name(path.as_os_str()), language)
                }));
            }
        }
        Ok(())
    }

    pub fn file_name(&self, entry: &Entry, ending: &str) -> String {
        format!("{}.{ending}", self.names[&entry.name])
    }

    pub fn add(&mut self, entry: &Entry, text: &str, input: Option<&str>) -> Result<(), Error> {
        let sealed =
            format!("{text}{SEAL}{} {}\n", checksum(text), checksum(input.unwrap_or_default()));
        for (ending, content) in [("txt", Some(&sealed[..])), ("in", input)] {
            let Some(content) = content else { continue };
            self.new_files.push(self.file_name(entry, ending));
            self.new.write(&self.file_name(entry, ending), content)?;
        }
        Ok(())
    }

    /// Replaces the earlier files of the rows in this run. Those of any other row stay.
    pub fn finish(self) -> Result<(), Error> {
        let replace = || {
            for name in self.names.values() {
                own_files(&files_of(&self.path, name)[0]).iter().try_for_each(fs::remove_file)?;
            }
            self.new_files
                .iter()
                .try_for_each(|name| fs::rename(self.new.0.join(name), self.path.join(name)))
        };
        replace().map_err(|error| Error::at_path(&self.path, FileAction::Write, &error))
    }
}

/// The name of each entry's files, without their endings. A program that is graded again on its own
/// may have another name than in its class. So it takes that of the report that starts with its path.
fn file_names(folder: &Path, entries: &[Entry]) -> BTreeMap<String, String> {
    let mut earlier = HashMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()) {
        let Some((text, _)) = read_report(&path) else { continue };
        // The report on a file that a platform has renamed starts with a name, and not with a path.
        let program = text.split(": ").next().filter(|start| start.contains(is_separator));
        if let (Some(program), Some(name)) = (program, path.file_stem()) {
            earlier.insert(real_path(Path::new(program)), name.to_string_lossy().into_owned());
        }
    }
    // Some systems ignore the case of a name.
    let mut taken = HashSet::new();
    let mut wishes: Vec<_> = entries
        .iter()
        .map(|entry| (earlier.get(&real_path(Path::new(&entry.path))), entry))
        .collect();
    wishes.sort_by_key(|(earlier, _)| earlier.is_none());
    let name = |(earlier, entry): (Option<&String>, &Entry)| {
        let wish = earlier.cloned().unwrap_or_else(|| safe_name(&entry.name));
        (entry.name.clone(), first_free_name(&wish, |name| taken.insert(name.to_lowercase())))
    };
    wishes.into_iter().map(name).collect()
}

/// The report and the failing input that have this name.
fn files_of(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["txt", "in"].map(|ending| folder.join(format!("{name}.{ending}")))
}

fn read_small(path: &Path) -> Option<String> {
    let about = path.symlink_metadata().ok()?;
    (about.is_file() && about.len() < MAX_OWN_FILE_BYTES).then(|| fs::read_to_string(path).ok())?
}

/// The text of a report that matches its seal, and the checksum of its failing input.
fn read_report(path: &Path) -> Option<(String, String)> {
    let sealed = read_small(path)?;
    let (text, seal) = sealed.rsplit_once(SEAL)?;
    let input_sum = seal.strip_prefix(&checksum(text)).filter(|rest| rest.len() == 10)?;
    Some((text.to_owned(), input_sum.trim().to_owned()))
}

/// Those of a report and its input that match the report's seal.
fn own_files(report: &Path) -> Vec<PathBuf> {
    let Some((_, input_sum)) = read_report(report) else { return Vec::new() };
    let input = report.with_extension("in");
    let is_own_input =
        read_small(&input).is_some_and(|text| !text.is_empty() && checksum(&text) == input_sum);
    is_own_input.then_some(input).into_iter().chain([report.to_owned()]).collect()
}

/// This is FNV-1a, which gives the same number in every version of Rust.
fn checksum(text: &str) -> String {
    let add = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, add))
}

/// A name that is safe for a file on every system.
fn safe_name(student: &str) -> String {
    let mut safe = String::new();
    for character in student.chars() {
        let is_safe =
            character.is_alphanumeric() || !character.is_ascii() || " -_(),".contains(character);
        if safe.len() < MAX_FILE_NAME_BYTES {
            safe.push(if is_safe { character } else { '_' });
        }
    }
    let letters = safe.trim().trim_end_matches(|last: char| last.is_ascii_digit()).to_lowercase();
    if DEVICE_NAMES.contains(&letters.as_str()) || safe.starts_with(['-', ' ']) {
        safe.insert(0, '_');
    }
    safe
}

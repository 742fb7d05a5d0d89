//! Finds each student's last report, however that student is named on the command line.
//!
//! A report's `Seal` records its student. That is the one whom a platform has named, or else the
//! path that the row is named after. So the report of `class/Ana` is also that of
//! `class/Ana/p/main.py`, once her work is unzipped, but never that of `other/Ana`.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use crate::stress::class::file_kinds::is_archive;
use crate::stress::class::listing::{children, files_around};
use crate::stress::class::names::first_free_name;
use crate::stress::class::platform::{Prefixed, Student, any_prefix};
use crate::stress::class::rows::Entry;
use crate::stress::report::seal::{Seal, checksum};
use crate::support::create::real_path;
use crate::support::escape;

const MAX_FILE_NAME_BYTES: usize = 120;
/// Windows takes a file with one of these names, perhaps with a digit after it, for a device.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The seal of each entry's next report in this folder, by the name of the entry.
pub fn next_seals(folder: &Path, entries: &[Entry]) -> BTreeMap<String, Seal> {
    let files = children(folder).unwrap_or_default();
    let earlier: Vec<Seal> = files.iter().filter_map(|file| Some(Seal::read(file)?.0)).collect();
    // Some systems ignore the case of a name.
    let mut taken: HashSet<String> =
        files.iter().map(|file| escape::file_name(file).to_lowercase()).collect();
    let mut try_to_take =
        |name: &str| file_names(name).iter().all(|file| taken.insert(file.to_lowercase()));
    let sum = |path: &Path| path_sum(folder, path);
    let same_program = |entry: &Entry| {
        let program = sum(entry.path.as_ref());
        earlier.iter().find(|seal| seal.program == program)
    };
    // A program that has a report keeps it. Then the other programs choose, and then the rest.
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_cached_key(|entry| (same_program(entry).is_none(), entry.program.is_err()));
    let mut replaced = HashSet::new();
    let mut seals = BTreeMap::new();
    for entry in entries {
        let path = real_path(entry.path.as_ref());
        let mut student = sum(&entry.named_after);
        // The reports that this entry may replace, the nearest first.
        let mut reports = Vec::from_iter(same_program(entry));
        let mut is_known = false;
        // An earlier report may be about the program's file, or about any folder that holds it.
        for above in path.ancestors() {
            let mut students = vec![sum(above)];
            if let Some(Prefixed { student: Student { name, number }, .. }) = any_prefix(above) {
                let named = checksum(format!("{name}_{number}"));
                if number == entry.number && !number.is_empty() {
                    student = named.clone();
                }
                students.push(named);
            }
            for seal in earlier.iter().filter(|seal| students.contains(&seal.student)) {
                is_known = true;
                // A report stays with its program for as long as that is in the student's folder.
                let files = files_around(above.into(), |_| true);
                if files.iter().all(|file| sum(&file.path) != seal.program) {
                    reports.push(seal);
                }
            }
        }
        let (name, student) = match reports.iter().find(|seal| replaced.insert(&seal.name)) {
            Some(last) => (last.name.clone(), last.student.clone()),
            // An archive that has been unzipped needs no report beside that of its program.
            None if is_known && is_archive(&path) => continue,
            None => (first_free_name(&safe_name(&entry.name), &mut try_to_take), student),
        };
        seals.insert(entry.name.clone(), Seal { name, student, program: sum(&path) });
    }
    seals
}

/// The checksum of the way from the `folder` to a path, which is some steps up and then down. It
/// stays the same if the reports and the class are moved together.
fn path_sum(folder: &Path, path: &Path) -> String {
    let path = real_path(path);
    let way = |(up, above)| Some(format!("{up} {}", path.strip_prefix(above).ok()?.display()));
    checksum(folder.ancestors().enumerate().find_map(way).unwrap_or(path.display().to_string()))
}

/// The names of a report and of its failing input.
pub fn file_names(name: &str) -> [String; 2] {
    ["txt", "in"].map(|ending| format!("{name}.{ending}"))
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

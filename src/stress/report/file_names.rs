//! The names of the reports. They depend only on the rows of one run, and never on earlier files.

use std::collections::{BTreeMap, HashSet};

use crate::stress::class::names::first_free_name;
use crate::stress::class::rows::Entry;

const MAX_FILE_NAME_BYTES: usize = 120;
/// Windows takes a file with one of these names, perhaps with a digit after it, for a device.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The names of a report and of its failing input, in that order.
pub type FileNames = [String; 2];

/// The files of each entry, by the name of its row.
pub fn file_names(entries: &[Entry]) -> BTreeMap<String, FileNames> {
    let mut taken = HashSet::new();
    let mut names = BTreeMap::new();
    for entry in entries {
        // Some systems ignore the case of a name.
        let name = first_free_name(&with_number(entry), |name| taken.insert(name.to_lowercase()));
        names.insert(entry.name.clone(), ["txt", "in"].map(|ending| format!("{name}.{ending}")));
    }
    names
}

/// With the number, two students of one name get different files even in different runs. The name
/// of a row may have the number already.
fn with_number(entry: &Entry) -> String {
    let name = safe_name(&entry.name);
    let number = safe_name(&entry.number);
    if number.is_empty() || name.split('_').any(|part| part == number) {
        name
    } else {
        format!("{name}_{number}")
    }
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

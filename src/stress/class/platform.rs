//! The prefixes with which Moodle and Canvas name a student's files and folders.
//!
//! ```text
//! Ana Gil_1240_assignsubmission_file_main.cpp     Moodle; a folder has no name at the end
//! gilana_LATE_1240_90017_main.cpp                 Canvas; LATE is only there if it was late
//! grupo_b_509_90018_main.cpp                      Canvas, for a group
//! LATE_anon_k7Qp2_90019_main-1.cpp                Canvas, anonymous; -1 is for a second try
//! gilana_1240_text.html                           Canvas; a text or a link has no file number
//! ```

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Student {
    pub name: String,
    /// The platform's number for the student or the group.
    pub number: String,
}

/// A name that a platform has changed.
pub struct Prefixed {
    pub student: Student,
    /// The number that Canvas has given to the file. A later file has a higher one.
    pub file_number: Option<u64>,
    /// What follows the prefix.
    pub rest: String,
}

pub fn moodle(name: &OsStr) -> Option<Prefixed> {
    let name = name.to_string_lossy();
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (name, number) = student.rsplit_once('_').unwrap_or((student, ""));
    let (_kind, rest) = rest.split_once('_').unwrap_or_default();
    let student = Student { name: name.into(), number: number.into() };
    Some(Prefixed { student, file_number: None, rest: rest.into() })
}

/// This counts only for a child of one of the `canvas_folders`.
pub fn canvas(name: &OsStr) -> Option<Prefixed> {
    let name = name.to_string_lossy();
    let words: Vec<&str> = name.trim_start_matches("LATE_").split('_').collect();
    let number = |at: usize| words[at].parse::<u64>().ok();
    let is_anonymous = |at: usize| at == 1 && words[0] == "anon";
    // People put short numbers in names too, as in `practica_1_2_eva`. A file's number is long.
    let file_number =
        |at: usize| number(at + 1).filter(|_| words[at + 1].len() > 2 && at + 2 < words.len());
    let ends_prefix = |&at: &usize| {
        (number(at).is_some() || is_anonymous(at))
            && (file_number(at).is_some() || matches!(words[at + 1..], ["text.html" | "link.html"]))
    };
    // The name of a group or of a file may have a number of its own, as in `grupo_1_509_9013_a.py`.
    let is_unlikely = |&at: &usize| {
        words[at].len() < 3 || file_number(at).is_some() && number(at) > file_number(at)
    };
    let at = (1..words.len() - 1).filter(ends_prefix).min_by_key(is_unlikely)?;
    let name = words[..at + usize::from(is_anonymous(at))].join("_");
    let name = name.trim_end_matches("_LATE").trim_end_matches("_late").into();
    let file_number = file_number(at);
    let rest = words[at + 1 + usize::from(file_number.is_some())..].join("_");
    Some(Prefixed { student: Student { name, number: words[at].into() }, file_number, rest })
}

/// Reads a prefix of either platform, from the name alone.
pub fn any_prefix(path: &Path) -> Option<Prefixed> {
    path.file_name().and_then(|name| moodle(name).or_else(|| canvas(name)))
}

/// The folders in which Canvas has named some of these files.
///
/// Canvas gives each file a number of its own, which only a copy such as `main (1).py` shares. So
/// `flota_137_2026_ana.py` and `flota_137_2026_luis.py` are not from Canvas. Most files decide.
pub fn canvas_folders<'a>(files: impl Iterator<Item = &'a Path>) -> HashSet<&'a Path> {
    let mut folders = HashSet::new();
    let mut stems: HashMap<_, HashSet<PathBuf>> = HashMap::new();
    for file in files {
        if let Some(Prefixed { student, file_number, rest }) = file.file_name().and_then(canvas) {
            folders.extend(file.parent());
            let stem = file.with_file_name(rest.split(['.', ' ', '(']).next().unwrap_or_default());
            stems.entry(file_number.ok_or(student.number)).or_default().insert(stem);
        }
    }
    let with_own_number = stems.values().filter(|stems| stems.len() == 1).count();
    if 2 * with_own_number <= stems.values().flatten().count() {
        folders.clear();
    }
    folders
}

/// Canvas calls a file that is handed in again `main-1.cpp`, and in the end `main-UUID.cpp`.
pub fn without_repeat(name: &Path) -> Option<PathBuf> {
    const UUID_LENGTH: usize = 36;
    let stem = name.file_stem()?.to_str()?;
    let is_suffix = |suffix: &str| match suffix.len() {
        1 => suffix.parse::<u8>().is_ok(),
        UUID_LENGTH => suffix.chars().all(|mark| mark == '-' || mark.is_ascii_hexdigit()),
        _ => false,
    };
    let (dash, _) = stem.match_indices('-').find(|&(at, _)| is_suffix(&stem[at + 1..]))?;
    Some(name.to_str()?.replacen(stem, &stem[..dash], 1).into())
}

//! The prefixes with which Moodle and Canvas name a student's files and folders.
//!
//! ```text
//! Ana Gil_1240_assignsubmission_file_main.cpp     Moodle; a folder has no name at the end
//! gilana_LATE_1240_90017_main.cpp                 Canvas; LATE is only there if it was late
//! grupo_b_509_90018_main.cpp                      Canvas, for a group
//! LATE_anon_k7Qp2_90019_main-1.cpp                Canvas, anonymous; -1 is for a second try
//! ```

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Student {
    pub name: String,
    /// The platform's number for the student or the group.
    pub number: String,
}

/// A name that a platform has changed.
pub struct Prefixed {
    pub student: Student,
    /// The number that Canvas has given to the file.
    file_number: String,
    /// What follows the prefix.
    pub rest: String,
}

impl Prefixed {
    fn new(name: &str, number: &str, file_number: &str, rest: &str) -> Self {
        let student = Student { name: name.into(), number: number.into() };
        Self { student, file_number: file_number.into(), rest: rest.into() }
    }
}

pub fn moodle(name: &OsStr) -> Option<Prefixed> {
    let name = name.to_string_lossy();
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (student, number) = student.rsplit_once('_').unwrap_or((student, ""));
    Some(Prefixed::new(student, number, "", rest.split_once('_').map_or("", |(_kind, rest)| rest)))
}

/// This counts only for a file, and only in a listing that `is_canvas_download`.
pub fn canvas(name: &OsStr) -> Option<Prefixed> {
    let name = name.to_string_lossy();
    let words: Vec<&str> = name.trim_start_matches("LATE_").split('_').collect();
    let number = |at: usize| words[at].parse::<u64>().ok();
    let is_anonymous = |at: usize| at == 1 && words[0] == "anon";
    // People put short numbers in names too, as in `practica_1_2_eva`. A file's number is long.
    let starts_pair = |&at: &usize| {
        (number(at).is_some() || is_anonymous(at))
            && number(at + 1).is_some()
            && words[at + 1].len() > 2
    };
    // The name of a group or of a file may have a number of its own, as in `grupo_1_509_9013_a.py`.
    let is_unlikely = |&at: &usize| words[at].len() < 3 || number(at) > number(at + 1);
    let at = (1..words.len().saturating_sub(2)).filter(starts_pair).min_by_key(is_unlikely)?;
    let student = words[..at + usize::from(is_anonymous(at))].join("_");
    let student = student.trim_end_matches("_LATE").trim_end_matches("_late");
    Some(Prefixed::new(student, words[at], words[at + 1], &words[at + 2..].join("_")))
}

/// Canvas gives each file a number of its own. So `flota_137_2026_ana.py` and
/// `flota_137_2026_luis.py` are not from Canvas. A copy with another ending is the same file.
pub fn is_canvas_download<'a>(mut files: impl Iterator<Item = &'a Path>) -> bool {
    let mut seen = HashMap::new();
    files.all(|file| {
        file.file_name().and_then(canvas).is_none_or(|Prefixed { file_number, rest, .. }| {
            let stem = file.with_file_name(rest.split('.').next().unwrap_or_default());
            *seen.entry(file_number).or_insert(stem.clone()) == stem
        })
    })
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
    Some(format!("{}.{}", &stem[..dash], name.extension()?.to_str()?).into())
}

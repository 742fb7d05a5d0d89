//! What a run writes may lie in the class's own folder. It gets no row, and it hides no student.

use std::fs;
use std::path::{Path, PathBuf};

use crate::stress::class::file_kinds::{is_handed_in, starts_like_a_program};
use crate::support::create::{numbered, real_path};

/// The subfolder, in the folder of reports, to which earlier files are moved.
pub const OLD_REPORTS: &str = "old";
const START_OF_LAST_LINE: &str = "flota stress ";

/// The paths have no links in them.
#[derive(Default)]
pub struct Outputs {
    pub files: Vec<PathBuf>,
    pub reports: Option<PathBuf>,
}

impl Outputs {
    /// Whether this file is an output or the kept copy of one, or this folder is a place for them.
    pub fn include(&self, path: &Path) -> bool {
        if self.files.is_empty() && self.reports.is_none() {
            return false;
        }
        let path = real_path(path);
        let is_old = self.reports.iter().any(|folder| path.starts_with(folder.join(OLD_REPORTS)));
        if path.is_dir() {
            let mut outputs = self.files.iter().chain(&self.reports);
            return is_old || outputs.any(|output| output.starts_with(&path));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name.rsplit('.').find_map(|part| part.parse().ok());
        let is_same = |file: &PathBuf| {
            *file == path || number.is_some_and(|number| numbered(file, number) == path)
        };
        let is_output = is_old
            || self.files.iter().any(is_same)
            || self.reports.as_deref() == path.parent() && is_report(&path.with_extension("txt"));
        // A student's work keeps its row, even if an option names it as an output.
        is_output && !is_handed_in(&path) && !starts_like_a_program(&path)
    }
}

/// This line marks a file as a report. An empty line comes before it.
pub fn last_line_of_report() -> String {
    format!("\n{START_OF_LAST_LINE}{}\n", env!("CARGO_PKG_VERSION"))
}

/// A teacher may have written below the last line, so it is looked for everywhere. Reports that
/// were stored before 0.5.0 have a checksum in the place of the version.
fn is_report(file: &Path) -> bool {
    let is_last_line = |line: &str| {
        let word = line.strip_prefix(START_OF_LAST_LINE).and_then(|rest| rest.split(' ').next());
        word.is_some_and(|word| {
            let is_version = word.split('.').all(|number| number.parse::<u32>().is_ok());
            is_version || u64::from_str_radix(word, 16).is_ok()
        })
    };
    file.is_file()
        && fs::read(file)
            .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).lines().any(is_last_line))
}

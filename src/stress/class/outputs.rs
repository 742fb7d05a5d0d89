//! What a run writes may lie in the class's own folder. It gets no row, and it hides no student.

use std::fs;
use std::path::{Path, PathBuf};

use crate::stress::class::file_kinds::{is_handed_in, starts_like_a_program};
use crate::support::create::{numbered, real_path};

/// The last line of a report starts with this.
pub const SEAL: &str = "\nflota stress ";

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
        if path.is_dir() {
            return self.files.iter().chain(&self.reports).any(|output| output.starts_with(&path));
        }
        let is_report =
            || fs::read_to_string(path.with_extension("txt")).is_ok_and(|text| text.contains(SEAL));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name.rsplit('.').find_map(|part| part.parse().ok());
        let is_same = |file: &PathBuf| {
            *file == path || number.is_some_and(|number| numbered(file, number) == path)
        };
        let is_output = self.files.iter().any(is_same)
            || self.reports.as_deref() == path.parent() && is_report();
        // A student's work keeps its row, even if an option names it as an output.
        is_output && !is_handed_in(&path) && !starts_like_a_program(&path)
    }
}

//! What the dispatch needs to know about a command.

use crate::support::error::Error;
use crate::support::language::Language;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::output::Output;

pub struct Command {
    /// The word after `flota`. It is empty for the filter.
    pub name: &'static str,
    /// The command's line in the main help.
    pub summary: fn(Language) -> String,
    /// The help in each language, in the order of `LANGUAGES`.
    pub help: [&'static str; 3],
    /// Every command also takes `--lang`, `--help` and `--version`.
    pub options: &'static [CliOption],
    /// If the filter fails on a file whose name has one of these endings, it suggests this command.
    pub suggested_for: &'static [&'static str],
    /// Runs the command and returns its exit code.
    pub run: fn(&Arguments, &Output) -> Result<u8, Error>,
}

/// The three help files that lie beside the file in which this is written.
macro_rules! help_files {
    () => {
        [include_str!("help.es.txt"), include_str!("help.ca.txt"), include_str!("help.en.txt")]
    };
}
pub(crate) use help_files;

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
    pub help: &'static str,
    /// Every command also takes `--lang`, `--help` and `--version`.
    pub options: &'static [CliOption],
    /// If the filter fails on a file whose name has one of these endings, it suggests this command.
    pub suggested_for: &'static [&'static str],
    /// Runs the command and returns its exit code.
    pub run: fn(&Arguments, &Output) -> Result<u8, Error>,
}

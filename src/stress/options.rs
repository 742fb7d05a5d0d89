//! The options of `flota stress`.

use super::Settings;
use super::program::Program;
use crate::cli::environment::coloured;
use crate::stress;
use crate::support::error::Error;
use crate::support::files;
use crate::support::options::arguments::{Arguments, Command, paths};
use crate::support::options::error::{ExpectedValue, UsageError};
use crate::support::output::Output;
use crate::testcases::suite::DEFAULT_SEED;
use std::time::Duration;

pub const STRESS: Command = Command {
    name: "stress",
    help: include_str!("../stress/help.en.txt"),
    flags: &["--json"],
    valued: &["--time", "--seed", "--save", "--color"],
    run,
};

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let (named, command) =
        arguments.operands.split_at(arguments.before_dashes.unwrap_or(arguments.operands.len()));
    let mut programs = Vec::new();
    for path in paths(named) {
        programs.extend(Program::at(&path)?);
    }
    // A word of a command may name a file too.
    let inputs: Vec<_> =
        programs.iter().map(Program::name).chain(command.iter().cloned()).collect();
    programs.extend((!command.is_empty()).then(|| Program::Command(command.to_vec())));
    let save = arguments.raw("--save");
    match programs.len() {
        0 => return Err(arguments.misuse(UsageError::NoProgram)),
        2.. if save.is_some() => return Err(arguments.misuse(UsageError::SaveOfSeveral)),
        _ => files::check_files_differ(&inputs, save.as_slice())?,
    }
    let settings = Settings {
        programs,
        limit: arguments
            .value("--time", ExpectedValue::Seconds, seconds)?
            .unwrap_or(Duration::from_secs(5)),
        seed: arguments.number("--seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED),
        save,
        json: arguments.has("--json"),
        coloured: coloured(arguments)?,
    };
    stress::run(&settings, output)
}

/// With a decimal point or comma.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.replace(',', ".").parse().ok()?;
    (0.01..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

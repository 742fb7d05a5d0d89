//! The options of `flota stress`.

use crate::cli::environment::coloured;
use crate::stress;
use crate::support::error::Failure;
use crate::support::files;
use crate::support::options::arguments::{Args, Command, paths};
use crate::support::options::error::{Misuse, Wanted};
use crate::support::output::Output;
use crate::testcases::suite::DEFAULT_SEED;
use std::time::Duration;
use super::Settings;
use super::program::Program;

pub const STRESS: Command = Command {
    name: "stress",
    help: include_str!("../stress/help.en.txt"),
    flags: &["--json"],
    valued: &["--time", "--seed", "--save", "--color"],
    run,
};

fn run(args: &Args, output: &Output) -> Result<u8, Failure> {
    let (named, command) =
        args.operands.split_at(args.before_dashes.unwrap_or(args.operands.len()));
    let mut programs = Vec::new();
    for path in paths(named) {
        programs.extend(Program::at(&path)?);
    }
    // A word of a command may name a file too.
    let inputs: Vec<_> =
        programs.iter().map(Program::name).chain(command.iter().cloned()).collect();
    programs.extend((!command.is_empty()).then(|| Program::Command(command.to_vec())));
    let save = args.raw("--save");
    match programs.len() {
        0 => return Err(args.misuse(Misuse::NoProgram)),
        2.. if save.is_some() => return Err(args.misuse(Misuse::SaveOfSeveral)),
        _ => files::refuse_clashes(&inputs, save.as_slice())?,
    }
    let settings = Settings {
        programs,
        limit: args.value("--time", Wanted::Seconds, seconds)?.unwrap_or(Duration::from_secs(5)),
        seed: args.number("--seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED),
        save,
        json: args.has("--json"),
        coloured: coloured(args)?,
    };
    stress::run(&settings, output)
}

/// With a decimal point or comma.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.replace(',', ".").parse().ok()?;
    (0.01..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

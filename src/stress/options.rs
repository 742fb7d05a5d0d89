//! The options of `flota stress`.

use std::ffi::OsStr;
use std::time::Duration;

use crate::stress::program::Program;
use crate::support::colour::{COLOR, use_colour};
use crate::support::error::Error;
use crate::support::files::check_files_differ;
use crate::support::language::phrases;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::numbers::SEED;
use crate::support::wildcards;
use crate::testcases::suite::DEFAULT_SEED;

const JSON: CliOption = CliOption::flag("--json");
const TIME: CliOption = CliOption::with_value("--time");
const SAVE: CliOption = CliOption::with_value("--save");

pub const OPTIONS: &[CliOption] = &[JSON, TIME, SEED, SAVE, COLOR];

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Settings<'a> {
    pub programs: Vec<Program>,
    pub limit: Duration,
    pub seed: u64,
    pub save: Option<&'a OsStr>,
    pub json: bool,
    pub coloured: bool,
}

phrases! {
    no_program()
        "falta el programa que hay que probar"
        "falta el programa que s'ha de provar"
        "name the program to test"
    save_is_for_one()
        "--save es para un solo programa; --json da la entrada de cada uno"
        "--save és per a un sol programa; --json dona l'entrada de cadascun"
        "--save is for one program; --json gives the input of each"
    number_of_seconds()
        "un número de segundos entre 0.01 y 3600"
        "un nombre de segons entre 0.01 i 3600"
        "seconds, from 0.01 to 3600"
}

pub fn settings(arguments: &Arguments) -> Result<Settings<'_>, Error> {
    let (named, command) =
        arguments.operands.split_at(arguments.operands.len() - arguments.after_dashes);
    let mut programs = Vec::new();
    for path in wildcards::expand_on_windows(named) {
        programs.extend(Program::at(&path)?);
    }
    // A word of the command may also name a file, which must not be overwritten.
    let inputs: Vec<_> =
        programs.iter().map(Program::name).chain(command.iter().cloned()).collect();
    if !command.is_empty() {
        programs.push(Program::Command(command.to_vec()));
    }
    let save = arguments.raw(SAVE);
    match programs.len() {
        0 => return Err(Error::usage(no_program)),
        2.. if save.is_some() => return Err(Error::usage(save_is_for_one)),
        _ => check_files_differ(&inputs, save.as_slice())?,
    }
    Ok(Settings {
        programs,
        limit: arguments
            .value(TIME, number_of_seconds, parse_seconds)?
            .unwrap_or(DEFAULT_TIME_LIMIT),
        seed: arguments.seed()?.unwrap_or(DEFAULT_SEED),
        save,
        json: arguments.has(JSON),
        coloured: use_colour(arguments)?,
    })
}

/// The number may have a decimal point or a decimal comma.
fn parse_seconds(text: &str) -> Option<Duration> {
    let seconds = text.replace(',', ".").parse().ok()?;
    (0.01..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

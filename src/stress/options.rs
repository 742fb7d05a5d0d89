//! The options of `flota stress`.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::stress::class::find;
use crate::stress::class::outputs::Outputs;
use crate::stress::class::rows::Entry;
use crate::support::colour::{COLOR, use_colour};
use crate::support::create::real_path;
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

const CSV: CliOption = CliOption::with_value("--csv");
const GRADES: CliOption = CliOption::with_value("--grades");
const REPORTS: CliOption = CliOption::with_value("--reports");
const JOBS: CliOption = CliOption::with_value("--jobs");

pub const OPTIONS: &[CliOption] = &[JSON, TIME, SEED, SAVE, COLOR, CSV, GRADES, REPORTS, JOBS];

const MAX_JOBS: usize = 256;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Settings<'a> {
    pub entries: Vec<Entry>,
    pub outputs: Outputs,
    /// The files that the run reads, which nothing may overwrite.
    pub inputs: Vec<OsString>,
    pub jobs: usize,
    pub csv: Option<&'a OsStr>,
    pub grades: Option<&'a OsStr>,
    pub reports: Option<&'a Path>,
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
    reports_need_own_folder()
        "--reports necesita una carpeta distinta de la de los programas"
        "--reports necessita una carpeta diferent de la dels programes"
        "--reports needs a folder other than that of the programs"
    number_of_seconds()
        "un número de segundos entre 0.01 y 3600"
        "un nombre de segons entre 0.01 i 3600"
        "seconds, from 0.01 to 3600"
}

pub fn has_output_files(arguments: &Arguments) -> bool {
    [SAVE, CSV, GRADES, REPORTS].into_iter().any(|option| arguments.has(option))
}

pub fn settings(arguments: &Arguments) -> Result<Settings<'_>, Error> {
    let (named, command) =
        arguments.operands.split_at(arguments.operands.len() - arguments.after_dashes);
    let named = wildcards::expand_on_windows(named);
    let reports = arguments.raw(REPORTS).map(Path::new);
    let [save, csv, grades] = [SAVE, CSV, GRADES].map(|option| arguments.raw(option));
    let written: Vec<_> = [save, csv, grades].into_iter().flatten().collect();
    let outputs = Outputs {
        files: written.iter().map(|path| real_path(Path::new(path))).collect(),
        reports: reports.map(real_path),
    };
    if matches!(&named[..], [only] if outputs.reports == Some(real_path(Path::new(only)))) {
        return Err(Error::usage(reports_need_own_folder));
    }
    let entries = find::class(&named, command, &outputs)?;
    // A word of the command may also name a file.
    let inputs: Vec<_> =
        entries.iter().map(|entry| entry.path.clone()).chain(command.to_vec()).collect();
    check_files_differ(&inputs, &written)?;
    if entries.is_empty() {
        return Err(Error::usage(no_program));
    }
    if save.is_some() && entries.iter().filter(|entry| entry.program.is_ok()).count() > 1 {
        return Err(Error::usage(save_is_for_one));
    }
    let cores = || thread::available_parallelism().map_or(1, usize::from).min(MAX_JOBS);
    Ok(Settings {
        entries,
        outputs,
        inputs,
        jobs: arguments.number(JOBS, 1..=MAX_JOBS)?.unwrap_or_else(cores),
        csv,
        grades,
        reports,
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

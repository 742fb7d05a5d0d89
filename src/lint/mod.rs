//! `flota lint`: finds the first place where a file of test data leaves the judge's format.

mod check;
mod error;

use crate::read::input::Input;
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::phrases;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::command::{Command, help_files};
use crate::support::output::Output;
use crate::support::terminal::Stream;

const KATTIS: CliOption = CliOption::flag("--kattis");

pub const COMMAND: Command = Command {
    name: "lint",
    summary,
    help: help_files!(),
    options: &[KATTIS],
    suggested_for: &[],
    run,
};

phrases! {
    summary()
        "comprueba que unos datos siguen el formato exacto del juez"
        "comprova que unes dades tenen el format exacte del jutge"
        "check that test data is exactly in the judge's format"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let [clean_code, failed_code] = if arguments.has(KATTIS) { [42, 43] } else { [0, 1] };
    let mut code = clean_code;
    for path in arguments.input_files()? {
        let Some(found) = check::first_error(Input::open(&path, &|| output.flush())?)? else {
            continue;
        };
        code = failed_code;
        let language = output.language(Stream::Stdout);
        let report = error::describe(&escape::input_name(&path), &found, language);
        match output.write(report).and_then(|()| output.flush()) {
            // The exit code must tell the truth even when nobody reads the report.
            Err(Error::ClosedPipe) => break,
            written => written?,
        }
    }
    Ok(code)
}

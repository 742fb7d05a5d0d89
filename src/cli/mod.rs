//! Arguments in, exit code out.

pub mod commands;
pub mod environment;

use crate::support::error::{Error, ErrorDetails, FileAction};
use crate::support::language::LANGUAGES;
use crate::support::options::arguments::{Arguments, Command, Instead};
use crate::support::options::typo;
use crate::support::output::Output;
use commands::{JUDGE, ONCE_FILE_NAMES, SUBCOMMANDS};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

/// Runs `flota` on this process's standard streams. `arguments` leaves out the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<_> = arguments.into_iter().collect();
    let named = subcommand(&words);
    let command = named.unwrap_or(&JUDGE);
    let (arguments, instead) = command.parse(words.into_iter().skip(usize::from(named.is_some())));
    let output = Output::standard(environment::languages(&arguments));
    let outcome = dispatch(command, &arguments, instead, &output);
    // What was judged before an error still goes out, and ahead of the message.
    match (output.flush(), outcome) {
        (Ok(()) | Err(Error::ClosedPipe), Ok(code)) => ExitCode::from(code),
        (Err(Error::Error(error)), _) | (Ok(()), Err(Error::Error(error))) => {
            output.report(crate::support::error_messages::error(
                &with_typo(error, command),
                output.languages.stderr,
            ));
            ExitCode::from(2)
        }
        (Err(Error::ClosedPipe), Err(_)) | (_, Err(Error::ClosedPipe)) => ExitCode::SUCCESS,
    }
}

fn subcommand(words: &[OsString]) -> Option<&'static Command> {
    let command = SUBCOMMANDS
        .iter()
        .find(|command| words.first().is_some_and(|word| word == command.name))?;
    let is_file = || Path::new(command.name).metadata().is_ok_and(|about| !about.is_dir());
    (!(words.len() == 1 && ONCE_FILE_NAMES.contains(&command.name) && is_file())).then_some(command)
}

fn dispatch(
    command: &Command,
    arguments: &Arguments,
    instead: Option<Instead>,
    output: &Output,
) -> Result<u8, Error> {
    match instead {
        Some(Instead::Help) => output.write(command.help).map(|()| 0),
        Some(Instead::Version) => {
            output.write(concat!("flota ", env!("CARGO_PKG_VERSION"), "\n")).map(|()| 0)
        }
        Some(Instead::Refuse(misuse)) => Err(arguments.misuse(misuse)),
        None => {
            arguments.choice("--lang", &LANGUAGES).and_then(|_| (command.run)(arguments, output))
        }
    }
}

/// A file that is not there may be a mistyped command or option.
fn with_typo(error: Box<ErrorDetails>, command: &Command) -> ErrorDetails {
    let ErrorDetails::Io { name, verb: FileAction::Read, kind: ErrorKind::NotFound, .. } = &*error
    else {
        return *error;
    };
    let commands = SUBCOMMANDS.iter().map(|other| other.name).filter(|_| command.name.is_empty());
    match typo::nearest(name, commands.chain(command.options())) {
        Some(option) if option.starts_with('-') => {
            ErrorDetails::Typo { error, meant: option.to_owned() }
        }
        Some(other) => ErrorDetails::Typo { error, meant: format!("flota {other}") },
        None => *error,
    }
}

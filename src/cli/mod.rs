//! Arguments in, exit code out.

pub mod commands;
pub mod environment;


use commands::{JUDGE, ONCE_FILE_NAMES, SUBCOMMANDS};
use crate::support::error::{Error, Failure, Verb};
use crate::support::language::LANGUAGES;
use crate::support::options::arguments::{Args, Command, Instead};
use crate::support::options::typo;
use crate::support::output::Output;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

/// Runs `flota` on this process's standard streams. `arguments` leaves out the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<_> = arguments.into_iter().collect();
    let named = subcommand(&words);
    let command = named.unwrap_or(&JUDGE);
    let (args, instead) = command.parse(words.into_iter().skip(usize::from(named.is_some())));
    let output = Output::standard(environment::languages(&args));
    let outcome = dispatch(command, &args, instead, &output);
    // What was judged before an error still goes out, and ahead of the message.
    match (output.flush(), outcome) {
        (Ok(()) | Err(Failure::ClosedPipe), Ok(code)) => ExitCode::from(code),
        (Err(Failure::Error(error)), _) | (Ok(()), Err(Failure::Error(error))) => {
            output.report(crate::support::error_messages::error(&with_typo(error, command), output.languages.stderr));
            ExitCode::from(2)
        }
        (Err(Failure::ClosedPipe), Err(_)) | (_, Err(Failure::ClosedPipe)) => ExitCode::SUCCESS,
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
    args: &Args,
    instead: Option<Instead>,
    output: &Output,
) -> Result<u8, Failure> {
    match instead {
        Some(Instead::Help) => output.write(command.help).map(|()| 0),
        Some(Instead::Version) => {
            output.write(concat!("flota ", env!("CARGO_PKG_VERSION"), "\n")).map(|()| 0)
        }
        Some(Instead::Refuse(misuse)) => Err(args.misuse(misuse)),
        None => args.choice("--lang", &LANGUAGES).and_then(|_| (command.run)(args, output)),
    }
}

/// A file that is not there may be a mistyped command or option.
fn with_typo(error: Box<Error>, command: &Command) -> Error {
    let Error::Io { name, verb: Verb::Read, kind: ErrorKind::NotFound, .. } = &*error else {
        return *error;
    };
    let commands = SUBCOMMANDS.iter().map(|other| other.name).filter(|_| command.name.is_empty());
    match typo::nearest(name, commands.chain(command.options())) {
        Some(option) if option.starts_with('-') => Error::Typo { error, meant: option.to_owned() },
        Some(other) => Error::Typo { error, meant: format!("flota {other}") },
        None => *error,
    }
}

//! The dispatch: finds the command that the arguments name, runs it, and reports its error.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use crate::support::error::{Error, FileAction};
use crate::support::language::{Language, phrases};
use crate::support::options::arguments::{
    Arguments, Request, leading_language_words, with_common_options,
};
use crate::support::options::command::Command;
use crate::support::options::error::did_you_mean;
use crate::support::options::typo;
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::text::list;
use crate::{bare, judge};

#[cfg(feature = "subcommands")]
const SUBCOMMANDS: &[Command] = &[
    crate::stress::COMMAND,
    crate::explain::COMMAND,
    crate::generate::COMMAND,
    crate::lint::COMMAND,
    crate::submission::COMMAND,
    crate::package::COMMAND,
    crate::play::COMMAND,
    HELP,
];

#[cfg(not(feature = "subcommands"))]
const SUBCOMMANDS: &[Command] = &[HELP];

const HELP: Command =
    Command { name: "help", summary: help_summary, options: &[], run: help, ..judge::COMMAND };

/// This is only a page of help, and cannot be run.
const BOARDS: Command = Command { name: "boards", help: bare::HELP, ..HELP };

/// The Spanish and Catalan words for "help" give the help in their own language.
const TRANSLATED_HELP: &[Command] = &[
    Command {
        name: "ayuda",
        run: |arguments, output| help_in(Language::Spanish, arguments, output),
        ..HELP
    },
    Command {
        name: "ajuda",
        run: |arguments, output| help_in(Language::Catalan, arguments, output),
        ..HELP
    },
];

/// The exit code after any error.
const ERROR_CODE: u8 = 2;

phrases! {
    help_summary()
        "muestra esta ayuda, o la de una orden"
        "mostra aquesta ajuda, o la d'una ordre"
        "print this help, or the help of a command"
    see_help(command: &str)
        "consulta {command} --help" "consulta {command} --help" "see {command} --help"
}

/// Runs `flota` on this process's standard streams. `arguments` leaves out the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut words: Vec<_> = arguments.into_iter().collect();
    let command = take_subcommand(&mut words).unwrap_or(&judge::COMMAND);
    let (arguments, request) = Arguments::parse(command.options, words);
    let output = Output::standard(arguments.language());
    let result = match request {
        Request::Run => (command.run)(&arguments, &output),
        Request::Help => print_help(command, output.language(Stream::Stdout), &output),
        Request::Version => {
            output.write(concat!("flota ", env!("CARGO_PKG_VERSION"), "\n")).map(|()| 0)
        }
        Request::Invalid(error) => Err(error.into()),
    };
    // The verdicts that came before an error are still printed, and ahead of its message.
    match (output.flush(), result) {
        (Ok(()) | Err(Error::ClosedPipe), Ok(code)) => ExitCode::from(code),
        (Err(Error::ClosedPipe), Err(_)) | (Ok(()), Err(Error::ClosedPipe)) => ExitCode::SUCCESS,
        (Err(error), _) | (Ok(()), Err(error)) => {
            output.report(|language| {
                let suggestion = suggested_command(command, &error, language);
                error.message(language)
                    + &suggestion.unwrap_or_else(|| advice(&error, command, language))
            });
            ExitCode::from(ERROR_CODE)
        }
    }
}

/// Removes the name of a subcommand from the words, and returns that subcommand. The name must be
/// the first word, or follow only `--lang`.
fn take_subcommand(words: &mut Vec<OsString>) -> Option<&'static Command> {
    let position = leading_language_words(words);
    let word = words.get(position)?;
    let command = SUBCOMMANDS.iter().chain(TRANSLATED_HELP).find(|command| word == command.name)?;
    words.remove(position);
    Some(command)
}

fn help(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    help_in(output.language(Stream::Stdout), arguments, output)
}

/// Prints the help of the command that the operand names. `--lang` wins over `language`.
fn help_in(language: Language, arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let pages = SUBCOMMANDS.iter().chain([&BOARDS]);
    let commands: Vec<_> = pages.map(|command| (command.name, command)).collect();
    let command = arguments.operand(&commands)?.unwrap_or(&judge::COMMAND);
    print_help(command, arguments.language().unwrap_or(language), output)
}

/// The main help has the mark `{commands}` where the list of subcommands goes.
fn print_help(command: &Command, language: Language, output: &Output) -> Result<u8, Error> {
    let line = |other: &Command| format!("  {:17}{}", other.name, (other.summary)(language));
    let commands = list(SUBCOMMANDS.iter().map(line), "\n");
    output.write(command.help[language as usize].replace("{commands}", &commands))?;
    Ok(0)
}

/// What is added to the message of an error: where the help is, or which word may be mistyped.
fn advice(error: &Error, command: &Command, language: Language) -> String {
    match error {
        Error::Usage(_) => {
            format!(" ({})", see_help(format!("flota {}", command.name).trim_end(), language))
        }
        Error::Io(error)
            if error.action == FileAction::Read && error.kind == ErrorKind::NotFound =>
        {
            let meant = intended_word(&error.name, command);
            meant.map(|meant| did_you_mean(&meant, language)).unwrap_or_default()
        }
        _ => String::new(),
    }
}

/// The name of a file that does not exist may be a mistyped command or option.
fn intended_word(typed: &str, command: &Command) -> Option<String> {
    let subcommands = if command.name.is_empty() { SUBCOMMANDS } else { &[] };
    let names = subcommands.iter().map(|other| other.name);
    let options = with_common_options(command.options).map(|option| option.name);
    let meant = typo::nearest(typed, names.chain(options))?;
    Some(if meant.starts_with('-') { meant.to_owned() } else { format!("flota {meant}") })
}

/// `flota mio.cpp` fails, because the user meant `flota stress mio.cpp`.
fn suggested_command(command: &Command, error: &Error, language: Language) -> Option<String> {
    let name = match error {
        Error::Format(error) if command.name.is_empty() => &error.0,
        Error::Io(error) if command.name.is_empty() => &error.name,
        _ => return None,
    };
    let ending = name.rsplit_once('.')?.1.to_lowercase();
    let other = SUBCOMMANDS.iter().find(|other| other.suggested_for.contains(&ending.as_str()))?;
    Some(did_you_mean(&format!("flota {} {name}", other.name), language))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The words that no translation may change: options and variables.
    fn fixed_words(help: &str) -> BTreeSet<&str> {
        let words = help.split(|next: char| !next.is_alphanumeric() && !"-_".contains(next));
        words.filter(|word| word.starts_with("--") || word.contains('_')).collect()
    }

    #[test]
    fn each_help_names_every_option_of_its_command_in_every_language() {
        for command in SUBCOMMANDS.iter().chain([&judge::COMMAND, &BOARDS]) {
            let [spanish, catalan, english] = command.help.map(fixed_words);
            assert_eq!((&spanish, &catalan), (&english, &english), "{}", command.name);
            for option in command.options.iter().map(|option| option.name).chain(["--lang"]) {
                let is_named = english.contains(option) || command.name == BOARDS.name;
                assert!(is_named, "{} {option}", command.name);
            }
        }
    }
}

//! Arguments in, exit code out.

mod args;
mod commands;
mod environment;
mod play;
mod values;

use crate::failure::Failure;
use crate::system::output::Output;
use args::Request;
use commands::{JUDGE, SUBCOMMANDS};
use std::ffi::OsString;
use std::process::ExitCode;

/// Runs `flota` on this process's standard streams. `arguments` leaves out the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let output = Output::standard();
    let outcome = dispatch(arguments.into_iter(), &output);
    // What was judged before an error still goes out, and ahead of the message.
    match (output.flush(), outcome) {
        (Ok(()) | Err(Failure::ClosedPipe), Ok(code)) => ExitCode::from(code),
        (Err(Failure::Error(message)), _) | (Ok(()), Err(Failure::Error(message))) => {
            output.report(message);
            ExitCode::from(2)
        }
        (Err(Failure::ClosedPipe), Err(_)) | (_, Err(Failure::ClosedPipe)) => ExitCode::SUCCESS,
    }
}

fn dispatch(words: impl Iterator<Item = OsString>, output: &Output) -> Result<u8, Failure> {
    let mut words = words.peekable();
    let named =
        SUBCOMMANDS.iter().find(|command| words.next_if(|word| word == command.name).is_some());
    let command = named.unwrap_or(&JUDGE);
    match command.parse(words)? {
        Request::Help => output.write(command.help)?,
        Request::Version => output.write(concat!("flota ", env!("CARGO_PKG_VERSION"), "\n"))?,
        Request::Run(args) => return (command.run)(&args, output),
    }
    Ok(0)
}

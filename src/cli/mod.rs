//! Arguments in, exit code out.

mod args;

use crate::escape::quoted;
use crate::failure::Failure;
use crate::input::kernel::Kernel;
use crate::judge;
use crate::output::Output;
use args::{Request, Syntax};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

const JUDGE: Syntax =
    Syntax { command: "flota", help: include_str!("help/flota.txt"), flags: &[], valued: &[] };

/// Runs `flota` on this process's standard streams. `arguments` leaves out the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut output = Output::standard();
    let outcome: Result<(), Failure> = dispatch(arguments.into_iter(), &mut output);
    // What was judged before an error still goes out, and ahead of the message.
    match output.flush().and(outcome) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Error(message)) => {
            output.report(message);
            ExitCode::from(2)
        }
    }
}

fn dispatch(words: impl Iterator<Item = OsString>, output: &mut Output) -> Result<(), Failure> {
    match JUDGE.parse(words)? {
        Request::Help => output.write(JUDGE.help),
        Request::Version => output.write(concat!("flota ", env!("CARGO_PKG_VERSION"), "\n")),
        Request::Run(args) => judge::run(&args.files(), kernel()?, output),
    }
}

fn kernel() -> Result<Kernel, Failure> {
    let name: OsString = env::var_os("FLOTA_KERNEL").unwrap_or_default();
    match (name.as_encoded_bytes(), Kernel::fastest()) {
        (b"portable", _) => Ok(Kernel::Portable),
        (b"avx2", Kernel::Portable) => Err(Failure::new("FLOTA_KERNEL: this CPU has no AVX2")),
        (b"" | b"avx2", fastest) => Ok(fastest),
        (other, _) => Err(Failure::new(format!(
            "FLOTA_KERNEL: expected portable or avx2, found {}",
            quoted(other)
        ))),
    }
}

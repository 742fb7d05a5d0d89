//! Each command's options, and how they become its settings.

use super::args::{Args, Command};
use crate::escape::quoted;
use crate::failure::Failure;
use crate::input::kernel::Kernel;
use crate::output::Output;
use crate::{judge, submission};
use std::env;
use std::ffi::OsString;

pub const JUDGE: Command =
    Command { name: "", help: include_str!("help/flota.txt"), flags: &[], valued: &[], run: judge };

pub const SUBCOMMANDS: &[Command] = &[Command {
    name: "submission",
    help: include_str!("help/submission.txt"),
    flags: &[],
    valued: &[],
    run: submission,
}];

fn judge(args: &Args, output: &mut Output) -> Result<u8, Failure> {
    judge::run(&args.files(), kernel()?, output).map(|()| 0)
}

fn submission(args: &Args, output: &mut Output) -> Result<u8, Failure> {
    let in_c: Option<bool> = args.operand(&[("rust", false), ("c", true)])?;
    let file: String =
        if in_c == Some(true) { submission::C.to_owned() } else { submission::rust() };
    output.write(file).map(|()| 0)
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

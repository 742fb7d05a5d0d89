//! `flota submission`: prints one source file for an online judge.

use std::ffi::OsStr;
use std::fs;

use crate::support::create::{NewFile, OUTPUT, create_files, finish_files, output_path};
use crate::support::error::Error;
use crate::support::language::phrases;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::output::Output;
use crate::testcases::solutions::Solution;

pub const COMMAND: Command = Command {
    name: "submission",
    summary,
    help: help_files!(),
    options: &[OUTPUT],
    suggested_for: &[],
    run,
};

const SOLUTIONS: [(&str, Solution); 4] =
    [("rust", Solution::Rust), ("c", Solution::C), ("cpp", Solution::C), ("java", Solution::Java)];

phrases! {
    summary()
        "escribe un fichero fuente para un juez en línea"
        "escriu un fitxer font per a un jutge en línia"
        "print one source file for an online judge"
}

fn run(arguments: &Arguments, _: &Output) -> Result<u8, Error> {
    let solution = arguments.operand(&SOLUTIONS)?.unwrap_or(Solution::Rust);
    let source = solution.source();
    // No source file is ever replaced, but one that already holds this solution does not need to be.
    let is_written = |path: &OsStr| {
        fs::metadata(path).is_ok_and(|old| old.len() == source.len() as u64)
            && fs::read(path).is_ok_and(|old| old == source.as_bytes())
    };
    if output_path(arguments).is_some_and(is_written) {
        return Ok(0);
    }
    let [file] = create_files(&[], [output_path(arguments)])?;
    let mut file = file.unwrap_or_else(NewFile::stdout);
    file.write(&source)?;
    finish_files([file])?;
    Ok(0)
}

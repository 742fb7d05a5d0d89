//! `flota submission`: one source file for an online judge.

use crate::support::error::Error;
use crate::support::files;
use crate::support::output::Output;
use crate::testcases::solutions::Solution;
use std::ffi::OsStr;

pub fn run(solution: Solution, path: Option<&OsStr>, output: &Output) -> Result<(), Error> {
    let [diverted] = files::create(&[], [path])?;
    output.divert(diverted);
    output.write(solution.source())
}

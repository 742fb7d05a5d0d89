//! `flota submission`: one source file for an online judge.

use crate::failure::Failure;
use crate::system::files;
use crate::system::output::Output;
use crate::testdata::solutions::Solution;
use std::ffi::OsStr;

pub fn run(solution: Solution, path: Option<&OsStr>, output: &Output) -> Result<(), Failure> {
    let [diverted] = files::create(&[], [path])?;
    output.divert(diverted);
    output.write(solution.source())
}

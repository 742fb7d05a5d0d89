//! `flota lint`: the first flaw of each file of test data.

pub mod check;
pub mod error;

use crate::read::input::{Input, display_name};
use crate::support::error::Error;
use crate::support::output::Output;
use check::first_flaw;
use std::ffi::OsString;

/// Returns whether every file is exact.
pub fn run(files: &[OsString], output: &Output) -> Result<bool, Error> {
    let mut exact = true;
    for path in files {
        let Some(flaw) = first_flaw(Input::open(path, &|| output.flush())?)? else { continue };
        exact = false;
        let report = crate::lint::error::flaw(&display_name(path), &flaw, output.languages.stdout);
        match output.write(report).and_then(|()| output.flush()) {
            // The exit code must tell the truth even when nobody reads the report.
            Err(Error::ClosedPipe) => break,
            written => written?,
        }
    }
    Ok(exact)
}

//! `flota lint`: the first flaw of each file of test data.

pub mod check;
pub mod error;

use check::first_flaw;
use crate::read::input::{Feed, display_name};
use crate::support::error::Failure;
use crate::support::output::Output;
use std::ffi::OsString;

/// Returns whether every file is exact.
pub fn run(files: &[OsString], output: &Output) -> Result<bool, Failure> {
    let mut exact = true;
    for path in files {
        let Some(flaw) = first_flaw(Feed::open(path, &|| output.flush())?)? else { continue };
        exact = false;
        let report = crate::lint::error::flaw(&display_name(path), &flaw, output.languages.stdout);
        match output.write(report).and_then(|()| output.flush()) {
            // The exit code must tell the truth even when nobody reads the report.
            Err(Failure::ClosedPipe) => break,
            written => written?,
        }
    }
    Ok(exact)
}

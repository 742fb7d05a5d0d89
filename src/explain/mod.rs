//! `flota explain`: each verdict with its reasons.

pub mod json;

use crate::board::describe::{describe, inventory};
use crate::board::faults::find_faults;
use crate::read::bare;
use crate::read::case::Case;
use crate::read::input::{Input, display_name};
use crate::read::options::Format;
use crate::read::reader::CaseReader;
use crate::support::error::{Error, ErrorDetails};
use crate::support::output::Output;
use std::ffi::{OsStr, OsString};

#[derive(Clone, Copy)]
pub enum Style {
    Text { coloured: bool },
    Json,
}

/// With `only`, each file is read as far as that case.
pub fn run(
    files: &[OsString],
    format: &Format,
    only: Option<u64>,
    style: Style,
    output: &Output,
) -> Result<(), Error> {
    let (mut gap, language) = ("", output.languages.stdout);
    for path in files {
        let name = display_name(path);
        let mut heading = (files.len() > 1).then(|| format!("==> {name} <==\n"));
        let mut number = 0;
        each_case(path, format, output, |case| {
            number += 1;
            if only.is_some_and(|only| number < only) {
                return Ok(true);
            }
            let findings = find_faults(&case.fleet, &case.grid);
            output.write(match style {
                Style::Json => json::line(number, &findings, (files.len() > 1).then_some(path)),
                Style::Text { coloured } => format!(
                    "{gap}{}{}: {}\n{}{}",
                    heading.take().unwrap_or_default(),
                    language.case(number),
                    if findings.is_valid() { "SI" } else { "NO" },
                    inventory(&case.fleet, &findings, language),
                    describe(&findings, &case.grid, language, coloured)
                ),
            })?;
            gap = "\n";
            Ok(only.is_none())
        })?;
        if let Some(only) = only.filter(|&only| number < only) {
            return Err(ErrorDetails::NoSuchCase { name, wanted: only, count: number }.into());
        }
    }
    Ok(())
}

/// Hands each case of a file to `go_on`, until that returns false.
fn each_case(
    path: &OsStr,
    format: &Format,
    output: &Output,
    mut go_on: impl FnMut(&Case) -> Result<bool, Error>,
) -> Result<(), Error> {
    let flush = || output.flush();
    let input = Input::open(path, &flush)?;
    match format {
        Format::Judge(kernel) => {
            let (mut file, mut case) = (CaseReader::new(input, *kernel), Case::default());
            output.warn(file.skip_title()?)?;
            while file.read(&mut case)? {
                if !go_on(&case)? {
                    return Ok(());
                }
            }
            output.warn(file.finish()?)
        }
        Format::Bare { fleet, symbols } => {
            let (grid, warning) = bare::read(input, symbols)?;
            output.warn(warning)?;
            go_on(&Case { fleet: fleet.clone(), grid }).map(drop)
        }
    }
}

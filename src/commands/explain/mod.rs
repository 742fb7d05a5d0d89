//! `flota explain`: each verdict with its reasons.

mod json;

use crate::failure::Failure;
use crate::input::feed::display_name;
use crate::input::format::Format;
use crate::rules::faults::examine;
use crate::show::findings::describe;
use crate::show::language::Language;
use crate::system::output::Output;
use std::ffi::OsString;
use std::ops::ControlFlow::{Break, Continue};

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
    output: &mut Output,
) -> Result<(), Failure> {
    let mut gap = "";
    for path in files {
        let name = display_name(path);
        let mut heading = (files.len() > 1).then(|| format!("==> {name} <==\n"));
        let mut number = 0;
        format.read(path, output, |case, output| {
            number += 1;
            if only.is_some_and(|only| number < only) {
                return Ok(Continue(()));
            }
            let findings = examine(&case.fleet, &case.grid);
            output.write(match style {
                Style::Json => json::line(number, &findings),
                Style::Text { coloured } => format!(
                    "{gap}{}case {number}: {}\n{}",
                    heading.take().unwrap_or_default(),
                    if findings.is_valid() { "SI" } else { "NO" },
                    describe(&findings, &case.grid, Language::English, coloured)
                ),
            })?;
            gap = "\n";
            Ok(if only.is_some() { Break(()) } else { Continue(()) })
        })?;
        if let Some(only) = only.filter(|&only| number < only) {
            return Err(Failure::new(format!("{name}: there is no case {only}, only {number}")));
        }
    }
    Ok(())
}

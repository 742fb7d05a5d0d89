//! `flota stress`: runs someone's program on the suite, and shrinks an input on which it fails.

pub mod build;
pub mod names;
pub mod options;
pub mod outcome;
pub mod program;
pub mod progress;
pub mod report;
pub mod run;
pub mod shrink;
pub mod temp_folder;
pub mod tester;
pub mod verdict;

use crate::support::error::Error;
use crate::support::list::list;
use crate::support::output::Output;
use crate::support::{escape, files, os};
use crate::testcases::suite::{Batch, suite};
use crate::testcases::write;
use outcome::Report;
use program::Program;
use progress::StatusLine;
use std::ffi::OsStr;
use std::time::Duration;
use temp_folder::TempFolder;
use verdict::Verdict;

pub struct Settings<'a> {
    pub programs: Vec<Program>,
    pub limit: Duration,
    pub seed: u64,
    pub save: Option<&'a OsStr>,
    pub json: bool,
    pub coloured: bool,
}

/// Returns the exit code.
pub fn run(settings: &Settings<'_>, output: &Output) -> Result<u8, Error> {
    let _signals = os::SignalGuard::new();
    let (suite, language, mut code) = (suite(settings.seed), output.languages.stdout, 0);
    let names: Vec<_> =
        settings.programs.iter().map(|program| escape::name(&program.name())).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (program, name) in settings.programs.iter().zip(&names) {
        let report = match find_faults(
            program,
            &suite,
            settings.limit,
            StatusLine::new(name, output.languages.stderr),
        ) {
            Ok(report) => report,
            // The signal takes its course when `_signals` is dropped.
            Err(_) if os::stop_signal().is_some() => return Ok(2),
            Err(Error::Error(error)) => {
                output
                    .report(crate::support::error_messages::error(&error, output.languages.stderr));
                code = 2;
                continue;
            }
            Err(closed) => return Err(closed),
        };
        code = code.max(u8::from(report.verdict() != Verdict::Accepted));
        let text = match names.len() {
            _ if settings.json => json(&program.name().to_string_lossy(), &report),
            1 => crate::stress::report::report(name, &report, language, settings.coloured),
            _ => crate::stress::report::row(name, width, &report, language),
        };
        let written = output.write(text).and_then(|()| output.flush());
        if let Report::Failed(evidence) = &report {
            if let [Some(mut file)] = files::create(&[], [settings.save])? {
                file.write(write::input(&evidence.cases)).and_then(|()| file.flush())?;
            }
        }
        // The exit code must tell the truth even when nobody reads the report.
        written
            .or_else(|failure| if failure == Error::ClosedPipe { Ok(()) } else { Err(failure) })?;
    }
    Ok(code)
}

fn find_faults(
    program: &Program,
    suite: &[Batch],
    limit: Duration,
    progress: StatusLine,
) -> Result<Report, Error> {
    let temp_folder = TempFolder::new()?;
    progress.building();
    match build::build(program, &temp_folder)? {
        Ok(launcher) => tester::test_program(&launcher, &temp_folder, suite, limit, &progress),
        Err(said) => Ok(Report::NotBuilt(said)),
    }
}

fn json(name: &str, report: &Report) -> String {
    let details = |input: &str, expected: &str, got: &[u8], traps: String| {
        let got = String::from_utf8_lossy(&got[..got.len().min(expected.len() + 4096)]);
        let [input, expected, got] = [input, expected, &got].map(escape::json);
        format!(r#","input":{input},"expected":{expected},"got":{got},"traps":[{traps}]"#)
    };
    let details = match report {
        Report::Accepted { .. } => String::new(),
        Report::NotBuilt(_) => details("", "", b"", String::new()),
        Report::Failed(found) => {
            let traps = list(found.traps.iter().map(|trap| escape::json(trap.name())), ",");
            details(&write::input(&found.cases), &found.expected, &found.run.stdout, traps)
        }
    };
    format!(
        r#"{{"program":{},"verdict":"{}"{details}}}"#,
        escape::json(name),
        report.verdict().code()
    ) + "\n"
}

//! `flota stress`: tests someone's program, and explains how it fails.
//!
//! ```text
//! find, submission -> build -> tester -> shrink -> diagnose -> report, table, class_files
//! ```
//!
//! Everything that a report says rests on a run of the program or on the program's own crash
//! report. Trouble with `flota` or with the machine is an error, and never a verdict.

mod build;
mod class;
mod options;
mod report;
mod run;

use std::time::Duration;

use crate::read::warning::warning_label;
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::build::warning::Warning;
use crate::stress::class::find::{Entry, Program};
use crate::stress::report::class_files::ClassFiles;
use crate::stress::report::table::Table;
use crate::stress::report::{full, json_line};
use crate::stress::run::outcome::{Outcome, Report, TestResult};
use crate::stress::run::progress::StatusLine;
use crate::stress::run::runner::Runner;
use crate::stress::run::verdict::Verdict;
use crate::stress::run::{jobs, progress, tester};
use crate::support::error::Error;
use crate::support::language::phrases;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::{escape, os};
use crate::testcases::suite::{Batch, long_suite};

pub const COMMAND: Command = Command {
    name: "stress",
    summary,
    help: help_files!(),
    options: options::OPTIONS,
    suggested_for: &["c", "cpp", "cc", "cxx", "c++", "java", "py", "rs"],
    run,
};

phrases! {
    summary()
        "busca la entrada más pequeña con la que falla tu solución"
        "busca l'entrada més petita amb què falla la teva solució"
        "find the smallest input on which your solution fails"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let settings = options::settings(arguments)?;
    let entries = &settings.entries;
    // Ctrl-C takes effect when this is dropped, after every program has been ended.
    let _signals = os::SignalGuard::new();
    let _suspend = os::SuspendGuard::new();
    let suite = long_suite(settings.seed);
    let language = output.language(Stream::Stdout);
    let mut files = ClassFiles::open(&settings, language)?;
    let status = StatusLine::new(entries.len(), output.language(Stream::Stderr));
    let mut table = Table::new(entries, language);
    let mut exit_code = 0;
    let test = |entry: &Entry| test_entry(entry, &suite, settings.limit, &status);
    jobs::run_in_order(entries, settings.jobs, test, |entry, outcome| {
        let text = match &outcome {
            // An interrupted test has shown nothing about its program.
            Outcome::Error(_) if os::stop_signal().is_some() => return Ok(()),
            Outcome::Tested(report) if settings.json => json_line::line(entry, report),
            Outcome::Tested(report) if entries.len() == 1 => {
                full::full(&entry.title(), report, language, settings.coloured)
            }
            _ if settings.json || entries.len() == 1 => String::new(),
            _ => table.add_row(entry, &outcome),
        };
        exit_code = exit_code.max(outcome.exit_code());
        status.clear_during(|| {
            report_problem(entry, &outcome, text.is_empty(), output);
            print(&text, output)
        })?;
        files.add(entry, &outcome)
    })?;
    drop(status);
    if os::stop_signal().is_some() {
        return Ok(2);
    }
    if entries.len() > 1 && !settings.json {
        print(&table.summary(), output)?;
    }
    files.finish()?;
    let has_program = entries.iter().any(|entry| entry.program.is_ok());
    Ok(if has_program { exit_code } else { 2 })
}

fn test_entry(entry: &Entry, suite: &[Batch], limit: Duration, status: &StatusLine) -> Outcome {
    let outcome = match &entry.program {
        Ok(program) => {
            test_program(program, suite, limit, status).map_or_else(Outcome::Error, Outcome::Tested)
        }
        Err(reason) => Outcome::NothingToTest(reason.clone()),
    };
    status.finished_one();
    outcome
}

fn test_program(
    program: &Program,
    suite: &[Batch],
    limit: Duration,
    status: &StatusLine,
) -> Result<Report, Error> {
    let folder = TempFolder::new()?;
    status.show(progress::building);
    let built = match build::build(program, &folder)? {
        Ok(built) => built,
        Err(error) => {
            return Ok(Report {
                score: 0,
                result: TestResult::NotBuilt(error),
                warnings: Vec::new(),
            });
        }
    };
    let runner = Runner::new(program, &built, &folder, limit);
    let mut report = tester::test(&runner, suite, status)?;
    report.warnings.extend(built.warnings.iter().cloned());
    if report.verdict() == Verdict::Accepted {
        report.warnings.retain(|warning| !matches!(warning, Warning::Compiler(..)));
    }
    Ok(report)
}

/// An error always goes to stderr. So does an entry with nothing to test, if it `has_no_row`.
fn report_problem(entry: &Entry, outcome: &Outcome, has_no_row: bool, output: &Output) {
    match outcome {
        Outcome::Error(error) => output.report(|language| error.message(language)),
        Outcome::NothingToTest(reason) if has_no_row => output.report(|language| {
            let name = escape::name(&entry.path);
            format!("{name}: {}: {}", warning_label(language), reason.text(language))
        }),
        _ => {}
    }
}

/// A closed pipe is ignored, because the exit code must tell the truth even when nobody reads.
fn print(text: &str, output: &Output) -> Result<(), Error> {
    match output.write(text).and_then(|()| output.flush()) {
        Err(Error::ClosedPipe) => Ok(()),
        written => written,
    }
}

//! `flota stress`: tests someone's program, and explains how it fails.
//!
//! ```text
//! class (who handed in what) -> build -> run (test, score, shrink, diagnose) -> report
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
use crate::stress::build::result::NotBuilt;
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::build::warning::Warning;
use crate::stress::class::missing;
use crate::stress::class::rows::{Entry, Program};
use crate::stress::options::Settings;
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
use crate::support::{endings, escape, os};
use crate::testcases::suite::{Batch, long_suite};

pub const COMMAND: Command = Command {
    name: "stress",
    summary,
    help: help_files!(),
    options: options::OPTIONS,
    suggested_for: &endings::SOURCES,
    run,
};

phrases! {
    summary()
        "busca la entrada más pequeña con la que falla tu solución"
        "busca l'entrada més petita amb què falla la teva solució"
        "find the smallest input on which your solution fails"
    nothing_changed()
        "no se ha escrito ni borrado ningún fichero"
        "no s'ha escrit ni esborrat cap fitxer"
        "no file has been written or deleted"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    // Ctrl-C takes effect when this is dropped, after every program has been ended and every
    // file is in place.
    let signals = os::SignalGuard::new();
    let _suspend = os::SuspendGuard::new();
    let has_files = options::has_output_files(arguments);
    let with_note = |error: Error| match error {
        Error::Usage(_) | Error::ClosedPipe => error,
        _ if !has_files => error,
        _ => Error::new(|language| {
            format!("{}; {}", error.message(language), nothing_changed(language))
        }),
    };
    let settings = options::settings(arguments).map_err(with_note)?;
    let mut files =
        ClassFiles::open(&settings, output.language(Stream::Stdout)).map_err(with_note)?;
    let exit_code = test_all(&settings, &mut files, output).map_err(with_note)?;
    if exit_code < 2 {
        files.finish(&signals, output)?;
    } else if has_files {
        output.report(nothing_changed);
    }
    Ok(exit_code)
}

fn test_all(
    settings: &Settings<'_>,
    files: &mut ClassFiles<'_>,
    output: &Output,
) -> Result<u8, Error> {
    let entries = &settings.entries;
    let suite = long_suite(settings.seed);
    let language = output.language(Stream::Stdout);
    let input_file = settings.save.map(escape::name);
    let status = StatusLine::new(entries.len(), output.language(Stream::Stderr));
    let mut table = Table::new(entries, language);
    let (mut exit_code, mut has_program) = (0, false);
    let test = |entry: &Entry| test_entry(entry, &suite, settings, &status);
    jobs::run_in_order(entries, settings.jobs, test, |entry, outcome| {
        let text = match &outcome {
            // An interrupted test has shown nothing about its program.
            Outcome::Error(_) if os::stop_signal().is_some() => return Ok(()),
            Outcome::Tested(report) if settings.json => json_line::line(entry, report),
            Outcome::Tested(report) if entries.len() == 1 => {
                full::full(entry, report, input_file.as_deref(), language, settings.coloured)
            }
            _ if settings.json || entries.len() == 1 => String::new(),
            _ => table.add_row(entry, &outcome),
        };
        exit_code = exit_code.max(outcome.exit_code());
        has_program |= outcome.report().is_some();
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
    Ok(if has_program { exit_code } else { 2 })
}

fn test_entry(
    entry: &Entry,
    suite: &[Batch],
    settings: &Settings<'_>,
    status: &StatusLine,
) -> Outcome {
    let program = entry.program.as_ref().map_err(|reason| NotBuilt::Unclear(reason.clone()));
    let outcome =
        match program.and_then(|program| test_program(program, suite, settings.limit, status)) {
            Ok(report) => Outcome::Tested(report),
            Err(NotBuilt::Compile(error)) => Outcome::Tested(Report {
                result: TestResult::NotBuilt(error),
                warnings: Vec::new(),
                sources: Vec::new(),
            }),
            // One student's muddle must not stop the grades of a class.
            Err(NotBuilt::Unclear(reason)) if entry.is_found || settings.entries.len() > 1 => {
                Outcome::NothingToTest(reason)
            }
            Err(NotBuilt::Unclear(reason)) => Outcome::Error(Error::new(|language| {
                format!("{}: {}", entry.title(), reason.text(language))
            })),
            Err(NotBuilt::Trouble(error)) => Outcome::Error(error),
        };
    status.finished_one();
    let (Ok(Program::Source(submission)), Some(report)) = (&entry.program, outcome.report()) else {
        return outcome;
    };
    missing::reason(&report.missing_files(), submission).map_or(outcome, Outcome::NothingToTest)
}

fn test_program(
    program: &Program,
    suite: &[Batch],
    limit: Duration,
    status: &StatusLine,
) -> Result<Report, NotBuilt> {
    let folder = TempFolder::new()?;
    status.show(progress::building);
    let built = build::build(program, &folder)?;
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

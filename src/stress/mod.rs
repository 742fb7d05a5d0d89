//! `flota stress`: runs someone's program on the suite, and shrinks an input on which it fails.

mod build;
mod names;
mod options;
mod outcome;
mod program;
mod progress;
mod report;
mod run;
mod shrink;
mod temp_folder;
mod tester;
mod verdict;

use std::time::Duration;

use crate::support::create::create_files;
use crate::support::error::Error;
use crate::support::language::phrases;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::Command;
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::text::list;
use crate::support::{escape, json, os};
use crate::testcases::suite::{Batch, suite};
use crate::testcases::write;
use outcome::Report;
use program::Program;
use progress::StatusLine;
use temp_folder::TempFolder;
use verdict::Verdict;

pub const COMMAND: Command = Command {
    name: "stress",
    summary,
    help: include_str!("help.en.txt"),
    options: options::OPTIONS,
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
    let _signals = os::SignalGuard::new();
    let suite = suite(settings.seed);
    let language = output.language(Stream::Stdout);
    let mut code = 0;
    let names: Vec<_> =
        settings.programs.iter().map(|program| escape::name(&program.name())).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (program, name) in settings.programs.iter().zip(&names) {
        let report = match find_faults(
            program,
            &suite,
            settings.limit,
            StatusLine::new(name, output.language(Stream::Stderr)),
        ) {
            Ok(report) => report,
            // The signal takes its course when `_signals` is dropped.
            Err(_) if os::stop_signal().is_some() => return Ok(2),
            Err(error) => {
                output.report(|language| error.message(language));
                code = 2;
                continue;
            }
        };
        code = code.max(u8::from(report.verdict() != Verdict::Accepted));
        let text = match names.len() {
            _ if settings.json => json_line(&program.name().to_string_lossy(), &report),
            1 => crate::stress::report::report(name, &report, language, settings.coloured),
            _ => crate::stress::report::row(name, width, &report, language),
        };
        let written = output.write(text).and_then(|()| output.flush());
        if let Report::Failed(evidence) = &report {
            if let [Some(mut file)] = create_files(&[], [settings.save])? {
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

fn json_line(name: &str, report: &Report) -> String {
    let details = |input: &str, expected: &str, got: &[u8], traps: String| {
        let got = String::from_utf8_lossy(&got[..got.len().min(expected.len() + 4096)]);
        let [input, expected, got] = [input, expected, &got].map(json::string);
        format!(r#","input":{input},"expected":{expected},"got":{got},"traps":[{traps}]"#)
    };
    let details = match report {
        Report::Accepted { .. } => String::new(),
        Report::NotBuilt(_) => details("", "", b"", String::new()),
        Report::Failed(found) => {
            let traps = list(found.traps.iter().map(|trap| json::string(trap.name())), ",");
            details(&write::input(&found.cases), &found.expected, &found.run.stdout, traps)
        }
    };
    format!(
        r#"{{"program":{},"verdict":"{}"{details}}}"#,
        json::string(name),
        report.verdict().code()
    ) + "\n"
}

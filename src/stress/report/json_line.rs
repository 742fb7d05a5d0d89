//! The report on one program as a line of JSON.

use crate::stress::build::warning::Warning;
use crate::stress::class::rows::{Entry, Program};
use crate::stress::run::cause::Cause;
use crate::stress::run::outcome::{Evidence, Failure, Report, TestResult};
use crate::stress::run::runner::expected_output;
use crate::stress::run::score::FULL_SCORE;
use crate::support::json;
use crate::support::text::list;
use crate::testcases::write;

/// `"got"` holds at most this many bytes more than the expected output has.
const MAX_EXTRA_OUTPUT_BYTES: usize = 4096;
const MAX_MESSAGE_LINES: usize = 50;

pub fn line(entry: &Entry, report: &Report) -> String {
    let mut fields = vec![
        ("program", json::string(&entry.path.to_string_lossy())),
        ("verdict", json::string(report.verdict().code())),
    ];
    match &report.result {
        TestResult::Accepted { .. } => {}
        TestResult::NotBuilt(error) => {
            fields.extend(["input", "expected", "got"].map(|key| (key, json::string(""))));
            fields.push(("traps", strings([])));
            fields.push((
                "message",
                json::string(&list(error.lines().take(MAX_MESSAGE_LINES), "\n")),
            ));
        }
        TestResult::Failed(evidence) => fields.extend(failure_fields(entry, evidence)),
    }
    let mut warnings: Vec<_> = report.warnings.iter().map(Warning::name).collect();
    warnings.dedup();
    if !warnings.is_empty() {
        fields.push(("warnings", strings(warnings)));
    }
    let other_files = entry.files_besides(&report.sources);
    if !other_files.is_empty() {
        fields.push(("other_files", strings(other_files.iter().map(String::as_str))));
    }
    fields.push(("passed", report.points().to_string()));
    fields.push(("out_of", FULL_SCORE.to_string()));
    format!("{{{}}}\n", list(fields.iter().map(|(key, value)| format!("\"{key}\":{value}")), ","))
}

fn failure_fields(entry: &Entry, evidence: &Evidence) -> Vec<(&'static str, String)> {
    let Failure { cases, run, .. } = &evidence.failure;
    let expected = expected_output(cases);
    let got = &run.stdout[..run.stdout.len().min(expected.len() + MAX_EXTRA_OUTPUT_BYTES)];
    let mut fields = vec![
        ("input", json::string(&write::input(cases))),
        ("expected", json::string(&expected)),
        ("got", json::string(&String::from_utf8_lossy(got))),
        ("traps", strings(evidence.traps.iter().map(|trap| trap.name()))),
    ];
    if !evidence.causes.is_empty() {
        fields.push(("causes", strings(evidence.causes.iter().map(Cause::name))));
    }
    let crash_line = evidence.crash.as_ref().and_then(|crash| crash.line.as_ref());
    if let (Some(line), Ok(Program::Source(submission))) = (crash_line, &entry.program) {
        // A script needs the path at which the file lies, with whatever a platform has added.
        let file =
            submission.files.iter().find(|file| file.name == line.name).unwrap_or(&submission.main);
        fields.push(("file", json::string(&file.path.to_string_lossy())));
        fields.push(("line", line.number.to_string()));
    }
    fields
}

fn strings<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", list(items.into_iter().map(json::string), ","))
}

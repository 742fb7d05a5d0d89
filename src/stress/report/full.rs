//! The full report on one program, as its author reads it.

use std::collections::HashSet;

use crate::board::describe::{describe, more};
use crate::board::faults::find_faults;
use crate::read::case::Case;
use crate::read::error::case_label;
use crate::read::warning::warning_label;
use crate::stress::build::messages::escape_line;
use crate::stress::class::rows::Entry;
use crate::stress::report::kinds::score_details;
use crate::stress::run::cause::Cause;
use crate::stress::run::crash::describe_ending;
use crate::stress::run::outcome::{Evidence, Failure, Report, TestResult};
use crate::stress::run::runner::expected_output;
use crate::stress::run::verdict::Verdict;
use crate::support::escape;
use crate::support::language::{Language, phrases};
use crate::support::text::list;
use crate::support::wrap::wrap;
use crate::testcases::write;

/// An input with more rows than this is described, and not printed.
const MAX_PRINTED_ROWS: usize = 30;
const MAX_PRINTED_LINES: usize = 8;
const MAX_PRINTED_FAULTS: usize = 3;
const MAX_PRINTED_WARNINGS: usize = 6;

phrases! {
    pub all_right(cases: usize)
        "acierta los {cases} casos" "encerta els {cases} casos" "right on all {cases} cases"
    score_line(score: &str) "puntos: {score}" "punts: {score}" "score: {score}"
    crashed_at(place: &str) "Se ha caído en {place}:" "Ha petat a {place}:" "It crashed at {place}:"
    smallest()
        "La entrada más pequeña que lo muestra:"
        "L'entrada més petita que ho mostra:"
        "The smallest input that shows it:"
    not_smallest() "Una entrada que lo muestra:" "Una entrada que ho mostra:" "An input that shows it:"
    also_fails(verdict: &str)
        "Una entrada mucho más pequeña da {verdict}:"
        "Una entrada molt més petita dona {verdict}:"
        "A much smaller input gives {verdict}:"
    pub large_case(side: usize, cells: usize, fleet: &str)
        "lado {side}; casillas de barco: {cells}; flota: {fleet}"
        "costat {side}; caselles de vaixell: {cells}; flota: {fleet}"
        "side {side}; ship cells: {cells}; fleet: {fleet}"
    save_it()
        "(es demasiado grande para mostrarla; --save FICHERO la guarda)"
        "(és massa gran per mostrar-la; --save FITXER la desa)"
        "(too large to print; --save FILE writes it)"
    saved_in(file: &str)
        "(es demasiado grande para mostrarla; está en {file})"
        "(és massa gran per mostrar-la; és a {file})"
        "(too large to print; it is in {file})"
    expected_and_got(expected: &str, got: &str)
        "se esperaba {expected} y ha escrito {got}"
        "s'esperava {expected} i ha escrit {got}"
        "expected {expected}, got {got}"
    got_nothing(expected: &str)
        "se esperaba {expected} y no ha escrito nada"
        "s'esperava {expected} i no ha escrit res"
        "expected {expected}, got nothing"
    stderr_ends() "Así acaba su salida de error:" "Així acaba la seva sortida d'error:" "The end of its stderr:"
    not_used(files: &str) "sin usar: {files}" "sense fer servir: {files}" "not used: {files}"
    also_holds(files: &str) "también hay {files}" "també hi ha {files}" "it also holds {files}"
    pub not_always()
        "No siempre falla con esta entrada." "No sempre falla amb aquesta entrada."
        "It does not always fail on this input."
}

/// `input_file` is where the failing input is saved, if it is.
pub fn full(
    entry: &Entry,
    report: &Report,
    input_file: Option<&str>,
    language: Language,
    coloured: bool,
) -> String {
    let mut text = format!("{}: {}", entry.title(), verdict_with_name(report.verdict(), language));
    if let TestResult::Failed(evidence) = &report.result {
        if let [cause @ Cause::HugeSizes] = &evidence.causes[..] {
            text += &format!(", {}", cause.summary(language));
        }
    }
    text += &format!("\n  {}\n", score_line(&report.score_text(), language));
    match &report.result {
        TestResult::Accepted { cases } => text += &indented([all_right(*cases, language)]),
        TestResult::NotBuilt(error) => {
            text += &indented(error.lines().take(2 * MAX_PRINTED_LINES).map(escape_line));
            text.extend(error.hints.iter().map(|hint| wrap(&hint.message(language))));
        }
        TestResult::Failed(evidence) => {
            text.extend(
                score_details(&evidence.score, language)
                    .iter()
                    .map(|line| wrap(&format!("  {line}"))),
            );
            text += &describe_evidence(evidence, input_file, language, coloured);
        }
    }
    for warning in report.warnings.iter().take(MAX_PRINTED_WARNINGS) {
        text += &wrap(&format!(
            "{} ({}): {}",
            warning_label(language),
            warning.name(),
            warning.message(language)
        ));
    }
    text.extend(unused_files(entry, Some(report), language).map(|line| wrap(&line)));
    text
}

/// Names the files of a student that no program was built from.
pub fn unused_files(entry: &Entry, report: Option<&Report>, language: Language) -> Option<String> {
    let sources = report.map_or(&[][..], |report| &report.sources);
    let unused = entry.files_besides(sources).join(", ");
    let words = if sources.is_empty() { also_holds } else { not_used };
    (!unused.is_empty()).then(|| words(&unused, language))
}

fn verdict_with_name(verdict: Verdict, language: Language) -> String {
    format!("{} ({})", verdict.code(), verdict.name(language))
}

fn describe_evidence(
    evidence: &Evidence,
    input_file: Option<&str>,
    language: Language,
    coloured: bool,
) -> String {
    let failure = &evidence.failure;
    let mut text = String::new();
    let crash_line =
        evidence.crash.as_ref().and_then(|crash| Some((crash.line.as_ref()?, &crash.reason)));
    if let Some((line, reason)) = crash_line {
        text += &format!("{}\n", crashed_at(&line.place(), language));
        text += &indented([format!("{} | {}", line.number, escape_line(&line.text))]);
        text += &indented(reason.iter().map(escape_line));
    }
    let heading = if evidence.is_smallest { smallest(language) } else { not_smallest(language) };
    let advice = input_file.map_or_else(|| save_it(language), |file| saved_in(file, language));
    text += &format!("{heading}\n\n{}", input_and_output(failure, Some(advice), language));
    // The board's faults only matter if the program gave the opposite answer.
    if let Some(case) = failure.wrongly_answered() {
        let mut findings = find_faults(&case.fleet, &case.grid);
        findings.omitted += findings.faults.len().saturating_sub(MAX_PRINTED_FAULTS);
        findings.faults.truncate(MAX_PRINTED_FAULTS);
        text += &describe(&findings, &case.grid, language, coloured);
    }
    let has_answered = failure.verdict == Verdict::WrongAnswer && !failure.run.stdout.is_empty();
    if crash_line.is_none() && !has_answered {
        text += &ending_and_stderr(failure, evidence, language);
    }
    text.extend(evidence.causes.iter().map(|cause| wrap(&cause.explanation(language))));
    if !evidence.always_fails {
        text += &wrap(&not_always(language));
    }
    if let Some(other) = &evidence.other_failure {
        let heading = also_fails(&verdict_with_name(other.verdict, language), language);
        text += &format!("\n{heading}\n\n{}", input_and_output(other, None, language));
    }
    text
}

fn ending_and_stderr(failure: &Failure, evidence: &Evidence, language: Language) -> String {
    let mut text = String::new();
    if !matches!(evidence.causes[..], [Cause::ExitCode(_)]) {
        text.extend(describe_ending(failure.run.ending, language).map(|ending| wrap(&ending)));
    }
    // A sanitizer ends its report with a map of memory, which does not help a beginner.
    let lines = failure.run.stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let mut seen = HashSet::new();
    let lines: Vec<_> = lines
        .take_while(|line| !line.starts_with(b"Shadow bytes around"))
        .filter(|line| !line.is_empty() && seen.insert(*line))
        .collect();
    if !lines.is_empty() {
        text += &wrap(&stderr_ends(language));
        text += &indented(
            lines[lines.len().saturating_sub(MAX_PRINTED_LINES)..].iter().map(escape_line),
        );
    }
    text
}

fn input_and_output(failure: &Failure, advice: Option<String>, language: Language) -> String {
    let expected = expected_output(&failure.cases);
    let mut text = input(&failure.cases, advice, language) + "\n";
    // A program can print the right answers and crash afterwards.
    if failure.run.stdout != expected.as_bytes() {
        text += &(comparison(&expected, &failure.run.stdout, language) + "\n");
    }
    text
}

/// The `advice` says where to find an input that is too large to print.
fn input(cases: &[Case], advice: Option<String>, language: Language) -> String {
    if cases.iter().map(|case| case.grid.rows()).sum::<usize>() <= MAX_PRINTED_ROWS {
        return write::input(cases);
    }
    indented(describe_cases(cases, language).into_iter().chain(advice))
}

/// A line about each of the first cases, for an input that is too large to print.
pub fn describe_cases(cases: &[Case], language: Language) -> Vec<String> {
    let describe_case = |(Case { fleet, grid }, number): (&Case, u64)| {
        let about = large_case(grid.rows(), grid.ships().count(), &list(fleet, " "), language);
        format!("{}: {about}", case_label(number, language))
    };
    let mut lines: Vec<_> =
        cases.iter().zip(1..).take(MAX_PRINTED_LINES).map(describe_case).collect();
    if cases.len() > MAX_PRINTED_LINES {
        lines.push(more(cases.len() - MAX_PRINTED_LINES, language));
    }
    lines
}

/// Plain answers are shown as words. Anything else is quoted, so that every space can be seen.
fn comparison(expected: &str, got: &[u8], language: Language) -> String {
    // On Windows a CR before a line feed is forgiven, so it must not look like the mistake.
    let without_returns = String::from_utf8_lossy(got).replace("\r\n", "\n");
    let got = if cfg!(windows) { without_returns.as_bytes() } else { got };
    let is_plain = got.len().max(expected.len()) < 40
        && got.chunks(3).all(|line| line == b"SI\n" || line == b"NO\n");
    let shown = |text: &[u8]| {
        if is_plain {
            list(String::from_utf8_lossy(text).lines(), " ")
        } else {
            escape::quoted_up_to(text, 100)
        }
    };
    if got.is_empty() {
        got_nothing(&shown(expected.as_bytes()), language)
    } else {
        expected_and_got(&shown(expected.as_bytes()), &shown(got), language)
    }
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("  {line}\n")).collect()
}

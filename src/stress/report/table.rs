//! The table for several programs: a row for each, and then what is most common.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::once;

use crate::read::warning::warning_label;
use crate::stress::build::messages::escape_line;
use crate::stress::class::rows::Entry;
use crate::stress::report::full::{all_right, not_always, unused_files};
use crate::stress::run::outcome::{Evidence, Outcome, Report, TestResult};
use crate::stress::run::verdict::Verdict;
use crate::support::language::{Language, phrases};
use crate::support::text::list;
use crate::support::wrap::{MAX_LINE_WIDTH, wrap_to};
use crate::support::{escape, os};

const MAX_LISTED_CAUSES: usize = 5;
/// The verdict, the score and the gaps around them take this many columns.
const VERDICT_WIDTH: usize = 14;
const ELLIPSIS: &str = "...";

pub struct Table {
    language: Language,
    is_at_terminal: bool,
    width: usize,
    name_width: usize,
    verdicts: BTreeMap<Verdict, usize>,
    untested: usize,
    /// The students who have each cause.
    causes: BTreeMap<String, Vec<String>>,
}

phrases! {
    total(count: usize, verdicts: &str) "{count} en total: {verdicts}" "{count} en total: {verdicts}" "{count} in all: {verdicts}"
    not_tested(count: usize) "{count} sin probar" "{count} sense provar" "{count} not tested"
    commonest_causes() "Causas más frecuentes:" "Causes més freqüents:" "Commonest causes:"
    crashes_at(place: &str) "se cae en {place}" "peta a {place}" "crashes at {place}"
}

impl Table {
    pub fn new(entries: &[Entry], language: Language) -> Self {
        let terminal = os::terminal_size();
        let width = terminal.map_or(MAX_LINE_WIDTH, |(columns, _)| columns);
        let longest_name =
            entries.iter().map(|entry| columns(&entry.name).len()).max().unwrap_or(0);
        let name_width = longest_name.min(width * 2 / 5);
        Self {
            language,
            is_at_terminal: terminal.is_some(),
            width,
            name_width,
            verdicts: BTreeMap::new(),
            untested: 0,
            causes: BTreeMap::new(),
        }
    }

    /// Counts an outcome and returns its row.
    pub fn add_row(&mut self, entry: &Entry, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Tested(report) => *self.verdicts.entry(report.verdict()).or_default() += 1,
            _ => self.untested += 1,
        }
        for cause in outcome.evidence().iter().flat_map(|evidence| &evidence.causes) {
            let students = self.causes.entry(cause.summary(self.language)).or_default();
            students
                .push(if entry.number.is_empty() { &entry.name } else { &entry.number }.clone());
            students.dedup();
        }
        if !has_row(entry, outcome) {
            return String::new();
        }
        let name = shortened_in_the_middle(&entry.name, self.name_width);
        let reason = short_reason(entry, outcome, self.language);
        let score = outcome.report().map(Report::score_text).unwrap_or_default();
        let gap = " ".repeat(self.name_width - columns(&name).len());
        let start = format!("{name}{gap}  {:3}  {score:>5}  ", verdict_code(outcome));
        let room = self.width.saturating_sub(self.name_width + VERDICT_WIDTH);
        // A row with nothing to test says what to do, so it is never cut. In a file it is one line.
        match outcome {
            Outcome::NothingToTest(_) if self.is_at_terminal => {
                wrap_to(&(start + &reason), self.width)
            }
            Outcome::NothingToTest(_) => format!("{start}{reason}\n"),
            _ => format!("{start}{}\n", shortened(&reason, room)),
        }
    }

    pub fn summary(&self) -> String {
        let language = self.language;
        let mut counts: Vec<_> = self
            .verdicts
            .iter()
            .map(|(verdict, count)| format!("{count} {}", verdict.code()))
            .collect();
        if self.untested > 0 {
            counts.push(not_tested(self.untested, language));
        }
        let all = self.verdicts.values().sum::<usize>() + self.untested;
        let mut text =
            format!("\n{}", wrap_to(&total(all, &counts.join(", "), language), self.width));
        let counted = self.causes.iter().map(|(cause, students)| (Reverse(students.len()), cause));
        let mut causes: Vec<_> = counted.filter(|(count, _)| count.0 > 1).collect();
        causes.sort_unstable();
        if !causes.is_empty() {
            text += &wrap_to(&commonest_causes(language), self.width);
        }
        for (Reverse(count), cause) in causes.into_iter().take(MAX_LISTED_CAUSES) {
            text += &wrap_to(&format!("{count:4}  {cause}"), self.width);
        }
        text
    }
}

/// An error about a file that the user named has no row, because its message says everything.
pub fn has_row(entry: &Entry, outcome: &Outcome) -> bool {
    entry.is_found || !matches!(outcome, Outcome::Error(_))
}

/// Besides the judge's verdicts, `N/A` means that there was nothing to test, and `ERR` that
/// `flota` could not test it.
pub fn verdict_code(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Tested(report) => report.verdict().code(),
        Outcome::NothingToTest(_) => "N/A",
        Outcome::Error(_) => "ERR",
    }
}

/// Why an entry has its verdict, in one line that is safe to print.
pub fn short_reason(entry: &Entry, outcome: &Outcome, language: Language) -> String {
    let unused = unused_files(entry, outcome.report(), language);
    list(once(cause(entry, outcome, language)).chain(unused), "; ")
}

fn cause(entry: &Entry, outcome: &Outcome, language: Language) -> String {
    let report = match outcome {
        Outcome::Tested(report) => report,
        Outcome::NothingToTest(reason) => return reason.text(language),
        Outcome::Error(error) => {
            let message = error.message(language);
            let names = [escape::name(&entry.path), entry.title()];
            let reason = names.iter().find_map(|name| message.strip_prefix(&format!("{name}: ")));
            return reason.unwrap_or(&message).to_owned();
        }
    };
    match &report.result {
        TestResult::Accepted { cases } if report.warnings.is_empty() => all_right(*cases, language),
        TestResult::Accepted { .. } => {
            format!(
                "{}: {}",
                warning_label(language),
                list(report.warnings.iter().map(|warning| warning.summary(language)), ", ")
            )
        }
        TestResult::NotBuilt(error) if !error.hints.is_empty() => error.hints[0].message(language),
        TestResult::NotBuilt(error) => {
            let line = error
                .lines()
                .find(|line| line.to_lowercase().contains("error") || line.contains("undefined"));
            // The path of the file would leave no room for the error itself.
            let without_path =
                line.map(|line| line.split_once("error: ").map_or(line, |(_, message)| message));
            without_path.map_or_else(|| Verdict::Compilation.name(language), escape_line)
        }
        TestResult::Failed(evidence) => failure_reason(evidence, language),
    }
}

fn failure_reason(evidence: &Evidence, language: Language) -> String {
    let mut reasons: Vec<_> = evidence.causes.iter().map(|cause| cause.summary(language)).collect();
    if let Some(line) = evidence.crash.as_ref().and_then(|crash| crash.line.as_ref()) {
        let file = escape::file_name(&line.name);
        reasons.push(crashes_at(&format!("{file}:{}", line.number), language));
    }
    match reasons[..] {
        [] if !evidence.always_fails => not_always(language),
        [] => evidence.failure.verdict.name(language),
        _ => reasons.join("; "),
    }
}

/// What each column of the screen shows of a text: a character with its combining marks.
fn columns(text: &str) -> Vec<String> {
    let mut columns: Vec<String> = Vec::new();
    for character in text.chars() {
        match columns.last_mut() {
            Some(last) if escape::is_combining_mark(character) => last.push(character),
            _ => columns.push(character.into()),
        }
    }
    columns
}

fn shortened(text: &str, width: usize) -> String {
    let columns = columns(text);
    if columns.len() <= width {
        return text.to_owned();
    }
    let dots = &ELLIPSIS[..width.min(ELLIPSIS.len())];
    columns[..width - dots.len()].concat() + dots
}

/// Both ends of a name are kept, because either may be what tells it from the others.
fn shortened_in_the_middle(name: &str, width: usize) -> String {
    let columns = columns(name);
    if columns.len() <= width {
        return name.to_owned();
    }
    shortened(name, width - width / 3) + &columns[columns.len() - width / 3..].concat()
}

//! The files that a run leaves: the failing input, the table as CSV, the grades and the reports.

use std::path::PathBuf;

use crate::stress::class::rows::Entry;
use crate::stress::options::Settings;
use crate::stress::report::folder::ReportFolder;
use crate::stress::report::full::{self, describe_cases};
use crate::stress::report::table::{has_row, short_reason, verdict_code};
use crate::stress::run::cause::Cause;
use crate::stress::run::outcome::Outcome;
use crate::stress::run::score::FULL_SCORE;
use crate::support::create::{NewFile, create_files, finish_files_under};
use crate::support::error::Error;
use crate::support::language::{Language, phrases};
use crate::support::output::Output;
use crate::support::text::list;
use crate::support::{escape, os};
use crate::testcases::write;

/// A spreadsheet holds at most 32,767 characters in a cell.
const MAX_CELL_BYTES: usize = 32_000;

pub struct ClassFiles<'a> {
    language: Language,
    outputs: &'a [PathBuf],
    save: Option<NewFile>,
    /// The file of `--save` is put in place only if an input has failed.
    has_failing_input: bool,
    csv: Option<NewFile>,
    grades: Option<NewFile>,
    reports: Option<ReportFolder>,
}

phrases! {
    grades_header(points: usize)
        "nombre\tveredicto\tpuntos (de {points})\tcausa\tnúmero"
        "nom\tveredicte\tpunts (de {points})\tcausa\tnúmero"
        "name\tverdict\tscore (of {points})\tcause\tnumber"
    old_grades_kept(name: &str)
        "el fichero de notas anterior era distinto, y se ha guardado como {name}"
        "el fitxer de notes anterior era diferent, i s'ha desat com a {name}"
        "the earlier file of grades was different, and has been kept as {name}"
}

impl<'a> ClassFiles<'a> {
    /// A file that cannot be written is found out here, before any program is tested.
    pub fn open(settings: &'a Settings<'a>, language: Language) -> Result<Self, Error> {
        let [save, mut csv, mut grades] =
            create_files(&settings.inputs, [settings.save, settings.csv, settings.grades])?;
        // Without a byte order mark, Excel does not know the encoding.
        if let Some(csv) = &mut csv {
            csv.write("\u{feff}name,program,verdict,cause,input\r\n")?;
        }
        if let Some(grades) = &mut grades {
            grades.write(utf16(&format!("\u{feff}{}\r\n", grades_header(FULL_SCORE, language))))?;
        }
        let outputs = &settings.outputs.files;
        let reports =
            settings.reports.map(|path| ReportFolder::open(path, settings)).transpose()?;
        Ok(Self { language, outputs, save, has_failing_input: false, csv, grades, reports })
    }

    pub fn add(&mut self, entry: &Entry, outcome: &Outcome) -> Result<(), Error> {
        let language = self.language;
        let input = outcome.evidence().map(|evidence| write::input(&evidence.failure.cases));
        if let (Some(save), Some(input)) = (&mut self.save, &input) {
            save.write(input)?;
            self.has_failing_input = true;
        }
        if let Some(csv) = &mut self.csv {
            csv.write(csv_row(entry, outcome, language))?;
        }
        if let (Some(grades), true) = (&mut self.grades, has_row(entry, outcome)) {
            // The score is a plain number, because a spreadsheet would take 3/15 for a date.
            let score =
                outcome.report().map(|report| report.points().to_string()).unwrap_or_default();
            let fields = [
                &entry.name,
                verdict_code(outcome),
                &score,
                &short_reason(entry, outcome, language),
                &escape::name(&entry.number),
            ];
            grades.write(utf16(&(list(fields.map(csv_field), "\t") + "\r\n")))?;
        }
        let Some(reports) = &self.reports else { return Ok(()) };
        let text = |input_file: &str| match outcome {
            Outcome::Tested(report) => full::full(entry, report, Some(input_file), language, false),
            _ => format!("{}: {}\n", entry.name, short_reason(entry, outcome, language)),
        };
        reports.add(entry, text, input.as_deref())
    }

    /// Until this is called, no file has changed. A teacher may have written in the old grades or
    /// reports, so those are kept if they differ, and the `output` says where.
    pub fn finish(mut self, signals: &os::SignalGuard, output: &Output) -> Result<(), Error> {
        let lock = self.reports.as_ref().map(ReportFolder::lock).transpose()?;
        let save = self.save.filter(|_| self.has_failing_input);
        let old = self.grades.as_mut().map(|grades| grades.copy_of_old(self.outputs));
        let (copy, name) = old.transpose()?.flatten().unzip();
        finish_files_under(signals, [copy, save, self.csv, self.grades].into_iter().flatten())?;
        if let Some(name) = name {
            output.report(|language| old_grades_kept(&escape::name(&name), language));
        }
        let moved = self.reports.map_or(Ok(None), ReportFolder::finish)?;
        drop(lock);
        if let Some(moved) = moved {
            output.report(|language| moved.text(language));
        }
        Ok(())
    }
}

/// UTF-16 with tabs is the one kind of text that Excel splits into columns in every locale.
fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn csv_row(entry: &Entry, outcome: &Outcome, language: Language) -> String {
    let mut cause = short_reason(entry, outcome, language);
    let mut input = String::new();
    if let Some(evidence) = outcome.evidence() {
        if !evidence.causes.is_empty() {
            cause += &format!(" ({})", list(evidence.causes.iter().map(Cause::name), ", "));
        }
        input = write::input(&evidence.failure.cases);
        if input.len() > MAX_CELL_BYTES {
            input = describe_cases(&evidence.failure.cases, language).join("\n");
        }
    }
    let fields = [&entry.name, &escape::name(&entry.path), verdict_code(outcome), &cause, &input];
    list(fields.map(csv_field), ",") + "\r\n"
}

/// Quotes a field as RFC 4180 says. A spreadsheet would take text that starts with one of four
/// signs for a formula, so that text gets an apostrophe in front.
fn csv_field(text: &str) -> String {
    let apostrophe = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\n', '\r']) {
        format!("\"{apostrophe}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{apostrophe}{text}")
    }
}

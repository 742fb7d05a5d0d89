//! The files that a run leaves: the failing input, the table as CSV, the grades and the reports.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;

use crate::stress::class::find::{Entry, first_free_name};
use crate::stress::options::Settings;
use crate::stress::report::full::{self, describe_cases};
use crate::stress::report::table::{has_row, short_reason, verdict_code};
use crate::stress::run::cause::Cause;
use crate::stress::run::outcome::{KINDS_OF_BOARD, Outcome};
use crate::support::create::{NewFile, create_files, finish_files};
use crate::support::error::{Error, FileAction};
use crate::support::escape;
use crate::support::language::{Language, phrases};
use crate::support::text::list;
use crate::testcases::write;

/// A spreadsheet holds at most 32,767 characters in a cell.
const MAX_CELL_BYTES: usize = 32_000;
const MAX_FILE_NAME_BYTES: usize = 120;
/// Windows takes a file with one of these names, perhaps with a digit after it, for a device.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct ClassFiles<'a> {
    settings: &'a Settings<'a>,
    language: Language,
    /// This is put in place only if an input has failed.
    save: Option<NewFile>,
    csv: Option<NewFile>,
    grades: Option<NewFile>,
    /// The names that reports have taken, in lower case, since some systems ignore the case.
    report_names: HashSet<String>,
}

phrases! {
    grades_header(kinds: usize)
        "nombre\tveredicto\tpuntos (de {kinds})\tcausa"
        "nom\tveredicte\tpunts (de {kinds})\tcausa"
        "name\tverdict\tscore (of {kinds})\tcause"
}

impl<'a> ClassFiles<'a> {
    /// A file that cannot be written is found out here, before any program is tested.
    pub fn open(settings: &'a Settings<'a>, language: Language) -> Result<Self, Error> {
        if let Some(folder) = settings.reports {
            fs::create_dir_all(folder)
                .map_err(|error| Error::at_path(folder, FileAction::Write, &error))?;
        }
        let [save, mut csv, mut grades] =
            create_files(&settings.inputs, [settings.save, settings.csv, settings.grades])?;
        // Without a byte order mark, Excel does not know the encoding.
        if let Some(csv) = &mut csv {
            csv.write("\u{feff}name,program,verdict,cause,input\r\n")?;
        }
        if let Some(grades) = &mut grades {
            grades.write(utf16(&format!(
                "\u{feff}{}\r\n",
                grades_header(KINDS_OF_BOARD, language)
            )))?;
        }
        Ok(Self { settings, language, save, csv, grades, report_names: HashSet::new() })
    }

    pub fn add(&mut self, entry: &Entry, outcome: &Outcome) -> Result<(), Error> {
        let language = self.language;
        let input = outcome.evidence().map(|evidence| write::input(&evidence.failure.cases));
        if let (Some(save), Some(input)) = (&mut self.save, &input) {
            save.write(input)?;
            finish_files(self.save.take())?;
        }
        if let Some(csv) = &mut self.csv {
            csv.write(csv_row(entry, outcome, language))?;
        }
        if let (Some(grades), true) = (&mut self.grades, has_row(entry, outcome)) {
            // The score is a plain number, because a spreadsheet would take 3/15 for a date.
            let score = outcome.report().map(|report| report.score.to_string()).unwrap_or_default();
            let fields = [
                &entry.name,
                verdict_code(outcome),
                &score,
                &short_reason(entry, outcome, language),
            ];
            grades.write(utf16(&(list(fields.map(csv_field), "\t") + "\r\n")))?;
        }
        let Some(folder) = self.settings.reports else { return Ok(()) };
        let name = self.new_report_name(&entry.name);
        let text = match outcome {
            Outcome::Tested(report) => full::full(&entry.title(), report, language, false),
            _ => format!("{}: {}\n", entry.name, short_reason(entry, outcome, language)),
        };
        let [report_path, input_path] =
            ["txt", "in"].map(|ending| folder.join(format!("{name}.{ending}")));
        // A link from an earlier time could lead out of the folder, and an old input would mislead.
        for path in [&report_path, &input_path] {
            if path.is_symlink() || (input.is_none() && *path == input_path) {
                let _ = fs::remove_file(path);
            }
        }
        write_file(&self.settings.inputs, report_path.as_os_str(), &text)?;
        input.map_or(Ok(()), |input| {
            write_file(&self.settings.inputs, input_path.as_os_str(), &input)
        })
    }

    pub fn finish(self) -> Result<(), Error> {
        finish_files(self.csv.into_iter().chain(self.grades))
    }

    /// A name that is safe for a file on every system, and that no other report has.
    fn new_report_name(&mut self, student: &str) -> String {
        let mut safe = String::new();
        for character in student.chars() {
            let is_safe = character.is_alphanumeric()
                || !character.is_ascii()
                || " -_(),".contains(character);
            if safe.len() < MAX_FILE_NAME_BYTES {
                safe.push(if is_safe { character } else { '_' });
            }
        }
        let letters =
            safe.trim().trim_end_matches(|last: char| last.is_ascii_digit()).to_lowercase();
        if DEVICE_NAMES.contains(&letters.as_str()) || safe.starts_with(['-', ' ']) {
            safe.insert(0, '_');
        }
        first_free_name(&safe, |name| self.report_names.insert(name.to_lowercase()))
    }
}

fn write_file(inputs: &[OsString], path: &OsStr, text: &str) -> Result<(), Error> {
    let [mut file] = create_files(inputs, [Some(path)])?;
    file.iter_mut().try_for_each(|file| file.write(text))?;
    finish_files(file)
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

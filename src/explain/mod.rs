//! `flota explain`: each verdict with its reasons.

mod json_line;

use std::ffi::OsStr;
use std::mem;

use crate::bare::reading::{BareBoard, Reading};
use crate::board::describe::{describe, inventory};
use crate::board::faults::find_faults;
use crate::inputs::options::{FLEET, Format, IN_PROGRESS, MANY, SHIP, WATER};
use crate::inputs::{Boards, for_each_file};
use crate::read::case::Case;
use crate::read::error::case_label;
use crate::support::colour::{COLOR, use_colour};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, Message, out_of, phrases};
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::command::{Command, help_files};
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::wrap::wrap;

const CASE: CliOption = CliOption::with_value("--case");
const WRONG: CliOption = CliOption::flag("--wrong");
const JSON: CliOption = CliOption::flag("--json");

pub const COMMAND: Command = Command {
    name: "explain",
    summary,
    help: help_files!(),
    options: &[JSON, IN_PROGRESS, CASE, COLOR, FLEET, SHIP, WATER, MANY, WRONG],
    suggested_for: &[],
    run,
};

phrases! {
    summary()
        "dice por qué un tablero es incorrecto, con un dibujo"
        "diu per què un tauler és incorrecte, amb un dibuix"
        "say why a board is wrong, with a picture"
    wrong_count(count: &str)
        "Tableros con NO: {count}" "Taulers amb NO: {count}" "Boards that are NO: {count}"
    no_such_case(name: &str, wanted: u64, count: u64)
        "{name}: no existe el caso {wanted}; solo hay {count}"
        "{name}: el cas {wanted} no existeix; només n'hi ha {count}"
        "{name}: there is no case {wanted}, only {count}"
}

struct Explainer<'a> {
    output: &'a Output,
    language: Language,
    is_json: bool,
    coloured: bool,
    /// If this is given, it is the only case that is shown, and no file is read past it.
    only_case: Option<u64>,
    has_several_files: bool,
    /// The number of the latest case in the current file.
    case_number: u64,
    /// The heading of the current file, until its first case has been printed.
    heading: String,
    has_printed: bool,
    only_wrong: bool,
    cases_judged: u64,
    wrong_cases: u64,
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let paths = arguments.input_files()?;
    let mut explainer = Explainer {
        output,
        language: output.language(Stream::Stdout),
        is_json: arguments.has(JSON),
        coloured: use_colour(arguments)?,
        only_case: arguments.number(CASE, 1..=u64::MAX)?,
        has_several_files: paths.len() > 1,
        case_number: 0,
        heading: String::new(),
        has_printed: false,
        only_wrong: arguments.has(WRONG),
        cases_judged: 0,
        wrong_cases: 0,
    };
    let format = Format::from_arguments(arguments)?;
    for_each_file(&paths, &format, output, |path, boards| explainer.explain_file(path, boards))?;
    if explainer.only_wrong {
        explainer.print_count()?;
    }
    Ok(0)
}

impl Explainer<'_> {
    fn explain_file(&mut self, path: &OsStr, boards: Boards<'_>) -> Result<(), Error> {
        let name = escape::input_name(path);
        self.case_number = 0;
        if self.has_several_files {
            self.heading = format!("==> {name} <==\n");
        }
        match boards {
            Boards::Cases(mut reader) => {
                let mut case = Case::default();
                while !self.is_done() && reader.read(&mut case)? {
                    self.explain_case(path, &case, None)?;
                }
                if !self.is_done() {
                    self.output.warn(reader.finish()?)?;
                }
            }
            Boards::Bare(mut reader, fleet) => {
                while !self.is_done() {
                    let Some(BareBoard { grid, reading }) = reader.read(self.output)? else {
                        break;
                    };
                    self.explain_case(path, &Case { fleet: fleet.to_vec(), grid }, Some(&reading))?;
                }
            }
        }
        match self.only_case {
            Some(wanted) if !self.is_done() => {
                Err(Error::new(|language| no_such_case(&name, wanted, self.case_number, language)))
            }
            _ => Ok(()),
        }
    }

    fn is_done(&self) -> bool {
        self.only_case == Some(self.case_number)
    }

    /// With `--json` the count goes to stderr, so that every line of stdout is still a case.
    fn print_count(&self) -> Result<(), Error> {
        let count = Message::new(|language| {
            wrong_count(&out_of(self.wrong_cases, self.cases_judged, language), language)
        });
        if self.is_json {
            return self.output.warn(Some(count));
        }
        let gap = if self.has_printed { "\n" } else { "" };
        self.output.write(format!("{gap}{}\n", count.text(self.language)))
    }

    /// Only a bare board has a `reading`.
    fn explain_case(
        &mut self,
        path: &OsStr,
        case: &Case,
        reading: Option<&Reading>,
    ) -> Result<(), Error> {
        self.case_number += 1;
        if self.only_case.is_some() && !self.is_done() {
            return Ok(());
        }
        let findings = find_faults(&case.fleet, &case.grid);
        self.cases_judged += 1;
        self.wrong_cases += u64::from(!findings.is_valid());
        if self.only_wrong && findings.is_valid() {
            return Ok(());
        }
        if self.is_json {
            let file = self.has_several_files.then_some(path);
            return self.output.write(json_line::line(self.case_number, &findings, file, reading));
        }
        let language = self.language;
        let gap = if self.has_printed { "\n" } else { "" };
        let heading = mem::take(&mut self.heading);
        let verdict = if findings.is_valid() { "SI" } else { "NO" };
        self.has_printed = true;
        self.output.write_each([
            format!("{gap}{heading}{}: {verdict}\n", case_label(self.case_number, language)),
            reading
                .map(|reading| wrap(&format!("  {}", reading.describe(language))))
                .unwrap_or_default(),
            inventory(&case.fleet, &findings, language),
            describe(&findings, &case.grid, language, self.coloured),
        ])
    }
}

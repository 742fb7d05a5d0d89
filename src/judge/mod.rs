//! The filter: cases in, verdicts out.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use crate::bare::BareReader;
use crate::bare::reading::{BareBoard, Reading};
use crate::board::verdict::Judge;
use crate::inputs::options::{FLEET, Format, IN_PROGRESS, MANY, SHIP, WATER};
use crate::inputs::{Boards, for_each_file};
use crate::read::case::Case;
use crate::read::fast::threads::{self, Threads};
use crate::read::reader::CaseReader;
use crate::support::error::Error;
use crate::support::language::{Message, phrases};
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::options::environment::variable;
use crate::support::options::error::number_between;
use crate::support::output::Output;
use crate::support::text::parse_number;
use crate::support::{escape, os};

pub const COMMAND: Command = Command {
    name: "",
    summary: |_| String::new(),
    help: help_files!(),
    options: &[FLEET, IN_PROGRESS, SHIP, WATER, MANY],
    suggested_for: &[],
    run,
};

const MAX_THREADS: usize = 64;
const MAX_REMEMBERED_READINGS: usize = 30;

phrases! {
    waiting_for_cases(keys: &str)
        "escribe los casos; acaba con 0 o con {keys} (ayuda: flota help)"
        "escriu els casos; acaba amb 0 o amb {keys} (ajuda: flota help)"
        "waiting for cases; end with 0 or {keys} (for help: flota help)"
    waiting_for_a_board(keys: &str)
        "escribe el tablero; acaba con {keys} en una línea nueva"
        "escriu el tauler; acaba amb {keys} en una línia nova"
        "waiting for a board; end with {keys} on a new line"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let paths = arguments.input_files()?;
    let format = Format::from_arguments(arguments)?;
    let threads = threads_variable()?;
    if paths.iter().any(|path| path == "-") && io::stdin().is_terminal() {
        output.report(|language| match format {
            Format::Judge(_) => waiting_for_cases(os::END_OF_INPUT_KEYS, language),
            Format::Bare { .. } => waiting_for_a_board(os::END_OF_INPUT_KEYS, language),
        });
    }
    for_each_file(&paths, &format, output, |path, boards| match boards {
        Boards::Cases(reader) => judge_cases(*reader, threads, output),
        Boards::Bare(mut reader, fleet) => judge_bare_boards(&mut reader, fleet, path, output),
    })?;
    Ok(0)
}

fn judge_cases(mut reader: CaseReader<'_>, threads: Threads, output: &Output) -> Result<(), Error> {
    // This is a shortcut for large files. The loop below judges whatever it leaves.
    threads::judge(&mut reader, threads, |verdicts| {
        output.write_each(verdicts.iter().map(|&is_valid| verdict_line(is_valid)))
    })?;
    let mut case = Case::default();
    let mut judge = Judge::default();
    while reader.read(&mut case)? {
        output.write(verdict_line(judge.is_valid(&mut case.fleet, &mut case.grid)))?;
    }
    output.warn(reader.finish()?)
}

/// A board that has been misread is nearly always a `NO`. So with a `NO`, the user is shown how the
/// board was read, unless it was a plain grid or the same reading has already been shown.
fn judge_bare_boards(
    reader: &mut BareReader<'_>,
    fleet: &[u32],
    path: &OsStr,
    output: &Output,
) -> Result<(), Error> {
    let mut fleet = fleet.to_vec();
    let mut judge = Judge::default();
    let mut shown: Vec<Reading> = Vec::new();
    while let Some(BareBoard { mut grid, reading }) = reader.read(output)? {
        let is_valid = judge.is_valid(&mut fleet, &mut grid);
        output.write(verdict_line(is_valid))?;
        if !is_valid && !reading.is_plain() && !shown.iter().any(|shown| reading.is_like(shown)) {
            output.warn(Some(Message::new(|language| {
                let place = format!("{}:{}", escape::input_name(path), reading.first_line);
                format!("{place}: {}; {}", reading.describe(language), reading.advice(language))
            })))?;
            shown.truncate(MAX_REMEMBERED_READINGS);
            shown.push(reading);
        }
    }
    Ok(())
}

fn verdict_line(is_valid: bool) -> &'static [u8; 3] {
    [b"NO\n", b"SI\n"][usize::from(is_valid)]
}

fn threads_variable() -> Result<Threads, Error> {
    let expected = |language| number_between("1", &MAX_THREADS.to_string(), language);
    let count = variable("FLOTA_THREADS", expected, |text| parse_number(text, 1..=MAX_THREADS))?;
    Ok(Threads::new(count))
}

//! `flota generate`: test data whose answers are known from how it was built.

use std::iter::once;
use std::ops::RangeInclusive;

use crate::board::grid::Grid;
use crate::inputs::options::{FLEET, fleet_option};
use crate::read::case::MAX_SIDE;
use crate::read::limits::MAX_JUDGE_SIDE;
use crate::support::create::{NewFile, OUTPUT, create_files, finish_files, output_path};
use crate::support::error::Error;
use crate::support::language::phrases;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::command::{Command, help_files};
use crate::support::options::numbers::SEED;
use crate::support::output::Output;
use crate::support::random::{Random, new_seed};
use crate::support::text::parse_number;
use crate::testcases::generator::Generator;
use crate::testcases::plan::{self, Kind};
use crate::testcases::suite::{Batch, DEFAULT_SEED, long_suite, suite};
use crate::testcases::write;

const CASES: CliOption = CliOption::with_value("--cases");
const SIDE: CliOption = CliOption::with_value("--side");
const KIND: CliOption = CliOption::with_value("--kind");
const ANSWERS: CliOption = CliOption::with_value("--answers");

pub const COMMAND: Command = Command {
    name: "generate",
    summary,
    help: help_files!(),
    options: &[CASES, SEED, SIDE, FLEET, KIND, ANSWERS, OUTPUT],
    suggested_for: &[],
    run,
};

const DEFAULT_CASES: u64 = 100;

#[derive(Clone, Copy)]
enum KindChoice {
    Mixed,
    Only(Kind),
    Suite,
    LongSuite,
}

const KINDS: [(&str, KindChoice); 8] = [
    ("mixed", KindChoice::Mixed),
    ("valid", KindChoice::Only(Kind::Valid)),
    ("bent", KindChoice::Only(Kind::Bent)),
    ("touching", KindChoice::Only(Kind::Touching)),
    ("missing", KindChoice::Only(Kind::Missing)),
    ("extra", KindChoice::Only(Kind::Extra)),
    ("suite", KindChoice::Suite),
    ("long-suite", KindChoice::LongSuite),
];

phrases! {
    summary()
        "crea casos de prueba y sus respuestas"
        "crea casos de prova i les seves respostes"
        "make test data and its answers"
    stdout_is_taken()
        "--answers - necesita -o FICHERO, porque los casos ya van a la salida estándar"
        "--answers - necessita -o FITXER, perquè els casos ja van a la sortida estàndard"
        "--answers - needs -o FILE, because the cases already go to stdout"
    does_not_go_with(option: &str, other: &str)
        "{option} no se puede usar con {other}"
        "{option} no es pot fer servir amb {other}"
        "{option} does not go with {other}"
    seed_is(seed: u64) "semilla {seed}" "llavor {seed}" "seed {seed}"
    side_or_range()
        "un lado entre 1 y 4096, o un intervalo como 1-128"
        "un costat entre 1 i 4096, o un interval com ara 1-128"
        "a side from 1 to 4096, or a range such as 1-128"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    arguments.allow_operands(0)?;
    match arguments.choice(KIND, &KINDS)?.unwrap_or(KindChoice::Mixed) {
        KindChoice::Mixed => write_random_cases(None, arguments, output)?,
        KindChoice::Only(kind) => write_random_cases(Some(kind), arguments, output)?,
        KindChoice::Suite => write_suite(suite, arguments)?,
        KindChoice::LongSuite => write_suite(long_suite, arguments)?,
    }
    Ok(0)
}

/// With no `kind`, the cases are of all kinds.
fn write_random_cases(
    kind: Option<Kind>,
    arguments: &Arguments,
    output: &Output,
) -> Result<(), Error> {
    let count = arguments.number(CASES, 0..=u64::MAX)?.unwrap_or(DEFAULT_CASES);
    let given_seed = arguments.seed()?;
    let sides = arguments.value(SIDE, side_or_range, parse_sides)?.unwrap_or(1..=MAX_JUDGE_SIDE);
    let fleet = fleet_option(arguments)?;
    let generator = Generator::new(fleet.as_deref(), sides, kind)
        .map_err(|error| Error::new(|language| error.message(language)))?;
    let mut writer = CaseWriter::open(arguments)?;
    let seed = given_seed.unwrap_or_else(new_seed);
    if given_seed.is_none() {
        output.report(|language| seed_is(seed, language));
    }
    let mut random = Random::new(seed);
    let mut plans = Vec::new();
    for _ in 0..count {
        if plans.is_empty() {
            plans = plan::shuffled(kind, &mut random);
        }
        let built = generator.make(plans.remove(0), &mut random);
        writer.write(&built.fleet, built.layout.grid(), built.valid)?;
    }
    writer.finish()
}

/// Writes all the batches of a suite as one input.
fn write_suite(make_suite: fn(u64) -> Vec<Batch>, arguments: &Arguments) -> Result<(), Error> {
    if let Some(option) = arguments.first_of(&[CASES, SIDE, FLEET]) {
        let kind = arguments.raw(KIND).unwrap_or_default().to_string_lossy();
        let other = format!("{} {kind}", KIND.name);
        return Err(Error::usage(|language| does_not_go_with(option.name, &other, language)));
    }
    let batches = make_suite(arguments.seed()?.unwrap_or(DEFAULT_SEED));
    let mut writer = CaseWriter::open(arguments)?;
    for batch in batches {
        for (case, is_valid) in batch.cases.iter().zip(batch.answers) {
            writer.write(&case.fleet, &case.grid, is_valid)?;
        }
    }
    writer.finish()
}

/// Reads a side such as `10`, or a range such as `1-128`.
fn parse_sides(text: &str) -> Option<RangeInclusive<usize>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let low = parse_number(low, 1..=MAX_SIDE as usize)?;
    Some(low..=parse_number(high, low..=MAX_SIDE as usize)?)
}

struct CaseWriter {
    cases: NewFile,
    answers: Option<NewFile>,
}

impl CaseWriter {
    fn open(arguments: &Arguments) -> Result<Self, Error> {
        let cases_path = output_path(arguments);
        let answers_go_to_stdout = arguments.raw(ANSWERS).is_some_and(|path| path == "-");
        if answers_go_to_stdout && cases_path.is_none() {
            return Err(Error::usage(stdout_is_taken));
        }
        let answers_path = arguments.raw(ANSWERS).filter(|_| !answers_go_to_stdout);
        let [cases, answers] = create_files(&[], [cases_path, answers_path])?;
        let answers = answers.or_else(|| answers_go_to_stdout.then(NewFile::stdout));
        Ok(Self { cases: cases.unwrap_or_else(NewFile::stdout), answers })
    }

    fn write(&mut self, fleet: &[u32], grid: &Grid, is_valid: bool) -> Result<(), Error> {
        for piece in write::pieces(fleet, grid) {
            self.cases.write(piece)?;
        }
        self.answers.as_mut().map_or(Ok(()), |answers| answers.write(write::answer(is_valid)))
    }

    fn finish(mut self) -> Result<(), Error> {
        self.cases.write(write::CLOSING)?;
        finish_files(once(self.cases).chain(self.answers))
    }
}

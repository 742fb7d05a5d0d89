//! `flota generate`: test data whose answers are known from how it was built.

use crate::board::grid::Grid;
use crate::support::error::{Error, ErrorDetails};
use crate::support::files::{self, OutputFile};
use crate::support::output::Output;
use crate::support::random::{Random, new_seed};
use crate::testcases::generator::Generator;
pub use crate::testcases::plan::Kind;
use crate::testcases::suite::{DEFAULT_SEED, suite};
use crate::testcases::{plan, write};
use std::ffi::OsStr;
use std::ops::RangeInclusive;

pub struct Settings<'a> {
    pub cases: u64,
    /// With none, one is picked and reported.
    pub seed: Option<u64>,
    pub sides: RangeInclusive<usize>,
    pub fleet: Option<Vec<u32>>,
    /// `None` mixes all kinds.
    pub kind: Option<Kind>,
    pub output: Option<&'a OsStr>,
    pub answers: Option<&'a OsStr>,
}

pub fn run(settings: &Settings<'_>, output: &Output) -> Result<(), Error> {
    let generator =
        Generator::new(settings.fleet.as_deref(), settings.sides.clone(), settings.kind);
    let generator = generator.map_err(ErrorDetails::GenerateError)?;
    let mut answers = open(settings, output)?;
    let seed = settings.seed.unwrap_or_else(new_seed);
    if settings.seed.is_none() {
        output.report(output.languages.stderr.seed(seed));
    }
    let mut random = Random::new(seed);
    let mut plans = Vec::new();
    for _ in 0..settings.cases {
        if plans.is_empty() {
            plans = plan::shuffled(settings.kind, &mut random);
        }
        let built = generator.make(plans.remove(0), &mut random);
        write_case(&built.fleet, built.layout.grid(), built.valid, output, &mut answers)?;
    }
    close(output, answers)
}

/// The cases of `flota stress`, as one input.
pub fn run_suite(settings: &Settings<'_>, output: &Output) -> Result<(), Error> {
    let mut answers = open(settings, output)?;
    for batch in suite(settings.seed.unwrap_or(DEFAULT_SEED)) {
        for (case, valid) in batch.cases.iter().zip(batch.answers) {
            write_case(&case.fleet, &case.grid, valid, output, &mut answers)?;
        }
    }
    close(output, answers)
}

/// Returns the file for the answers.
fn open(settings: &Settings<'_>, output: &Output) -> Result<Option<OutputFile>, Error> {
    let [diverted, answers] = files::create(&[], [settings.output, settings.answers])?;
    output.divert(diverted);
    Ok(answers)
}

fn write_case(
    fleet: &[u32],
    grid: &Grid,
    valid: bool,
    output: &Output,
    answers: &mut Option<OutputFile>,
) -> Result<(), Error> {
    output.write_each(write::pieces(fleet, grid))?;
    answers.as_mut().map_or(Ok(()), |answers| answers.write(write::answer(valid)))
}

fn close(output: &Output, mut answers: Option<OutputFile>) -> Result<(), Error> {
    output.write(write::CLOSING)?;
    answers.as_mut().map_or(Ok(()), OutputFile::flush)
}

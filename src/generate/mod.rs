//! `flota generate`: test data whose answers are known from how it was built.


use crate::board::grid::Grid;
use crate::support::error::{Error, Failure};
use crate::support::files::{NamedFile, self};
use crate::support::output::Output;
use crate::support::random::{Random, fresh_seed};
use crate::testcases::generator::Maker;
use crate::testcases::suite::{DEFAULT_SEED, suite};
use crate::testcases::{plan, write};
use std::ffi::OsStr;
use std::ops::RangeInclusive;
pub use crate::testcases::plan::Kind;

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

pub fn run(settings: &Settings<'_>, output: &Output) -> Result<(), Failure> {
    let maker = Maker::new(settings.fleet.as_deref(), settings.sides.clone(), settings.kind);
    let maker = maker.map_err(Error::Unfit)?;
    let mut answers = open(settings, output)?;
    let seed = settings.seed.unwrap_or_else(fresh_seed);
    if settings.seed.is_none() {
        output.report(output.languages.stderr.seed(seed));
    }
    let mut random = Random::new(seed);
    let mut deck = Vec::new();
    for _ in 0..settings.cases {
        if deck.is_empty() {
            deck = plan::shuffled(settings.kind, &mut random);
        }
        let built = maker.make(deck.remove(0), &mut random);
        write_case(&built.fleet, built.layout.grid(), built.valid, output, &mut answers)?;
    }
    close(output, answers)
}

/// The cases of `flota stress`, as one input.
pub fn run_suite(settings: &Settings<'_>, output: &Output) -> Result<(), Failure> {
    let mut answers = open(settings, output)?;
    for batch in suite(settings.seed.unwrap_or(DEFAULT_SEED)) {
        for (case, valid) in batch.cases.iter().zip(batch.answers) {
            write_case(&case.fleet, &case.grid, valid, output, &mut answers)?;
        }
    }
    close(output, answers)
}

/// Returns the file for the answers.
fn open(settings: &Settings<'_>, output: &Output) -> Result<Option<NamedFile>, Failure> {
    let [diverted, answers] = files::create(&[], [settings.output, settings.answers])?;
    output.divert(diverted);
    Ok(answers)
}

fn write_case(
    fleet: &[u32],
    grid: &Grid,
    valid: bool,
    output: &Output,
    answers: &mut Option<NamedFile>,
) -> Result<(), Failure> {
    output.write_each(write::pieces(fleet, grid))?;
    answers.as_mut().map_or(Ok(()), |answers| answers.write(write::answer(valid)))
}

fn close(output: &Output, mut answers: Option<NamedFile>) -> Result<(), Failure> {
    output.write(write::CLOSING)?;
    answers.as_mut().map_or(Ok(()), NamedFile::flush)
}

//! `flota generate`: test data whose answers are known from how it was built.

use crate::failure::{Error, Failure};
use crate::random::{Random, fresh_seed};
use crate::rules::cell::Cell;
use crate::show::text::list;
use crate::system::files::{self, NamedFile};
use crate::system::output::Output;
use crate::testdata::deck;
pub use crate::testdata::deck::Kind;
use crate::testdata::draft::Built;
use crate::testdata::maker::Maker;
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

pub fn run(settings: &Settings<'_>, output: &Output) -> Result<(), Failure> {
    let maker = Maker::new(settings.fleet.as_deref(), settings.sides.clone(), settings.kind);
    let maker = maker.map_err(Error::Unfit)?;
    let [diverted, mut answers] = files::create(&[], [settings.output, settings.answers])?;
    output.divert(diverted);
    let seed = settings.seed.unwrap_or_else(fresh_seed);
    if settings.seed.is_none() {
        output.report(output.languages.stderr.seed(seed));
    }
    let mut random = Random::new(seed);
    let mut deck = Vec::new();
    for _ in 0..settings.cases {
        if deck.is_empty() {
            deck = deck::shuffled(settings.kind, &mut random);
        }
        let built = maker.make(deck.remove(0), &mut random);
        write_case(&built, output)?;
        if let Some(answers) = &mut answers {
            answers.write(if built.valid { "SI\n" } else { "NO\n" })?;
        }
    }
    output.write("0\n")?;
    answers.as_mut().map_or(Ok(()), NamedFile::flush)
}

fn write_case(Built { fleet, layout, .. }: &Built, output: &Output) -> Result<(), Failure> {
    let (side, grid) = (layout.side(), layout.grid());
    output.write(format!("{}\n{}\n{side}\n", fleet.len(), list(fleet, " ")))?;
    let mut line = vec![b' '; 2 * side];
    line[2 * side - 1] = b'\n';
    for row in 0..side {
        for column in 0..side {
            line[2 * column] = b'0' + u8::from(grid.get(Cell { row, column }));
        }
        output.write(&line)?;
    }
    Ok(())
}

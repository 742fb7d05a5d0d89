//! The score: how much of the problem a program that has failed has solved.
//!
//! Every such program takes the same tests, whatever its failure was:
//!
//! - Each of 13 kinds of small board is worth a point, which is shared among its `pairs`. Each
//!   board is run alone, so keeping data from one case to the next costs nothing here.
//! - One point is for several cases in one input.
//! - The last point is for AC, so none of these programs gets it.
//!
//! Only the answers matter here, and not their form or the way in which a run ends.

use std::iter::zip;
use std::slice;
use std::time::Duration;

use crate::read::case::Case;
use crate::stress::run::pairs::pairs;
use crate::stress::run::runner::{Runner, is_valid};
use crate::stress::run::verdict::{Ending, READINGS};
use crate::support::error::Error;
use crate::testcases::suite::{Batch, Trap};

pub const FULL_SCORE: usize = 15;
/// A point is counted in this many parts, so that 1, 2, 3 or 4 pairs can share it exactly.
const PARTS_OF_A_POINT: usize = 12;

#[derive(Default)]
pub struct Score {
    pub pairs: usize,
    pub right_pairs: usize,
    /// The parts of a point that the right pairs have earned.
    parts: usize,
    /// The kinds in which a board of the suite itself got no right answer. Twins do not count here.
    pub missed: Vec<Trap>,
    pub answers_several_cases: bool,
}

impl Score {
    pub fn points(&self) -> usize {
        self.parts / PARTS_OF_A_POINT + usize::from(self.answers_several_cases)
    }
}

pub fn score(runner: &Runner<'_>, suite: &[Batch]) -> Result<Score, Error> {
    // A check of memory would stop a program that a judge lets go on to its answer.
    let unchecked = runner.build_unchecked()?;
    let mut scorer = Scorer { runner: *runner, quickest: None, has_timed_out: false };
    scorer.runner.built = unchecked.as_ref().unwrap_or(runner.built);
    let mut score = Score::default();
    for batch in suite.iter().filter(|batch| batch.trap.is_small()) {
        if batch.trap == Trap::WrongThenRight {
            score.answers_several_cases = scorer.right_readings(&batch.cases)?.contains(&true);
            continue;
        }
        let pairs = pairs(batch);
        score.pairs += pairs.len();
        for [case, twin] in &pairs {
            let readings = scorer.right_readings(slice::from_ref(case))?;
            if !readings.contains(&true) {
                score.missed.push(batch.trap);
                continue;
            }
            // Both must be read in one way, or `Valid (SI/NO): NO` would pass for either answer.
            let twin_readings = scorer.right_readings(slice::from_ref(twin))?;
            if zip(readings, twin_readings).any(|(one, other)| one && other) {
                score.right_pairs += 1;
                score.parts += PARTS_OF_A_POINT / pairs.len();
            }
        }
    }
    score.missed.dedup();
    Ok(score)
}

struct Scorer<'a> {
    runner: Runner<'a>,
    /// The time of the quickest run that was not out of time.
    quickest: Option<Duration>,
    has_timed_out: bool,
}

impl Scorer<'_> {
    /// Runs the cases, and says of each reading whether it starts with the right answers.
    ///
    /// A hang must not cost minutes. So a run is stopped once it has answered, and the first
    /// time-out makes the limit short.
    fn right_readings(&mut self, cases: &[Case]) -> Result<[bool; READINGS], Error> {
        let mut runner = self.runner;
        if self.has_timed_out {
            runner = runner.with_short_time(self.quickest);
        }
        runner.limits.answers = Some(cases.len());
        let mut run = runner.run(cases)?;
        if run.ending == Ending::OutOfTime && self.quickest.is_some() {
            // This program has been quick before, so a busy machine may have stalled it.
            run = runner.alone().run(cases)?;
        }
        if run.ending == Ending::OutOfTime {
            self.has_timed_out = true;
        } else {
            self.quickest = Some(self.quickest.unwrap_or(run.time).min(run.time));
        }
        let expected: Vec<bool> = cases.iter().map(is_valid).collect();
        Ok(run.readings().map(|answers| answers.starts_with(&expected)))
    }
}

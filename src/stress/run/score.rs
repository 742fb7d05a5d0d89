//! The score: how much of the problem a program that has failed has solved.
//!
//! Every such program takes the same tests, whatever its failure was:
//!
//! - Each of 13 kinds of board is worth a point, which is shared among its `pairs`. Each board is
//!   run alone, so keeping data from one case to the next costs nothing here.
//! - One point is for getting the same pairs right again when they all come in one input.
//! - The last point is for AC, so none of these programs gets it.
//!
//! Only the answers matter here, and not their form or the way in which a run ends. They are found
//! by comparing two outputs, as `answers` explains.

use std::slice;
use std::time::Duration;

use crate::read::case::Case;
use crate::stress::run::answers::{Readings, finished_lines};
use crate::stress::run::pairs::{Kind, Pair, pairs_by_kind};
use crate::stress::run::runner::{Runner, is_valid};
use crate::stress::run::verdict::{Ending, Run};
use crate::support::error::Error;

pub const FULL_SCORE: usize = 15;
/// A point is counted in this many parts, so that 1, 2, 4 or 6 pairs can share it exactly.
const PARTS_OF_A_POINT: usize = 12;

#[derive(Default)]
pub struct Score {
    pub pairs: usize,
    pub right_pairs: usize,
    /// The parts of a point that the right pairs have earned.
    parts: usize,
    /// The kinds in which a pair was lost.
    pub missed: Vec<Kind>,
    pub answers_several_cases: bool,
}

impl Score {
    pub fn points(&self) -> usize {
        self.parts / PARTS_OF_A_POINT + usize::from(self.answers_several_cases)
    }
}

pub fn score(runner: &Runner<'_>) -> Result<Score, Error> {
    let built = runner.build_for_score()?;
    let mut runner = *runner;
    runner.built = &built;
    let mut scorer =
        Scorer { runner, quickest: None, has_reached_a_limit: false, right_output: None };
    let mut score = Score::default();
    let mut right_pairs = Vec::new();
    for (kind, pairs) in pairs_by_kind() {
        for pair in &pairs {
            if scorer.is_right(pair)? {
                score.parts += PARTS_OF_A_POINT / pairs.len();
                right_pairs.push(pair.clone());
            } else if !score.missed.contains(&kind) {
                score.missed.push(kind);
            }
        }
        score.pairs += pairs.len();
    }
    score.right_pairs = right_pairs.len();
    score.answers_several_cases =
        !right_pairs.is_empty() && scorer.are_right_together(right_pairs)?;
    Ok(score)
}

struct Scorer<'a> {
    runner: Runner<'a>,
    /// The time of the quickest run that has ended by itself or has given its answers.
    quickest: Option<Duration>,
    /// Whether a run has gone on until it reached the limit of time or of output.
    has_reached_a_limit: bool,
    /// What the program printed for the right board of the last pair that it got right.
    right_output: Option<Vec<u8>>,
}

/// What the runs on two inputs have shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Comparison {
    ToldApart,
    NotToldApart,
    /// They were not told apart, but a run was out of time.
    Unfinished,
}

impl Scorer<'_> {
    /// A program that never ends must not cost minutes. So it gets a short time for later pairs, and
    /// is stopped when it has printed what is already known to be its answer to a right board.
    fn is_right(&mut self, Pair { right, wrong }: &Pair) -> Result<bool, Error> {
        let known = self.right_output.clone();
        let is_known = |output: &[u8]| known.as_deref() == Some(output);
        let mut runner = self.runner;
        if self.has_reached_a_limit {
            runner = runner.with_short_time(self.quickest);
            runner.limits.has_answered = Some(&is_known);
        }
        self.tells_apart(runner, slice::from_ref(right), slice::from_ref(wrong))
    }

    /// One input has each right board before its wrong one, and the other has it after. So each
    /// case of the one has the opposite answer to the case at the same place in the other.
    fn are_right_together(&mut self, pairs: Vec<Pair>) -> Result<bool, Error> {
        let mut right_first = Vec::new();
        let mut wrong_first = Vec::new();
        for Pair { right, wrong } in pairs {
            right_first.extend([right.clone(), wrong.clone()]);
            wrong_first.extend([wrong, right]);
        }
        self.tells_apart(self.runner, &right_first, &wrong_first)
    }

    /// The cases of `one` input start with a right board, and the `other` has the opposite answers.
    fn tells_apart(
        &mut self,
        runner: Runner<'_>,
        one: &[Case],
        other: &[Case],
    ) -> Result<bool, Error> {
        let mut comparison = self.compare(runner, one, other)?;
        if comparison == Comparison::Unfinished && self.quickest.is_some() {
            // This program has been quick before, so a busy machine may have stalled it.
            comparison = self.compare(runner.alone(), one, other)?;
        }
        Ok(comparison == Comparison::ToldApart)
    }

    /// The second run is stopped when its finished lines differ from the first as they should. A
    /// banner or a prompt is the same in both, so it stops nothing.
    fn compare(
        &mut self,
        runner: Runner<'_>,
        one: &[Case],
        other: &[Case],
    ) -> Result<Comparison, Error> {
        let expected: Vec<bool> = one.iter().map(is_valid).collect();
        let first = self.run(runner, one)?;
        let readings = Readings::of(&first.stdout);
        let mut is_out_of_time = first.ending == Ending::OutOfTime;
        // Without a SI for its right board, the program cannot pass.
        if readings.have_si() {
            let differs = |output: &[u8]| readings.differ_by(&expected, &Readings::of(output));
            let has_answered = |output: &[u8]| differs(finished_lines(output));
            let mut runner = runner;
            runner.limits.has_answered = Some(&has_answered);
            let second = self.run(runner, other)?;
            if differs(&second.stdout) {
                self.right_output = Some(first.stdout);
                return Ok(Comparison::ToldApart);
            }
            is_out_of_time |= second.ending == Ending::OutOfTime;
        }
        Ok(if is_out_of_time { Comparison::Unfinished } else { Comparison::NotToldApart })
    }

    fn run(&mut self, runner: Runner<'_>, cases: &[Case]) -> Result<Run, Error> {
        let run = runner.run(cases)?;
        match run.ending {
            Ending::OutOfTime | Ending::TooMuchOutput => self.has_reached_a_limit = true,
            Ending::Exited(_) | Ending::Signal(_) | Ending::Answered => {
                self.quickest = Some(self.quickest.unwrap_or(run.time).min(run.time));
            }
        }
        Ok(run)
    }
}

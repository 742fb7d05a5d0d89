//! The score: how much of the problem a program that has failed has solved.
//!
//! Each trap with small boards is one kind of board, and all the other cases are one more. A kind
//! counts if the program answers its cases rightly, and also tells them from their twins:
//!
//! ```text
//! # . .      # . .      # . .
//! . # .      . . .      . # .
//! . . .      . . .      . . .
//! 1 1: NO    1: SI      1: NO
//! the case   mended     spoilt again
//! ```
//!
//! The last two have the same fleet, so a program that does not look at the board gets no kind.
//! Only the answers matter here. Whatever else a judge would refuse costs one point in all.

use std::time::Duration;

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::components::components;
use crate::read::case::Case;
use crate::read::limits::MAX_JUDGE_SHIPS;
use crate::stress::run::runner::{Runner, is_valid};
use crate::stress::run::verdict::{Ending, Run};
use crate::support::error::Error;
use crate::support::random::Random;
use crate::testcases::suite::{Batch, Trap};

pub const KINDS_OF_BOARD: usize = Trap::SMALL + 1;
/// A batch of large boards gets this many times the short limit.
const LARGE_BOARD_TIME_FACTOR: u32 = 8;

#[derive(Default)]
pub struct Score {
    /// The kinds that were missed, each as the trap that showed it.
    pub missed: Vec<Trap>,
    /// Whether a run had the right answers and was refused all the same.
    pub has_wrong_form: bool,
}

impl Score {
    pub fn points(&self) -> usize {
        (KINDS_OF_BOARD - self.missed.len()).saturating_sub(usize::from(self.has_wrong_form))
    }
}

pub struct Scorer<'a> {
    pub runner: Runner<'a>,
    /// After a time-out, each run gets only this long, so that a hang does not cost minutes.
    pub short_time: Duration,
    pub has_timed_out: bool,
    /// Whether a time-out must repeat to count. It need not if the program has never ended in time.
    pub confirms_time_outs: bool,
    pub score: Score,
}

impl Scorer<'_> {
    /// `known` says, for each batch that has been run, whether its answers were right.
    pub fn score(mut self, suite: &[Batch], known: &[Option<bool>]) -> Result<Score, Error> {
        for (index, (batch, known)) in suite.iter().zip(known).enumerate() {
            let is_small = index < Trap::SMALL;
            let missed = self.score.missed.len();
            let is_right = match *known {
                Some(false) => false,
                _ if is_small => self.answers_rightly(&with_twins(batch), 1)?,
                // The last kind needs one of the others, because it has no twins.
                _ if missed == Trap::SMALL => false,
                Some(true) => true,
                None if missed > 0 && batch.trap.is_safety_net() => true,
                None => self.answers_rightly(&batch.cases, LARGE_BOARD_TIME_FACTOR)?,
            };
            if !is_right {
                self.score.missed.push(batch.trap);
                if !is_small {
                    break;
                }
            }
        }
        Ok(self.score)
    }

    fn answers_rightly(&mut self, cases: &[Case], time_factor: u32) -> Result<bool, Error> {
        let mut runner = self.runner;
        if self.has_timed_out {
            runner.limits.time = runner.limits.time.min(time_factor * self.short_time);
        }
        let mut run = runner.run(cases)?;
        let answers: Vec<bool> = cases.iter().map(is_valid).collect();
        if run.ending == Ending::OutOfTime
            && self.confirms_time_outs
            && !has_answers(&run, &answers)
        {
            run = runner.alone().run(cases)?;
        }
        self.has_timed_out |= run.ending == Ending::OutOfTime;
        let is_right = has_answers(&run, &answers);
        self.score.has_wrong_form |= is_right && !runner.accepts(cases, &run);
        Ok(is_right)
    }
}

/// Whether the output starts with these answers, in any spelling and among any prompts.
pub fn has_answers(run: &Run, expected: &[bool]) -> bool {
    let printed = String::from_utf8_lossy(&run.stdout);
    let respelt = run.respelt();
    let answer =
        |word: &str| ["NO", "SI"].iter().position(|answer| *answer == word).map(|at| at == 1);
    let words = |text| str::split(text, |mark: char| !mark.is_alphabetic()).filter_map(answer);
    let joined =
        |text: &str| Vec::from_iter((0..text.len()).filter_map(|at| answer(text.get(at..at + 2)?)));
    // A prompt may hold "no" or "si" too, and answers may have nothing between them.
    let last_words = respelt.lines().filter_map(|line| words(line).next_back());
    let readings =
        [joined(&printed), joined(&respelt), words(&respelt).collect(), last_words.collect()];
    readings.iter().any(|answers| answers.starts_with(expected))
}

/// The order within each group is random, so that the answers follow no pattern.
fn with_twins(batch: &Batch) -> Vec<Case> {
    let mut random = Random::new(0);
    let mut cases = Vec::new();
    for (case, &is_right) in batch.cases.iter().zip(&batch.answers) {
        let right = if is_right { case.clone() } else { mended(case) };
        let members = [spoilt(&right), (!is_right).then(|| case.clone()), Some(right)];
        let mut group: Vec<Case> = members.into_iter().flatten().collect();
        random.shuffle(&mut group);
        cases.append(&mut group);
    }
    cases
}

/// Removes each cell that has a ship at one of its corners, and declares the ships that are left.
fn mended(case: &Case) -> Case {
    let mut grid = case.grid.clone();
    for cell in case.grid.ships().collect::<Vec<_>>().into_iter().rev() {
        let touches = grid.around(cell, CORNERS).any(|near| grid.get(near));
        grid.set(cell, !touches);
    }
    if grid.ships().next().is_none() {
        grid.set(Cell::default(), true);
    }
    let ships = components(&grid);
    ships.iter().skip(MAX_JUDGE_SHIPS).flatten().for_each(|&cell| grid.set(cell, false));
    let mut fleet: Vec<u32> =
        ships.iter().take(MAX_JUDGE_SHIPS).map(|ship| ship.len() as u32).collect();
    fleet.sort_unstable();
    Case { fleet, grid }
}

/// Adds a ship of one cell at a corner of another, if there is room. That breaks the rule about
/// contacts and the fleet at once, so a program that has only one of the two checks still sees it.
/// A board of one cell loses its ship instead.
fn spoilt(right: &Case) -> Option<Case> {
    let mut grid = right.grid.clone();
    if grid.rows() == 1 {
        grid.set(Cell::default(), false);
    } else {
        let mut corners = right.grid.ships().flat_map(|cell| right.grid.around(cell, CORNERS));
        let apart = corners.find(|&cell| !grid.around(cell, SIDES).any(|near| grid.get(near)))?;
        grid.set(apart, true);
    }
    Some(Case { fleet: right.fleet.clone(), grid })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testcases::suite::{DEFAULT_SEED, long_suite};

    #[test]
    fn a_mended_case_is_right_and_a_spoilt_one_is_wrong() {
        let suite = long_suite(DEFAULT_SEED);
        for batch in &suite[..Trap::SMALL] {
            let right: Vec<_> = batch.cases.iter().map(mended).collect();
            let wrong: Vec<_> = right.iter().filter_map(spoilt).collect();
            assert!(right.iter().all(is_valid) && !wrong.iter().any(is_valid), "{right:?}");
            assert!(!wrong.is_empty(), "{} has no twins", batch.trap.name());
        }
    }
}

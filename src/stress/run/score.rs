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
//! the case   fixed      spoilt again
//! ```
//!
//! The last two have the same fleet, so a program that does not look at the board gets no kind.
//! Only the answers matter here. Whatever else a judge would refuse costs one point in all.
//!
//! A program that carries something from one case to the next would miss every kind for that one
//! slip. So it pays for the slip in the two kinds that are about several cases, and each kind that
//! it has missed gets a second chance on a few cases that are run alone.

use std::time::Duration;

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::components::components;
use crate::read::case::Case;
use crate::read::limits::MAX_JUDGE_SHIPS;
use crate::stress::run::runner::{Runner, is_valid};
use crate::stress::run::verdict::{Ending, Run, Verdict};
use crate::support::error::Error;
use crate::support::random::Random;
use crate::testcases::suite::{Batch, Trap};

pub const KINDS_OF_BOARD: usize = Trap::SMALL.len() + 1;
/// A batch of large boards gets this many times the short limit.
const LARGE_BOARD_TIME_FACTOR: u32 = 8;
/// This many cases are run alone, which is about as many runs as the rest of a test takes. A kind
/// that fails shows a second mistake, and so adds a few.
const CASES_ALONE: usize = 36;
const CASES_FOR_EACH_FAILURE: usize = 2;

/// Each kind is given as the trap that showed it.
#[derive(Default)]
pub struct Score {
    pub missed: Vec<Trap>,
    /// The kinds that were missed because an answer depends on the cases before it.
    pub missed_in_sequence: Vec<Trap>,
    /// Whether a run had the right answers and was refused all the same.
    pub has_wrong_form: bool,
}

impl Score {
    pub fn points(&self) -> usize {
        let lost = self.missed.len() + self.missed_in_sequence.len();
        KINDS_OF_BOARD.saturating_sub(lost + usize::from(self.has_wrong_form))
    }
}

/// A batch of the suite, and the program's run on it if there was one.
pub struct Trial<'a> {
    pub batch: &'a Batch,
    pub run: Option<Run>,
    pub verdict: Verdict,
}

/// After a time-out, each run gets only `short_time`, so that a hang does not cost minutes. A
/// program `needs_several_cases` if its smallest failing input has more than one.
pub fn score(
    runner: &Runner<'_>,
    trials: &[Trial<'_>],
    short_time: Duration,
    needs_several_cases: bool,
) -> Result<Score, Error> {
    let has_verdict = |verdict| trials.iter().any(|trial| trial.verdict == verdict);
    // A crash may have come from a check of memory, so those batches are run again without it.
    let unchecked = if has_verdict(Verdict::Crash) { runner.build_unchecked()? } else { None };
    let confirms_time_outs = trials[0].verdict != Verdict::TimeLimit;
    let mut scorer = Scorer {
        runner: *runner,
        is_unchecked: unchecked.is_some(),
        // A time-out that is not run again could be a slow start, so it gets twice the time.
        short_time: if confirms_time_outs { short_time } else { 2 * short_time },
        has_timed_out: has_verdict(Verdict::TimeLimit),
        confirms_time_outs,
        has_refused_right_answers: false,
    };
    scorer.runner.built = unchecked.as_ref().unwrap_or(runner.built);
    let mut missed = scorer.missed_kinds(trials)?;
    // A kind that has failed and yet gets its point had the right answers in a wrong form.
    let is_forgiven = |trial: &Trial<'_>| {
        let trap = trial.batch.trap;
        trial.verdict != Verdict::Accepted
            && (trial.has_right_answers() || trap.is_small() && !missed.contains(&trap))
    };
    let is_form_to_blame = missed.is_empty() || trials.iter().any(is_forgiven);

    let mut missed_in_sequence = Vec::new();
    if !scorer.has_timed_out
        && (needs_several_cases || missed.len() > 2 && scorer.changes_its_answers(trials)?)
    {
        let missed_alone = scorer.missed_alone(trials, &missed)?;
        missed_in_sequence = kinds_lost_for_the_slip(&missed, &missed_alone);
        missed = missed_alone;
    }
    let has_wrong_form = is_form_to_blame || scorer.has_refused_right_answers;
    Ok(Score { missed, missed_in_sequence, has_wrong_form })
}

/// A slip that has spoilt a small kind costs the missed kinds that are about several cases. If it
/// has spoilt none, or no such kind was missed, it costs only the last kind that was missed.
fn kinds_lost_for_the_slip(missed: &[Trap], missed_alone: &[Trap]) -> Vec<Trap> {
    let has_spoilt_a_small_kind =
        missed.iter().any(|trap| trap.is_small() && !missed_alone.contains(trap));
    let has_several_cases = |trap: &Trap| *trap == Trap::WrongThenRight || !trap.is_small();
    if has_spoilt_a_small_kind && missed.iter().any(has_several_cases) {
        missed.iter().copied().filter(has_several_cases).collect()
    } else {
        missed.last().copied().into_iter().collect()
    }
}

impl Trial<'_> {
    fn has_right_answers(&self) -> bool {
        self.run.as_ref().is_some_and(|run| has_answers(run, &self.batch.answers))
    }

    /// The cases up to the first one that did not get its answer.
    fn right_start(&self) -> &[Case] {
        let Batch { cases, answers, .. } = self.batch;
        let readings = self.run.iter().flat_map(readings).filter(|read| read.len() <= cases.len());
        let count = |read: Vec<bool>| read.iter().zip(answers).take_while(|(a, b)| a == b).count();
        &cases[..readings.map(count).max().unwrap_or(0)]
    }
}

struct Scorer<'a> {
    runner: Runner<'a>,
    /// Whether the program has been built again, without the checks of memory.
    is_unchecked: bool,
    short_time: Duration,
    has_timed_out: bool,
    /// Whether a time-out must repeat to count. It need not if the program has never ended in time.
    confirms_time_outs: bool,
    has_refused_right_answers: bool,
}

impl Scorer<'_> {
    fn missed_kinds(&mut self, trials: &[Trial<'_>]) -> Result<Vec<Trap>, Error> {
        let mut missed = Vec::new();
        for trial @ Trial { batch, .. } in trials {
            let is_known =
                trial.run.is_some() && !(self.is_unchecked && trial.verdict == Verdict::Crash);
            let is_right = match is_known.then(|| trial.has_right_answers()) {
                Some(false) => false,
                _ if batch.trap.is_small() => self.answers_rightly(&with_twins(batch), 1)?,
                // The last kind needs one of the others, because it has no twins.
                _ if missed.len() == Trap::SMALL.len() => false,
                Some(true) => true,
                None if !missed.is_empty() && batch.trap.is_safety_net() => true,
                None => self.answers_rightly(&batch.cases, LARGE_BOARD_TIME_FACTOR)?,
            };
            if !is_right {
                missed.push(batch.trap);
                if !batch.trap.is_small() {
                    break;
                }
            }
        }
        Ok(missed)
    }

    /// Runs the cases that have already got their answers again, twice over, in one input. A program
    /// that takes each case on its own cannot fail that, whatever other mistakes it has.
    fn changes_its_answers(&mut self, trials: &[Trial<'_>]) -> Result<bool, Error> {
        let small = trials.iter().filter(|trial| trial.batch.trap.is_small());
        let cases: Vec<Case> = small.flat_map(Trial::right_start).cloned().collect();
        let has_both_answers = cases.iter().any(is_valid) && !cases.iter().all(is_valid);
        Ok(has_both_answers
            && !self.answers_rightly(&[&cases[..], &cases].concat(), 1)?
            && !self.has_timed_out)
    }

    /// Those of the `missed` kinds that are missed too when each case is run alone. The batches take
    /// turns, so the runs that one no longer needs go to the others.
    fn missed_alone(&mut self, trials: &[Trial<'_>], missed: &[Trap]) -> Result<Vec<Trap>, Error> {
        let mut turns = Vec::new();
        for trial in trials.iter().rev() {
            let trap = trial.batch.trap;
            if trap.is_safety_net() || trap == Trap::SmallAfterLarge {
                continue;
            }
            let is_its_kind = |kind: &&Trap| **kind == trap || !kind.is_small() && !trap.is_small();
            let Some(&kind) = missed.iter().find(is_its_kind) else { continue };
            turns.extend(
                cases_to_run_alone(trial)
                    .into_iter()
                    .zip(0..)
                    .map(|(case, turn)| (turn, kind, case)),
            );
        }
        turns.sort_by_key(|(turn, ..)| *turn);
        let (mut failed, mut runs) = (Vec::new(), 0);
        for (_, kind, case) in turns {
            if runs < CASES_ALONE + CASES_FOR_EACH_FAILURE * failed.len() && !failed.contains(&kind)
            {
                runs += 1;
                if !self.answers_rightly(&[case], LARGE_BOARD_TIME_FACTOR)? {
                    failed.push(kind);
                }
            }
        }
        Ok(missed.iter().copied().filter(|kind| failed.contains(kind)).collect())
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
        self.has_refused_right_answers |= is_right && !runner.accepts(cases, &run);
        Ok(is_right)
    }
}

/// The cases of a batch that have not got their answers yet. They are taken from the end, where the
/// boards are largest. But if the very first case has failed, no slip caused that, so it goes first.
fn cases_to_run_alone(trial: &Trial<'_>) -> Vec<Case> {
    let Batch { trap, cases: all, .. } = trial.batch;
    let right = trial.right_start().len();
    let mut cases: Vec<Case> = all[right..].iter().rev().cloned().collect();
    if right == 0 {
        cases.rotate_right(1);
    }
    if trap.is_small() {
        // A kind needs both a right and a wrong board, so the third case is a twin.
        let last = &all[all.len() - 1];
        cases.truncate(2);
        cases.extend(if is_valid(last) { spoilt(last) } else { Some(fixed(last)) });
        cases.extend(with_twins(trial.batch).into_iter().rev().step_by(4));
    }
    cases
}

/// Whether the output starts with these answers, in any spelling and among any prompts.
fn has_answers(run: &Run, expected: &[bool]) -> bool {
    readings(run).iter().any(|answers| answers.starts_with(expected))
}

/// The ways to read the answers in an output. A prompt may hold "no" or "si" too, and answers may
/// have nothing between them.
fn readings(run: &Run) -> [Vec<bool>; 4] {
    let printed = String::from_utf8_lossy(&run.stdout);
    let respelt = run.respelt();
    let answer =
        |word: &str| ["NO", "SI"].iter().position(|answer| *answer == word).map(|at| at == 1);
    let words = |text| str::split(text, |mark: char| !mark.is_alphabetic()).filter_map(answer);
    let joined =
        |text: &str| Vec::from_iter((0..text.len()).filter_map(|at| answer(text.get(at..at + 2)?)));
    let last_words = respelt.lines().filter_map(|line| words(line).next_back());
    [joined(&printed), joined(&respelt), words(&respelt).collect(), last_words.collect()]
}

/// The order within each group is random, so that the answers follow no pattern.
fn with_twins(batch: &Batch) -> Vec<Case> {
    let mut random = Random::new(0);
    let mut cases = Vec::new();
    for (case, &is_right) in batch.cases.iter().zip(&batch.answers) {
        let right = if is_right { case.clone() } else { fixed(case) };
        let members = [spoilt(&right), (!is_right).then(|| case.clone()), Some(right)];
        let mut group: Vec<Case> = members.into_iter().flatten().collect();
        random.shuffle(&mut group);
        cases.append(&mut group);
    }
    cases
}

/// Removes each cell that has a ship at one of its corners, and declares the ships that are left.
fn fixed(case: &Case) -> Case {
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
    fn a_fixed_case_is_right_and_a_spoilt_one_is_wrong() {
        let suite = long_suite(DEFAULT_SEED);
        let small = &suite[..Trap::SMALL.len()];
        assert!(small.iter().map(|batch| batch.trap).eq(Trap::SMALL));
        for batch in small {
            let right: Vec<_> = batch.cases.iter().map(fixed).collect();
            let wrong: Vec<_> = right.iter().filter_map(spoilt).collect();
            assert!(right.iter().all(is_valid) && !wrong.iter().any(is_valid), "{right:?}");
            assert!(!wrong.is_empty(), "{} has no twins", batch.trap.name());
        }
    }
}

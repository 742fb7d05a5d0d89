//! Runs a program on the suite and, if it fails, finds the smallest input that shows it.

use super::build::Launcher;
use super::outcome::{Evidence, Report, failing_case};
use super::progress::StatusLine;
use super::shrink::shrink;
use super::temp_folder::TempFolder;
use super::verdict::{KnownMistake, Run, Verdict};
use crate::board::verdict::Judge;
use crate::read::case::Case;
use crate::support::error::{Error, FileAction};
use crate::testcases::suite::{Batch, Trap};
use crate::testcases::write;
use std::fs::File;
use std::time::{Duration, Instant};

/// Shrinking goes on for both this long and this many runs, but never past the last.
const MIN_SHRINK_TIME: Duration = Duration::from_millis(2500);
const MIN_SHRINK_RUNS: usize = 150;
const MAX_SHRINK_TIME: Duration = Duration::from_secs(18);

struct Tester<'a> {
    launcher: &'a Launcher,
    temp_folder: &'a TempFolder,
    limit: Duration,
    progress: &'a StatusLine,
}

pub fn test_program(
    launcher: &Launcher,
    temp_folder: &TempFolder,
    suite: &[Batch],
    limit: Duration,
    progress: &StatusLine,
) -> Result<Report, Error> {
    let tester = Tester { launcher, temp_folder, limit, progress };
    let mut failures = Vec::new();
    let mut quickest = limit / 25;
    let mut slowest = Duration::ZERO;
    for (index, batch) in suite.iter().enumerate() {
        // Random cases add nothing to a named trap that has failed.
        if batch.trap == Trap::Random && !failures.is_empty() {
            continue;
        }
        progress.testing(index + 1, suite.len());
        let expected = write::answers(batch.answers.iter().copied());
        let start = Instant::now();
        let run = tester.run(&write::input(&batch.cases), limit, false)?;
        let taken = start.elapsed();
        quickest = quickest.min(taken);
        let verdict = run.verdict(&expected);
        if verdict != Verdict::TimeLimit {
            slowest = slowest.max(taken);
        }
        if verdict != Verdict::Accepted {
            failures.push((
                verdict,
                failing_case(&batch.cases, &expected, &run).grid.rows(),
                batch,
                run,
            ));
        }
        // Each more would take the whole limit again.
        if verdict == Verdict::TimeLimit {
            break;
        }
    }
    let mut traps: Vec<_> = failures.iter().map(|(_, _, batch, _)| batch.trap).collect();
    traps.dedup();
    let Some(&(verdict, ..)) = failures.first() else {
        return Ok(Report::Accepted { cases: suite.iter().map(|batch| batch.cases.len()).sum() });
    };
    // Start from the smallest board, and from sizes that the judge surely has.
    let start = failures.iter().min_by_key(|(other, side, batch, _)| {
        (*other != verdict, batch.trap == Trap::HugeSizes, *side)
    });
    let (_, _, batch, run) = start.unwrap_or(&failures[0]);
    // A smaller input that takes much longer than the others is taken to run for ever.
    let usual = if verdict == Verdict::TimeLimit { quickest } else { slowest };
    let hurried =
        Tester { limit: (5 * usual).max(Duration::from_millis(250)).min(limit), ..tester };
    let mut evidence = hurried.shrink(verdict, &batch.cases, run)?;
    if !tester.confirm(&mut evidence)? && verdict == Verdict::TimeLimit {
        // It was only slow on that, so the input that took the whole limit stands.
        evidence = Evidence {
            is_smallest: false,
            ..self::evidence(verdict, batch.cases.clone(), run.clone())
        };
    }
    hurried.diagnose(&mut evidence)?;
    Ok(Report::Failed(Box::new(Evidence { traps, ..evidence })))
}

fn expected(cases: &[Case]) -> String {
    write::answers(
        cases
            .iter()
            .cloned()
            .map(|mut case| Judge::default().is_valid(&mut case.fleet, &mut case.grid)),
    )
}

fn evidence(verdict: Verdict, cases: Vec<Case>, run: Run) -> Evidence {
    let expected = expected(&cases);
    let traps = Vec::new();
    Evidence {
        verdict,
        traps,
        cases,
        expected,
        run,
        known_mistake: None,
        is_smallest: true,
        always_fails: true,
        last_passes_alone: false,
    }
}

impl Tester<'_> {
    /// The input is a file, as on a judge, so a program need not read it.
    fn run(&self, input: &str, limit: Duration, shown: bool) -> Result<Run, Error> {
        let path = self.temp_folder.write("input", input)?;
        let file =
            File::open(&path).map_err(|error| Error::at_path(&path, FileAction::Read, &error))?;
        self.launcher.run(file.into(), limit, shown)
    }

    fn passes(&self, input: &str, expected: &str) -> Result<bool, Error> {
        Ok(self.run(input, self.limit, false)?.verdict(expected) == Verdict::Accepted)
    }

    fn shrink(&self, verdict: Verdict, cases: &[Case], run: &Run) -> Result<Evidence, Error> {
        let start = Instant::now();
        let mut attempts = 0;
        let mut latest = Ok(run.clone());
        let (cases, is_smallest) = shrink(cases.to_vec(), |candidate| {
            attempts += 1;
            if start.elapsed()
                > if attempts > MIN_SHRINK_RUNS { MIN_SHRINK_TIME } else { MAX_SHRINK_TIME }
            {
                return None;
            }
            self.progress.shrinking(attempts);
            match self.run(&write::input(candidate), self.limit, false) {
                Ok(run) if run.verdict(&expected(candidate)) != verdict => Some(false),
                failed => {
                    latest = failed;
                    latest.is_ok().then_some(true)
                }
            }
        });
        Ok(Evidence { is_smallest, ..evidence(verdict, cases, latest?) })
    }

    /// Runs the input again, and returns whether it failed in the same way every time.
    fn confirm(&self, evidence: &mut Evidence) -> Result<bool, Error> {
        let times = if evidence.verdict == Verdict::TimeLimit { 1 } else { 5 };
        for left in (0..times).rev() {
            let run = self.run(&write::input(&evidence.cases), self.limit, left == 0)?;
            match run.verdict(&evidence.expected) == evidence.verdict {
                true => evidence.run = run,
                false => evidence.always_fails = false,
            }
        }
        Ok(evidence.always_fails)
    }

    fn diagnose(&self, evidence: &mut Evidence) -> Result<(), Error> {
        let Evidence { cases, expected: answers, run, .. } = &*evidence;
        let mut known_mistake = run.known_mistake(answers);
        if known_mistake.is_none()
            && evidence.verdict != Verdict::Presentation
            && !self.passes(write::CLOSING, "")?
        {
            let input = write::input(cases);
            let unclosed = &input[..input.len() - write::CLOSING.len()];
            let said = String::from_utf8_lossy(&run.stdout).replace("\r\n", "\n");
            known_mistake = (said.starts_with(answers) || self.passes(unclosed, answers)?)
                .then_some(KnownMistake::PastTheEnd);
        }
        let last = &cases[cases.len() - 1..];
        let last_passes_alone =
            cases.len() > 1 && self.passes(&write::input(last), &expected(last))?;
        evidence.known_mistake = known_mistake;
        evidence.last_passes_alone = last_passes_alone;
        Ok(())
    }
}

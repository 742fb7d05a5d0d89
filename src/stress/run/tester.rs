//! Runs a program on the suite and, if it fails, finds the smallest input that shows it.

use std::time::Duration;

use crate::read::limits::MAX_JUDGE_SIDE;
use crate::stress::build::warning::Warning;
use crate::stress::run::crash::Crash;
use crate::stress::run::diagnose::{SuiteFacts, diagnose};
use crate::stress::run::outcome::{Evidence, Failure, Report, TestResult};
use crate::stress::run::process::MAX_OUTPUT_BYTES;
use crate::stress::run::progress::{self, StatusLine};
use crate::stress::run::runner::Runner;
use crate::stress::run::score::score;
use crate::stress::run::shrink::{Attempt, shrink};
use crate::stress::run::verdict::{Ending, Verdict};
use crate::support::error::Error;
use crate::support::language::out_of;
use crate::testcases::suite::{Batch, Trap};

/// Shrinking stops when it has had both this much time and this many runs.
const MIN_SHRINK_TIME: Duration = Duration::from_millis(2500);
const MIN_SHRINK_RUNS: usize = 150;
/// Shrinking stops after this long, however few runs it has had.
const MAX_SHRINK_TIME: Duration = Duration::from_secs(18);
/// Once a program is known to fail, a run that prints this much is taken to print for ever.
const MAX_SHORT_OUTPUT_BYTES: usize = 32 << 10;
/// The smallest input is run this many times, to see whether it always fails.
const CONFIRMING_RUNS: usize = 4;
/// A failure with another verdict is shown too if its input is this many times smaller.
const MUCH_SMALLER: usize = 8;

/// How the program did on the suite.
#[derive(Default)]
struct SuiteResult {
    failures: Vec<(Trap, Failure)>,
    /// The time of each run that ended by itself.
    times: Vec<Duration>,
    has_stalled: bool,
    has_printed: bool,
    /// The answers that each run has given, and the right ones.
    answers: Vec<(Vec<bool>, Vec<bool>)>,
}

pub fn test(runner: &Runner<'_>, suite: &[Batch], status: &StatusLine) -> Result<Report, Error> {
    let result = run_suite(runner, suite, status)?;
    let warnings = if result.has_stalled { vec![Warning::TimeoutNotRepeated] } else { Vec::new() };
    let result = if result.failures.is_empty() {
        TestResult::Accepted { cases: suite.iter().map(|batch| batch.cases.len()).sum() }
    } else {
        TestResult::Failed(Box::new(investigate(runner, &result, status)?))
    };
    let sources = runner.built.sources.iter().map(|source| source.name.clone()).collect();
    Ok(Report { result, warnings, sources })
}

fn run_suite(
    runner: &Runner<'_>,
    suite: &[Batch],
    status: &StatusLine,
) -> Result<SuiteResult, Error> {
    let mut runner = *runner;
    let mut result = SuiteResult::default();
    for (index, batch) in suite.iter().enumerate() {
        if batch.trap.is_safety_net() && !result.failures.is_empty() {
            continue;
        }
        status.show(|language| {
            progress::testing(&out_of(index + 1, suite.len(), language), language)
        });
        let mut run = runner.run(&batch.cases)?;
        if run.ending == Ending::OutOfTime {
            // A busy machine can stall any program, so a time-out counts only if it repeats.
            run = runner.alone().run(&batch.cases)?;
            result.has_stalled |= run.ending != Ending::OutOfTime;
        }
        let ending = run.ending;
        result.has_printed |= !run.stdout.is_empty();
        result.answers.push((run.answers(), batch.answers.clone()));
        if ending != Ending::OutOfTime {
            result.times.push(run.time);
        }
        if let Some(failure) = Failure::of(&batch.cases, run) {
            result.failures.push((batch.trap, failure));
        }
        match ending {
            // Stop at the first time-out, because every further one would cost the full time limit.
            Ending::OutOfTime => break,
            Ending::TooMuchOutput => runner.limits.output_bytes = MAX_SHORT_OUTPUT_BYTES,
            _ => {}
        }
    }
    Ok(result)
}

fn investigate(
    runner: &Runner<'_>,
    suite: &SuiteResult,
    status: &StatusLine,
) -> Result<Evidence, Error> {
    let verdict = suite.failures[0].1.verdict;
    // Start from the smallest board, and prefer ship sizes that the judge surely has.
    let smallest_where = |has_verdict: bool| {
        let failures = suite
            .failures
            .iter()
            .filter(|(_, failure)| (failure.verdict == verdict) == has_verdict);
        let smallest = failures.min_by_key(|(trap, failure)| {
            (*trap == Trap::HugeSizes, failure.first_failing_case().grid.rows())
        });
        smallest.map(|(_, failure)| failure)
    };
    let start = smallest_where(true).unwrap_or(&suite.failures[0].1);
    let quick_runner = with_short_limits(runner, suite, verdict);
    let unshrunk = || Shrunk { failure: start.clone(), is_smallest: false, other_verdict: None };
    // A board that only just overflows the stack would not overflow it on another machine.
    let is_deep_recursion = matches!(&start.cases[..], [case] if case.grid.rows() == MAX_JUDGE_SIDE)
        && Crash::read(&start.run, &[]).is_some_and(|crash| crash.is_recursion_overflow);
    let mut shrunk =
        if is_deep_recursion { unshrunk() } else { shrink_failure(&quick_runner, start, status)? };
    status.show(progress::explaining);
    let mut always_fails = confirm(runner, &mut shrunk.failure)?;
    if !always_fails && matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
        // The small input only broke the short limit, so the one that broke the real limit stands.
        shrunk = unshrunk();
        always_fails = true;
    }
    let Shrunk { failure, is_smallest, other_verdict } = shrunk;
    let is_much_smaller = |other: &&Failure| {
        other.first_failing_case().grid.rows().pow(2) * MUCH_SMALLER <= failure.cell_count()
            && other.verdict != Verdict::TimeLimit
    };
    let mut other_failure = None;
    if let Some(other) = other_verdict.iter().chain(smallest_where(false)).find(is_much_smaller) {
        let mut other = shrink_failure(&quick_runner, other, status)?.failure;
        other_failure = (confirm(runner, &mut other)?
            && other.cell_count() * MUCH_SMALLER <= failure.cell_count())
        .then_some(other);
    }
    let mut traps: Vec<_> = suite.failures.iter().map(|&(trap, _)| trap).collect();
    traps.dedup();
    // Whether every case got the answer that this rule makes of the right one.
    let follows = |rule: &dyn Fn(&bool) -> bool| {
        suite.answers.iter().all(|(given, right)| given.iter().copied().eq(right.iter().map(rule)))
    };
    let facts = SuiteFacts {
        has_printed: suite.has_printed,
        has_only_opposite_answers: follows(&|right| !right),
        only_answer: [false, true].into_iter().find(|&answer| follows(&|_| answer)),
        fails_only_on_huge_sizes: traps == [Trap::HugeSizes],
        has_only_right_answers: suite
            .failures
            .iter()
            .all(|(_, failure)| failure.has_right_answers()),
    };
    let crash = Crash::read(&failure.run, &runner.built.sources);
    let causes = if always_fails {
        diagnose(&quick_runner, &failure, crash.as_ref(), &facts)?
    } else {
        Vec::new()
    };
    let score = score(runner)?;
    Ok(Evidence { score, failure, is_smallest, always_fails, traps, causes, crash, other_failure })
}

/// A runner with shorter limits, for the many runs that shrinking needs.
fn with_short_limits<'a>(runner: &Runner<'a>, suite: &SuiteResult, verdict: Verdict) -> Runner<'a> {
    let times = suite.times.iter().copied();
    let usual = if verdict == Verdict::TimeLimit { times.min() } else { times.max() };
    let mut quick_runner = runner.with_short_time(usual);
    quick_runner.limits.output_bytes =
        if verdict == Verdict::OutputLimit { MAX_SHORT_OUTPUT_BYTES } else { MAX_OUTPUT_BYTES };
    quick_runner
}

struct Shrunk {
    failure: Failure,
    is_smallest: bool,
    /// The smallest input met on the way that failed with another verdict.
    other_verdict: Option<Failure>,
}

fn shrink_failure(
    runner: &Runner<'_>,
    start: &Failure,
    status: &StatusLine,
) -> Result<Shrunk, Error> {
    let mut shrunk = Shrunk { failure: start.clone(), is_smallest: false, other_verdict: None };
    let mut time_used = Duration::ZERO;
    let mut attempts = 0;
    let mut error = None;
    let (_, is_smallest) = shrink(start.cases.clone(), |cases| {
        attempts += 1;
        if time_used > MAX_SHRINK_TIME
            || (time_used > MIN_SHRINK_TIME && attempts > MIN_SHRINK_RUNS)
        {
            return Attempt::Stop;
        }
        status.show(|language| progress::shrinking(attempts, language));
        let Ok(run) = runner.run(cases).map_err(|found| error = Some(found)) else {
            return Attempt::Stop;
        };
        time_used += run.time;
        let Some(failure) = Failure::of(cases, run) else { return Attempt::Passes };
        if failure.verdict == start.verdict {
            shrunk.failure = failure;
            return Attempt::Fails;
        }
        if shrunk
            .other_verdict
            .as_ref()
            .is_none_or(|other| failure.cell_count() < other.cell_count())
        {
            shrunk.other_verdict = Some(failure);
        }
        Attempt::Passes
    });
    error.map_or(Ok(Shrunk { is_smallest, ..shrunk }), Err)
}

/// Runs the input again under the real limits, and returns whether it failed in the same way every
/// time. The last run names the source lines of a crash, and is the one that is kept.
fn confirm(runner: &Runner<'_>, failure: &mut Failure) -> Result<bool, Error> {
    let (mut runner, runs) = match failure.verdict {
        Verdict::TimeLimit => (runner.alone(), 1),
        Verdict::OutputLimit => (*runner, 1),
        _ => (*runner, CONFIRMING_RUNS),
    };
    let mut always_fails = true;
    for number in 1..=runs {
        runner.with_lines = number == runs;
        match Failure::of(&failure.cases, runner.run(&failure.cases)?) {
            Some(again) if again.verdict == failure.verdict => *failure = again,
            _ => always_fails = false,
        }
    }
    Ok(always_fails)
}

//! What `flota stress` has found out about a program.

use std::path::PathBuf;

use crate::read::case::Case;
use crate::stress::build::messages::missing_files;
use crate::stress::build::result::CompileError;
use crate::stress::build::warning::Warning;
use crate::stress::run::cause::Cause;
use crate::stress::run::crash::Crash;
use crate::stress::run::runner::{expected_output, is_valid};
use crate::stress::run::score::{FULL_SCORE, Score};
use crate::stress::run::verdict::{Run, Verdict, joined};
use crate::support::error::Error;
use crate::support::language::Message;
use crate::testcases::suite::Trap;

pub enum Outcome {
    Tested(Report),
    /// A student's folder holds no program. The message says what to do.
    NothingToTest(Message),
    /// `flota` or the machine had trouble, so there is no verdict.
    Error(Error),
}

pub struct Report {
    pub result: TestResult,
    pub warnings: Vec<Warning>,
    /// The names of the files that the program was built from.
    pub sources: Vec<PathBuf>,
}

pub enum TestResult {
    Accepted { cases: usize },
    NotBuilt(CompileError),
    Failed(Box<Evidence>),
}

/// An input, and a run that failed on it.
#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub cases: Vec<Case>,
    pub run: Run,
}

pub struct Evidence {
    pub score: Score,
    /// The smallest failure that was found.
    pub failure: Failure,
    /// This is false if shrinking did not go on to its end.
    pub is_smallest: bool,
    pub always_fails: bool,
    /// The parts of the suite on which the program failed.
    pub traps: Vec<Trap>,
    pub causes: Vec<Cause>,
    pub crash: Option<Crash>,
    /// A much smaller input that fails with another verdict.
    pub other_failure: Option<Failure>,
}

impl Outcome {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Tested(report) => u8::from(report.verdict() != Verdict::Accepted),
            Self::NothingToTest(_) => 0,
            Self::Error(_) => 2,
        }
    }

    pub fn report(&self) -> Option<&Report> {
        if let Self::Tested(report) = self { Some(report) } else { None }
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        if let TestResult::Failed(evidence) = &self.report()?.result {
            Some(evidence)
        } else {
            None
        }
    }
}

impl Report {
    pub fn points(&self) -> usize {
        match &self.result {
            TestResult::Accepted { .. } => FULL_SCORE,
            TestResult::NotBuilt(_) => 0,
            TestResult::Failed(evidence) => evidence.score.points(),
        }
    }

    /// The files that the compiler or Python did not find.
    pub fn missing_files(&self) -> Vec<PathBuf> {
        match &self.result {
            TestResult::Accepted { .. } => Vec::new(),
            TestResult::NotBuilt(error) => missing_files(&error.message),
            TestResult::Failed(evidence) => {
                evidence.crash.as_ref().map(Crash::missing_files).unwrap_or_default()
            }
        }
    }

    pub fn score_text(&self) -> String {
        format!("{}/{FULL_SCORE}", self.points())
    }

    pub fn verdict(&self) -> Verdict {
        match &self.result {
            TestResult::Accepted { .. } => Verdict::Accepted,
            TestResult::NotBuilt(_) => Verdict::Compilation,
            TestResult::Failed(evidence) => evidence.failure.verdict,
        }
    }
}

impl Failure {
    /// Returns `None` if the run is right for these cases.
    pub fn of(cases: &[Case], run: Run) -> Option<Self> {
        let verdict = run.verdict(&expected_output(cases));
        (verdict != Verdict::Accepted).then(|| Self { verdict, cases: cases.to_vec(), run })
    }

    /// Whether the output is right, apart from its spaces and line breaks.
    pub fn has_right_answers(&self) -> bool {
        joined(&self.run.stdout) == joined(expected_output(&self.cases).as_bytes())
    }

    /// The first case that got the opposite of its answer, if the verdict is WA and every case got
    /// one answer.
    pub fn wrongly_answered(&self) -> Option<&Case> {
        let has_all_answers = self.run.answers().len() == self.cases.len();
        self.cases
            .get(self.right_start())
            .filter(|_| self.verdict == Verdict::WrongAnswer && has_all_answers)
    }

    /// The first case that did not get its answer, or else the last one.
    pub fn first_failing_case(&self) -> &Case {
        &self.cases[self.right_start().min(self.cases.len() - 1)]
    }

    /// How many cases got their answers before the first one that did not.
    fn right_start(&self) -> usize {
        let pairs = self.cases.iter().zip(self.run.answers());
        pairs.take_while(|(case, answer)| is_valid(case) == *answer).count()
    }

    pub fn cell_count(&self) -> usize {
        self.cases.iter().map(|case| case.grid.rows().pow(2)).sum()
    }
}

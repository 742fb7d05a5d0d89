//! What `flota stress` has found out about a program.

use super::verdict::{KnownMistake, Run, Verdict};
use crate::read::case::Case;
use crate::testcases::suite::Trap;

pub enum Report {
    Accepted {
        cases: usize,
    },
    /// With what the compiler said.
    NotBuilt(Vec<u8>),
    Failed(Box<Evidence>),
}

pub struct Evidence {
    pub verdict: Verdict,
    pub traps: Vec<Trap>,
    /// The smallest input found, its answers, and a run that failed on it.
    pub cases: Vec<Case>,
    pub expected: String,
    pub run: Run,
    pub known_mistake: Option<KnownMistake>,
    pub is_smallest: bool,
    pub always_fails: bool,
    pub last_passes_alone: bool,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted { .. } => Verdict::Accepted,
            Self::NotBuilt(_) => Verdict::Compilation,
            Self::Failed(evidence) => evidence.verdict,
        }
    }
}

/// The first case with a wrong answer, or else the last.
pub fn failing_case<'a>(cases: &'a [Case], expected: &str, run: &Run) -> &'a Case {
    let said = String::from_utf8_lossy(&run.stdout);
    let right = expected.lines().zip(said.lines()).take_while(|(one, other)| one == other).count();
    &cases[right.min(cases.len() - 1)]
}

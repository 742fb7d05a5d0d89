//! Runs a built program on cases.

use std::fs::File;
use std::time::Duration;

use crate::board::verdict::Judge;
use crate::read::case::Case;
use crate::stress::build::launcher::{Launcher, SCORED_PROGRAM};
use crate::stress::build::result::Built;
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::rows::Program;
use crate::stress::run::process::Limits;
use crate::stress::run::verdict::{Ending, Run, Verdict};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::phrases;
use crate::testcases::write;

/// On some kernels an older address sanitizer fails to start in about one run of four. A failure
/// that comes this many times in a row is the program's own.
const MAX_SANITIZER_RETRIES: usize = 20;
const MIN_SHORT_TIME_LIMIT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    program: &'a Program,
    pub built: &'a Built,
    folder: &'a TempFolder,
    pub limits: Limits<'a>,
    /// Whether a crash report should name source lines, which is slow.
    pub with_lines: bool,
}

phrases! {
    java_too_old(name: &str)
        "{name}: el java del PATH es más antiguo que su javac; usa los dos del mismo JDK"
        "{name}: el java del PATH és més antic que el seu javac; fes servir tots dos del mateix JDK"
        "{name}: the java on the PATH is older than its javac; use both from the same JDK"
}

impl<'a> Runner<'a> {
    pub fn new(
        program: &'a Program,
        built: &'a Built,
        folder: &'a TempFolder,
        time: Duration,
    ) -> Self {
        Self { program, built, folder, limits: Limits::new(time), with_lines: false }
    }

    /// The same runner, but its runs wait until no other program is running.
    pub fn alone(self) -> Self {
        Self { limits: Limits { alone: true, ..self.limits }, ..self }
    }

    /// The same runner, for many small runs. One that takes five times the program's `usual` time is
    /// taken to run for ever. If no time is known, a run gets a tenth of the limit.
    pub fn with_short_time(mut self, usual: Option<Duration>) -> Self {
        let time = usual.map_or(self.limits.time / 10, |usual| 5 * usual);
        self.limits.time = time.max(MIN_SHORT_TIME_LIMIT).min(self.limits.time);
        self
    }

    /// The input is a file, as it is on a judge, so the program does not have to read all of it.
    pub fn run_text(&self, input: &str) -> Result<Run, Error> {
        let path = self.folder.write("input", input)?;
        let start = || {
            let file = File::open(&path).map_err(Error::reading(&path))?;
            self.built.launcher.run(file.into(), self.limits, self.with_lines)
        };
        let mut run = start()?;
        for _ in 0..MAX_SANITIZER_RETRIES {
            if !self.built.launcher.has_address_sanitizer || !has_sanitizer_failed(&run) {
                break;
            }
            run = start()?;
        }
        self.check_machine(&run)?;
        Ok(run)
    }

    pub fn run(&self, cases: &[Case]) -> Result<Run, Error> {
        self.run_text(&write::input(cases))
    }

    pub fn passes(&self, cases: &[Case]) -> Result<bool, Error> {
        Ok(self.accepts(cases, &self.run(cases)?))
    }

    pub fn accepts(&self, cases: &[Case], run: &Run) -> bool {
        run.verdict(&expected_output(cases)) == Verdict::Accepted
    }

    /// The same program, made so that every answer that it gives can be seen. No check of memory
    /// stops it, and no answer is lost in a buffer if it crashes or hangs later.
    pub fn build_for_score(&self) -> Result<Built, Error> {
        let mut launcher = self.built.launcher.clone();
        if let Some(command) = &self.built.build_for_score {
            if command.compile(self.folder)?.succeeded {
                launcher = Launcher::new([self.folder.0.join(SCORED_PROGRAM)]);
                launcher.work_folder = Some(self.folder.work_folder());
            }
        }
        launcher.unbuffers_python = true;
        Ok(Built::new(launcher, Vec::new()))
    }

    /// Fails if the program could not start because something is wrong with this machine.
    fn check_machine(&self, run: &Run) -> Result<(), Error> {
        if run.ending == Ending::Exited(0) {
            return Ok(());
        }
        let name = escape::name(self.program.name());
        let stderr = String::from_utf8_lossy(&run.stderr);
        if stderr.contains("java.lang.UnsupportedClassVersionError") {
            return Err(Error::new(|language| java_too_old(&name, language)));
        }
        Ok(())
    }
}

/// A sanitizer that has started reports every crash. One that has not either dies without a word,
/// prints `DEADLYSIGNAL` for ever, or complains about its shadow memory.
fn has_sanitizer_failed(run: &Run) -> bool {
    const SIGSEGV: i32 = 11;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let signs = ["DEADLYSIGNAL", "Shadow memory range", "ReserveShadowMemoryRange"];
    !stderr.contains("ERROR: AddressSanitizer: ")
        && (run.ending == Ending::Signal(SIGSEGV) || signs.iter().any(|sign| stderr.contains(sign)))
}

pub fn is_valid(case: &Case) -> bool {
    Judge::default().is_valid(&mut case.fleet.clone(), &mut case.grid.clone())
}

pub fn expected_output(cases: &[Case]) -> String {
    write::answers(cases.iter().map(is_valid))
}

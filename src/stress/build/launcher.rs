//! A command that can be run many times: a compiler, or the program under test.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::source::SourceFile;
use crate::stress::run::process::{self, Limits};
use crate::stress::run::verdict::{Ending, Run};
use crate::support::error::{Error, reason};
use crate::support::language::phrases;
use crate::support::{escape, os};

const MAX_BUILD_TIME: Duration = Duration::from_secs(120);
/// A tool gets this long to print its version. A Java machine on a busy computer needs seconds.
const MAX_VERSION_TIME: Duration = Duration::from_secs(30);
/// Judges define these, and course templates use them to switch their own input files off.
pub const JUDGE_MACROS: [&str; 2] = ["DOMJUDGE", "ONLINE_JUDGE"];
/// A tool's messages are searched for English words, and Java needs UTF-8 for a class such as
/// `Tamaño`. A student's own program keeps the user's locale, because not every system has this one.
const PLAIN_LOCALE: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];
pub const SCORED_PROGRAM: &str = "scored.exe";
/// A compiler that says one of these has failed because of the machine, not the program.
const MACHINE_TROUBLE: [&str; 8] = [
    "No space left on device",
    "Disk quota exceeded",
    "File too large",
    "File size limit exceeded",
    "not enough space on the disk",
    "memory exhausted",
    "Killed signal terminated program",
    "Error occurred during initialization of VM",
];

#[derive(Clone, Default)]
pub struct Launcher {
    words: Vec<OsString>,
    /// A program that `flota` has built runs in this folder. Any other runs where `flota` does.
    pub work_folder: Option<PathBuf>,
    pub has_address_sanitizer: bool,
    /// Whether the program gets `PLAIN_LOCALE`. Only a Java machine needs that.
    pub needs_utf8: bool,
    /// Whether Python writes each text at once, as with `-u`, even if a script starts it.
    pub unbuffers_python: bool,
}

pub struct CompilerRun {
    pub succeeded: bool,
    pub message: String,
}

phrases! {
    cannot_run(name: &str, reason: &str)
        "{name}: no se puede ejecutar: {reason}"
        "{name}: no es pot executar: {reason}"
        "{name}: cannot run: {reason}"
    needs_tool(name: &str, tool: &str)
        "{name}: hace falta {tool}, que no está en el PATH o no funciona"
        "{name}: cal {tool}, que no és al PATH o no funciona"
        "{name}: this needs {tool}, which is not on the PATH or does not work"
    compiler_too_slow(tool: &str, seconds: u64)
        "{tool} no ha terminado en {seconds} segundos, así que no hay veredicto"
        "{tool} no ha acabat en {seconds} segons, així que no hi ha veredicte"
        "{tool} did not finish in {seconds} seconds, so there is no verdict"
    compiler_failed(tool: &str, folder: &str, reason: &str)
        "{tool} no ha podido trabajar en {folder}, así que no hay veredicto: {reason}"
        "{tool} no ha pogut treballar a {folder}, així que no hi ha veredicte: {reason}"
        "{tool} could not work in {folder}, so there is no verdict: {reason}"
}

impl Launcher {
    pub fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self::default().with(words)
    }

    pub fn with(mut self, words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    /// Adds the path of a source so that no compiler takes it for an option or a file of options.
    pub fn with_source(self, path: &Path) -> Self {
        let is_odd = path.to_string_lossy().starts_with(['-', '@']);
        self.with([if is_odd { Path::new(".").join(path) } else { path.to_owned() }])
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        // Colours would hide the file and the line in a report from Python.
        command.args(&self.words[1..]).env("PYTHON_COLORS", "0");
        command
    }

    /// Naming the source lines of a crash is slow, so it is only done `with_lines`.
    pub fn run(&self, stdin: Stdio, limits: Limits<'_>, with_lines: bool) -> Result<Run, Error> {
        let mut command = self.command();
        let lines = u8::from(with_lines);
        let checks = "detect_leaks=0:detect_stack_use_after_return=0:hard_rss_limit_mb=2048";
        let reports = format!("handle_abort={lines}:handle_sigill={lines}:symbolize={lines}");
        command.env("ASAN_OPTIONS", format!("{checks}:{reports}"));
        command.env("UBSAN_OPTIONS", format!("symbolize={lines}:print_stacktrace={lines}"));
        if let Some(folder) = &self.work_folder {
            command.current_dir(folder).envs(JUDGE_MACROS.map(|name| (name, "1")));
        }
        if self.needs_utf8 {
            command.envs(PLAIN_LOCALE);
        }
        if self.unbuffers_python {
            command.env("PYTHONUNBUFFERED", "1");
        }
        if self.has_address_sanitizer {
            os::enlarge_stack(&mut command);
        }
        run_command(command, stdin, limits)
    }

    /// Runs a compiler. If it fails for a reason that is not in the source, that is an error.
    pub fn compile(&self, folder: &TempFolder) -> Result<CompilerRun, Error> {
        let mut command = self.command();
        command.env("TMPDIR", &folder.0).envs(PLAIN_LOCALE);
        let run = run_command(command, Stdio::null(), Limits::new(MAX_BUILD_TIME))?;
        let message = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        let tool = escape::name(&self.words[0]);
        // A line with ` | ` in it only quotes the user's source.
        let mut own_lines = message.lines().filter(|line| !line.contains(" | "));
        let trouble = own_lines
            .find_map(|line| MACHINE_TROUBLE.into_iter().find(|words| line.contains(words)));
        let reason = match (run.ending, trouble) {
            (Ending::Exited(0), _) => return Ok(CompilerRun { succeeded: true, message }),
            (Ending::OutOfTime, _) => {
                return Err(Error::new(|language| {
                    compiler_too_slow(&tool, MAX_BUILD_TIME.as_secs(), language)
                }));
            }
            (_, Some(words)) => words.to_owned(),
            (Ending::Signal(number), _) => format!("signal {number}"),
            (_, None) => return Ok(CompilerRun { succeeded: false, message }),
        };
        let place = escape::name(env::temp_dir());
        Err(Error::new(|language| compiler_failed(&tool, &place, &reason, language)))
    }

    pub fn works_within(&self, time: Duration) -> bool {
        self.run(Stdio::null(), Limits::new(time), false)
            .is_ok_and(|run| run.ending == Ending::Exited(0))
    }
}

fn run_command(mut command: Command, stdin: Stdio, limits: Limits<'_>) -> Result<Run, Error> {
    process::run(&mut command, stdin, limits).map_err(|error| {
        let name = escape::name(command.get_program());
        Error::new(|language| cannot_run(&name, &reason(&error).text(language), language))
    })
}

/// A tool that goes by one of several names. It is looked for once, however many programs need it.
pub struct Tool {
    names: &'static [&'static str],
    version_option: &'static str,
    found: OnceLock<Option<&'static str>>,
}

impl Tool {
    pub const fn new(names: &'static [&'static str], version_option: &'static str) -> Self {
        Self { names, version_option, found: OnceLock::new() }
    }

    /// The first of the names that really works. On a new Mac, `javac` starts and then fails.
    pub fn find(&self, needed_by: &SourceFile) -> Result<&'static str, Error> {
        let works =
            |name: &&str| Launcher::new([name, self.version_option]).works_within(MAX_VERSION_TIME);
        let found = self.found.get_or_init(|| self.names.iter().copied().find(works));
        found.ok_or_else(|| missing_tool(needed_by, &self.names.join(" / ")))
    }
}

pub fn missing_tool(needed_by: &SourceFile, tool: &str) -> Error {
    Error::new(|language| needs_tool(&escape::name(&needed_by.name), tool, language))
}

/// Where a compiler is told to put the program.
pub fn executable_path(folder: &TempFolder) -> PathBuf {
    folder.0.join(format!("program{}", env::consts::EXE_SUFFIX))
}

//! Turns a program into something to launch, with the compilers on the PATH and no shell.

mod java;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::program::{Program, SourceKind};
use super::run;
use super::temp_folder::TempFolder;
use super::verdict::{Ending, Run};
use crate::support::error::{Error, FileAction, reason};
use crate::support::language::say;
use crate::support::{escape, os};

const MAX_BUILD_TIME: Duration = Duration::from_secs(120);
/// In bytes, and far more than any judge takes.
const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// The first that work here are used.
const CHECKS: [&[&str]; 4] = [
    &["-fsanitize=address,bounds", "-fno-sanitize-recover=all"],
    &["-fsanitize=bounds", "-fno-sanitize-recover=all"],
    // MinGW has no sanitizers, and gives a program an eighth of a judge's stack.
    &["-Wl,--stack,8388608"],
    &[],
];

pub struct Launcher {
    words: Vec<OsString>,
    /// A program built from source runs in its scratch folder, and any other where `flota` does.
    folder: Option<PathBuf>,
    is_sanitized: bool,
}

/// The launcher, or what the compiler said against the program.
pub type Built = Result<Launcher, Vec<u8>>;

impl Launcher {
    fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            folder: None,
            is_sanitized: false,
        }
    }

    fn with(mut self, words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Naming the lines of a crash is slow, so that is done only for a run that is `shown`.
    pub fn run(&self, stdin: Stdio, limit: Duration, shown: bool) -> Result<Run, Error> {
        let mut command = self.command();
        let symbols = u8::from(shown);
        let options = "detect_leaks=0:detect_stack_use_after_return=0:hard_rss_limit_mb=2048";
        command.env("ASAN_OPTIONS", format!("{options}:symbolize={symbols}"));
        command.env("UBSAN_OPTIONS", format!("symbolize={symbols}"));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if self.is_sanitized {
            os::enlarge_stack(&mut command);
        }
        run::run(&mut command, stdin, limit).map_err(|error| self.failure(&error))
    }

    /// Runs a compiler, whose own temporary files go in the scratch folder too.
    fn compile(&self, temp_folder: &TempFolder) -> Result<Result<(), Vec<u8>>, Error> {
        let run =
            run::run(self.command().env("TMPDIR", &temp_folder.0), Stdio::null(), MAX_BUILD_TIME);
        let run = run.map_err(|error| self.failure(&error))?;
        Ok(if run.ending == Ending::Exited(0) {
            Ok(())
        } else {
            Err([run.stdout, run.stderr].concat())
        })
    }

    fn works(&self) -> bool {
        self.run(Stdio::null(), MAX_BUILD_TIME, false)
            .is_ok_and(|run| run.ending == Ending::Exited(0))
    }

    fn failure(&self, error: &io::Error) -> Error {
        let name = escape::name(&self.words[0]);
        let reason = reason(error);
        Error::new(|language| {
            say! { language;
                "{name}: no se puede ejecutar: {reason}" "{name}: no es pot executar: {reason}" "{name}: cannot run: {reason}"
            }
        })
    }
}

pub fn build(program: &Program, temp_folder: &TempFolder) -> Result<Built, Error> {
    let name = escape::name(&program.name());
    let unreadable = |error: io::Error| Error::io(&name, FileAction::Read, &error);
    let (path, source) = match program {
        Program::Command(words) => return Ok(Ok(Launcher::new(words))),
        Program::Executable(path) => {
            path.metadata().map_err(unreadable)?;
            return Ok(Ok(Launcher::new([Path::new(".").join(path)])));
        }
        Program::Source(path, source) => (path, *source),
    };
    let mut text = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE_BYTES).read_to_end(&mut text))
        .map_err(unreadable)?;
    // So that no compiler takes the name for an option, or for a file of options.
    let given = if name.starts_with(['-', '@']) { Path::new(".").join(path) } else { path.clone() };
    let builder = Builder { name: &name, path: &given, temp_folder };
    let built = match source {
        SourceKind::C => builder.c("c", "CC", &["cc", "gcc", "clang"])?,
        SourceKind::Cpp => builder.c("c++", "CXX", &["c++", "g++", "clang++"])?,
        SourceKind::Java => builder.java(&text)?,
        SourceKind::Python => builder.python(path::absolute(path).map_err(unreadable)?)?,
        SourceKind::Rust => builder.rust()?,
    };
    Ok(built.map(|launcher| Launcher { folder: Some(temp_folder.0.clone()), ..launcher }))
}

struct Builder<'a> {
    name: &'a str,
    path: &'a Path,
    temp_folder: &'a TempFolder,
}

impl Builder<'_> {
    fn executable(&self) -> PathBuf {
        self.temp_folder.0.join(format!("program{}", env::consts::EXE_SUFFIX))
    }

    fn missing(&self, tool: impl AsRef<OsStr>) -> Error {
        let name = self.name;
        let tool = escape::name(tool.as_ref());
        Error::new(|language| {
            say! { language;
                "{name}: hace falta {tool}, que no está en el PATH o no funciona"
                "{name}: cal {tool}, que no és al PATH o no funciona"
                "{name}: this needs {tool}, which is not on the PATH or does not work"
            }
        })
    }

    /// The first of the tools that answers to `version`.
    fn tool<'a>(&self, names: &[&'a str], version: &str) -> Result<&'a str, Error> {
        let found = names.iter().find(|&&name| Launcher::new([name, version]).works());
        found.copied().ok_or_else(|| self.missing(names.join(" / ")))
    }

    fn c(&self, language: &str, variable: &str, usual: &[&str]) -> Result<Built, Error> {
        // As in make, the variable may hold options too.
        let compiler: Vec<OsString> = match env::var_os(variable).unwrap_or_default() {
            whole if Path::new(&whole).is_file() => vec![whole],
            words if words.to_string_lossy().trim().is_empty() => {
                vec![self.tool(usual, "--version")?.into()]
            }
            words => words.to_string_lossy().split_whitespace().map(Into::into).collect(),
        };
        let compile = |checks: &[&str], source: &Path| {
            let options =
                Launcher::new(&compiler).with(["-O1", "-g", "-D_GLIBCXX_ASSERTIONS"]).with(checks);
            options
                .with(["-x", language])
                .with([source])
                .with(["-lm", "-o"])
                .with([self.executable()])
                .compile(self.temp_folder)
        };
        let probe = self.temp_folder.write("probe", "int main(void) { return 0; }\n")?;
        let works = |checks: &&[&str]| {
            matches!(compile(checks, &probe), Ok(Ok(())))
                && Launcher::new([self.executable()]).works()
        };
        let checks = CHECKS
            .into_iter()
            .find(works)
            .ok_or_else(|| self.missing(compiler.join(OsStr::new(" "))))?;
        let launcher =
            Launcher { is_sanitized: checks == CHECKS[0], ..Launcher::new([self.executable()]) };
        Ok(compile(checks, self.path)?.map(|()| launcher))
    }

    fn java(&self, text: &[u8]) -> Result<Built, Error> {
        let javac = self.tool(&["javac"], "-version")?;
        let java = self.tool(&["java"], "-version")?;
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let encoding = if std::str::from_utf8(text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
        let names = java::names(&String::from_utf8_lossy(text));
        let classes = self.temp_folder.0.as_path();
        let copy = self.temp_folder.write(&format!("{}.java", names.file), text)?;
        let compiler =
            Launcher::new([javac, "-nowarn", "-encoding", encoding, "-d"]).with([classes]);
        let launcher = Launcher::new([java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"])
            .with([classes])
            .with([names.main]);
        // Its errors name the user's file, not the copy.
        let renamed = |said: Vec<u8>| {
            String::from_utf8_lossy(&said).replace(&*copy.to_string_lossy(), self.name).into()
        };
        Ok(compiler
            .with(["-cp"])
            .with([classes, &copy])
            .compile(self.temp_folder)?
            .map(|()| launcher)
            .map_err(renamed))
    }

    fn python(&self, whole_path: PathBuf) -> Result<Built, Error> {
        let python = self.tool(&["python3", "python", "py"], "--version")?;
        let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let compiled = Launcher::new([python, "-I", "-c", check])
            .with([self.path])
            .compile(self.temp_folder)?;
        Ok(compiled.map(|()| Launcher::new([python, "-B"]).with([whole_path])))
    }

    /// In the edition that most judges use, or else in any that takes it.
    fn rust(&self) -> Result<Built, Error> {
        let rustc = self.tool(&["rustc"], "--version")?;
        let compile = |edition: &str| {
            let options =
                [rustc, "-O", "-Awarnings", "--crate-name", "program", "--edition", edition, "-o"];
            Launcher::new(options).with([&self.executable(), self.path]).compile(self.temp_folder)
        };
        let takes = |edition: &&str| matches!(compile(edition), Ok(Ok(())));
        let compiled = compile("2021")?
            .or_else(|said| ["2024", "2015"].iter().any(takes).then_some(()).ok_or(said));
        Ok(compiled.map(|()| Launcher::new([self.executable()])))
    }
}

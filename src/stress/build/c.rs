//! Builds C and C++.
//!
//! The main file is first built alone, and C++ as Acepta el reto would build it. Other files and
//! newer standards are added only if that fails, so a broken neighbour does no harm.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::stress::build::launcher::{
    CompilerRun, JUDGE_MACROS, Launcher, SCORED_PROGRAM, Tool, executable_path, missing_tool,
};
use crate::stress::build::messages::compiler_messages;
use crate::stress::build::project::{Project, two_parts_error};
use crate::stress::build::result::{Built, CompileError, CompileHint, NotBuilt, no_main_error};
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::build::warning::Warning;
use crate::stress::class::source::{SavedAs, SourceFile, names};
use crate::support::endings::{SourceKind, is_header};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::phrases;

/// A sanitizer that does not work may hang before `main`, so an empty program gets only this long.
const MAX_PROBE_TIME: Duration = Duration::from_secs(4);
/// The first of these that works on this machine is used. The third needs no library.
const CHECKS: [&[&str]; 4] = [
    &["-fsanitize=address,bounds", "-fno-sanitize-recover=all"],
    &["-fsanitize=bounds", "-fno-sanitize-recover=all"],
    &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"],
    &[],
];
/// These come after the options for the checks, and undo them.
const WITHOUT_CHECKS: [&str; 2] = ["-fno-sanitize=all", "-U_GLIBCXX_ASSERTIONS"];
/// On Windows a program gets 1 MiB of stack, where a judge gives 8. The first option is for
/// MinGW, and the second for LLVM's clang, which also has no `-lm`.
const WINDOWS_LINK_OPTIONS: [&[&str]; 2] =
    [&["-lm", "-Wl,--stack,8388608"], &["-Wl,/STACK:8388608"]];
const UNIX_LINK_OPTIONS: [&[&str]; 1] = [&["-lm"]];
/// The first standard is that of Acepta el reto.
const CPP_STANDARDS: [&[&str]; 3] = [&["-std=c++11"], &["-std=gnu++17"], &["-std=gnu++2a"]];
/// New compilers refuse what courses still teach, such as a `main` without a type, a `bool` of
/// one's own or a comparator for `qsort` that takes `int *`. The later entries take that.
const C_STANDARDS: [&[&str]; 3] = [
    &[],
    &[
        "-std=gnu17",
        "-Wno-error=implicit-int",
        "-Wno-error=implicit-function-declaration",
        "-Wno-incompatible-pointer-types",
        "-Wno-incompatible-function-pointer-types",
        "-Wno-int-conversion",
        "-Wno-return-mismatch",
    ],
    &["-std=gnu89"],
];
/// The judge's GCC has `<bits/stdc++.h>`, which includes everything. With another library, a file
/// of that name includes these.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator \
    limits list map memory numeric queue random set sstream stack stdexcept string tuple \
    unordered_map unordered_set utility vector";
/// The warnings with these words in them nearly always mean a bug.
const BUG_WARNINGS: [&str; 6] = [
    "[-Wreturn-type]",
    "uninitialized]",
    "around assignment",
    "result of an assignment",
    "[-Wformat=]",
    "[-Wformat]",
];
const VISUAL_STUDIO_NAMES: [&str; 9] = [
    "stdafx.h",
    "pch.h",
    "tchar.h",
    "conio.h",
    "windows.h",
    "Windows.h",
    "scanf_s",
    "printf_s",
    "_tmain",
];

static C_COMPILER: Tool = Tool::new(&["cc", "gcc", "clang"], "--version");
static CPP_COMPILER: Tool = Tool::new(&["c++", "g++", "clang++"], "--version");
/// What has been found to work for C and for C++. It is tried out once for a whole class.
static TOOLCHAINS: [Mutex<Option<Toolchain>>; 2] = [const { Mutex::new(None) }; 2];

phrases! {
    pass_the_exe()
        "si solo tienes Visual Studio, compila allí y pásale a flota el .exe"
        "si només tens Visual Studio, compila-hi i passa a flota el .exe"
        "if you have only Visual Studio, build there and give flota the .exe"
}

#[derive(Clone)]
struct Toolchain {
    compiler: Launcher,
    language: &'static str,
    checks: &'static [&'static str],
    link_options: &'static [&'static str],
}

impl Toolchain {
    fn for_source(main: &SourceFile, folder: &TempFolder) -> Result<Self, Error> {
        let slot = &TOOLCHAINS[usize::from(main.kind == SourceKind::Cpp)];
        let mut known = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let toolchain = match known.take() {
            Some(toolchain) => toolchain,
            None => Self::probe(main, folder)?,
        };
        Ok(known.insert(toolchain).clone())
    }

    /// Builds and runs an empty program with each set of options, until one works.
    fn probe(main: &SourceFile, folder: &TempFolder) -> Result<Self, Error> {
        let (language, variable, tool) = match main.kind {
            SourceKind::C => ("c", "CC", &C_COMPILER),
            _ => ("c++", "CXX", &CPP_COMPILER),
        };
        // As in `make`, the variable may hold options after the name of the compiler.
        let value = env::var_os(variable).unwrap_or_default();
        let mut words: Vec<OsString> =
            value.to_string_lossy().split_whitespace().map(Into::into).collect();
        if Path::new(&value).is_file() {
            words = vec![value];
        } else if words.is_empty() {
            words.push(tool.find(main).map_err(with_visual_studio_advice)?.into());
        }
        let mut compiler = Launcher::new(&words);
        let missing = || missing_tool(main, &escape::name(words.join(OsStr::new(" "))));
        let version =
            compiler.clone().with(["--version"]).compile(folder).map_err(|_| missing())?;
        if version.message.contains("clang") {
            // The judge's GCC only warns about `int sizes[] = {ships.size()}`.
            compiler = compiler.with(["-Wno-error=c++11-narrowing"]);
        }
        let probe = folder.write("probe", "int main(void) { return 0; }\n")?;
        let all_link_options: &[_] =
            if cfg!(windows) { &WINDOWS_LINK_OPTIONS } else { &UNIX_LINK_OPTIONS };
        for checks in CHECKS {
            for link_options in all_link_options {
                let toolchain = Self { compiler: compiler.clone(), language, checks, link_options };
                let command = toolchain.link_command(&[], &[&probe]);
                if with_output(command, executable_path(folder)).compile(folder)?.succeeded
                    && Launcher::new([executable_path(folder)]).works_within(MAX_PROBE_TIME)
                {
                    return Ok(toolchain);
                }
            }
        }
        Err(missing())
    }

    fn command(&self, options: &[OsString], paths: &[&Path]) -> Launcher {
        let mut command =
            self.compiler.clone().with(["-O1", "-g", "-Wall", "-D_GLIBCXX_ASSERTIONS"]);
        command = command.with(JUDGE_MACROS.map(|name| format!("-D{name}"))).with(self.checks);
        command = command.with(options).with(["-x", self.language]);
        paths.iter().fold(command, |command, path| command.with_source(path))
    }

    /// The command that compiles and links the files, without the name of its output.
    fn link_command(&self, options: &[OsString], paths: &[&Path]) -> Launcher {
        self.command(options, paths).with(self.link_options)
    }
}

fn with_output(command: Launcher, program: PathBuf) -> Launcher {
    command.with(["-o"]).with([program])
}

fn with_visual_studio_advice(error: Error) -> Error {
    if !cfg!(windows) {
        return error;
    }
    Error::new(|language| format!("{}; {}", error.message(language), pass_the_exe(language)))
}

/// One try at building the program.
struct BuildAttempt {
    /// The compiler's command, without the name of its output.
    command: Launcher,
    run: CompilerRun,
    sources: Vec<SourceFile>,
}

pub fn build(project: &Project, folder: &TempFolder) -> Result<Built, NotBuilt> {
    let main = &project.main;
    let mut toolchain = Toolchain::for_source(main, folder)?;
    let includes = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    folder.write("include/bits/stdc++.h", includes.collect::<String>())?;
    toolchain.compiler = toolchain.compiler.with(["-idirafter"]).with([folder.0.join("include")]);
    let standards: &[&[&str]] =
        if main.kind == SourceKind::C { &C_STANDARDS } else { &CPP_STANDARDS };
    let mut failures: Vec<BuildAttempt> = Vec::new();
    for standard in standards {
        let attempt = build_with_parts(project, &toolchain, standard, folder)?;
        if attempt.run.succeeded {
            let mut launcher = Launcher::new([executable_path(folder)]);
            launcher.has_address_sanitizer = toolchain.checks == CHECKS[0];
            let warnings = warnings(&attempt, failures.first());
            let unbuffered = folder.write("flota-unbuffered", include_str!("unbuffered.c"))?;
            let command = attempt.command.with(WITHOUT_CHECKS).with_source(&unbuffered);
            let build_for_score = Some(with_output(command, folder.0.join(SCORED_PROGRAM)));
            return Ok(Built { launcher, sources: attempt.sources, warnings, build_for_score });
        }
        failures.push(attempt);
    }
    if !main.has_main() {
        return Err(no_main_error(main));
    }
    // The standard that gives the fewest errors is the one that the program was written for.
    failures.sort_by_key(|failure| failure.run.message.matches("error").count());
    let BuildAttempt { run, sources, .. } = failures.swap_remove(0);
    Err(NotBuilt::Compile(CompileError {
        hints: hints(&run.message, &sources, project),
        message: run.message,
    }))
}

/// Tries the main file alone, then with the sources that are named like its headers, and then with
/// every other part that compiles. It only goes on while it is the linker that fails.
fn build_with_parts(
    project: &Project,
    toolchain: &Toolchain,
    standard: &[&str],
    folder: &TempFolder,
) -> Result<BuildAttempt, NotBuilt> {
    let main = &project.main;
    let has_includes = main.included_files().next().is_some();
    let included = project
        .needed_files(if has_includes { project.parts() } else { Vec::new() }, is_included)?;
    let mut options: Vec<OsString> = standard.iter().map(Into::into).collect();
    let compile = |options: &[OsString], sources: Vec<SourceFile>| {
        let is_compiled = |source: &&SourceFile| {
            !is_header(&source.path) && (source.path == main.path || !is_included(&sources, source))
        };
        let paths: Vec<_> =
            sources.iter().filter(is_compiled).map(|source| source.path.as_path()).collect();
        let mut options = options.to_vec();
        for header in &sources[1..] {
            options.extend(["-iquote".into(), Path::new(".").join(header.folder()).into()]);
        }
        let command = toolchain.link_command(&options, &paths);
        let run = with_output(command.clone(), executable_path(folder)).compile(folder);
        run.map(|run| BuildAttempt { command, run, sources })
    };
    let mut attempt = compile(&options, included)?;
    if !is_link_error(&attempt.run) {
        return Ok(attempt);
    }
    let mut parts = project.parts();
    parts.retain(|part| matches!(part.kind, SourceKind::C | SourceKind::Cpp) && !part.has_main());
    let mut sources = project.needed_files(parts.clone(), |needed, part| {
        is_included(needed, part) || is_named_like_a_header(needed, part)
    })?;
    if sources.len() > attempt.sources.len() {
        attempt = compile(&options, sources.clone())?;
    }
    parts.retain(|part| sources.iter().all(|source| source.path != part.path));
    if !is_link_error(&attempt.run) || parts.is_empty() {
        return Ok(attempt);
    }
    let mut complaints = String::new();
    let known = sources.len();
    let missing = missing_names(&attempt.run.message);
    let is_missing = |name: &str| missing.contains(name.trim_start_matches('_'));
    parts.retain(|part| !is_header(&part.path) && names(&part.code).any(is_missing));
    for part in parts {
        options.push("-fsyntax-only".into());
        let check = toolchain.command(&options, &[&part.path]).compile(folder)?;
        options.pop();
        if check.succeeded {
            sources.push(part);
        } else {
            complaints += &check.message;
        }
    }
    let mut attempt = compile(&options, sources)?;
    let is_doubled = ["multiple definition", "duplicate symbol"]
        .iter()
        .any(|words| attempt.run.message.contains(words));
    if let ([one, other, ..], true) = (&attempt.sources[known..], is_doubled) {
        return Err(two_parts_error([one, other]));
    } else if !attempt.run.succeeded {
        attempt.run.message.insert_str(0, &complaints);
    }
    Ok(attempt)
}

/// Each name is included from one file only.
fn is_included(by: &[SourceFile], file: &SourceFile) -> bool {
    let has_namesake = by
        .iter()
        .any(|other| other.path != file.path && other.path.file_name() == file.path.file_name());
    let mut names = by.iter().flat_map(SourceFile::included_files);
    let is_named = |name: &str| {
        let below_dots: PathBuf =
            Path::new(name).iter().filter(|part| *part != "." && *part != "..").collect();
        Path::new(name).file_name() == file.path.file_name()
            && std::path::absolute(&file.path).is_ok_and(|path| path.ends_with(below_dots))
    };
    !has_namesake && names.any(is_named)
}

fn is_named_like_a_header(needed: &[SourceFile], part: &SourceFile) -> bool {
    let mut namesakes = needed.iter().filter(|other| other.stem() == part.stem()).peekable();
    !is_header(&part.path)
        && namesakes.peek().is_some()
        && namesakes.all(|other| is_header(&other.path))
}

/// One text lacks its first letter, so that it matches both "undefined" and "Undefined".
fn is_link_error(run: &CompilerRun) -> bool {
    !run.succeeded
        && ["undefined reference", "ndefined symbol"]
            .iter()
            .any(|words| run.message.contains(words))
}

/// The names that the linker has not found. Of `Grafo::fill(int)`, that is only `fill`.
fn missing_names(message: &str) -> HashSet<&str> {
    let symbols = message.lines().filter_map(|line| {
        let (_, symbol) =
            ["reference to ", "symbol: ", "  \""].iter().find_map(|mark| line.split_once(mark))?;
        names(symbol.split(['(', '[', ',']).next()?).last()
    });
    symbols.map(|symbol| symbol.trim_start_matches('_')).collect()
}

/// `judge_attempt` is the build for the judge's standard, if that one failed.
fn warnings(attempt: &BuildAttempt, judge_attempt: Option<&BuildAttempt>) -> Vec<Warning> {
    let sources = &attempt.sources;
    let own_messages = |label| compiler_messages(&attempt.run.message, label, sources);
    // Compilers accept some newer features in an older standard, and only warn about them.
    let is_extension =
        |message: &str| message.contains("only available with") || message.contains("-extensions]");
    let too_new = match judge_attempt {
        Some(failed) => {
            compiler_messages(&failed.run.message, "error: ", sources).into_iter().next()
        }
        None => own_messages("warning: ").into_iter().find(|(_, message)| is_extension(message)),
    };
    let mut warnings = Vec::new();
    if let Some((line, message)) = too_new.filter(|_| sources[0].kind == SourceKind::Cpp) {
        warnings.push(Warning::JudgeCompiler { standard: "C++11", line, message });
    }
    for (line, message) in own_messages("warning: ") {
        if BUG_WARNINGS.iter().any(|words| message.contains(words)) {
            warnings.push(Warning::Compiler(line, message));
        }
    }
    warnings
}

fn hints(message: &str, sources: &[SourceFile], project: &Project) -> Vec<CompileHint> {
    if sources.iter().any(|source| source.saved_as == SavedAs::Utf16) {
        return vec![CompileHint::Utf16];
    }
    let errors: Vec<_> = message
        .lines()
        .filter(|line| line.contains("error") || line.contains("undefined"))
        .collect();
    let is_blamed = |name: &&str| errors.iter().any(|line| line.contains(name));
    let mut hints: Vec<_> =
        VISUAL_STUDIO_NAMES.into_iter().filter(is_blamed).map(CompileHint::VisualStudio).collect();
    for included in sources.iter().flat_map(SourceFile::included_files).filter(is_blamed) {
        let wanted = Path::new(included).file_name().unwrap_or_default();
        let mut files = project.others.iter().filter_map(|file| file.name.file_name());
        if let Some(file) = files.find(|&file| file != wanted && file.eq_ignore_ascii_case(wanted))
        {
            hints.push(CompileHint::OtherCase {
                included: escape::name(wanted),
                file: escape::name(file),
            });
        }
    }
    if ["stray", "not valid UTF-8", "non-ASCII"].iter().any(is_blamed) {
        let has_accent = |_: &str, code: &str| {
            code.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii())
        };
        hints.extend(
            sources
                .iter()
                .find_map(|source| source.find_line(has_accent))
                .map(CompileHint::AccentInName),
        );
    }
    hints
}

//! Builds Java. It compiles copies, because a file must be named after its public class.

use std::ffi::OsStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::stress::build::launcher::{CompilerRun, JUDGE_MACROS, Launcher, Tool};
use crate::stress::build::messages::compiler_messages;
use crate::stress::build::project::Project;
use crate::stress::build::result::{Built, CompileError, NotBuilt, no_main_error};
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::build::warning::Warning;
use crate::stress::class::java_names;
use crate::stress::class::source::{SavedAs, SourceFile, names};
use crate::support::endings::SourceKind;
use crate::support::error::Error;

static JAVAC: Tool = Tool::new(&["javac"], "-version");
static JAVA: Tool = Tool::new(&["java"], "-version");

/// These options make a Java machine start faster. Each run is too short to gain from more.
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];
/// The messages of `javac` are searched for English words. Each JDK reads some of these options.
const ENGLISH_IN_UTF8: [&str; 4] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// The ways to compile for an old Java, with that of Acepta el reto first. JDK 8 knows only the
/// second, and from JDK 20 on only the third works.
const OLD_RELEASES: [(&str, &[&str]); 3] = [
    ("Java 7", &["--release", "7"]),
    ("Java 7", &["-source", "7", "-target", "7"]),
    ("Java 8", &["--release", "8"]),
];
/// How many of the `OLD_RELEASES` this machine's `javac` has refused.
static REFUSED_RELEASES: AtomicUsize = AtomicUsize::new(0);

pub fn build(project: &Project, folder: &TempFolder) -> Result<Built, NotBuilt> {
    let main = &project.main;
    let java = JAVA.find(main)?;
    let main_class = java_names::read(main).main;
    if !main.has_main() {
        return Err(no_main_error(main));
    }
    let mut sources = vec![main.clone()];
    let lacks_a_class = |error: &CompileError| {
        ["cannot find symbol", "does not exist"].iter().any(|words| error.message.contains(words))
    };
    let mut result = compile_with_warnings(&sources, folder);
    if matches!(&result, Err(NotBuilt::Compile(error)) if lacks_a_class(error)) {
        sources = with_needed_parts(project)?;
        if sources.len() > 1 {
            result = compile_with_warnings(&sources, folder);
        }
    }
    let mut warnings = result?;
    if !has_classic_main(&main.code) {
        let line = main.find_line(|_, code| names(code).any(|name| name == "main"));
        warnings.extend(line.map(Warning::ShortMain));
    }
    if let Some(source) = sources.iter().find(|source| source.saved_as != SavedAs::Plain) {
        warnings.push(Warning::ByteOrderMark(source.line(1)));
    }
    let mut launcher = Launcher::new([java])
        .with(QUICK_START)
        .with(JUDGE_MACROS.map(|name| format!("-D{name}=true")))
        .with(["-cp"])
        .with([&folder.0])
        .with([main_class]);
    launcher.needs_utf8 = true;
    Ok(Built { warnings, ..Built::new(launcher, sources) })
}

/// Whether a program has `public static void main(String[] ...)`. Java 25 starts shorter forms too.
fn has_classic_main(code: &str) -> bool {
    code.split([';', '{', '}']).any(|declaration| {
        ["public", "static", "main", "String"]
            .iter()
            .all(|word| names(declaration).any(|name| name == *word))
    })
}

/// Compiles as Acepta el reto would and, if that fails, with today's Java.
fn compile_with_warnings(
    sources: &[SourceFile],
    folder: &TempFolder,
) -> Result<Vec<Warning>, NotBuilt> {
    let (standard, old_run) = compile_for_old_java(sources, folder)?;
    if old_run.succeeded && standard == OLD_RELEASES[0].0 {
        return Ok(Vec::new());
    } else if old_run.succeeded {
        return Ok(vec![Warning::JudgeCompilerUnchecked { checked: standard }]);
    }
    let run = compile(sources, &[], folder)?;
    let errors = compiler_messages(&old_run.message, "error: ", sources).into_iter().take(1);
    let warnings = errors.map(|(line, message)| Warning::JudgeCompiler { standard, line, message });
    if run.succeeded {
        Ok(warnings.collect())
    } else {
        Err(NotBuilt::Compile(CompileError::new(run.message)))
    }
}

/// Compiles for the oldest Java that `javac` can target, and returns the name of that Java too.
fn compile_for_old_java(
    sources: &[SourceFile],
    folder: &TempFolder,
) -> Result<(&'static str, CompilerRun), Error> {
    for (index, (release, options)) in
        OLD_RELEASES.into_iter().enumerate().skip(REFUSED_RELEASES.load(Ordering::Relaxed))
    {
        let run = compile(sources, options, folder)?;
        let is_refused =
            ["not supported", "no longer supported", "invalid flag"].iter().any(|words| {
                run.message.lines().any(|line| line.contains(words) && !line.contains(".java:"))
            });
        if run.succeeded || !is_refused {
            return Ok((release, run));
        }
        REFUSED_RELEASES.fetch_max(index + 1, Ordering::Relaxed);
    }
    Ok(("Java 9+", compile(sources, &[], folder)?))
}

fn compile(
    sources: &[SourceFile],
    options: &[&str],
    folder: &TempFolder,
) -> Result<CompilerRun, Error> {
    let mut copies = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let name = java_names::read(source).file;
        copies.push(folder.write(&format!("source-{index}/{name}.java"), &source.text)?);
    }
    let mut run =
        Launcher::new([JAVAC.find(&sources[0])?, "-nowarn", "-proc:none", "-encoding", "UTF-8"])
            .with(QUICK_START.iter().chain(&ENGLISH_IN_UTF8).map(|option| format!("-J{option}")))
            .with(options)
            .with([
                OsStr::new("-d"),
                folder.0.as_os_str(),
                OsStr::new("-cp"),
                folder.work_folder().as_os_str(),
            ])
            .with(&copies)
            .compile(folder)?;
    // The messages should name the user's files, and not the copies.
    for (copy, source) in copies.iter().zip(sources) {
        run.message = run.message.replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
    }
    Ok(run)
}

/// The main file, and the files that declare a class which it uses.
fn with_needed_parts(project: &Project) -> Result<Vec<SourceFile>, NotBuilt> {
    let mut parts = project.parts();
    parts.retain(|part| part.kind == SourceKind::Java);
    project.needed_files(parts, |needed, part| {
        let is_declared = |class: &String| {
            needed.iter().any(|source| java_names::read(source).classes.contains(class))
        };
        let is_used = |class: &String| {
            needed.iter().any(|source| names(&source.code).any(|name| name == class))
        };
        offered_classes(part).iter().any(|class| is_used(class) && !is_declared(class))
    })
}

/// The classes that another file may use from this one. A file with its own `main` offers only
/// the class that has the name of the file.
fn offered_classes(part: &SourceFile) -> Vec<String> {
    if part.has_main() { vec![part.stem()] } else { java_names::read(part).classes }
}

/// The name under which a source was compiled, which is the one that a stack trace shows.
pub fn compiled_name(source: &SourceFile) -> String {
    format!("{}.java", java_names::read(source).file)
}

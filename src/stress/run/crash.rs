//! Reads a program's own crash report: where in the user's code it crashed, and why.

use std::path::PathBuf;

use crate::stress::build::messages::line_number_in;
use crate::stress::build::name_in_reports;
use crate::stress::class::source::{SourceFile, SourceLine};
use crate::stress::run::verdict::{Ending, Run};
use crate::support::endings::SourceKind;
use crate::support::language::{Language, say};

/// A sanitizer's report of a recursion has at least this many frames. One of a huge local array
/// has two or three.
const MIN_RECURSION_FRAMES: usize = 20;
/// The exit codes with which Windows ends a program that has crashed.
const WINDOWS_STACK_OVERFLOW: u32 = 0xc000_00fd;
const WINDOWS_CODES: [(u32, &str); 7] = [
    (0xc000_0005, "access violation"),
    (0xc000_001d, "illegal instruction"),
    (0xc000_0094, "division by zero"),
    (WINDOWS_STACK_OVERFLOW, "stack overflow"),
    (0xc000_0135, "missing DLL"),
    (0xc000_0374, "heap corruption"),
    (0xc000_0409, "abort or stack buffer overrun"),
];
const SIGNAL_NAMES: [(i32, &str); 5] =
    [(4, "SIGILL"), (6, "SIGABRT"), (8, "SIGFPE"), (9, "SIGKILL"), (11, "SIGSEGV")];

pub struct Crash {
    /// The innermost line of the user's own code that the report names.
    pub line: Option<SourceLine>,
    /// The line of the report that says what went wrong. It is not escaped.
    pub reason: Option<String>,
    pub is_recursion_overflow: bool,
    /// What that line imports, if it is Python.
    imported: Vec<String>,
}

impl Crash {
    /// Returns `None` if the run did not crash, but only ended with some exit code.
    pub fn read(run: &Run, sources: &[SourceFile]) -> Option<Self> {
        let report = String::from_utf8_lossy(&run.stderr);
        let reason = reason_in(&report);
        let has_crashed = match run.ending {
            // An exception in a second thread does not change the exit code.
            Ending::Exited(0) => {
                report.contains("Exception in thread ") || report.contains("panicked at ")
            }
            Ending::OutOfTime | Ending::TooMuchOutput | Ending::Answered => false,
            Ending::Exited(code) => reason.is_some() || windows_name(code).is_some(),
            Ending::Signal(_) => true,
        };
        let frames = report.lines().filter(|line| line.trim_start().starts_with('#')).count();
        let is_recursion_overflow =
            ["StackOverflowError", "RecursionError", "overflowed its stack"]
                .iter()
                .any(|sign| report.contains(sign))
                || (report.contains("stack-overflow") && frames >= MIN_RECURSION_FRAMES)
                || run.ending == Ending::Exited(WINDOWS_STACK_OVERFLOW as i32);
        has_crashed.then(|| {
            let line = own_line(&report, sources);
            let imported = line.as_ref().and_then(|line| imported_at(line, sources));
            Self { line, reason, is_recursion_overflow, imported: imported.unwrap_or_default() }
        })
    }

    /// The module that Python has not found.
    pub fn missing_module(&self) -> Option<&str> {
        self.reason.as_ref()?.strip_prefix("ModuleNotFoundError: No module named ")
    }

    /// The files that the failed import may stand for. For `from a.b import c` they are `a/b/c.py`,
    /// `a/b.py` and `a.py`.
    pub fn missing_files(&self) -> Vec<PathBuf> {
        let Some(module) = self.missing_module().and_then(|name| name.split('\'').nth(1)) else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for name in self.imported.iter().filter(|name| name.starts_with(module)) {
            let path = PathBuf::from(name.replace('.', "/"));
            let modules = path.ancestors().filter(|name| name.parent().is_some());
            files.extend(modules.map(|name| name.with_extension("py")));
        }
        files
    }
}

/// The full name of each thing that a line of Python imports. For `from a import (b, c as d)` they
/// are `a.b` and `a.c`.
fn imported_at(line: &SourceLine, sources: &[SourceFile]) -> Option<Vec<String>> {
    let mut python = sources.iter().filter(|source| source.kind == SourceKind::Python);
    let source = python.find(|source| source.name == line.name)?;
    let (_, code) = source.python_lines().take_while(|&(first, _)| first <= line.number).last()?;
    let mut imported = Vec::new();
    for statement in code.split([';', ':']) {
        let spaced = statement.replace(['(', ')', '\\'], " ").replace(',', " , ");
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let (package, items) = match &words[..] {
            ["from", package, "import", items @ ..] => (format!("{package}."), items),
            ["import", items @ ..] => (String::new(), items),
            _ => continue,
        };
        let names = items.split(|word| *word == ",").filter_map(<[&str]>::first);
        imported.extend(names.map(|name| format!("{package}{name}")));
    }
    Some(imported)
}

fn own_line(report: &str, sources: &[SourceFile]) -> Option<SourceLine> {
    let names: Vec<_> = sources.iter().map(name_in_reports).collect();
    let mut lines = report.lines().filter_map(|line| {
        sources
            .iter()
            .zip(&names)
            .find_map(|(source, name)| Some(source.line(line_number_in(line, name)?)))
    });
    // Python lists the innermost call last. All the others list it first.
    if sources.first()?.kind == SourceKind::Python { lines.next_back() } else { lines.next() }
}

fn reason_in(report: &str) -> Option<String> {
    let after = |mark: &str| Some(report.split_once(mark)?.1.lines().next()?.trim());
    let reason = if report.contains("Traceback (most recent call last)") {
        report.lines().rfind(|line| !line.is_empty())?
    } else if report.contains("panicked at ") {
        report.split_once("panicked at ")?.1.lines().nth(1)?
    } else if let Some(assertion) = after("Assertion ") {
        let is_index = assertion.contains("size()") || assertion.contains("< _Nm");
        return Some(if is_index {
            "index out of range".into()
        } else {
            format!("Assertion {assertion}")
        });
    } else {
        let sanitizer = || after("AddressSanitizer: ")?.split(" on ").next();
        let exception = || Some(after("Exception in thread \"")?.split_once("\" ")?.1);
        after("what(): ")
            .or_else(|| after("uncaught exception of type "))
            .or_else(|| after("runtime error: "))
            .or_else(exception)
            .or_else(sanitizer)?
    };
    Some(reason.to_owned())
}

fn windows_name(code: i32) -> Option<&'static str> {
    WINDOWS_CODES.iter().find(|&&(known, _)| known == code as u32).map(|&(_, name)| name)
}

/// A sentence about how a run ended, unless it ended normally or was stopped by `flota`.
pub fn describe_ending(ending: Ending, language: Language) -> Option<String> {
    Some(match ending {
        Ending::Exited(0) | Ending::OutOfTime | Ending::TooMuchOutput | Ending::Answered => {
            return None;
        }
        Ending::Exited(code) => {
            let code =
                windows_name(code).map_or(code.to_string(), |name| format!("{code:#X} ({name})"));
            say! { language;
                "Ha terminado con el código de salida {code}."
                "Ha acabat amb el codi de sortida {code}."
                "It ended with exit code {code}."
            }
        }
        Ending::Signal(number) => {
            let name = SIGNAL_NAMES.iter().find(|&&(known, _)| known == number);
            let signal = name.map_or(number.to_string(), |(_, name)| format!("{number} ({name})"));
            say! { language;
                "Lo ha detenido la señal {signal}." "L'ha aturat el senyal {signal}." "It was ended by signal {signal}."
            }
        }
    })
}

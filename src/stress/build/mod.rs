//! Turns a program into something that can be run, with the compilers on the PATH and no shell.

mod c;
mod java;
pub mod launcher;
mod project;
mod python;
pub mod result;
mod rust;

use std::path::Path;

use crate::stress::build::launcher::{JUDGE_MACROS, Launcher};
use crate::stress::build::result::{BuildResult, Built};
use crate::stress::find::{Program, check_runnable};
use crate::stress::source::{SourceFile, SourceKind, names};
use crate::stress::temp_folder::TempFolder;
use crate::stress::warning::Warning;
use crate::support::error::Error;

pub fn build(program: &Program, folder: &TempFolder) -> Result<BuildResult, Error> {
    let (path, kind) = match program {
        Program::Source(path, kind) => (path, kind),
        Program::Command(words) => return Ok(Ok(Built::new(Launcher::new(words), Vec::new()))),
        Program::Executable(path) => {
            check_runnable(path)?;
            return Ok(Ok(Built::new(Launcher::new([Path::new(".").join(path)]), Vec::new())));
        }
    };
    let main = SourceFile::read(path)?;
    let result = match kind {
        SourceKind::C | SourceKind::Cpp => c::build(&main, folder)?,
        SourceKind::Java => java::build(&main, folder)?,
        SourceKind::Python => python::build(&main, folder)?,
        SourceKind::Rust => rust::build(&main, folder)?,
    };
    Ok(result.map(|mut built| {
        built.launcher.work_folder = Some(folder.work_folder());
        if let [_, others @ ..] = &built.sources[..] {
            let names: Vec<_> = others.iter().map(|source| source.path.clone()).collect();
            built.warnings.extend((!names.is_empty()).then_some(Warning::SeveralFiles(names)));
        }
        built.warnings.extend(built.sources.iter().find_map(judge_macro_warning));
        built
    }))
}

fn judge_macro_warning(source: &SourceFile) -> Option<Warning> {
    JUDGE_MACROS.into_iter().find_map(|name| {
        // In C the name is part of the code. In Java and Python it is a string.
        let is_used = |text: &str, code: &str| {
            names(code).any(|word| word == name)
                || text.split(['"', '\'']).any(|piece| piece == name)
        };
        Some(Warning::JudgeMacro(name, source.find_line(is_used)?))
    })
}

/// The name that a crash report uses for a source.
pub fn name_in_reports(source: &SourceFile) -> String {
    match source.kind {
        SourceKind::Java => java::compiled_name(source),
        _ => source.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

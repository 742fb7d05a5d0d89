//! Turns a program into something that can be run, with the compilers on the PATH and no shell.

mod c;
mod java;
pub mod launcher;
pub mod messages;
mod project;
mod python;
pub mod result;
mod rust;
pub mod temp_folder;
pub mod warning;

use std::path::Path;

use crate::stress::build::launcher::{JUDGE_MACROS, Launcher};
use crate::stress::build::project::Project;
use crate::stress::build::result::{Built, NotBuilt};
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::build::warning::Warning;
use crate::stress::class::advice::check_runnable;
use crate::stress::class::rows::Program;
use crate::stress::class::source::{SourceFile, names};
use crate::support::endings::SourceKind;

pub fn build(program: &Program, folder: &TempFolder) -> Result<Built, NotBuilt> {
    let submission = match program {
        Program::Source(submission) => submission,
        Program::Command(words) => return Ok(Built::new(Launcher::new(words), Vec::new())),
        Program::Executable(path) => {
            check_runnable(path)?;
            return Ok(Built::new(Launcher::new([Path::new(".").join(path)]), Vec::new()));
        }
    };
    let mut project = Project::new(submission, folder)?;
    let mut result = match project.main.kind {
        SourceKind::C | SourceKind::Cpp => c::build(&project, folder),
        SourceKind::Java => java::build(&project, folder),
        SourceKind::Python => python::build(&project, folder),
        SourceKind::Rust => rust::build(&project, folder),
    };
    // `main.C` is C++, although Windows also has C programs with names in capitals.
    if matches!(result, Err(NotBuilt::Compile(_)))
        && project.main.name.extension() == Some("C".as_ref())
    {
        project.main.kind = SourceKind::Cpp;
        result = c::build(&project, folder);
    }
    match &mut result {
        Ok(built) => {
            built.launcher.work_folder = Some(folder.work_folder());
            let parts: Vec<_> = built.sources[1..].iter().map(|part| part.name.clone()).collect();
            if !parts.is_empty() {
                built.warnings.push(Warning::SeveralFiles(parts));
            }
            built.warnings.extend(built.sources.iter().find_map(judge_macro_warning));
        }
        Err(NotBuilt::Compile(error)) => {
            error.message = error.message.replace(&*project.copies.to_string_lossy(), "");
        }
        Err(_) => {}
    }
    result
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

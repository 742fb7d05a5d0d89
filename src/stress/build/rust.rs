//! Builds Rust.

use std::iter::once;

use crate::stress::build::launcher::{Launcher, Tool, executable_path};
use crate::stress::build::project::Project;
use crate::stress::build::result::{Built, CompileError, NotBuilt, no_main_error};
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::source::SourceFile;

static RUSTC: Tool = Tool::new(&["rustc"], "--version");

/// The edition that most judges use comes first.
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];

pub fn build(project: &Project, folder: &TempFolder) -> Result<Built, NotBuilt> {
    let main = &project.main;
    let rustc = RUSTC.find(main)?;
    let mut first_message = None;
    for edition in EDITIONS {
        let run = Launcher::new([
            rustc,
            "-O",
            "-Awarnings",
            "--crate-name",
            "program",
            "--edition",
            edition,
            "-o",
        ])
        .with([executable_path(folder)])
        .with_source(&main.path)
        .compile(folder)?;
        if run.succeeded {
            return Ok(Built::new(Launcher::new([executable_path(folder)]), with_modules(project)));
        }
        first_message.get_or_insert(run.message);
    }
    if !main.has_main() {
        return Err(no_main_error(main));
    }
    Err(NotBuilt::Compile(CompileError::new(first_message.unwrap_or_default())))
}

/// The main file, and the file of each `mod name;` in it.
fn with_modules(Project { main, others, .. }: &Project) -> Vec<SourceFile> {
    let paths =
        main.module_names().flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]);
    let modules = paths.filter_map(|path| {
        SourceFile::read(others.iter().find(|file| file.path == main.folder().join(&path))?).ok()
    });
    once(main.clone()).chain(modules).collect()
}

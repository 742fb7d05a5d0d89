//! Checks the syntax of a Python program, which is all that building it means.

use std::path::Path;

use crate::stress::build::launcher::{Launcher, Tool};
use crate::stress::build::project::Project;
use crate::stress::build::result::{Built, CompileError, CompileHint, NotBuilt};
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::source::{SavedAs, SourceFile};
use crate::support::endings::SourceKind;
use crate::support::error::Error;

static PYTHON: Tool = Tool::new(&["python3", "python", "py"], "--version");

/// This also prints the real path of Python. Running that skips any slow wrapper on the PATH. The
/// file is decoded first, because `compile` overlooks bytes in comments that a run would refuse.
const CHECK_SYNTAX: &str = "import sys, tokenize; sys.tracebacklimit = 0; path = sys.argv[1]; \
    compile(tokenize.open(path).read(), path, 'exec'); print(sys.executable)";

pub fn build(project: &Project, folder: &TempFolder) -> Result<Built, NotBuilt> {
    let main = &project.main;
    let python = PYTHON.find(main)?;
    let is_beside_main = |name: &str| {
        [format!("{name}.py"), name.to_owned()].iter().any(|file| main.folder().join(file).exists())
    };
    let has_parts = main.imported_names().any(is_beside_main);
    let candidates = if has_parts { project.parts() } else { Vec::new() };
    let sources = project.needed_files(candidates, |needed, part| {
        part.kind == SourceKind::Python
            && needed.iter().flat_map(SourceFile::imported_names).any(|name| name == part.stem())
    })?;
    let check = Launcher::new([python, "-I", "-c", CHECK_SYNTAX])
        .with_source(&main.path)
        .compile(folder)?;
    if !check.succeeded {
        let mut error = CompileError::new(check.message);
        if main.saved_as == SavedAs::Utf16 {
            error.hints.push(CompileHint::Utf16);
        } else if ["UnicodeDecodeError", "encoding declaration"]
            .iter()
            .any(|words| error.message.contains(words))
        {
            error.hints.push(CompileHint::NotUtf8);
        }
        return Err(NotBuilt::Compile(error));
    }
    let real_python =
        check.message.lines().next().filter(|path| Path::new(path).is_file()).unwrap_or(python);
    let path = std::path::absolute(&main.path).map_err(Error::reading(&main.path))?;
    Ok(Built::new(Launcher::new([real_python, "-B"]).with([path]), sources))
}

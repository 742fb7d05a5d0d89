//! Lists a folder once, without the folders and hidden files that tools have left there.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::stress::class::outputs::Outputs;
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::accents::without_accent;
use crate::support::endings::{SourceKind, is_source_or_header};
use crate::support::escape::is_combining_mark;

/// A main file may lie in a home folder, so the search for its parts is limited.
const MAX_FOLDERS_AROUND: usize = 500;

const TOOL_NAMES: &str = "CMakeFiles __MACOSX __pycache__ target venv node_modules nbproject \
    site-packages generated-sources ipch Thumbs.db desktop.ini .git .svn .hg .github .idea .vs \
    .vscode .history .settings .metadata .gradle .mvn .venv .cache .ccls-cache .mypy_cache \
    .pytest_cache .ruff_cache .ipynb_checkpoints";
/// Python puts these beside a `pyvenv.cfg`. Anything else in that folder is the student's.
const VIRTUAL_ENVIRONMENT: &str = "pyvenv.cfg bin lib lib64 include share etc Lib Include Scripts";

/// A file, or a folder in which there is nothing to list.
pub struct Item {
    /// The path from the folder that was listed.
    pub place: PathBuf,
    pub is_empty_folder: bool,
    /// The text of a source or a header that can be read.
    pub source: Option<SourceFile>,
}

/// Everything in the children of `folder` that are wanted, sorted by name.
pub fn list(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
    outputs: &Outputs,
) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for child in children(folder)?.iter().filter(|child| is_wanted(child)) {
        add(folder, child, &mut items);
    }
    items.retain(|item| !outputs.include(&folder.join(&item.place)));
    Ok(items)
}

/// A folder that cannot be listed is kept as one item, so that it is not lost. So is a link to a
/// folder below a student's own, because it could lead in a circle.
fn add(folder: &Path, path: &Path, items: &mut Vec<Item>) {
    let place = path.strip_prefix(folder).unwrap_or(path).to_owned();
    let may_enter = !path.is_symlink() || place.iter().count() == 1;
    match children(path).ok().filter(|_| may_enter) {
        Some(children) if !children.is_empty() => {
            children.iter().for_each(|child| add(folder, child, items));
        }
        // A virtual environment with nothing else in it is a leftover as a whole.
        Some(_) if path.join("pyvenv.cfg").exists() => {}
        children => {
            let read = || SourceFile::read(&OwnFile::new(path.to_owned())).ok();
            let source = (is_source_or_header(path) && path.is_file()).then(read).flatten();
            items.push(Item { place, is_empty_folder: children.is_some(), source });
        }
    }
}

/// The files under `root`, the nearest first.
pub fn files_around(root: PathBuf, is_wanted: fn(&Path) -> bool) -> Vec<OwnFile> {
    let mut files = Vec::new();
    let mut pending = VecDeque::from([root]);
    for _ in 0..MAX_FOLDERS_AROUND {
        let Some(folder) = pending.pop_front() else { break };
        for child in
            children(&folder).unwrap_or_default().into_iter().filter(|child| is_wanted(child))
        {
            if child.is_file() {
                files.push(OwnFile::new(child));
            } else if !child.is_symlink() {
                pending.push_back(child);
            }
        }
    }
    files
}

pub fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let has_python = folder.join("pyvenv.cfg").exists();
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let path = folder.join(entry?.file_name());
        if !is_left_by_a_tool(&path, has_python) {
            paths.push(path);
        }
    }
    paths.sort_by_cached_key(|path| (sort_key(&path.to_string_lossy()), path.clone()));
    Ok(paths)
}

fn is_left_by_a_tool(path: &Path, is_in_virtual_environment: bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    is_in(TOOL_NAMES, &name)
        || ["cmake-build-", "._", ".flota-"].iter().any(|start| name.starts_with(start))
        || is_in_virtual_environment && is_in(VIRTUAL_ENVIRONMENT, &name)
        || !path.is_dir() && name.starts_with('.') && SourceKind::of(path).is_none()
}

/// A key that sorts `Alumno 2` before `Alumno 10`, and `Álvaro` before `Berta`.
fn sort_key(name: &str) -> Vec<u8> {
    let letters = name.chars().filter(|&character| !is_combining_mark(character));
    let name: String = letters.map(without_accent).collect();
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 12_usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

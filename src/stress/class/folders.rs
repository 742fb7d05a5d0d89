//! Lists the files in a folder, without what editors and build tools have left there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::support::accents::without_accent;

/// Hidden names and those that start with `cmake-build-` are left out too.
const LEFT_BY_TOOLS: [&str; 12] = [
    "CMakeFiles",
    "__MACOSX",
    "__pycache__",
    "target",
    "venv",
    "node_modules",
    "nbproject",
    "site-packages",
    "generated-sources",
    "ipch",
    "Thumbs.db",
    "desktop.ini",
];

/// The files and folders directly in `folder`, sorted by name. Links to folders are left out,
/// because they could lead in a circle.
pub fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let name = entry?.file_name();
        let path = folder.join(&name);
        let name = name.to_string_lossy();
        let is_from_a_tool = name.starts_with('.')
            || name.starts_with("cmake-build-")
            || LEFT_BY_TOOLS.contains(&&*name)
            || path.join("pyvenv.cfg").exists();
        if !is_from_a_tool && (path.is_file() || (path.is_dir() && !path.is_symlink())) {
            paths.push(path);
        }
    }
    paths.sort_by_cached_key(|path| (sort_key(&path.to_string_lossy()), path.clone()));
    Ok(paths)
}

/// A key that sorts `Alumno 2` before `Alumno 10`, and `Álvaro` before `Berta`.
fn sort_key(name: &str) -> Vec<u8> {
    let name: String = name.chars().map(without_accent).collect();
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 12_usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

/// The file itself, or the files at any depth in a folder.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    children(path).unwrap_or_default().iter().flat_map(|child| files_under(child)).collect()
}

/// The absolute path without links. An empty path is the current folder, and a path that does not
/// exist gives an empty one.
pub fn real_path(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or_default()
}

pub fn is_same_folder(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

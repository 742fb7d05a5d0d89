//! The files around a main file that may belong to the same program.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::stress::folders::{children, is_same_folder};
use crate::stress::source::{SourceFile, SourceKind, is_source_or_header};

/// A main file may lie in a home folder, so the search for its parts is limited.
const MAX_FOLDER_DEPTH: usize = 6;
const MAX_FOLDERS: usize = 500;

/// The sources and headers under `root`, without the main file itself. A subfolder that has a
/// `main` of its own is another program, and is left out.
pub fn neighbours(main: &SourceFile, root: &Path) -> Vec<SourceFile> {
    let mut found = Vec::new();
    let mut pending = VecDeque::from([(root.to_owned(), 0)]);
    for _ in 0..MAX_FOLDERS {
        let Some((folder, depth)) = pending.pop_front() else { break };
        let children = children(&folder).unwrap_or_default();
        let paths = children.iter().filter(|path| path.is_file() && is_source_or_header(path));
        let mut sources: Vec<_> = paths.filter_map(|path| SourceFile::read(path).ok()).collect();
        let is_own_folder =
            depth == 0 || is_same_folder(&folder, &Path::new(".").join(main.folder()));
        if is_own_folder {
            sources.retain(|source| source.path.file_name() != main.path.file_name());
        } else if main.kind != SourceKind::Java && sources.iter().any(SourceFile::has_main) {
            continue;
        }
        found.extend(sources);
        let subfolders =
            children.into_iter().filter(|path| path.is_dir() && depth < MAX_FOLDER_DEPTH);
        pending.extend(subfolders.map(|path| (path, depth + 1)));
    }
    found
}

/// The folder that is so many levels above this one, even if the path is relative and short.
pub fn folder_above(folder: &Path, levels: usize) -> PathBuf {
    let mut above = folder.to_owned();
    for _ in 0..levels {
        if above.file_name().is_none() || !above.pop() {
            above.push("..");
        }
    }
    above
}

/// Whether the real path of a folder ends in these folders.
pub fn folder_ends_with(folder: &Path, ending: &str) -> bool {
    Path::new(".").join(folder).canonicalize().is_ok_and(|path| path.ends_with(ending))
}

/// The main file and each candidate that it `needs`, directly or through other candidates.
pub fn needed_files(
    main: &SourceFile,
    mut candidates: Vec<SourceFile>,
    needs: impl Fn(&[SourceFile], &SourceFile) -> bool,
) -> Vec<SourceFile> {
    let mut needed = vec![main.clone()];
    while let Some(index) = candidates.iter().position(|candidate| needs(&needed, candidate)) {
        needed.push(candidates.remove(index));
    }
    needed
}

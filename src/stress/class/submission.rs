//! Who has handed in what. A builder sees only the files of one `Submission`.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::stress::class::folders::{children, files_under, real_path};
use crate::stress::class::java_names;
use crate::stress::class::source::{OwnFile, SourceFile, SourceKind};

/// Moodle calls a folder `Ana Gil_1240_assignsubmission_file_`. Without folders, it puts the same
/// in front of each file's name. The last word is the kind of submission.
pub const MOODLE_MARK: &str = "_assignsubmission_";

/// A main file may lie in a home folder, so the search for its parts is limited.
const MAX_FOLDER_DEPTH: usize = 6;
const MAX_FOLDERS: usize = 500;

/// A main file, and the other files that may belong to its program.
pub struct Submission {
    pub main: OwnFile,
    pub others: Vec<OwnFile>,
}

/// The student whose name and number Moodle has put in this path's last part, as `Ana Gil_1240`.
pub fn moodle_student(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().split_once(MOODLE_MARK)?.0.to_owned())
}

/// The files of one student under their own names. For a file or a folder from Moodle, that
/// includes everything beside it that has the same name and number.
pub fn student_files(path: &Path) -> Vec<OwnFile> {
    let Some(student) = moodle_student(path) else {
        return files_under(path).into_iter().map(OwnFile::new).collect();
    };
    let mut files = Vec::new();
    for item in children(path.parent().unwrap_or(path)).unwrap_or_default() {
        let name = item.file_name().unwrap_or_default().to_string_lossy();
        let Some(rest) = name.strip_prefix(&format!("{student}{MOODLE_MARK}")) else { continue };
        let own_name = Path::new(rest.split_once('_').map_or("", |(_, own_name)| own_name));
        for path in files_under(&item) {
            let inside = path.strip_prefix(&item).unwrap_or(&path);
            files.push(OwnFile { name: own_name.iter().chain(inside).collect(), path });
        }
    }
    files
}

impl Submission {
    /// `student_files` are used if they come from Moodle. Otherwise the parts lie around `main`.
    pub fn new(main: OwnFile, student_files: &[OwnFile]) -> Self {
        let levels = levels_below_root(&main);
        let mut others = if main.is_renamed() {
            let root = main.name.ancestors().nth(levels + 1).unwrap_or(Path::new(""));
            student_files.iter().filter(|file| file.name.starts_with(root)).cloned().collect()
        } else {
            files_around(&main.path, levels)
        };
        others.retain(|other| other.path != main.path);
        Self { main, others }
    }

    /// The submission of a file that the user has named.
    pub fn of_file(path: &Path) -> Self {
        let files = student_files(path);
        let main = files.iter().find(|file| file.path == path).cloned();
        Self::new(main.unwrap_or_else(|| OwnFile::new(path.to_owned())), &files)
    }
}

/// How many folders lie between a main file and the root of its project: `src` in C and C++, or
/// those of its package in Java.
fn levels_below_root(main: &OwnFile) -> usize {
    let Ok(source) = SourceFile::read(main) else { return 0 };
    let folders = match source.kind {
        SourceKind::C | SourceKind::Cpp => "src".to_owned(),
        SourceKind::Java => java_names::read(&source.code).package.replace('.', "/"),
        _ => return 0,
    };
    let folder = real_path(source.folder());
    if folder.ends_with(&folders) { Path::new(&folders).iter().count() } else { 0 }
}

/// The files under the folder that is so many `levels` above that of `main`, the nearest first.
fn files_around(main: &Path, levels: usize) -> Vec<OwnFile> {
    let mut root = main.with_file_name("");
    for _ in 0..levels {
        if root.file_name().is_none() || !root.pop() {
            root.push("..");
        }
    }
    let is_main =
        |path: &PathBuf| path.file_name() == main.file_name() && real_path(path) == real_path(main);
    let mut files = Vec::new();
    let mut pending = VecDeque::from([(root, 0)]);
    for _ in 0..MAX_FOLDERS {
        let Some((folder, depth)) = pending.pop_front() else { break };
        for child in children(&folder).unwrap_or_default() {
            if moodle_student(&child).is_some() || is_main(&child) {
                continue;
            } else if child.is_file() {
                files.push(OwnFile::new(child));
            } else if depth < MAX_FOLDER_DEPTH {
                pending.push_back((child, depth + 1));
            }
        }
    }
    files
}

//! The rows of the table, and which files each program is given. This is pure.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::stress::class::advice::{needs_other_file, why_nothing_to_test};
use crate::stress::class::listing::Item;
use crate::stress::class::names::RowName;
use crate::stress::class::owned::{Owned, first_parts};
use crate::stress::class::owners::{self, Work, root_of};
use crate::stress::class::source::OwnFile;
use crate::support::escape;
use crate::support::language::Message;

pub enum Program {
    Source(Submission),
    Executable(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A main file, and the files that may belong to its program. A builder sees no others.
pub struct Submission {
    pub main: OwnFile,
    /// The main file may be among these too, because many programs can share one list.
    pub files: Arc<[OwnFile]>,
    /// What could be the same student's, whether or not it is among the `files`.
    pub may_own: Arc<[PathBuf]>,
}

/// One row of the table.
pub struct Entry {
    /// A short name that no other entry has. It is already escaped.
    pub name: String,
    /// The file, the folder or the command, as the user would type it.
    pub path: OsString,
    /// The program, or why there is nothing to test.
    pub program: Result<Program, Message>,
    /// Whether it was found in a folder, and not named by the user.
    pub is_found: bool,
    /// The platform's number for the student, or nothing.
    pub number: String,
    /// The owner's files that have no row. The row names those that its program does not use.
    pub other_files: Vec<PathBuf>,
    /// The path of every file that was listed as the owner's.
    pub handed_in: Arc<[PathBuf]>,
}

pub type Row = (Entry, RowName);

/// The rows of one owner.
pub struct WorkRows {
    pub rows: Vec<Row>,
    /// The children of the listed folder that hold the owner's files.
    pub children: Vec<PathBuf>,
    /// Whether a platform has named the owner, in the names of those children.
    pub has_student: bool,
    pub has_program: bool,
}

impl Program {
    pub fn name(&self) -> OsString {
        match self {
            Self::Source(Submission { main: OwnFile { path, .. }, .. })
            | Self::Executable(path) => path.into(),
            Self::Command(words) => words.join(OsStr::new(" ")),
        }
    }
}

impl Entry {
    pub fn new(path: OsString, program: Result<Program, Message>) -> Self {
        let (name, number, other_files, handed_in) = Default::default();
        Self { name, path, program, is_found: false, number, other_files, handed_in }
    }

    /// The names of the other files that are not among these `sources`, already escaped.
    pub fn files_besides(&self, sources: &[PathBuf]) -> Vec<String> {
        let unused = self.other_files.iter().filter(|file| !sources.contains(file));
        unused.map(|file| escape::file_name(file)).collect()
    }

    /// The program's name without what a platform has added, already escaped.
    pub fn title(&self) -> String {
        match &self.program {
            Ok(Program::Source(submission)) => escape::name(&submission.main.name),
            _ => escape::name(&self.path),
        }
    }
}

/// A row for each program in a listing of `folder`, and for each owner who has none.
pub fn rows_of(folder: &Path, items: &[Item], may_be_project: bool) -> Vec<WorkRows> {
    let works = owners::divide(items, may_be_project);
    let mut owner_of = HashMap::new();
    for work in &works {
        owner_of.extend(work.files.iter().map(|file| (&*file.item.place, work)));
    }
    let child = |file: &Owned<'_>| folder.join(first_parts(&file.item.place, 1));
    // Loose files have no known owner, so each could belong with any child that has no prefix.
    let unnamed = works.iter().filter(|work| work.student.is_none());
    let unnamed: Arc<[PathBuf]> = unnamed.flat_map(|work| &work.files).map(child).collect();
    let rows = works.iter().map(|work| {
        let own = work.files.iter().map(|file| folder.join(&file.item.place));
        let may_own = if work.is_loose { unnamed.clone() } else { own.collect() };
        WorkRows {
            rows: rows_of_work(folder, work, &may_own, &owner_of),
            children: work.files.iter().chain(&work.old_files).map(child).collect(),
            has_student: work.student.is_some() && work.name_at == 0,
            has_program: !work.mains.is_empty(),
        }
    });
    rows.collect()
}

fn rows_of_work(
    folder: &Path,
    work: &Work<'_>,
    may_own: &Arc<[PathBuf]>,
    owner_of: &HashMap<&Path, &Work<'_>>,
) -> Vec<Row> {
    let files = || work.files.iter().filter(|file| !file.item.is_empty_folder);
    let all = work.files.iter().chain(&work.old_files);
    let handed_in: Arc<[PathBuf]> = all.map(|file| folder.join(&file.item.place)).collect();
    let entry = |place: &Path, program| Entry {
        handed_in: handed_in.clone(),
        is_found: true,
        number: work.number(),
        ..Entry::new(folder.join(place).into(), program)
    };
    let place = |file: &Owned<'_>| first_parts(&file.item.place, work.trail.iter().count());
    let mut old_files: Vec<PathBuf> = work.old_files.iter().map(place).collect();
    old_files.dedup();
    if work.mains.is_empty() {
        let reason = why_nothing_to_test(files().map(|file| &*file.name).collect());
        let entry = Entry { other_files: old_files, ..entry(&place(&work.files[0]), Err(reason)) };
        return vec![(entry, RowName::of(folder, work, None))];
    }
    // A file with the stem of a program is named only in that row. Any other is named in every row.
    let stem = |file: &Owned<'_>| file.name.with_extension("");
    let mut named_with: HashMap<PathBuf, Vec<PathBuf>> =
        work.mains.iter().map(|main| (stem(main), Vec::new())).collect();
    let mains: HashSet<&PathBuf> = work.mains.iter().map(|main| &main.name).collect();
    let mut shared = old_files;
    for file in files().filter(|file| !mains.contains(&file.name)) {
        let list = named_with.get_mut(&stem(file)).filter(|_| mains.len() > 1);
        list.unwrap_or(&mut shared).push(own_file(folder, file).name);
    }
    let mut parts = HashMap::new();
    let row = |main: &Owned<'_>| {
        let given = parts
            .entry(root_of(main))
            .or_insert_with_key(|root| files_for(root, folder, work, owner_of));
        let program = given.clone().map(|files| {
            Program::Source(Submission {
                main: own_file(folder, main),
                files,
                may_own: may_own.clone(),
            })
        });
        let other_files = [&named_with[&stem(main)][..], &shared].concat();
        (
            Entry { other_files, ..entry(&main.item.place, program) },
            RowName::of(folder, work, Some(main)),
        )
    };
    work.mains.iter().map(row).collect()
}

fn own_file(folder: &Path, file: &Owned<'_>) -> OwnFile {
    let path = folder.join(&file.item.place);
    OwnFile {
        name: if file.name == file.item.place { path.clone() } else { file.name.clone() },
        path,
    }
}

/// The files for the programs that have this root. A compiler or Python would find some files by
/// itself, so a program that names a file of another owner is not built at all.
fn files_for(
    root: &Path,
    folder: &Path,
    work: &Work<'_>,
    owner_of: &HashMap<&Path, &Work<'_>>,
) -> Result<Arc<[OwnFile]>, Message> {
    let parts =
        work.files.iter().filter(|file| file.name.starts_with(root) && !file.item.is_empty_folder);
    let is_classmate = |other: &&Work<'_>| {
        work.student.is_none()
            && other.trail != work.trail
            && (work.is_loose || other.trail.iter().next() != work.trail.iter().next())
    };
    let mut named = parts
        .clone()
        .flat_map(|part| part.item.source.iter().flat_map(|source| source.named_files(&part.name)));
    if let Some(file) = named.find(|file| owner_of.get(&**file).is_some_and(is_classmate)) {
        return Err(Message::new(|language| needs_other_file(&escape::file_name(&file), language)));
    }
    Ok(parts.map(|file| own_file(folder, file)).collect())
}

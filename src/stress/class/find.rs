//! Turns what a command line names into the rows of the table.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::stress::class::advice::{file_name, needs_other_file, why_nothing_to_test};
use crate::stress::class::listing::{self, Item, real_path};
use crate::stress::class::names;
use crate::stress::class::names::RowName;
use crate::stress::class::owners::{self, Owned, Work, levels_below_root, root_of};
use crate::stress::class::platform::split_prefix;
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::endings::SourceKind;
use crate::support::error::{Error, FileAction};
use crate::support::escape;
use crate::support::language::{Message, phrases};

pub enum Program {
    Source(Submission),
    Executable(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A main file, and the other files that may belong to its program. A builder sees no others.
pub struct Submission {
    pub main: OwnFile,
    pub others: Vec<OwnFile>,
    /// The loose sources of other owners. They are never built, but may explain a failed build.
    pub withheld: Vec<OwnFile>,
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
}

phrases! {
    no_sources(name: &str)
        "{name}: no contiene ficheros .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: no conté fitxers .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: there is no .c, .cpp, .cc, .java, .py or .rs file in it"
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
    fn new(path: OsString, program: Result<Program, Message>) -> Self {
        let (name, number) = (String::new(), String::new());
        Self { name, path, program, is_found: false, number, other_files: Vec::new() }
    }

    /// The names of the other files that are not among these `sources`, already escaped.
    pub fn files_besides(&self, sources: &[PathBuf]) -> Vec<String> {
        let unused = self.other_files.iter().filter(|file| !sources.contains(file));
        unused.map(|file| file_name(file)).collect()
    }

    /// The program's name without what a platform has added, already escaped.
    pub fn title(&self) -> String {
        match &self.program {
            Ok(Program::Source(submission)) => escape::name(submission.main.name.as_os_str()),
            _ => escape::name(&self.path),
        }
    }
}

/// The entries for the `named` files and folders, and then for the `command` if it has any words.
/// The `outputs` of the run are never taken for a student's.
pub fn entries(
    named: &[OsString],
    command: &[OsString],
    outputs: &[&OsStr],
) -> Result<Vec<Entry>, Error> {
    let outputs: Vec<PathBuf> =
        outputs.iter().filter_map(|path| Path::new(path).canonicalize().ok()).collect();
    let mut rows = Vec::new();
    for path in named.iter().map(Path::new) {
        let unreadable = |error| Error::at_path(path, FileAction::Read, &error);
        let is_folder = path.metadata().map_err(unreadable)?.is_dir();
        let student_of = |path: &Path| Some(split_prefix(path.file_name()?)?.0);
        let mut found = Vec::new();
        if let Some(student) = student_of(path) {
            // A platform may have put the student's other files beside this one.
            let folder = path.with_file_name("");
            let is_wanted = |child: &Path| {
                child.parent() != path.parent() || student_of(child).as_ref() == Some(&student)
            };
            found = rows_of(&folder, &listing::list(&folder, &is_wanted).map_err(unreadable)?);
            found.retain(|(entry, _)| is_folder || entry.program.is_err() || entry.path == path);
            if rows.iter().any(|(old, _): &(Entry, RowName)| {
                found.iter().any(|(new, _)| new.path == old.path)
            }) {
                continue;
            }
        } else if is_folder {
            let items = listing::list(path, &|child| !outputs.contains(&real_path(child)))
                .map_err(unreadable)?;
            found = rows_of(path, &items);
        }
        if found.is_empty() && is_folder && named.len() == 1 {
            return Err(Error::new(|language| {
                no_sources(&escape::name(path.as_os_str()), language)
            }));
        } else if found.is_empty() {
            let program = if is_folder {
                Err(why_nothing_to_test(Vec::new()))
            } else {
                Ok(named_program(path))
            };
            found.push((Entry::new(path.into(), program), RowName::plain(path.as_os_str())));
        }
        rows.append(&mut found);
    }
    if !command.is_empty() {
        let program = Program::Command(command.to_vec());
        let name = program.name();
        rows.push((Entry::new(name.clone(), Ok(program)), RowName::plain(&name)));
    }
    let (entries, row_names): (Vec<Entry>, Vec<RowName>) = rows.into_iter().unzip();
    Ok(entries
        .into_iter()
        .zip(names::tell_apart(row_names))
        .map(|(entry, name)| Entry { name, ..entry })
        .collect())
}

/// The user vouches for a file that they name, so its parts may be anywhere around it.
fn named_program(path: &Path) -> Program {
    if SourceKind::of(path).is_none() {
        return Program::Executable(path.to_owned());
    }
    let main = OwnFile::new(path.to_owned());
    let mut root = path.with_file_name("");
    let levels =
        SourceFile::read(&main).map_or(0, |source| levels_below_root(&source, &real_path(&root)));
    for _ in 0..levels {
        if root.file_name().is_none() || !root.pop() {
            root.push("..");
        }
    }
    let is_wanted = |child: &Path| {
        let name = child.file_name().unwrap_or_default();
        let is_main = Some(name) == path.file_name() && real_path(child) == real_path(path);
        !is_main && split_prefix(name).is_none() && !name.to_string_lossy().starts_with('.')
    };
    let others = listing::files_around(root, is_wanted);
    Program::Source(Submission { main, others, withheld: Vec::new() })
}

/// A row for each program in a listing of `folder`, and for each owner who has none. This is pure.
pub fn rows_of(folder: &Path, items: &[Item]) -> Vec<(Entry, RowName)> {
    let works = owners::divide(items);
    let mut rows = Vec::new();
    for work in &works {
        let files = || work.files.iter().filter(|file| !file.item.is_empty_folder);
        let mut add_row = |place: &Path, name, program: Result<Program, Message>| {
            let has_no_row =
                |file: &&Owned<'_>| work.mains.iter().all(|main| main.name != file.name);
            let other_files = files().filter(has_no_row).filter(|_| !work.mains.is_empty());
            let entry = Entry {
                is_found: true,
                number: work.number(),
                other_files: other_files.map(|file| own_file(folder, file).name).collect(),
                ..Entry::new(folder.join(place).into(), program)
            };
            rows.push((entry, name));
        };
        for main in &work.mains {
            let program = submission(folder, main, work, &works).map(Program::Source);
            add_row(&main.item.place, RowName::of(folder, work, Some(main)), program);
        }
        if work.mains.is_empty() {
            let place: PathBuf =
                work.files[0].item.place.iter().take(work.trail.iter().count()).collect();
            let reason = why_nothing_to_test(files().map(|file| &*file.name).collect());
            add_row(&place, RowName::of(folder, work, None), Err(reason));
        }
    }
    rows
}

fn own_file(folder: &Path, file: &Owned<'_>) -> OwnFile {
    let path = folder.join(&file.item.place);
    OwnFile {
        name: if file.name == file.item.place { path.clone() } else { file.name.clone() },
        path,
    }
}

/// A compiler or Python would find some files by itself, so a program that names a file of another
/// owner is not built at all.
fn submission(
    folder: &Path,
    main: &Owned<'_>,
    work: &Work<'_>,
    works: &[Work<'_>],
) -> Result<Submission, Message> {
    let root = root_of(main);
    let parts: Vec<&Owned<'_>> =
        work.files.iter().filter(|file| file.name.starts_with(&root)).collect();
    let is_classmate = |other: &&Work<'_>| {
        other.trail != work.trail
            && (work.is_loose || other.trail.iter().next() != work.trail.iter().next())
    };
    let classmates = || works.iter().filter(is_classmate).filter(|_| work.student.is_none());
    let sources = parts.iter().filter_map(|part| Some((part, part.item.source.as_ref()?)));
    let named: Vec<PathBuf> =
        sources.flat_map(|(part, source)| source.named_files(&part.name)).collect();
    if let Some(file) =
        classmates().flat_map(|other| &other.files).find(|file| named.contains(&file.item.place))
    {
        return Err(Message::new(|language| needs_other_file(&file_name(&file.name), language)));
    }
    let loose =
        classmates().filter(|other| work.is_loose && other.is_loose).flat_map(|other| &other.files);
    let others =
        parts.into_iter().filter(|file| file.name != main.name && !file.item.is_empty_folder);
    Ok(Submission {
        main: own_file(folder, main),
        others: others.map(|file| own_file(folder, file)).collect(),
        withheld: loose
            .filter(|file| file.item.source.is_some())
            .map(|file| own_file(folder, file))
            .collect(),
    })
}

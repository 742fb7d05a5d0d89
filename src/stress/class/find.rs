//! Turns what a command line names into the rows of the table.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, mem};

use crate::stress::class::advice::why_nothing_to_test;
use crate::stress::class::file_kinds::{
    can_be_run, is_archive, starts_like_a_program, without_archive_ending,
};
use crate::stress::class::listing;
use crate::stress::class::names::{self, RowName};
use crate::stress::class::outputs::Outputs;
use crate::stress::class::owners::levels_below_root;
use crate::stress::class::platform::any_prefix;
use crate::stress::class::rows::{Entry, Program, Row, Submission, WorkRows, rows_of};
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::create::real_path;
use crate::support::endings::SourceKind;
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::phrases;

phrases! {
    no_sources(name: &str)
        "{name}: no contiene ficheros .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: no conté fitxers .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: there is no .c, .cpp, .cc, .java, .py or .rs file in it"
}

/// The entries for the `named` files and folders, and then for the `command` if it has any words.
pub fn class(
    named: &[OsString],
    command: &[OsString],
    outputs: &Outputs,
) -> Result<Vec<Entry>, Error> {
    let named: Vec<&Path> = named.iter().map(Path::new).collect();
    let named = whole_folder(&named, outputs).map_or(named, |folder| vec![folder]);
    let mut finder = Finder {
        named: named.iter().copied().collect(),
        outputs,
        rows: Vec::new(),
        works: Vec::new(),
        work_of: HashMap::new(),
        listed: HashSet::new(),
        around: HashMap::new(),
    };
    for &path in &named {
        let unreadable = Error::reading(path);
        let has_student = finder.find_work(path).is_some_and(|at| finder.works[at].has_student);
        if path.metadata().map_err(unreadable)?.is_dir() && !has_student {
            finder.add_folder(path).map_err(unreadable)?;
        } else if named.len() == 1 || path.is_dir() || !outputs.include(path) {
            finder.add_file(path);
        }
    }
    let mut rows = finder.rows;
    if let ([folder], true) = (&named[..], rows.is_empty()) {
        return Err(Error::new(|language| no_sources(&escape::name(folder), language)));
    }
    if !command.is_empty() {
        let program = Program::Command(command.to_vec());
        let name = program.name();
        rows.push((Entry::new(name.clone(), Ok(program)), RowName::plain(&name)));
    }
    let (mut entries, row_names): (Vec<Entry>, Vec<RowName>) = rows.into_iter().unzip();
    for (entry, name) in entries.iter_mut().zip(names::tell_apart(row_names)) {
        entry.name = name;
    }
    Ok(entries)
}

/// The shell turns `class/*` into every child of `class`, and that means the folder itself. But an
/// executable is tested only if it is named, so a list that has one is taken as it is.
fn whole_folder<'a>(named: &[&'a Path], outputs: &Outputs) -> Option<&'a Path> {
    let folder = named.get(1)?.parent().filter(|folder| *folder != Path::new(""))?;
    let is_child = |path: &&Path| {
        let is_executable = SourceKind::of(path).is_none() && starts_like_a_program(path);
        path.parent() == Some(folder) && path.exists() && !is_executable
    };
    let is_named = |child: &PathBuf| named.contains(&&**child) || outputs.include(child);
    (named.iter().all(is_child) && listing::children(folder).ok()?.iter().all(is_named))
        .then_some(folder)
}

struct Finder<'a> {
    named: HashSet<&'a Path>,
    outputs: &'a Outputs,
    rows: Vec<Row>,
    /// The works in the folders of the named files, and the work that each file there is in.
    works: Vec<WorkRows>,
    work_of: HashMap<PathBuf, usize>,
    listed: HashSet<PathBuf>,
    /// The files under the root of each named source. Many may have the same root.
    around: HashMap<PathBuf, Arc<[OwnFile]>>,
}

impl Finder<'_> {
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let items = listing::list(folder, |_| true, self.outputs)?;
        let works = rows_of(folder, &items, true);
        // Among several, a folder with no program and no prefix is that of one student.
        let has_no_program = !works.iter().any(|work| work.has_program || work.has_student);
        let mut rows: Vec<Row> = works.into_iter().flat_map(|work| work.rows).collect();
        let is_one_of_several = self.named.len() > 1;
        let is_for_outputs = rows.is_empty() && self.outputs.include(folder);
        if is_one_of_several && has_no_program && !is_for_outputs {
            let files = items.iter().filter(|item| !item.is_empty_folder);
            let reason = why_nothing_to_test(files.map(|item| &*item.place).collect());
            let handed_in = items.iter().map(|item| folder.join(&item.place)).collect();
            let entry = Entry { handed_in, ..Entry::new(folder.into(), Err(reason)) };
            rows = vec![(entry, RowName::of_folder(folder))];
        } else if let [(entry, name)] = &mut rows[..] {
            // A folder with one work is that student's, unless it may be a class of one.
            let path = Path::new(&entry.path);
            let is_unpacked_here = |file: &PathBuf| {
                is_archive(file)
                    && file.parent() == Some(folder)
                    && path.starts_with(without_archive_ending(file))
            };
            let is_own = path.parent() == Some(folder)
                || path.starts_with(folder.join("src"))
                || entry.handed_in.iter().any(is_unpacked_here);
            if entry.number.is_empty() && (is_own || is_one_of_several) {
                *name = RowName::of_folder(folder);
            }
        }
        self.rows.append(&mut rows);
        Ok(())
    }

    /// The place in `works` of the work that this file or folder is in. Its folder is listed once.
    fn find_work(&mut self, path: &Path) -> Option<usize> {
        let folder = path.with_file_name("");
        let may_have_owner = has_prefix(path) || self.named.len() > 1 && !path.is_dir();
        if may_have_owner && self.listed.insert(folder.clone()) {
            // A platform may give one student several folders, so those are taken as files are.
            let is_wanted = |child: &Path| !child.is_dir() || has_prefix(child);
            let items = listing::list(&folder, is_wanted, self.outputs).unwrap_or_default();
            for work in rows_of(&folder, &items, false) {
                self.work_of
                    .extend(work.children.iter().map(|child| (child.clone(), self.works.len())));
                self.works.push(work);
            }
        }
        self.work_of.get(path).copied()
    }

    /// A named file has the owner that it would have in its folder. If it is not a program, the rows
    /// of that owner name it.
    fn add_file(&mut self, path: &Path) {
        let work = self.find_work(path).map(|at| &mut self.works[at]);
        let is_named = |(entry, _): &Row| self.named.contains(Path::new(&entry.path));
        let is_named_program = |file: &Path| {
            self.named.contains(file) && (SourceKind::of(file).is_some() || can_be_run(file))
        };
        let has_no_named_program = |work: &WorkRows| {
            self.named.len() > 1 && !work.children.iter().any(|file| is_named_program(file))
        };
        match work {
            // The rows are those that the whole folder would give. They are added only once.
            Some(work) if work.has_student || has_no_named_program(work) => {
                let mut rows = mem::take(&mut work.rows);
                if rows.iter().any(is_named) {
                    rows.retain(is_named);
                }
                self.rows.append(&mut rows);
            }
            _ if self.named.len() == 1 || is_named_program(path) => {
                let first_row = work.and_then(|work| work.rows.first());
                let (other_files, handed_in) = first_row
                    .map(|(entry, _)| (entry.other_files.clone(), entry.handed_in.clone()))
                    .unwrap_or_default();
                let program = Ok(self.named_program(path));
                let entry = Entry { other_files, handed_in, ..Entry::new(path.into(), program) };
                self.rows.push((entry, RowName::plain(path.as_os_str())));
            }
            // The row of the owner's program names this file, or else a tool has left it.
            _ => {}
        }
    }

    /// The user has chosen this file, so its parts may be anywhere around it.
    fn named_program(&mut self, path: &Path) -> Program {
        if SourceKind::of(path).is_none() {
            return Program::Executable(path.to_owned());
        }
        let main = OwnFile::new(path.to_owned());
        let mut root = path.with_file_name("");
        let levels = SourceFile::read(&main)
            .map_or(0, |source| levels_below_root(&source, &real_path(&root)));
        for _ in 0..levels {
            if root.file_name().is_none() || !root.pop() {
                root.push("..");
            }
        }
        let is_wanted = |child: &Path| {
            !has_prefix(child)
                && !child.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
        };
        let files = self
            .around
            .entry(root.clone())
            .or_insert_with(|| listing::files_around(root, is_wanted).into());
        Program::Source(Submission { main, files: files.clone(), may_own: Arc::default() })
    }
}

fn has_prefix(path: &Path) -> bool {
    any_prefix(path).is_some()
}

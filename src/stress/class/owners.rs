//! Gives every file of a listing to exactly one owner. This is pure: it never looks at the disk.
//!
//! A platform's prefix names the student. Otherwise each child of the folder is one, and loose
//! files with the same stem go together. If a child holds programs in several folders, it may be a
//! group of students, so it is divided again: a file goes to the nearest program above it.
//!
//! ```text
//! eva.cpp   eva.h                               one owner
//! Luis/src/main.cpp   Luis/include/t.h          one owner, because src belongs to Luis
//! A/Ana/a.py   A/Pep/a.py   A/Zoe/notes.pdf     three owners
//! ```

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::stress::class::advice::advice_for;
use crate::stress::class::java_names;
use crate::stress::class::listing::Item;
use crate::stress::class::platform::{Student, split_prefix};
use crate::stress::class::source::SourceFile;
use crate::support::endings::SourceKind;

/// A folder that holds one of these beside its only program is one project, and not a class.
const PROJECT_MARKS: [&str; 4] = ["pom.xml", "build.xml", "CMakeLists.txt", "Cargo.toml"];

/// A listed item, under the name that its author gave it.
#[derive(Clone)]
pub struct Owned<'a> {
    pub item: &'a Item,
    pub name: PathBuf,
}

/// One student's work, or one version of it.
pub struct Work<'a> {
    pub student: Option<Student>,
    /// The folders that lead to the work, and then its own name, as in `A/Eva`.
    pub trail: PathBuf,
    /// Which part of `trail` is the plain name of the row, counted from 0.
    pub name_at: usize,
    /// Whether the work is files that lie loose among those of the class.
    pub is_loose: bool,
    pub files: Vec<Owned<'a>>,
    /// The files in which a program starts.
    pub mains: Vec<Owned<'a>>,
}

impl Work<'_> {
    /// The platform's number for the student, or nothing.
    pub fn number(&self) -> String {
        self.student.as_ref().map(|student| student.number.clone()).unwrap_or_default()
    }
}

/// The works are in the order of the listing.
pub fn divide(items: &[Item]) -> Vec<Work<'_>> {
    let all: Vec<Owned<'_>> =
        items.iter().map(|item| Owned { item, name: item.place.clone() }).collect();
    let project = project_name(&all);
    let mut works: Vec<Work<'_>> = Vec::new();
    let mut places = BTreeMap::new();
    for file in all {
        let mut work = first_owner(file, project.as_deref());
        let number = work.student.as_ref().map(|student| student.number.clone());
        let key = if work.is_loose { work.trail.with_extension("") } else { work.trail.clone() };
        let place = *places.entry((key, number, work.is_loose)).or_insert(works.len());
        match works.get_mut(place) {
            Some(known) => known.files.append(&mut work.files),
            None => works.push(work),
        }
    }
    works
        .into_iter()
        .flat_map(|work| {
            let is_whole = work.student.is_some() || work.is_loose || project.is_some();
            let work = Work { mains: mains(&work.files), ..work };
            if is_whole { vec![work] } else { divide_by_programs(work) }
        })
        .collect()
}

/// A work with only this file in it.
fn first_owner<'a>(mut file: Owned<'a>, project: Option<&Path>) -> Work<'a> {
    let place = &file.item.place;
    let prefix = place.iter().enumerate().find_map(|(at, part)| Some((at, split_prefix(part)?)));
    let is_loose = place.iter().count() == 1 && !file.item.is_empty_folder;
    let (student, trail, name_at, is_loose) = match (prefix, project) {
        (Some((at, (student, rest))), _) => {
            file.name = Path::new(&rest).iter().chain(place.iter().skip(at + 1)).collect();
            let trail = PathBuf::from_iter(place.iter().take(at)).join(&student.name);
            (Some(student), trail, at, false)
        }
        // Even beside a single program, an archive is likely to be somebody else's.
        (None, Some(project)) if !is_loose || advice_for(place).is_none() => {
            (None, project.to_owned(), 0, false)
        }
        (None, _) => (None, place.iter().take(1).collect(), 0, is_loose),
    };
    Work { student, trail, name_at, is_loose, files: vec![file], mains: Vec::new() }
}

/// If the whole folder is one project, this is its child that holds the program.
fn project_name(files: &[Owned<'_>]) -> Option<PathBuf> {
    if files.iter().any(|file| file.name.iter().any(|part| split_prefix(part).is_some())) {
        return None;
    }
    let mains = mains(files);
    let child = |file: &Owned<'_>| PathBuf::from_iter(file.name.iter().take(1));
    let first = child(mains.first()?);
    let is_mark = |file: &Owned<'_>| PROJECT_MARKS.iter().any(|mark| file.name == Path::new(mark));
    let is_only_folder =
        files.iter().all(|file| file.name.iter().count() == 1 || child(file) == first);
    let are_all_in_src = mains.iter().all(|main| main.name.starts_with("src"));
    let is_at_the_top = mains[0].name == first;
    let is_project = are_all_in_src
        || mains.len() == 1 && (is_at_the_top || files.iter().any(is_mark) || is_only_folder);
    is_project.then_some(first)
}

/// Gives each folder that holds a program a work of its own, as in `Eva/v1` and `Eva/v2`.
fn divide_by_programs(work: Work<'_>) -> Vec<Work<'_>> {
    let mut roots: Vec<PathBuf> =
        work.mains.iter().map(|main| root_of(main).max(work.trail.clone())).collect();
    roots.sort_unstable();
    roots.dedup();
    let owner_of = |file: &Owned<'_>| {
        // The nearest folder that holds a program is the owner, unless it holds several students.
        let folder =
            file.name.ancestors().find(|folder| roots.iter().any(|root| root.starts_with(folder)));
        let Some(folder) = folder else { return work.trail.clone() };
        let inside: Vec<&PathBuf> = roots.iter().filter(|root| root.starts_with(folder)).collect();
        match inside[..] {
            [only] => only.clone(),
            [first, ..] if first == folder => first.clone(),
            _ => file.name.iter().take(folder.iter().count() + 1).collect(),
        }
    };
    let mut parts: Vec<Work<'_>> = Vec::new();
    for file in &work.files {
        let trail = owner_of(file);
        let at = parts.iter().position(|part| part.trail == trail).unwrap_or(parts.len());
        if at == parts.len() {
            parts.push(Work {
                student: None,
                trail,
                name_at: 0,
                is_loose: false,
                files: Vec::new(),
                mains: Vec::new(),
            });
        }
        parts[at].files.push(file.clone());
        parts[at].mains.extend(work.mains.iter().find(|main| main.name == file.name).cloned());
    }
    parts
}

/// The folder in which the parts of a program are looked for.
pub fn root_of(main: &Owned<'_>) -> PathBuf {
    let folder = main.name.parent().unwrap_or(Path::new(""));
    let levels = main.item.source.as_ref().map_or(0, |source| levels_below_root(source, folder));
    folder.ancestors().nth(levels).unwrap_or(folder).to_owned()
}

/// How many folders lie between a main file, which is in `folder`, and the root of its project:
/// `src` in C and C++, or those of its package in Java.
pub fn levels_below_root(main: &SourceFile, folder: &Path) -> usize {
    let folders = match main.kind {
        SourceKind::C | SourceKind::Cpp => "src".to_owned(),
        SourceKind::Java => java_names::read(&main.code).package.replace('.', "/"),
        _ => return 0,
    };
    if folder.ends_with(&folders) { Path::new(&folders).iter().count() } else { 0 }
}

/// The files in which a program starts. A Python file that a neighbour imports is only a part,
/// unless that neighbour is its test.
///
/// A source that cannot be read is kept, so that the error is reported when it is tested.
fn mains<'a>(files: &[Owned<'a>]) -> Vec<Owned<'a>> {
    let has_main = |file: &&Owned<'_>| {
        SourceKind::of(&file.name).is_some()
            && !file.item.is_empty_folder
            && file.item.source.as_ref().is_none_or(SourceFile::has_main)
    };
    let is_python = |file: &Owned<'_>| SourceKind::of(&file.name) == Some(SourceKind::Python);
    let imports = |user: &Owned<'_>, module: &Owned<'_>| {
        let is_in_package =
            || files.iter().any(|file| file.name == module.name.with_file_name("__init__.py"));
        let stem = module.name.file_stem().map(OsString::from).unwrap_or_default();
        is_python(user)
            && is_python(module)
            && user.name != module.name
            && user.item.source.iter().flat_map(SourceFile::imported_names).any(|name| stem == name)
            && (user.name.parent() == module.name.parent() || is_in_package())
    };
    let is_test = |file: &Owned<'_>| {
        let name = file.name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.starts_with("test") || name.ends_with("_test"))
            && files.iter().filter(has_main).any(|module| imports(file, module))
    };
    let is_part = |file: &Owned<'_>| files.iter().any(|user| imports(user, file) && !is_test(user));
    files.iter().filter(has_main).filter(|file| !is_test(file) && !is_part(file)).cloned().collect()
}

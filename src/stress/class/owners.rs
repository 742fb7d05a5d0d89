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
//! A/Ana.py   A/Pep.py   A/Zoe.pdf               two programs, and Zoe.pdf is an owner too
//! ```

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use crate::stress::class::file_kinds::{
    is_archive, is_built_by_a_tool, is_handed_in, may_hold_a_program, without_archive_ending,
};
use crate::stress::class::java_names;
use crate::stress::class::listing::Item;
use crate::stress::class::owned::{Owned, first_parts, mains};
use crate::stress::class::platform::{Prefixed, Student, canvas, canvas_folders, moodle};
use crate::stress::class::source::SourceFile;
use crate::stress::class::versions::last_and_old;
use crate::support::endings::{SourceKind, has_ending, is_source_or_header};

/// A folder that holds one of these beside its only program is one project, and not a class.
const PROJECT_MARKS: [&str; 4] = ["pom.xml", "build.xml", "CMakeLists.txt", "Cargo.toml"];

/// One student's work, or one version of it.
#[derive(Default)]
pub struct Work<'a> {
    pub student: Option<Student>,
    /// The folders that lead to the work, and then its own name, as in `A/Eva`.
    pub trail: PathBuf,
    /// Which part of `trail` is the plain name of the row, counted from 0.
    pub name_at: usize,
    /// Whether the work is files that lie loose among those of the class.
    pub is_loose: bool,
    pub files: Vec<Owned<'a>>,
    /// The files that have been handed in again. They are never built.
    pub old_files: Vec<Owned<'a>>,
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
pub fn divide(items: &[Item], may_be_project: bool) -> Vec<Work<'_>> {
    let files = items.iter().filter(|item| !item.is_empty_folder);
    let from_canvas = canvas_folders(files.map(|item| &*item.place));
    let has_prefixes = items.iter().any(|item| prefix(item, &from_canvas).is_some());
    let project = (may_be_project && !has_prefixes).then(|| project_name(items)).flatten();
    let owned = items.iter().map(|item| first_owner(item, &from_canvas, project.as_deref()));
    let works = joined(owned).into_iter().flat_map(|mut work| {
        (work.files, work.old_files) = last_and_old(work.files);
        work.mains = mains(&work.files);
        let is_whole = work.student.is_some() || work.is_loose || project.is_some();
        if is_whole { vec![work] } else { divide_by_programs(&work) }
    });
    let mut works: Vec<Work<'_>> = works.collect();
    join_unpacked_archives(&mut works);
    works.into_iter().filter_map(without_leftovers).collect()
}

/// An archive and the folder of its name beside it are one thing. So the archive goes to the owner
/// of that folder, if the folder has only one. A platform's prefix has settled this already.
fn join_unpacked_archives(works: &mut Vec<Work<'_>>) {
    let unnamed = Vec::from_iter((0..works.len()).filter(|&at| works[at].student.is_none()));
    let mut owners: HashMap<&Path, BTreeSet<usize>> = HashMap::new();
    for (at, work) in works.iter().enumerate() {
        for item in work.files.iter().map(|file| file.item) {
            for folder in item.place.ancestors().skip(usize::from(!item.is_empty_folder)) {
                owners.entry(folder).or_default().insert(at);
            }
        }
    }
    let owner_of_folder = |file: &Owned<'_>| {
        let archive = is_archive(&file.name).then_some(&file.name)?;
        let owners = owners.get(&*without_archive_ending(archive))?;
        owners.first().copied().filter(|owner| owners.len() == 1 && unnamed.contains(owner))
    };
    for &at in &unnamed {
        for file in mem::take(&mut works[at].files) {
            works[owner_of_folder(&file).unwrap_or(at)].files.push(file);
        }
    }
    works.retain(|work| !work.files.is_empty());
}

/// Joins the works that have the same owner.
fn joined<'a>(parts: impl Iterator<Item = Work<'a>>) -> Vec<Work<'a>> {
    let mut works: Vec<Work<'a>> = Vec::new();
    let mut places = HashMap::new();
    for mut part in parts {
        let key = if part.is_loose { part.trail.with_extension("") } else { part.trail.clone() };
        let place = *places.entry((key, part.number(), part.is_loose)).or_insert(works.len());
        match works.get_mut(place) {
            Some(known) => {
                known.files.append(&mut part.files);
                known.mains.append(&mut part.mains);
            }
            None => works.push(part),
        }
    }
    works
}

/// A student or a folder with only what tools have built keeps those files, and so keeps its row.
fn without_leftovers(mut work: Work<'_>) -> Option<Work<'_>> {
    let is_leftover = |file: &Owned<'_>| is_built_by_a_tool(&file.name);
    if !work.files.iter().all(is_leftover) {
        work.files.retain(|file| !is_leftover(file));
    } else if work.files[0].item.place == work.trail {
        return None;
    }
    Some(work)
}

/// The part of an item's path that has a platform's prefix, counted from 0, and what that says.
fn prefix(item: &Item, from_canvas: &HashSet<&Path>) -> Option<(usize, Prefixed)> {
    item.place.iter().enumerate().find_map(|(at, part)| {
        let is_in_download = |_: &Prefixed| from_canvas.contains(&*first_parts(&item.place, at));
        Some((at, moodle(part).or_else(|| canvas(part).filter(is_in_download))?))
    })
}

/// A work with only this item in it.
fn first_owner<'a>(
    item: &'a Item,
    from_canvas: &HashSet<&Path>,
    project: Option<&Path>,
) -> Work<'a> {
    let place = &item.place;
    let is_loose = place.iter().count() == 1 && !item.is_empty_folder;
    let mut work = Work { files: vec![Owned::new(item)], ..Work::default() };
    match (prefix(item, from_canvas), project) {
        (Some((at, Prefixed { student, rest, file_number })), _) => {
            let name = Path::new(&rest).iter().chain(place.iter().skip(at + 1)).collect();
            work.files[0] = Owned { item, name, file_number };
            work.trail = first_parts(place, at).join(&student.name);
            (work.student, work.name_at) = (Some(student), at);
        }
        // Even beside a single program, an archive is likely to be somebody else's.
        (None, Some(project)) if !is_loose || !may_hold_a_program(place) => {
            work.trail = project.to_owned();
        }
        (None, _) => (work.trail, work.is_loose) = (first_parts(place, 1), is_loose),
    }
    work
}

/// If the whole folder is one project, this is its child that holds the program.
fn project_name(items: &[Item]) -> Option<PathBuf> {
    let items = items.iter().filter(|item| !is_built_by_a_tool(&item.place));
    let files: Vec<Owned<'_>> = items.map(Owned::new).collect();
    let mains = mains(&files);
    let child = |file: &Owned<'_>| first_parts(&file.name, 1);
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
fn divide_by_programs<'a>(work: &Work<'a>) -> Vec<Work<'a>> {
    let roots: Vec<PathBuf> =
        work.mains.iter().map(|main| root_of(main).max(work.trail.clone())).collect();
    // For each folder, the roots of the programs in it or below it, and how many programs they have.
    let mut inside: HashMap<&Path, (BTreeSet<&Path>, usize)> = HashMap::new();
    for root in &roots {
        for folder in root.ancestors() {
            let (roots, programs) = inside.entry(folder).or_default();
            roots.insert(root);
            *programs += 1;
        }
    }
    let mains: HashSet<&Path> = work.mains.iter().map(|main| &*main.name).collect();
    let stems: HashSet<PathBuf> = mains.iter().map(|main| main.with_extension("")).collect();
    let owner_of = |file: &Path| {
        // The nearest folder that holds a program is the owner, unless it holds several students.
        let (folder, (roots, programs)) =
            file.ancestors().find_map(|folder| inside.get_key_value(folder))?;
        let first = *roots.first()?;
        let is_apart = first == *folder
            && *programs > 1
            && is_document(file)
            && !stems.contains(&file.with_extension(""));
        Some(if !is_apart && (roots.len() == 1 || first == *folder) {
            first.to_owned()
        } else {
            first_parts(file, folder.iter().count() + 1)
        })
    };
    joined(work.files.iter().map(|file| Work {
        trail: owner_of(&file.name).unwrap_or(work.trail.clone()),
        files: vec![file.clone()],
        mains: mains.contains(&*file.name).then(|| file.clone()).into_iter().collect(),
        ..Work::default()
    }))
}

/// Whether a file may be a student's whole work, although it is not built. An archive is one too.
fn is_document(file: &Path) -> bool {
    let is_text =
        has_ending(file, &["txt"]) && !PROJECT_MARKS.iter().any(|mark| file.ends_with(mark));
    is_text || is_handed_in(file) && !is_source_or_header(file)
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
        SourceKind::Java => java_names::read(main).package.replace('.', "/"),
        _ => return 0,
    };
    if folder.ends_with(&folders) { Path::new(&folders).iter().count() } else { 0 }
}

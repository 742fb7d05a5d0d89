//! Which of a student's files from Canvas have been handed in again. This is pure.
//!
//! Canvas adds a suffix such as `-1` to a name that it has seen before. But students end names like
//! that too, and no program may be left untested on a guess. So there are two rules:
//!
//! ```text
//! main.c         main-1.c          a program is old only if a later file has its name and a suffix
//! ejercicio-1.c  ejercicio-2.c     so both of these are tested
//! tablero-1.h    tablero-2.h       of any other file, the last one is used, as tablero.h
//! ```
//!
//! An archive and the folder of its name count as one file. So the folder `entrega` is old if there
//! is a later `entrega-1.zip`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::stress::class::file_kinds::{is_archive, without_archive_ending};
use crate::stress::class::owned::{Owned, first_parts, mains};
use crate::stress::class::platform::without_repeat;
use crate::stress::class::source::{SourceFile, names};
use crate::support::endings::SourceKind;

/// A file with its names. Each name has only one part, which is the file itself or the folder into
/// which an archive was unpacked.
struct Upload<'a> {
    file: Owned<'a>,
    /// The name that follows the prefix of Canvas.
    given: PathBuf,
    /// The name that the file will be known by. At first, that is the given one without its suffix.
    name: PathBuf,
    /// Whether it is a program, is in a folder with one, or is an archive that may hold one.
    is_program: bool,
}

impl<'a> Upload<'a> {
    fn renamed_file(&self) -> Owned<'a> {
        let name = self.name.iter().chain(self.file.name.iter().skip(1)).collect();
        Owned { name, ..self.file.clone() }
    }
}

/// Divides the files of one student into those that count and the old ones.
pub fn last_and_old(files: Vec<Owned<'_>>) -> (Vec<Owned<'_>>, Vec<Owned<'_>>) {
    if files.iter().all(|file| file.file_number.is_none()) {
        return (files, Vec::new());
    }
    let mut all = without_suffixes(&files);
    mark_programs(&mut all);
    let last_repeats = highest_numbers(&all, |upload| without_repeat(&upload.given));
    let last_namesakes = highest_numbers(&all, |upload| Some(upload.name.clone()));
    let is_old = |upload: &Upload<'_>| {
        let highest = if upload.is_program {
            last_repeats.get(&without_archive_ending(&upload.given))
        } else {
            last_namesakes.get(&without_archive_ending(&upload.name))
        };
        highest.copied() > upload.file.file_number
    };
    let (old, mut last): (Vec<_>, Vec<_>) = all.into_iter().partition(is_old);
    // The user may be told to unzip an archive, and must be able to tell it from an earlier one.
    for archive in last.iter_mut().filter(|upload| is_archive(&upload.given)) {
        archive.name = archive.given.clone();
    }
    // Programs that would share a name keep their suffixes. If they still share one, each gets its
    // file number in front.
    rename_namesakes(&mut last, |given, _| given.into());
    rename_namesakes(&mut last, |given, number| format!("{number}_{}", given.display()).into());
    let files = |uploads: Vec<_>| uploads.iter().map(Upload::renamed_file).collect();
    (files(last), files(old))
}

/// A file keeps its suffix only if the student's own code includes it by that name.
fn without_suffixes<'a>(files: &[Owned<'a>]) -> Vec<Upload<'a>> {
    let sources = files.iter().filter_map(|file| file.item.source.as_ref());
    let included: HashSet<&Path> =
        sources.flat_map(SourceFile::included_files).map(Path::new).collect();
    let upload = |file: &Owned<'a>| {
        let given = first_parts(&file.name, 1);
        let name = without_repeat(&given).filter(|_| !included.contains(&*file.name));
        Upload { file: file.clone(), name: name.unwrap_or(given.clone()), given, is_program: false }
    };
    files.iter().map(upload).collect()
}

fn mark_programs(all: &mut [Upload<'_>]) {
    let files: Vec<Owned<'_>> = all.iter().map(Upload::renamed_file).collect();
    let mains = mains(&files);
    let programs: HashSet<(Option<u64>, PathBuf)> = mains
        .iter()
        .filter(|main| !is_class_of_another(main, &mains))
        .map(|main| (main.file_number, first_parts(&main.name, 1)))
        .collect();
    for upload in all {
        let key = (upload.file.file_number, upload.name.clone());
        upload.is_program = is_archive(&upload.given) || programs.contains(&key);
    }
}

/// A Java class that another program uses is a module of that program, even if it has a `main` of
/// its own. The other program could not be built beside two versions of it.
fn is_class_of_another(file: &Owned<'_>, mains: &[Owned<'_>]) -> bool {
    let class = file.name.with_extension("");
    let others = mains.iter().filter(|other| other.name != file.name);
    let mut words =
        others.flat_map(|other| &other.item.source).flat_map(|source| names(&source.code));
    SourceKind::of(&file.name) == Some(SourceKind::Java)
        && words.any(|word| class == Path::new(word))
}

/// The highest file number for each name that `name_of` gives. An archive counts as its folder.
fn highest_numbers(
    all: &[Upload<'_>],
    name_of: fn(&Upload<'_>) -> Option<PathBuf>,
) -> HashMap<PathBuf, u64> {
    let mut highest = HashMap::new();
    for upload in all {
        if let (Some(name), Some(number)) = (name_of(upload), upload.file.file_number) {
            let known = highest.entry(without_archive_ending(&name)).or_insert(number);
            *known = number.max(*known);
        }
    }
    highest
}

/// Each program whose name is also that of a file with another number gets a new name, which is
/// made from its given name and its number.
fn rename_namesakes(uploads: &mut [Upload<'_>], new_name: fn(&Path, u64) -> PathBuf) {
    let mut numbers: HashMap<PathBuf, HashSet<Option<u64>>> = HashMap::new();
    for upload in &*uploads {
        numbers.entry(upload.name.clone()).or_default().insert(upload.file.file_number);
    }
    for upload in uploads.iter_mut().filter(|upload| upload.is_program) {
        if numbers[&upload.name].len() > 1 {
            upload.name = new_name(&upload.given, upload.file.file_number.unwrap_or_default());
        }
    }
}

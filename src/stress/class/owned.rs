//! The files of one owner, and those of them in which a program starts. This is pure.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::stress::class::listing::Item;
use crate::stress::class::source::SourceFile;
use crate::support::endings::SourceKind;

/// A listed item, under the name that its author gave it.
#[derive(Clone)]
pub struct Owned<'a> {
    pub item: &'a Item,
    pub name: PathBuf,
    /// The number that Canvas has given to the file, or to the archive that it came in.
    pub file_number: Option<u64>,
}

impl<'a> Owned<'a> {
    pub fn new(item: &'a Item) -> Self {
        Self { item, name: item.place.clone(), file_number: None }
    }
}

/// The first 2 parts of `A/Eva/main.cpp` are `A/Eva`.
pub fn first_parts(path: &Path, count: usize) -> PathBuf {
    path.iter().take(count).collect()
}

/// The files in which a program starts. A Python file that a neighbour imports is only a part,
/// unless that neighbour is its test.
///
/// A source that cannot be read is kept, so that the error is reported when it is tested.
pub fn mains<'a>(files: &[Owned<'a>]) -> Vec<Owned<'a>> {
    let has_main = |file: &&Owned<'_>| {
        SourceKind::of(&file.name).is_some()
            && !file.item.is_empty_folder
            && file.item.source.as_ref().is_none_or(SourceFile::has_main)
    };
    let python =
        || files.iter().filter(|file| SourceKind::of(&file.name) == Some(SourceKind::Python));
    let packages: HashSet<_> = files
        .iter()
        .filter(|file| file.name.ends_with("__init__.py"))
        .map(|file| file.name.parent())
        .collect();
    // A module is known by its folder and its name. One in a package is known in every folder.
    // So `A/t.py` is known as `./A/t.py`, or as `t.py` if `A` is a package. An import gives both.
    let module = |file: &Owned<'_>| {
        let is_in_package = packages.contains(&file.name.parent());
        if is_in_package {
            file.name.file_name().unwrap_or_default().into()
        } else {
            Path::new(".").join(&file.name)
        }
    };
    let imports = |user: &Owned<'_>| {
        let names = user.item.source.iter().flat_map(SourceFile::imported_names);
        let names = names
            .map(|name| PathBuf::from(format!("{name}.py")))
            .filter(|name| !user.name.ends_with(name));
        Vec::from_iter(
            names.flat_map(|name| [Path::new(".").join(user.name.with_file_name(&name)), name]),
        )
    };
    let programs: HashSet<PathBuf> = python().filter(has_main).map(module).collect();
    let is_test = |file: &Owned<'_>| {
        let name = file.name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.starts_with("test") || name.ends_with("_test"))
            && imports(file).iter().any(|name| programs.contains(name))
    };
    let parts: HashSet<PathBuf> =
        python().filter(|user| !is_test(user)).flat_map(imports).collect();
    let is_part = |file: &Owned<'_>| parts.contains(&module(file));
    files.iter().filter(has_main).filter(|file| !is_test(file) && !is_part(file)).cloned().collect()
}

//! The names of the rows. Rows that would share one take the parts of their paths that differ.
//!
//! ```text
//! A/Eva/src/main.cpp   A/Luis/src/main.cpp   Pep/v1/a.py   Pep/v2/a.py   Zoe/a.py
//! A/Eva                A/Luis                Pep/v1        Pep/v2        Zoe
//! ```

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, absolute};

use crate::stress::class::owned::Owned;
use crate::stress::class::owners::Work;
use crate::support::escape;
use crate::support::text::list;

pub struct RowName {
    /// The parts of the row's path. Its plain name is the part at `name_at`.
    parts: Vec<OsString>,
    name_at: usize,
    number: String,
}

impl RowName {
    pub fn plain(name: &OsStr) -> Self {
        Self { parts: vec![name.into()], name_at: 0, number: String::new() }
    }

    /// The row is named after the last part of the path, which may be `.`.
    pub fn of_folder(folder: &Path) -> Self {
        let parts: Vec<OsString> =
            absolute(folder).unwrap_or_default().iter().map(Into::into).collect();
        Self { name_at: parts.len().saturating_sub(1), parts, number: String::new() }
    }

    pub fn of(folder: &Path, work: &Work<'_>, main: Option<&Owned<'_>>) -> Self {
        let path = match (main, &work.student) {
            (Some(main), Some(_)) => work.trail.join(&main.name),
            (Some(main), None) => main.name.clone(),
            (None, _) => work.trail.clone(),
        };
        Self {
            parts: folder.iter().chain(&path).map(Into::into).collect(),
            name_at: folder.iter().count() + work.name_at,
            number: work.number(),
        }
    }

    fn name(&self) -> &OsStr {
        self.parts.get(self.name_at).map_or("".as_ref(), |name| name)
    }
}

/// Gives each row its name, already escaped.
pub fn tell_apart(mut rows: Vec<RowName>) -> Vec<String> {
    // Two students of the same name differ only in their numbers.
    let mut numbers: HashMap<OsString, HashSet<String>> = HashMap::new();
    for row in &rows {
        numbers.entry(row.name().into()).or_default().insert(row.number.clone());
    }
    for row in rows.iter_mut().filter(|row| !row.number.is_empty()) {
        if numbers[row.name()].len() > 1 {
            row.parts[row.name_at].push(format!("_{}", row.number));
        }
    }
    // For each name and each start of a path, the parts that come next in the rows of that name.
    let mut next_parts: HashMap<(&OsStr, &[OsString]), HashSet<&OsStr>> = HashMap::new();
    for row in &rows {
        for (at, part) in row.parts.iter().enumerate() {
            next_parts.entry((row.name(), &row.parts[..at])).or_default().insert(part);
        }
    }
    let mut used = HashSet::new();
    let mut names = Vec::new();
    for row in &rows {
        let differs = |at: usize| next_parts[&(row.name(), &row.parts[..at])].len() > 1;
        let places = (0..row.parts.len()).filter(|&at| at == row.name_at || differs(at));
        let name = list(places.map(|at| escape::name(&row.parts[at])), "/");
        names.push(first_free_name(&name, |name| used.insert(name.to_owned())));
    }
    names
}

/// The first of `Ana`, `Ana (2)`, `Ana (3)` and so on for which `try_to_take` returns true.
pub fn first_free_name(base: &str, mut try_to_take: impl FnMut(&str) -> bool) -> String {
    let mut name = base.to_owned();
    let mut number = 1;
    while !try_to_take(&name) {
        number += 1;
        name = format!("{base} ({number})");
    }
    name
}

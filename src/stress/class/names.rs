//! The names of the rows. Rows that would share one take the parts of their paths that differ.
//!
//! ```text
//! A/Eva/src/main.cpp   A/Luis/src/main.cpp   Pep/v1/a.py   Pep/v2/a.py   Zoe/a.py
//! A/Eva                A/Luis                Pep/v1        Pep/v2        Zoe
//! ```

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use crate::stress::class::owners::{Owned, Work};
use crate::support::escape;
use crate::support::text::list;

pub struct RowName {
    /// The parts of the row's path, already escaped. Its plain name is the part at `name_at`.
    parts: Vec<String>,
    name_at: usize,
    number: String,
}

impl RowName {
    pub fn plain(name: &OsStr) -> Self {
        Self { parts: vec![escape::name(name)], name_at: 0, number: String::new() }
    }

    pub fn of(folder: &Path, work: &Work<'_>, main: Option<&Owned<'_>>) -> Self {
        let path = match (main, &work.student) {
            (Some(main), Some(_)) => work.trail.join(&main.name),
            (Some(main), None) => main.name.clone(),
            (None, _) => work.trail.clone(),
        };
        Self {
            parts: folder.iter().chain(&path).map(escape::name).collect(),
            name_at: folder.iter().count() + work.name_at,
            number: work.number(),
        }
    }

    fn name(&self) -> &str {
        self.parts.get(self.name_at).map_or("", |name| name)
    }
}

pub fn tell_apart(mut rows: Vec<RowName>) -> Vec<String> {
    // Two students of the same name differ only in their numbers.
    let students: Vec<(String, String)> =
        rows.iter().map(|row| (row.name().to_owned(), row.number.clone())).collect();
    for row in rows.iter_mut().filter(|row| !row.number.is_empty()) {
        if students.iter().any(|(name, number)| name == row.name() && *number != row.number) {
            row.parts[row.name_at] += &format!("_{}", escape::name(row.number.as_ref()));
        }
    }
    let mut used = HashSet::new();
    let mut names = Vec::new();
    for row in &rows {
        let namesakes = rows.iter().filter(|other| other.name() == row.name());
        let first_difference = |other: &RowName| {
            row.parts.iter().zip(&other.parts).position(|(own, theirs)| own != theirs)
        };
        let mut places: Vec<usize> =
            namesakes.filter_map(first_difference).chain([row.name_at]).collect();
        places.sort_unstable();
        places.dedup();
        let name = list(places.into_iter().filter_map(|at| row.parts.get(at)), "/");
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

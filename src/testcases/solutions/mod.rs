//! Right solutions of one file each, for online judges and for a problem package.
//!
//! The Rust file is this crate's own modules, from bytes to verdict, around a short `main`.

// This only runs as the `main` of a submission. It is a module here so that it is checked too.
#[cfg(test)]
#[clippy::msrv = "1.56"]
#[allow(dead_code)]
mod entry;

#[derive(Clone, Copy)]
pub enum Solution {
    Rust,
    /// The C file is also valid C++.
    C,
    Java,
}

impl Solution {
    pub fn source(self) -> String {
        match self {
            Self::Rust => rust(),
            Self::C => include_str!("judge.c").to_owned(),
            Self::Java => include_str!("Main.java").to_owned(),
        }
    }
}

const HEADING: &str = "\
// Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
// touching, and otherwise NO. Written by `flota submission`. Compile with `rustc -O`.

";

const LAST_LINE: &str = "// `testcases/solutions/mod.rs` cuts this file here, by these words. A judge needs nothing below.";

macro_rules! sources {
    ($($path:literal)*) => { [$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The files of the Rust submission, by their paths under `src`.
const SOURCES: &[(&str, &str)] = &sources![
    "board/verdict.rs" "board/fill.rs" "board/grid.rs" "board/cell.rs"
     "board/fast/small.rs" "board/fast/straight.rs"
    "read/case.rs" "read/scanner.rs" "read/spaces.rs" "read/fast/header.rs"
    "read/fast/kernel/mod.rs" "read/fast/kernel/rows.rs"
    "read/fast/kernel/vectors.rs"
    "read/fast/kernel/regular.rs" "read/fast/kernel/padded.rs"
    "read/fast/kernel/portable.rs" "read/fast/kernel/avx2.rs"
];

fn rust() -> String {
    let mut file = HEADING.to_owned();
    append_source(&mut file, "", include_str!("entry.rs"));
    append_folder(&mut file, "");
    file
}

/// Appends a module for each file or folder of `SOURCES` that lies directly in `folder`.
fn append_folder(file: &mut String, folder: &str) {
    let inside = SOURCES.iter().filter_map(|(path, _)| path.strip_prefix(folder));
    let mut names: Vec<_> = inside.filter_map(|path| path.split(['/', '.']).next()).collect();
    names.dedup();
    for name in names {
        append_module(file, folder, name);
    }
}

fn append_module(file: &mut String, folder: &str, name: &str) {
    let own_folder = format!("{folder}{name}/");
    let paths = [format!("{folder}{name}.rs"), format!("{own_folder}mod.rs")];
    *file += &format!("pub mod {name} {{\n");
    match SOURCES.iter().find(|(path, _)| paths.iter().any(|own| own == path)) {
        Some((_, source)) => append_source(file, &own_folder, source),
        None => append_folder(file, &own_folder),
    }
    *file += &format!("}} // mod {name}\n\n");
}

/// Replaces each `mod name;` with that module. It indents with tabs, because judges limit the
/// size of a file.
fn append_source(file: &mut String, folder: &str, source: &str) {
    for line in source.lines().take_while(|&line| line != LAST_LINE) {
        if let Some(name) = line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            append_module(file, folder, name);
        } else {
            let levels = (line.len() - line.trim_start().len()) / 4;
            *file += &format!("{}{}\n", "\t".repeat(levels), &line[4 * levels..]);
        }
    }
}

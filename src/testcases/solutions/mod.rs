//! Right solutions of one file each, for online judges and for a problem package.
//!
//! The Rust file is this crate's own modules, from bytes to verdict, around a short `main`.

// Only ever run as the `main` of a submission. It is named here so that it is checked too.
#[cfg(test)]
#[clippy::msrv = "1.56"]
#[allow(dead_code)]
mod entry;

#[derive(Clone, Copy)]
pub enum Solution {
    Rust,
    /// It is C++ too.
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

const LAST_LINE: &str = "// A judge needs nothing below this line.";

macro_rules! sources {
    ($($path:literal)*) => { [$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The files of the Rust submission, by their paths under `src`.
const SOURCES: &[(&str, &str)] = &sources![
    "board/verdict.rs" "board/fill.rs" "board/grid.rs" "board/cell.rs"
    "board/fast/mod.rs" "board/fast/small.rs" "board/fast/straight.rs"
    "read/case.rs" "read/scanner.rs" "read/fast/mod.rs" "read/fast/header.rs"
    "read/fast/kernel/mod.rs" "read/fast/kernel/regular.rs" "read/fast/kernel/padded.rs"
    "read/fast/kernel/portable.rs" "read/fast/kernel/avx2.rs"
];

fn rust() -> String {
    let mut file = HEADING.to_owned();
    append(&mut file, "", include_str!("entry.rs"));
    for folder in ["board", "read"] {
        file += &format!("\npub mod {folder} {{\n");
        for (path, _) in SOURCES {
            let path = path.trim_end_matches(".rs").trim_end_matches("/mod");
            match path.split_once('/') {
                Some((parent, name)) if parent == folder && !name.contains('/') => {
                    append_module(&mut file, folder, name);
                }
                _ => {}
            }
        }
        file += &format!("}} // mod {folder}\n");
    }
    file
}

fn append_module(file: &mut String, parent: &str, name: &str) {
    let module = format!("{parent}/{name}");
    let paths = [format!("{module}.rs"), format!("{module}/mod.rs")];
    for (_, source) in SOURCES.iter().filter(|(path, _)| paths.iter().any(|own| own == path)) {
        *file += &format!("pub mod {name} {{\n");
        append(file, &module, source);
        *file += &format!("}} // mod {name}\n\n");
    }
}

/// Puts each `mod name;` in place, and indents with tabs, since judges limit a file's size.
fn append(file: &mut String, module: &str, source: &str) {
    for line in source.lines().take_while(|&line| line != LAST_LINE) {
        if let Some(name) = line
            .trim_start_matches("pub ")
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        {
            append_module(file, module, name);
        } else {
            let levels = (line.len() - line.trim_start().len()) / 4;
            *file += &format!("{}{}\n", "\t".repeat(levels), &line[4 * levels..]);
        }
    }
}

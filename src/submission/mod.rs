//! One source file for an online judge.
//!
//! The Rust file is this crate's own modules, from bytes to verdict, around a short `main`.

// Only ever run as the `main` of a submission. It is named here so that it is checked too.
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod entry;

pub const C: &str = include_str!("judge.c");

const HEADING: &str = "\
// Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
// touching, and otherwise NO. Written by `flota submission`. Compile with `rustc -O`.

";

/// A module's name and source.
type Module = (&'static str, &'static str);

const RULES: [Module; 3] = [
    ("grid", include_str!("../rules/grid.rs")),
    ("fill", include_str!("../rules/fill.rs")),
    ("verdict", include_str!("../rules/verdict.rs")),
];

const INPUT: [Module; 5] = [
    ("cases", include_str!("../input/cases.rs")),
    ("scanner", include_str!("../input/scanner.rs")),
    ("kernel", include_str!("../input/kernel.rs")),
    ("portable", include_str!("../input/portable.rs")),
    ("avx2", include_str!("../input/avx2.rs")),
];

pub fn rust() -> String {
    let mut file: String = HEADING.to_owned();
    append(&mut file, include_str!("entry.rs"));
    for (parent, modules) in [("rules", &RULES[..]), ("input", &INPUT[..])] {
        file += &format!("\npub mod {parent} {{\n");
        for &(name, source) in modules {
            let only: &str = if name == "avx2" { "#[cfg(target_arch = \"x86_64\")]\n" } else { "" };
            file += &format!("\n{only}pub mod {name} {{\n");
            append(&mut file, source);
            file += &format!("}} // mod {name}\n");
        }
        file += &format!("\n}} // mod {parent}\n");
    }
    file
}

/// Indents with tabs, since judges limit a file's size.
fn append(file: &mut String, source: &str) {
    for line in source.lines() {
        let levels: usize = (line.len() - line.trim_start().len()) / 4;
        *file += &format!("{}{}\n", "\t".repeat(levels), &line[4 * levels..]);
    }
}
